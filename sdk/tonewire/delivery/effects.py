"""A part's chain of effects, each compared value by value."""

from __future__ import annotations

from collections.abc import Sequence

from tonewire.delivery.history import Past
from tonewire.delivery.planning import Placed, Planning
from tonewire.delivery.steps import Stage
from tonewire.grid.difference import kept_modules
from tonewire.music.score import EffectParameter, Strip
from tonewire.project.effects import as_host_effect
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.host_devices import RemoveDevice
from tonewire_protocol.models.host_effects import (
    EffectsFacet,
    HeldEffect,
    HostEffect,
    InsertEffect,
    SetEffect,
)

_SIDECHAIN, _PATCH = "sidechain", "Grid"
_MOST_CHANGES_LISTED = 3

Settings = dict[str, object]


def key_of(part: Placed[Strip], effect_id: str) -> str:
    return f"{part.key}/effect/{effect_id}"


def pad_key(role_id: str, pad_id: str) -> str:
    return f"{role_id}/pad/{pad_id}"


def plan_chain(planning: Planning, part: Placed[Strip]) -> None:
    if not planning.edit.has("insert_effect"):
        if any(effect.enabled for effect in part.strip.effects):
            why = "The parts' own effects, such as EQ and compression."
            planning.fall_short(part.key, "effects", "left_behind", why)
        return
    for key in [key for key in planning.ids if key.startswith(key_of(part, ""))]:
        del planning.ids[key]
    wanted = {effect.id: effect for effect in part.strip.effects}
    chains = part.past(Stage.DEVICES).map(lambda strip: {e.id: e for e in strip.effects})
    held = {each.effect.effect_id: each for each in _held(planning, part)}
    for effect_id, each in [*held.items()]:
        effect, past = wanted.get(effect_id), _past(chains, effect_id)
        if (effect is None or effect.kind != each.effect.type) and _removes(
            planning, part, each, past
        ):
            del held[effect_id]
    staying = [effect_id for effect_id in held if effect_id in wanted]
    is_reordered = staying != [effect_id for effect_id in wanted if effect_id in held]
    for place, (effect_id, effect) in enumerate(wanted.items()):
        past = _past(chains, effect_id)
        if effect_id not in held:
            followers = (held[id] for id in [*wanted][place:] if id in held and not is_reordered)
            _insert(planning, part, effect, past, next(followers, None))
        elif effect.kind == held[effect_id].effect.type:
            _revise(planning, part, effect, past, held[effect_id], is_reordered)


def has_only_ours(planning: Planning, part: Placed[Strip]) -> bool:
    """Whether the user has added no device to a track, and automated no effect on it."""
    strips = part.past(Stage.DEVICES).known
    lanes = {lane.target for strip in strips for lane in strip.lanes}
    ours = {
        each.instance_id
        for each in _held(planning, part)
        if any(effect.id == each.effect.effect_id for strip in strips for effect in strip.effects)
        and lanes.issuperset(EffectParameter(each.effect.effect_id, n) for n in each.automated)
    }
    instruments = planning.instruments_of(part)[:1]
    return all(
        each.instance_id in ours or each in instruments for each in planning.devices_of(part)
    )


def keeps_lane(planning: Planning, part: Placed[Strip], target: EffectParameter) -> bool:
    """Whether an effect's parameter is there now, and stays. A Grid's goes with its module."""
    module_id = target.name.rpartition(".")[0]
    before = (e.effect for e in _held(planning, part) if e.effect.effect_id == target.effect_id)
    after = (as_host_effect(e) for e in part.strip.effects if e.id == target.effect_id)
    old, new = (next((each.patch for each in effects), None) for effects in (before, after))
    return not module_id or bool(old and new and module_id in kept_modules(old, new))


def _held(planning: Planning, part: Placed[Strip]) -> list[HeldEffect]:
    facet = None if part.is_new else planning.edit.find(EffectsFacet, track_id=part.track_id)
    return facet.effects if facet else []


def _past(chains: Past[dict[str, Effect]], effect_id: str) -> Past[Effect]:
    return chains.map(lambda chain: chain.get(effect_id))


def _source_id(planning: Planning, effect: Effect) -> str | None:
    """The track or pad that a compressor listens to."""
    name = vars(effect).get(_SIDECHAIN) or ""
    role_id, _, pad_id = name.rpartition(".")
    return planning.ids.get(name) or planning.ids.get(pad_key(role_id, pad_id))


def _settings(effect: HostEffect, source_id: str | None) -> Settings:
    return {**effect.values, _PATCH: effect.patch, _SIDECHAIN: source_id}


def _of_song(planning: Planning, effect: Effect) -> Settings:
    return _settings(as_host_effect(effect), _source_id(planning, effect))


def _removes(planning: Planning, part: Placed[Strip], held: HeldEffect, past: Past[Effect]) -> bool:
    """Take out an effect that the song no longer has. One that the user added stays."""
    name, present = held.effect.effect_id, _settings(held.effect, held.source_track_id)
    if past.known:
        lanes = {lane.target for s in part.past(Stage.AUTOMATION).known for lane in s.lanes}
        is_untouched = any(present == _of_song(planning, each) for each in past.known) and all(
            EffectParameter(name, each) in lanes for each in held.automated
        )
        if not (is_untouched or planning.collide(part.name, f"the effect {name}")):
            return False
    elif not held.is_placeholder or part.past(Stage.DEVICES).settled:
        return False
    write = RemoveDevice(track_id=part.track_id, instance_id=held.instance_id)
    planning.add(Stage.DEVICES, part.name, f"remove {name}", write)
    return True


def _insert(
    planning: Planning,
    part: Placed[Strip],
    effect: Effect,
    past: Past[Effect],
    before: HeldEffect | None,
) -> None:
    if past.was_there and all(each.kind == effect.kind for each in past.known):
        what = f"the removed effect {effect.id}"
        if effect == past.settled:
            planning.keep(part.name, what)
        if effect == past.settled or not planning.collide(part.name, what):
            return
    write = InsertEffect(
        track_id=part.track_id,
        anchor_id=before.instance_id if before else None,
        effect=as_host_effect(effect),
        source_track_id=_source_id(planning, effect),
    )
    planning.add(Stage.DEVICES, part.name, f"add {effect.id}", write, makes=key_of(part, effect.id))


def _revise(
    planning: Planning,
    part: Placed[Strip],
    effect: Effect,
    past: Past[Effect],
    held: HeldEffect,
    moves_to_end: bool,
) -> None:
    planning.ids[key_of(part, effect.id)] = held.instance_id
    present, wanted = _settings(held.effect, held.source_track_id), _of_song(planning, effect)
    earlier = past.values(lambda each: _of_song(planning, each))
    changed = [
        name
        for name, value in wanted.items()
        if planning.decide(
            part.name,
            f"{effect.id}.{name}",
            present.get(name),
            value,
            [each.get(name) for each in earlier],
            lambda one, other: one == other,
        )
    ]
    if not (changed or moves_to_end):
        return
    values = present | {name: wanted[name] for name in changed}
    source_id, patch = values.pop(_SIDECHAIN), values.pop(_PATCH)
    write = SetEffect.model_validate(
        {
            "track_id": part.track_id,
            "instance_id": held.instance_id,
            "effect": {**dict(held.effect), "values": values, "patch": patch},
            "source_track_id": source_id,
            "moves_to_end": moves_to_end,
        }
    )
    planning.add(Stage.DEVICES, part.name, _in_words(effect.id, changed), write)


def _in_words(effect_id: str, changed: Sequence[str]) -> str:
    if not changed:
        return "reorder the effects"
    is_brief = len(changed) <= _MOST_CHANGES_LISTED
    return ", ".join(f"{effect_id}.{name}" for name in changed) if is_brief else f"set {effect_id}"
