"""Effects as a host holds them, and what a project's master plays when it states none."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence

from tonewire.music.effects import new_effect, plain_buses
from tonewire.music.score import Master
from tonewire_protocol.models.effects import Effect, EqEffect
from tonewire_protocol.models.host_effects import HostEffect
from tonewire_protocol.models.patch import Patch

_ANY_BEAT_SECONDS = 0.5
_FLAT = EqEffect(id="no_plain_master", enabled=False)


def as_host_effect(effect: Effect) -> HostEffect:
    values = effect.model_dump(exclude={"id", "kind", "patch", "sidechain"})
    patch = vars(effect).get("patch")
    return HostEffect(effect_id=effect.id, type=effect.kind, values=values, patch=patch)


def as_effect(held: HostEffect, sidechain: str | None) -> Effect:
    others = {"patch": held.patch, "sidechain": sidechain}
    given = {name: value for name, value in others.items() if value}
    return new_effect(held.type, held.effect_id, **held.values, **given)


def master_as_played(chain: Sequence[Effect]) -> tuple[Effect, ...]:
    """Until it has effects other than Grids, a project's master ends with the plain ones."""
    is_stated = any(effect.kind != "grid" for effect in chain)
    return (*chain, *(() if is_stated else _plain_master()))


def master_chain(master: Master) -> tuple[Effect, ...]:
    """The devices with which a project's master plays as this one does."""
    if master.effects == _plain_master() and not master.lanes:
        return ()
    is_stated = any(effect.kind != "grid" for effect in master.effects)
    return master.effects if is_stated else (*master.effects, _FLAT)


def patch_digest(patch: Patch) -> str:
    return hashlib.sha256(patch.model_dump_json().encode()).hexdigest()


def _plain_master() -> tuple[Effect, ...]:
    return plain_buses(_ANY_BEAT_SECONDS)[1].effects
