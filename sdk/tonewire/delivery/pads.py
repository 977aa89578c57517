"""A kit's pads, on a host that gives each a sound, effects and a mixer of its own."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import nullcontext

from tonewire.delivery import effects, instruments, lanes, mixing
from tonewire.delivery.planning import Placed, PlacedRole, Planning
from tonewire.delivery.steps import Stage
from tonewire.grid.kits import kit_losses
from tonewire.music.score import Pad
from tonewire.project.effects import patch_digest
from tonewire.system.wording import counted
from tonewire_protocol.models.host_effects import HostPad, PadsFacet, SetKit, SetPad


def place_pads(planning: Planning, part: PlacedRole, *, is_leaving: bool = False) -> None:
    """Find or add the pads, before any sidechain refers to them."""
    for key in [key for key in planning.ids if key.startswith(effects.pad_key(part.key, ""))]:
        del planning.ids[key]
    kit = None if part.is_new else planning.edit.read(PadsFacet, track_id=part.track_id)
    held = {each.pad.pad_id: each for each in kit.pads} if kit else {}
    for pad_id, each in held.items():
        planning.ids[effects.pad_key(part.key, pad_id)] = each.track_id
    for pad in () if is_leaving else part.strip.pads:
        wanted = HostPad(
            pad_id=pad.id,
            name=pad.name,
            note=pad.note,
            choke_group=pad.choke_group,
            muted=pad.muted,
        )
        write = SetPad(track_id=part.track_id, pad=wanted)
        if pad.id not in held:
            key = effects.pad_key(part.key, pad.id)
            planning.add(Stage.TRACKS, part.name, _new(part, pad), write, makes=key)
        elif wanted != (present := held[pad.id].pad):
            muting = "mute" if pad.muted else "unmute"
            what = muting if pad.muted != present.muted else "its name, note or choke group"
            planning.add(Stage.TRACKS, _name(part, pad), what, write)
    if is_leaving:
        return
    pad_ids, patch = [pad.id for pad in part.strip.pads], part.strip.patch
    digest = patch_digest(patch) if pad_ids and patch else None
    if (pad_ids, digest) != ([*held], kit.patch_digest if kit else None):
        gone = [held[pad_id].pad.name for pad_id in held if pad_id not in pad_ids]
        what = f"remove the pads {', '.join(gone)}" if gone else _pads(part)
        write_kit = SetKit(track_id=part.track_id, pad_ids=pad_ids, patch_digest=digest)
        planning.add(Stage.REMOVALS if gone else Stage.TRACKS, part.name, what, write_kit)


def plan_pads(planning: Planning, part: PlacedRole) -> None:
    for each in _placed(planning, part):
        with planning.told_as(part.name, _new(part, each.strip)) if each.is_new else nullcontext():
            instruments.plan_grid(planning, each)
            effects.plan_chain(planning, each)
            mixing.plan_mix(planning, each)
            lanes.plan_lanes(planning, each)


def note_losses(planning: Planning, part: PlacedRole) -> None:
    """For a route on which a kit is one instrument."""
    pads = [pad for pad in part.strip.pads if not pad.muted]
    if kit_losses(pads):
        why = f"{part.name}: the sends, effects and ducking of single drums."
        planning.fall_short(part.key, "mix", "approximate", why)
    if any(effect.enabled for pad in pads for effect in pad.effects):
        planning.fall_short(part.key, "effects", "left_behind")
    if any(pad.uses("duck_db") for pad in pads):
        planning.fall_short(part.key, "ducking", "left_behind")


def _placed(planning: Planning, part: PlacedRole) -> Iterator[Placed[Pad]]:
    def placed(pad: Pad, key: str) -> Placed[Pad]:
        name, track_id = _name(part, pad), planning.ids[key]
        return Placed(key, name, pad, track_id, part.history, lambda v: v.pad(part.key, pad.id))

    keys = {pad: effects.pad_key(part.key, pad.id) for pad in part.strip.pads}
    return (placed(pad, key) for pad, key in keys.items() if key in planning.ids)


def _name(part: PlacedRole, pad: Pad) -> str:
    return f"{part.name} ({pad.name})"


def _pads(part: PlacedRole) -> str:
    return f"a kit of {counted(len(part.strip.pads), 'pad')}" if part.is_new else "update its kit"


def _new(part: PlacedRole, pad: Pad) -> str:
    return _pads(part) if part.is_new else f"add the pad {pad.name}"
