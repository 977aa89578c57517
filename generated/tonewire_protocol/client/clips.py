# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.clips`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ClipsOperations:
    """Write, read, launch and delete clips."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def list(self, track_index: int) -> models.ClipList:
        """List a track's clips.

        Use it to find a clip's `clip_id`, or an empty launcher slot. Its MCP name is
        `grid_list_clips`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
        """
        result: models.ClipList = self._call("grid_list_clips", track_index=track_index)
        return result

    def read(
        self,
        track_index: int,
        *,
        drums: bool | None = None,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipNotes:
        """Read all of a clip's notes.

        Use it to see what a clip plays, as `notation` or as `rows` of start, length, pitch and
        velocity, and for the `content_revision` that an edit needs. C3 is 60. Its MCP name is
        `grid_read_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            drums: Whether the notes are drums; by default the names tell.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipNotes = self._call(
            "grid_read_clip",
            track_index=track_index,
            drums=drums,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def create(
        self,
        track_index: int,
        *,
        scene_index: int | None = None,
        start_beats: float | None = None,
        name: str = "",
        length_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
        notes: Sequence[models.HostNote] | None = None,
        notation: str | None = None,
    ) -> models.ClipReceipt:
        """Make a clip with notes, in a launcher slot or in the arranger.

        Use it with exactly one of `scene_index` and `start_beats`. It never replaces or overlaps
        another clip. C3 is 60. Its MCP name is `grid_create_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            scene_index: An empty launcher slot.
            start_beats: A free place in the arranger.
            name: Its name.
            length_beats: Its length. By default, the whole bars that hold its notes.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
            notes: The notes one by one. Text goes in `notation` instead.
            notation: The notes as text, such as `C3:1/8 . Eb3@80 C3+G3:1/2` or `kick:1/4 clap`.
                A dot is a rest; a length or velocity carries over.
        """
        result: models.ClipReceipt = self._call(
            "grid_create_clip",
            scene_index=scene_index,
            start_beats=start_beats,
            name=name,
            length_beats=length_beats,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
            notes=notes,
            notation=notation,
        )
        return result

    def write(
        self,
        track_index: int,
        *,
        mode: Literal["replace", "add"] = "replace",
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
        notes: Sequence[models.HostNote] | None = None,
        notation: str | None = None,
    ) -> models.ClipReceipt:
        """Replace a clip's notes, or add to them.

        Use it after `client.clips.read`. A note that stays at its time and pitch is kept, with
        its expressions. C3 is 60. Its MCP name is `grid_write_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            mode: Whether the notes given are all that the clip should hold, or more.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
            notes: The notes one by one. Text goes in `notation` instead.
            notation: The notes as text, such as `C3:1/8 . Eb3@80 C3+G3:1/2` or `kick:1/4 clap`.
                A dot is a rest; a length or velocity carries over.
        """
        result: models.ClipReceipt = self._call(
            "grid_write_clip",
            mode=mode,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
            notes=notes,
            notation=notation,
        )
        return result

    def transform(
        self,
        track_index: int,
        *,
        key: str | None = None,
        seed: int = 0,
        drums: bool | None = None,
        expected_content_revision: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
        pitches: str | None = None,
        place: str | None = None,
        transpose: int | str | None = None,
        degrees: int | str | None = None,
        quantize: str | None = None,
        quantize_strength: float | None = None,
        swing: float | str | None = None,
        humanize: float | None = None,
        velocity: float | str | None = None,
        length: str | None = None,
        shift: str | None = None,
        reverse: bool | None = None,
        repeat: int | None = None,
        thin: float | None = None,
        delete: bool | None = None,
    ) -> models.ClipReceipt:
        """Transpose, quantize or otherwise change a clip's notes, without retyping them.

        Use it on a clip of the project. A second call changes them again. C3 is 60. Its MCP name
        is `grid_transform_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            key: For `degrees`, such as `F# minor`; by default heard.
            seed: Chooses what `humanize` and `thin` do.
            drums: Whether the notes are drums; by default the names tell.
            expected_content_revision: Refuses a clip that has changed since this
                `content_revision`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
            pitches: Notes, ranges or drums, such as `C1-B1, G3` or `hats, clap`.
            place: Bars such as `3` or `3-4`, or from `1|3` up to `2|1` as `1|3-2|1`.
            transpose: Semitones.
            degrees: Scale steps.
            quantize: A grid: 1/16, 1/8t.
            quantize_strength: By default 1.
            swing: 0 straight, 0.67 triplets.
            humanize: Loosens time and velocity.
            velocity: 90, -=10, *=0.8 or 40..120.
            length: 1/8, +=1/16, *=0.5 or legato.
            shift: 1/16 later, -10tk earlier.
            reverse: Backwards.
            repeat: Times in a row.
            thin: The share to remove.
            delete: Removes them all.
        """
        result: models.ClipReceipt = self._call(
            "grid_transform_clip",
            key=key,
            seed=seed,
            drums=drums,
            expected_content_revision=expected_content_revision,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
            pitches=pitches,
            place=place,
            transpose=transpose,
            degrees=degrees,
            quantize=quantize,
            quantize_strength=quantize_strength,
            swing=swing,
            humanize=humanize,
            velocity=velocity,
            length=length,
            shift=shift,
            reverse=reverse,
            repeat=repeat,
            thin=thin,
            delete=delete,
        )
        return result

    def update(
        self,
        track_index: int,
        *,
        name: str | None = None,
        colour: str | None = None,
        muted: bool | None = None,
        loop_enabled: bool | None = None,
        loop_start_beats: float | None = None,
        loop_length_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Rename or mute a clip, or set its loop.

        Use it to change any of those; what you leave out stays, and so do the notes. Its MCP name
        is `grid_set_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            name: Its name.
            colour: A colour as `#rrggbb`. A host may pick its nearest.
            muted: Whether it is muted.
            loop_enabled: Whether it loops.
            loop_start_beats: Where its loop starts, in its own time.
            loop_length_beats: How long its loop is.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_set_clip",
            name=name,
            colour=colour,
            muted=muted,
            loop_enabled=loop_enabled,
            loop_start_beats=loop_start_beats,
            loop_length_beats=loop_length_beats,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def delete(
        self,
        track_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Delete a clip of notes.

        Use it only when the user wants that clip gone. Read it first, for its `content_revision`.
        Its MCP name is `grid_delete_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_delete_clip",
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def launch(
        self,
        track_index: int,
        *,
        scene_index: int,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.WriteReceipt:
        """Launch a clip, which starts the transport.

        Use it to play one launcher clip. An empty slot, or any armed track, is refused. Its MCP
        name is `grid_launch_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            scene_index: A row of the launcher, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.WriteReceipt = self._call(
            "grid_launch_clip",
            scene_index=scene_index,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def stop(
        self,
        track_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.WriteReceipt:
        """Stop one track's launcher clip.

        Use it to take one part out while the rest plays on. Its MCP name is `grid_stop_clips`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.WriteReceipt = self._call(
            "grid_stop_clips",
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result
