"""A kit's pads as one Poly Grid, for presets and DAWs.

Every voice plays every pad, and only the pad whose note it has is let through. So a pad's own
cables need no change, whatever they are, and a voice lasts until its one drum is silent.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from tonewire.grid import layout
from tonewire.grid.builder import PatchBuilder, Port
from tonewire.grid.catalogue import DEVICE_ID, module_types
from tonewire.grid.merging import parts_of, renamed
from tonewire.grid.older_forms import transplantable
from tonewire.grid.pads import KIT_VOICE, pad_sound
from tonewire.grid.sounds import sound_patch
from tonewire.music.score import Lane, Pad, PatchParameter
from tonewire_protocol.models.instrument import Sound, SoundControl
from tonewire_protocol.models.kit import KitPad
from tonewire_protocol.models.patch import Cable, Patch, PatchModule

_LIFETIME = "AFFECT_VOICE_LIFETIME"
_MERGED_FIELDS = ("modules", "modulators", "cables", "routes", "assets")
_LOUDEST_FADER = 2.0
_RAMP_PIECES = 12
"""A ramp in decibels is a curve on a Grid's fader, so it is drawn in this many straight pieces."""


def kit_patch(name: str, pads: Sequence[Pad]) -> Patch:
    """One Grid that sounds as the pads do, each with its level, pan and choke group.

    Each pad's patch must play the same on every note, as that of `pad_sound` does.
    """
    blocks = [_block(pad) for pad in pads]
    builder = PatchBuilder.editing(_stacked(name, [patch for patch, _ in blocks]))
    pitch = builder.add("Pitch In", "pitch")
    gate = builder.add("Gate In", "gate", AFFECT_VOICE_LIFETIME=True)
    by_group: dict[str | None, list[Port]] = defaultdict(list)
    feeds = []
    for pad, (_, outputs) in zip(pads, blocks, strict=True):
        strip, inputs = _strip(builder, pad, pitch, len(outputs))
        by_group[pad.choke_group].append(strip)
        feeds += [
            cable.model_copy(update={"target_module_id": to.id, "target_port": to.port})
            for cable, to in zip(outputs, inputs, strict=True)
        ]
    heard = []
    for group, strips in by_group.items():
        notes = [pad.note for pad in pads if pad.choke_group == group]
        chokes = group is not None and len(notes) > 1
        heard += [_choked(builder, strips, notes, gate)] if chokes else strips
    out = builder.add(
        "Audio Out", "out", AFFECT_VOICE_LIFETIME=True, HOLD_TIME="100 ms", CLIP_MODE="Off"
    )
    _join(builder, heard, out)
    patch = builder.build()
    return patch.model_copy(update={"cables": [*patch.cables, *feeds]})


def kit_lanes(pads: Sequence[Pad]) -> tuple[Lane, ...]:
    """The pads' lanes of sound, level and pan, aimed at the Grid that `kit_patch` makes."""
    lanes = []
    for pad in (pad for pad in pads if not pad.muted):
        for lane in (lane for lane in pad.lanes if len(lane.ticks)):
            to = lane.target
            if isinstance(to, PatchParameter) and to.module_id != DEVICE_ID:
                lanes.append(replace(lane, target=replace(to, module_id=_id(pad, to.module_id))))
            elif to == "pan":
                lanes.append(replace(lane, target=PatchParameter(f"{pad.id}_pan", "PAN")))
            elif to == "gain_db":
                lanes.append(_fader_lane(pad, lane))
    return tuple(lanes)


def kit_losses(pads: Sequence[Pad]) -> list[str]:
    """What the pads have that one Grid cannot hold."""
    losses = []
    for pad in (pad for pad in pads if not pad.muted):
        patch = pad.patch
        has = {
            "own sends": any(pad.sends.values()),
            "own effects": pad.effects or patch.devices,
            "ducking": pad.uses("duck_db"),
            "stacked voices": patch.voice and patch.voice.voice_stacking > 1,
            "modulation of the device": any(route.target_id == DEVICE_ID for route in patch.routes),
        }
        if lost := [what for what, present in has.items() if present]:
            losses.append(f"the {pad.name} pad's {' and '.join(lost)}")
    return losses


def kit_sound(name: str, description: str, pads: Sequence[KitPad]) -> Sound:
    """A kit as one sound, whose controls move those of all its pads."""
    played = []
    controls: dict[str, SoundControl] = {}
    for pad in pads:
        sound = pad_sound(pad)
        strip = pad.mix.model_dump(include={"gain_db", "pan"})
        played.append(
            Pad(
                pad.name,
                pad.name,
                pad.note,
                sound_patch(sound, pad.controls),
                pad.choke_group,
                **strip,
            )
        )
        for key, control in sound.controls.items():
            destinations = [
                *(controls[key].destinations if key in controls else ()),
                *(
                    to.model_copy(update={"module_id": _id(played[-1], to.module_id)})
                    for to in control.destinations
                ),
            ]
            controls[key] = control.model_copy(update={"destinations": destinations})
    patch = kit_patch(name.replace("_", " ").title(), played)
    return Sound(
        name=name, origin="recipe", description=description, patch=patch, controls=controls
    )


def _id(pad: Pad, module_id: str) -> str:
    return f"{pad.id}-{module_id}"


def _block(pad: Pad) -> tuple[Patch, list[Cable]]:
    """The pad's patch without its outputs, and the cables that led to them."""
    patch = transplantable(pad.patch)
    patch = renamed(patch, {part.id: _id(pad, part.id) for part in parts_of(patch)})
    outs = {module.id for module in patch.modules if module.name == "Audio Out"}
    kept = {
        "modules": [_not_holding(module) for module in patch.modules if module.id not in outs],
        "cables": [cable for cable in patch.cables if cable.target_module_id not in outs],
        "routes": [route for route in patch.routes if route.target_id not in {DEVICE_ID, *outs}],
    }
    outputs = [cable for cable in patch.cables if cable.target_module_id in outs]
    return patch.model_copy(update=kept), outputs


def _not_holding(module: PatchModule) -> PatchModule:
    kind = module_types().get(module.package_id)
    if kind is None or _LIFETIME not in kind.parameters:
        return module
    return module.model_copy(update={"values": {**module.values, _LIFETIME: False}})


def _stacked(name: str, blocks: Sequence[Patch]) -> Patch:
    """The patches one below another, each laid out as it was."""
    placed, top = [], 0
    for block in blocks:
        boxes = [layout.footprint(module) for module in block.modules] or [layout.Box(0, 0, 0, 0)]
        left, down = min(box.x for box in boxes), top - min(box.y for box in boxes)
        modules = [m.model_copy(update={"x": m.x - left, "y": m.y + down}) for m in block.modules]
        placed.append(block.model_copy(update={"modules": modules}))
        top = down + max(box.y + box.height for box in boxes) + 4
    parts = {
        field: [part for block in placed for part in getattr(block, field)]
        for field in _MERGED_FIELDS
    }
    return Patch(name=name, voice=KIT_VOICE, modules=[], cables=[]).model_copy(update=parts)


def _strip(builder: PatchBuilder, pad: Pad, pitch: Port, count: int) -> tuple[Port, list[Port]]:
    """A pad's selector, fader and pan. Gives their end, and `count` inputs for its sound."""
    level = 0.0 if pad.muted else float(_fader(pad, np.array(pad.gain_db)))
    key = builder.add("Pitch", f"{pad.id}_key", label=pad.name, VALUE=pad.note - 60.0)
    is_played = builder.add("=", f"{pad.id}_is", EXACT=False)
    selector = builder.add("Multiply", f"{pad.id}_on")
    fader = builder.add("Gain - Vol", f"{pad.id}_fader", label=f"{pad.name} level", DRIVE=level)
    pan = builder.add("Pan", f"{pad.id}_pan", label=f"{pad.name} pan", PAN=float(pad.pan))
    key >> is_played["IN2"]
    pitch >> is_played >> selector["IN2"] >> fader >> pan
    builder.expose(pad.name, fader["DRIVE"])
    return pan, _inputs(builder, selector["IN"], count)


def _choked(
    builder: PatchBuilder, strips: Sequence[Port], notes: Sequence[int], gate: Port
) -> Port:
    """Each hit of the group samples whether this voice is new, and so silences the older ones."""
    is_new = gate >> builder.add("Gate Length", LENGTH="3 ms")
    hits = [
        builder.add("Key On", MIDI_KEY=note) >> builder.add("Gate Length", LENGTH="1 ms")
        for note in notes
    ]
    sounds = builder.add("Sample / Hold", label="Not choked")
    _join(builder, [is_new, *hits], sounds["GATE_IN"])
    choke = builder.add("Multiply", label="Choke")
    is_new >> sounds >> builder.add("Slope ↘", TIME="2 ms") >> choke["IN2"]
    return _join(builder, strips, choke)


def _join(builder: PatchBuilder, sources: Sequence[Port], target: Port) -> Port:
    for source, to in zip(sources, _inputs(builder, target, len(sources)), strict=True):
        source >> to
    return builder[target.id]


def _inputs(builder: PatchBuilder, target: Port, count: int) -> list[Port]:
    """As many inputs as are asked for, whose sum reaches `target`."""
    if count <= 1:
        return [target] * count
    total = builder.add("Sum")
    total >> target
    first, *others = builder.kind_of(total.id).inputs
    direct = [total[port] for port in others[: count - 1]]
    return [*_inputs(builder, total[first], count - len(direct)), *direct]


def _fader(pad: Pad, gain_db: NDArray[np.float64]) -> NDArray[np.float64]:
    """A fader's native value, which also stands in for the output level of the pad's device."""
    output = pad.patch.values.get("OUTPUT", 1)
    return np.minimum(10 ** (gain_db / 60) * output, _LOUDEST_FADER).round(9)


def _fader_lane(pad: Pad, lane: Lane) -> Lane:
    ramps = ~lane.holds[:-1] & (np.diff(lane.values) != 0) & (np.diff(lane.ticks) > _RAMP_PIECES)
    pieces = np.append(np.where(ramps, _RAMP_PIECES, 1), 1)
    points = np.repeat(np.arange(len(pieces)), pieces)
    places = points + np.concatenate([np.arange(count) / count for count in pieces])
    ticks, gain_db = (
        np.interp(places, np.arange(len(pieces)), column) for column in (lane.ticks, lane.values)
    )
    target = PatchParameter(f"{pad.id}_fader", "DRIVE")
    return Lane(target, ticks.round().astype(np.int64), _fader(pad, gain_db), lane.holds[points])
