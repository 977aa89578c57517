# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.tracks`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class TracksOperations:
    """List, select, add, change and delete tracks."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def list(self) -> models.TrackList:
        """List the tracks.

        Use it to find a track's `index`. The list is flat, with the children of folded groups,
        effect tracks and the master. Indexes shift when tracks come and go. Its MCP name is
        `grid_list_tracks`.
        """
        result: models.TrackList = self._call("grid_list_tracks")
        return result

    def select(
        self, track_index: int, *, expected_project_token: str | None = None
    ) -> models.TrackReceipt:
        """Select a track.

        Use it before working on a track's devices. The selection is shared with the user, and
        changes at once. Its MCP name is `grid_select_track`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TrackReceipt = self._call(
            "grid_select_track",
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def create(
        self,
        name: str,
        *,
        type: Literal["Instrument", "Audio", "Effect"] = "Instrument",
        colour: str | None = None,
        instrument: str | None = None,
        notation: str | None = None,
        scene_index: int | None = None,
        start_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.TrackReceipt:
        """Add a track to the project.

        Use it for a new part, with its instrument and notes. Its MCP name is `grid_create_track`.

        Args:
            name: Its name.
            type: What it holds.
            colour: A colour as `#rrggbb`. A host may pick its nearest.
            instrument: A device's name; or, except in Live, a sound such as piano, pad or 808
                bass.
            notation: A first clip's notes; C3 is 60.
            scene_index: Its launcher slot; by default 0.
            start_beats: Or its place in the arranger.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TrackReceipt = self._call(
            "grid_create_track",
            name=name,
            type=type,
            colour=colour,
            instrument=instrument,
            notation=notation,
            scene_index=scene_index,
            start_beats=start_beats,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result

    def update(
        self,
        track_index: int,
        *,
        name: str | None = None,
        colour: str | None = None,
        muted: bool | None = None,
        soloed: bool | None = None,
        armed: bool | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.TrackReceipt:
        """Rename, colour, mute, solo or arm a track.

        Use it to change any of those; what you leave out stays. It works during playback, but not
        while recording. Its MCP name is `grid_set_track`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            name: Its name.
            colour: A colour as `#rrggbb`. A host may pick its nearest.
            muted: Whether it is muted.
            soloed: Whether it is soloed.
            armed: Whether it is armed.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TrackReceipt = self._call(
            "grid_set_track",
            name=name,
            colour=colour,
            muted=muted,
            soloed=soloed,
            armed=armed,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def delete(
        self,
        track_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.TrackReceipt:
        """Delete a track with its devices, clips and automation.

        Use it only when the user wants that track gone. A group that still holds tracks is
        refused. Its MCP name is `grid_delete_track`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TrackReceipt = self._call(
            "grid_delete_track",
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result
