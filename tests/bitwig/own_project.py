"""A project of our own for the stand-in, in the layout that Bitwig 6 saves.

It has what a new project has once a Poly Grid is added, and only the fields that are understood.
`test_stand_in.py` holds it against the real ones.
"""

import itertools
import uuid

from tonewire.formats.bitwig.container import Document
from tonewire.formats.bitwig.encoder import encode_object
from tonewire.formats.bitwig.ids import Field
from tonewire.formats.bitwig.nodes import COLOUR_TYPE, Node, Packed, packed_uuid
from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.bitwig.reader import SavedFile
from tonewire.grid.builder import PatchBuilder
from tonewire_protocol.models.patch import ModulationRoute, Modulator

VIBRATO = "ca8cc421-bcbc-44d9-8ef3-6e570e528d2b"
EXPRESSIONS = "dcacb71b-0f1a-4493-8916-bd460eee71d5"
SCENES = 8


def poly_grid():
    patch = PatchBuilder()
    oscillator = patch.add("Union", "0", x=-2, y=-1)
    oscillator >> patch.add("ADSR", "1", x=1, y=-1) >> patch.add("Audio Out", "2", x=4, y=-1)
    modulators = [
        Modulator(id="mod0", package_id=VIBRATO, name="Vibrato", values={"DEPTH": 1.0}),
        Modulator(id="mod1", package_id=EXPRESSIONS, name="Expressions", per_voice=True),
    ]
    vibrato = ModulationRoute(
        source_id="mod0",
        source_output="LFO",
        target_id="device",
        target_parameter="PITCH_TRANSPOSE",
        amount=0.5,
    )
    return patch.build().model_copy(update={"modulators": modulators, "routes": [vibrato]})


def fx_grid():
    patch = PatchBuilder(kind="fx")
    patch.add("Audio In", "0", x=0, y=0) >> patch.add("Audio Out", "1", x=9, y=0)
    return patch.build()


def project_bytes(*patches):
    """An instrument track, an audio track, a track with these Grids, an effect track, a master."""
    numbers = itertools.count()

    def new_id():
        return packed_uuid(str(uuid.uuid5(uuid.NAMESPACE_OID, str(next(numbers)))))

    def entry(patch):
        device = SavedFile.decode(new_preset(patch).content, "preset").grids[0].node
        device.fields[Field.CREATOR] = ""
        return Node(0xA3, {0x0F: new_id(), 0x197: device})

    def track(content_type, fader, devices=()):
        mixer = {
            0x1A4: Node(0x4C4, {0x2C8: fader}),
            0x1A5: Node(0x4C3, {0x2C8: 0.0}),
            0x1A6: Node(0x4CE, {0xD2: False}),
            0xA5: [],
        }
        slots = Node(0x1E, {0x231: [Node(0xE3, {0x240: None}) for _ in range(SCENES)]})
        fields = {
            0x0F: new_id(),
            0x15B: "",
            0x54C: Packed(COLOUR_TYPE, bytes(16)),
            0xA51: new_id(),
            0x2DC9: Node(0xFA2, {0x4BA: []}),
            0x927: content_type,
            0x2BF8: Node(0xEF7, {0x2D8E: Node(0x52, {0x21F: []}), 0x2D8F: slots}),
            0x2BF9: [],
            0x164: Node(0x8A, {0x144: [*map(entry, devices)]}),
            0x165: Node(0xAB, mixer),
        }
        return Node(0x90, fields)

    def scenes():
        return Node(0x10D, {0x293: [Node(0x6D, {0x109: ""}) for _ in range(SCENES)]})

    minus_10_db = 10 ** (-10 / 60)
    members = [track(0, minus_10_db), track(1, minus_10_db), track(0, minus_10_db, patches)]
    effect = track(1, 1.0)
    for each in (*members, effect):
        send = Node(0x27C, {0xAB3: Node(0x4C2, {0x2C8: 0.0}), 0xBD0: effect})
        each.node(0x165).nodes(0xA5).append(send)
    transport = {
        0x211: Node(0x4C1, {0x2C8: 110.0}),
        0x212: Node(0x7F4, {0x1CBE: 0x10000024}),
        0x352F: Node(0x1242, {0x2DDB: scenes()}),
        0x2ADC: Node(0x26A, {0x21F: []}),
    }
    group = {
        0x0F: new_id(),
        0x4DE: members,
        0x4DF: [effect],
        0x4E0: track(2, 1.0),
        0x2BFB: Node(0xEF9, {0x2DDB: scenes()}),
    }
    root = Node(0x2E, {0x0F: new_id(), 0x190: Node(0xD7, transport), 0x4DD: Node(0x1DD, group)})
    metadata = {
        "application_version_name": "6.0.11",
        "structure": _outline(["Inst 1", "Audio 2", "Poly Grid"], "FX 1"),
        "type": "application/bitwig-project",
    }
    return Document(root, metadata).encode()


def _outline(members, effect):
    """The names that Bitwig shows for tracks that nobody has named."""
    group = {
        0xACE: [Node(0x288, {0xAD1: name}) for name in members],
        0xACF: [Node(0x28A, {0xAD1: effect})],
    }
    header = b"BtWg000300020000%08x%018d\n" % (43, 1)
    return header + encode_object(Node(0x285, {0xAD2: Node(0x283, group)}))


GRIDS = {"polygrid-remote-controls": [poly_grid], "polygrid-fx-chain": [poly_grid, fx_grid]}
"""By the names of the real projects that ours are like."""
