"""What comes into a Grid, what leaves it, and what only displays."""

from collections.abc import Mapping

from tonewire.grid.catalogue import DEVICE_ID
from tonewire.music.score import PatchParameter
from tonewire.render.circuit import Circuit, Model, Output, Unit
from tonewire.render.dsp import oscillators
from tonewire.render.dsp.lanes import STEP_FRAMES
from tonewire.render.idioms import PITCH_SEMITONES, cube, high, pan_gain
from tonewire.render.signals import (
    Rate,
    Value,
    as_audio,
    at_least,
    clamp,
    magnitude,
    run,
    sample_at,
    saturate,
    total,
    wrap,
)

HOLDS = "holds"
"""The hidden output that is high while a module would keep its voice alive."""
PITCH_BEND = PatchParameter(DEVICE_ID, "PITCH_BEND")
"""In semitones. It and the controllers are automated like parameters of the device."""
_CLIP_LEVELS = (1.0, 2.0, 4.0, 16.0)
_HARD, _UNCLIPPED_LEVEL = 1, 1e3
CONTROLLERS_AT_REST = "a controller stays at 0 unless mod_wheel or a MIDI file moves it"
_NO_AUDIO = "no audio arrives here"
_AT_REST = "stays at rest, since notes here carry only pitch and velocity"


def note_gate(unit: Unit) -> Value:
    """The gate, with a gap of one step where a note restarts the voice."""
    return unit.voice.gate * (1.0 - unit.voice.retrigger)


def played_note(unit: Unit, key: Value | None = None) -> Value:
    """The MIDI note that the Grid's modules follow, or would for another key."""
    bend = unit.circuit.device_value(PITCH_BEND.parameter_id, 0)
    pitch = unit.voice.pitch if key is None else key
    return pitch + unit.circuit.device_value("PITCH_TRANSPOSE", 0) + bend


def controller_target(number: int) -> PatchParameter:
    """What a lane from 0 to 1 moves, to stand for a MIDI controller."""
    return PatchParameter(DEVICE_ID, f"CC{number}")


def controller(unit: Unit, number: int) -> Value:
    unit.circuit.controllers.add(number)
    return unit.circuit.device_value(controller_target(number).parameter_id, 0)


def _pitch_in(unit: Unit) -> Value:
    return (played_note(unit) - 60.0) * (1 / PITCH_SEMITONES)


def _gate_in(unit: Unit) -> Mapping[str, Output]:
    return {"OUT": note_gate(unit), HOLDS: unit.voice.gate}


def _note_in(unit: Unit) -> Mapping[str, Output]:
    return {
        "GATE_OUT": note_gate(unit),
        "PITCH_OUT": lambda: _pitch_in(unit),
        "VELOCITY_OUT": unit.voice.velocity,
        "GAIN_OUT": 0.5,
        HOLDS: unit.voice.gate,
    }


def _key_on(unit: Unit) -> Value:
    unit.circuit.selects_keys = True
    key = unit.setting("MIDI_KEY")
    return at_least(0.5, magnitude(unit.voice.key - key), note_gate(unit), unit.voice.key_gate(key))


def input_audio(circuit: Circuit, channel: int) -> Value:
    if circuit.input_audio is None:
        return 0.0
    channels = circuit.input_audio.channels
    circuit.is_stereo |= len(channels) > 1
    within_step = wrap(run(oscillators.phase, 1 / STEP_FRAMES, 0.0, 0.0, rate=Rate.AUDIO))
    first = circuit.voice.song_step * STEP_FRAMES
    if circuit.input_audio.is_ring:
        first = wrap(first * (1 / circuit.input_audio.frames)) * circuit.input_audio.frames
    return sample_at(channels[channel % len(channels)], first, within_step * STEP_FRAMES)


def _audio_in(unit: Unit) -> Value:
    if unit.circuit.input_audio is None:
        unit.approximate(_NO_AUDIO)
        return 0.0
    return input_audio(unit.circuit, unit.channel)


def _audio_out(unit: Unit) -> Value:
    x, mode = as_audio(unit.input()), unit.setting("CLIP_MODE")
    level = _CLIP_LEVELS[unit.setting("CLIP_LEVEL") % 4] if mode else _UNCLIPPED_LEVEL
    return clamp(x, -level, level) if mode <= _HARD else saturate(x, 1 / level, level)


def _stack_info(unit: Unit) -> Mapping[str, Output]:
    size = unit.voice.stack_size
    scale = 1 / max(size - 1, 1) if unit.setting("NORMALIZE") else 1.0
    return {"STACK_INDEX": unit.voice.stack_index * scale, "STACK_SIZE": float(size)}


def _stack_mix(unit: Unit) -> Value:
    def gain(member: int) -> Value:
        level = unit.value(f"ENABLE_{member}", 1) * cube(unit.value(f"LEVEL_{member}", 1))
        pan = unit[f"PAN_{member}"]
        return level if pan == 0 else level * pan_gain(pan, unit.channel)

    index = unit.voice.stack_index
    return unit.input() * total(
        at_least(0.5, magnitude(index - float(number)), gain(number + 1), 0.0)
        for number in range(unit.voice.stack_size)
    )


def _through(unit: Unit) -> Value:
    return unit.input()


def _nothing(unit: Unit) -> Value:
    return 0.0


MODELS = {
    "Audio Out": Model(_audio_out),
    "Gate In": Model(_gate_in),
    "Pitch In": Model(_pitch_in),
    "Velocity In": Model(lambda unit: unit.voice.velocity),
    "Note In": Model(_note_in, f"each expression {_AT_REST}"),
    "Key On": Model(_key_on, "every voice is taken to see its key, whichever voice plays it"),
    "Keys Held": Model(lambda unit: high(unit.voice.gate), "counts only the voice's own key"),
    "Gain In": Model(lambda unit: 0.5, _AT_REST),
    **dict.fromkeys(("Pressure In", "Timbre In", "Pan In"), Model(_nothing, _AT_REST)),
    "CC In": Model(lambda unit: controller(unit, unit.setting("CC1")), CONTROLLERS_AT_REST),
    "Audio In": Model(_audio_in),
    "Audio Sidechain": Model(_nothing, _NO_AUDIO),
    "Transport Playing": Model(lambda unit: 1.0),
    "Voice Stack Info": Model(_stack_info),
    **dict.fromkeys(("Voice Stack Mix", "Voice Stack Tog"), Model(_stack_mix)),
    "Modulator Out": Model(_through),
    "VU Meter": Model(_through),
    "Oscilloscope": Model(lambda unit: {"OUT": unit.input, "OUT2": lambda: unit.input("IN2")}),
}
