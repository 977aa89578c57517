"""Names for the classes and fields of devices. Bitwig publishes none: these say what files show."""

from typing import Final

from tonewire_protocol.models.patch import NotePriority, RetriggerMode


class Class:
    PRESET: Final = 0x561
    PROJECT: Final = 0x2E
    DEVICE: Final = 0x40
    CONTENTS: Final = 0xD3
    VOICES: Final = 0xD94
    SLOT: Final = 0x24E
    CHAIN: Final = 0x18F
    DEVICE_LIST: Final = 0x33
    GRID: Final = 0x771
    MODULE: Final = 0x76F
    MODULATOR_LIST: Final = 0x75F
    MODULATOR: Final = 0x6C9
    INPUT: Final = 0x7E2
    FLOAT: Final = 0x85
    BOOLEAN: Final = 0x7F
    INTEGER: Final = 0x189
    OPTION: Final = 0xF7
    PANEL_FLAG: Final = 0x6DB
    TEXT: Final = 0x6D9
    STEPS: Final = 0x74F
    SIDECHAIN: Final = 0x37C
    SAMPLE: Final = 0x212
    WAVETABLE: Final = 0xF38
    LFO_WAVETABLE: Final = 0x12AD
    CURVE: Final = 0x128C
    SOURCE: Final = 0x2FC
    ROUTE: Final = 0x2FD
    REMOTE_PAGES: Final = 0x77D
    REMOTE_PAGE: Final = 0x77B
    REMOTE_KNOB: Final = 0x77C
    PAGE_CHOICE: Final = 0x7B1
    FLOAT_RANGE: Final = 0x7B
    INTEGER_RANGE: Final = 0x8F
    BOOLEAN_RANGE: Final = 0xC6
    OPTION_RANGE: Final = 0x9B
    OPTION_LABEL: Final = 0x102
    SHARED_FILE: Final = 0x4A6
    OWNED_FILE: Final = 0x4A7


class Field:
    KEY: Final = 0x2B9
    PRESET_DEVICE: Final = 0x1421
    PRESET_FILES: Final = 0x1422
    CLIP_PROJECT: Final = 0x969

    # Devices, modules and modulators.
    PRESET_NAME: Final = 0x12DE
    TITLE: Final = 0x9A
    LABEL: Final = 0x1559
    CATEGORY: Final = 0x9C
    PRESET_CATEGORY: Final = 0xA1
    TAGS: Final = 0xA2
    CREATOR: Final = 0x9E
    COMMENT: Final = 0x9F
    ENABLED: Final = 0xA3
    DEVICE_ROLE: Final = 0x9D
    DEVICE_PACKAGE: Final = 0x99
    DEVICE_CONTENTS: Final = 0xA4
    MODULATORS: Final = 0x18F5
    REMOTES: Final = 0x1A85
    PANEL_STATE: Final = 0x17CD
    PLUGIN_STATE: Final = 0xBE5
    CHILDREN: Final = 0x20C
    MEMBERS: Final = 0x1A46
    PACKAGE: Final = 0x18C6
    CONTENTS: Final = 0x18C7
    X: Final = 0x1A1A
    Y: Final = 0x1A1B
    COLOUR: Final = 0x2643
    WIDTH: Final = 0x2651
    HEIGHT: Final = 0x2652
    PER_VOICE: Final = 0x1A19
    SLOT_CHAIN: Final = 0x8E1
    CHAIN_ID: Final = 0x2AB8
    CHAIN_DEVICES: Final = 0x349
    DEVICES: Final = 0x87

    # A module's children.
    CABLE_SOURCE: Final = 0x1C4A
    TEXT: Final = 0x18F6
    STEPS: Final = 0x19D2
    SIDECHAIN_SOURCE: Final = 0x10FF
    SIDECHAIN_PATH: Final = 0x1446
    CURVE: Final = 0x361D
    CURVE_NAME: Final = 0x360B
    FILE_NAME: Final = 0x512
    FILE_RELATIVE_PATH: Final = 0xD3A
    FILE_PACKAGE_PATH: Final = 0xCD4
    FILE_USERS: Final = 0x129C

    # Modulation and remote controls.
    ROUTES: Final = 0xE20
    ROUTE_TARGET: Final = 0xE3D
    ROUTE_RANGE: Final = 0x1334
    ROUTE_AMOUNT: Final = 0xE32
    ROUTE_ENABLED: Final = 0x2D3B
    ROUTE_TRANSFER: Final = 0x2C4C
    ROUTE_SCALER: Final = 0x2D2C
    PAGES: Final = 0x1A7E
    PAGE_NAME: Final = 0x1B69
    KNOBS: Final = 0x1A7A
    KNOB_NAME: Final = 0x1A7B
    KNOB_TARGET: Final = 0x1A7C
    KNOB_RANGE: Final = 0x1A7D
    KNOB_SLOT: Final = 0x1A88
    RANGE_MINIMUM: Final = 0x124
    RANGE_MAXIMUM: Final = 0x125

    # Voices.
    VOICES: Final = 0x28FF
    STACKING: Final = 0x2900
    ALTERNATE_VOICES: Final = 0x2901
    GLIDE: Final = 0x2902
    LEGATO_GLIDE: Final = 0x2903
    STEAL_SAME_KEY: Final = 0x2904
    STEAL_FADE_MS: Final = 0x2905
    RETRIGGER: Final = 0x2906
    STACK_SPREAD: Final = 0x2907
    PRIORITY: Final = 0x40D6


VALUE_FIELDS: Final = {
    Class.FLOAT: 0x136,
    Class.BOOLEAN: 0x12F,
    Class.INTEGER: 0x330,
    Class.OPTION: 0x273,
    Class.PANEL_FLAG: 0x18F9,
}
"""Where each class of parameter keeps its value."""

RETRIGGER_MODES: Final[dict[int, RetriggerMode]] = {0: "never", 1: "note_on", 2: "always"}
NOTE_PRIORITIES: Final[dict[int, NotePriority]] = {0: "last", 1: "high", 2: "low"}

MODULE_PATH: Final = "CONTENTS/MODULES/"
MODULATOR_PATH: Final = "MODULATORS/"
