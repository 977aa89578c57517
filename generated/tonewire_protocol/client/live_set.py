# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.live_set`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class LiveSetOperations:
    """Plan a live set."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def plan(
        self,
        brief: str = "",
        *,
        tempo_bpm: float | None = None,
        meter: str | None = None,
        phrase_bars: int | None = None,
        focal_roles: Sequence[str] | None = None,
        agency: float = 0.5,
        style: str | None = None,
        key: str | None = None,
        seed: int | None = None,
        density: float | None = None,
        motion: float | None = None,
    ) -> models.LiveSetPlan:
        """Plan a live set's roles, scenes, macros and movement.

        Use it to decide what a performer launches and turns, before anything is built. The brief
        is read as a song's is. Ask for full detail to get the clips' notes and the patch designs.
        Its MCP name is `grid_live_set_plan`.

        Args:
            brief: The wish in words.
            tempo_bpm: Quarter notes in a minute.
            meter: Such as 7/8.
            phrase_bars: Usually 8.
            focal_roles: The roles that get macros first, such as acid and percussion.
            agency: More gives more and wider macros, and less that moves by itself.
            style: An id from the list of styles.
            key: F# or F# minor.
            seed: Picks the notes.
            density: Sparse to busy.
            motion: Still to restless.
        """
        result: models.LiveSetPlan = self._call(
            "grid_live_set_plan",
            tempo_bpm=tempo_bpm,
            meter=meter,
            phrase_bars=phrase_bars,
            focal_roles=focal_roles,
            agency=agency,
            brief=brief,
            style=style,
            key=key,
            seed=seed,
            density=density,
            motion=motion,
        )
        return result

    def styles(self) -> models.LiveSetStyles:
        """List the styles that a live set can have.

        Use it to choose a `style` and `focal_roles` for `client.live_set.plan`. Its MCP name is
        `grid_list_live_set_styles`.
        """
        result: models.LiveSetStyles = self._call("grid_list_live_set_styles")
        return result
