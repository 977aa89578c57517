# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.soundscape`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class SoundscapeOperations:
    """Plan a soundscape."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def plan(
        self,
        brief: str = "",
        *,
        style: str | None = None,
        key: str | None = None,
        seed: int | None = None,
        density: float | None = None,
        motion: float | None = None,
    ) -> models.SoundscapePlan:
        """Plan a soundscape as looping layers with slow movement.

        Use it to draft a drone, texture or atmosphere. Each layer's `instrument`, in full detail,
        is the arguments of `client.design.build`, and its `notes` are note text (C3 is 60). Its
        MCP name is `grid_soundscape_plan`.

        Args:
            brief: The wish in words.
            style: An id from the list of styles.
            key: F# or F# minor.
            seed: Picks the notes.
            density: Sparse to busy.
            motion: Still to restless.
        """
        result: models.SoundscapePlan = self._call(
            "grid_soundscape_plan",
            brief=brief,
            style=style,
            key=key,
            seed=seed,
            density=density,
            motion=motion,
        )
        return result

    def styles(self) -> models.SoundscapeStyles:
        """List the kinds of soundscape.

        Use it to choose a `style` for `client.soundscape.plan`. Its MCP name is
        `grid_list_soundscape_styles`.
        """
        result: models.SoundscapeStyles = self._call("grid_list_soundscape_styles")
        return result
