"""The song's returns and master in Bitwig, where their effects are FX Grids."""

from __future__ import annotations

from typing import TYPE_CHECKING

from tonewire.delivery.bitwig_spares import Spares
from tonewire.delivery.buses import Buses
from tonewire.delivery.planning import Placed, all_of
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import MASTER_KEY
from tonewire.music.score import Return, Strip

if TYPE_CHECKING:
    from tonewire.delivery.bitwig import BitwigRoute

_LOUDNESS = "The preview's loudness: the master is not turned up to it."


class BitwigBuses(Buses):
    """A track gets the song's effects and levels, unless it has devices of the user's."""

    def __init__(self, route: BitwigRoute) -> None:
        super().__init__(route, route.return_device)
        self._route = route

    def plan(self) -> None:
        for part in self._returns:
            self.furnish(part)
        self._furnish_master()

    def can_furnish(self, bus: Return) -> bool:
        return any(effect.enabled for effect in bus.effects)

    def furnish(self, part: Placed[Return]) -> None:
        route = self._route
        is_bare = not route.devices_of(part) and not part.past(Stage.DEVICES).was_there
        if route.effect_slots(part) and (is_bare or _furnished(part.key) in route.memo):
            self._bring(part, with_levels=True)
        elif route.effect_slots(part):
            super().furnish(part)

    def is_as_delivered(self, part: Placed[Return]) -> bool | None:
        return all_of(self._route.has_only_our_grids(part), self._route.has_empty_arranger(part))

    def _furnish_master(self) -> None:
        route, key = self._route, _furnished(MASTER_KEY)
        master = route.score.master
        track = next((each for each in route.tracks if each.type == "Master"), None)
        part = track and self.placed_master(track.track_id, key)
        if not part or not (
            key in route.memo or len(route.devices_of(part)) <= len(route.brought(master))
        ):
            self.leave_master("it has devices of its own")
            return
        gain, pan, *_ = route.controls_of(part).values()
        past = part.past(Stage.MIX)
        has_levels = any(each.gain_db or each.pan for each in (master, *past.known))
        had_levels = any(each.gain_db or each.pan for each in past.known)
        is_free = had_levels or (gain.db, pan.value) == (0, 0.5)
        if has_levels and not is_free:
            route.fall_short(
                MASTER_KEY, "mix", "left_behind", "Master: its level, as you have set one."
            )
        self._bring(part, with_levels=has_levels and is_free)
        route.leave_behind(_LOUDNESS)

    def _bring(self, part: Placed[Strip], *, with_levels: bool) -> None:
        route = self._route
        route.memo[_furnished(part.key)] = "yes"
        Spares(route, part).plan()
        route.effects(part)
        if with_levels:
            route.levels(part)
        route.movement(part, route.effect_slots(part))


def _furnished(key: str) -> str:
    return f"{key}/furnished"
