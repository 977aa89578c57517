# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.edits`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class EditsOperations:
    """Copy, move and split; import audio; set routing and the scale."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def duplicate_track(
        self,
        track_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.TrackReceipt:
        """Copy a track with its devices and clips.

        Use it to layer or vary a part. The copy comes next after the track. Its MCP name is
        `grid_duplicate_track`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.TrackReceipt = self._call(
            "grid_duplicate_track",
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def duplicate_scene(
        self,
        scene_index: int,
        *,
        confirm: bool = False,
        cooperative: bool = False,
        expected_scenes_revision: str,
        expected_project_token: str | None = None,
    ) -> models.SceneReceipt:
        """Copy a scene with its clips.

        Use it to vary a section. The copy comes next, and later scenes move down. Its MCP name is
        `grid_duplicate_scene`.

        Args:
            scene_index: A row of the launcher, from 0.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_scenes_revision: The `scenes_revision` of the latest result.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.SceneReceipt = self._call(
            "grid_duplicate_scene",
            confirm=confirm,
            cooperative=cooperative,
            scene_index=scene_index,
            expected_scenes_revision=expected_scenes_revision,
            expected_project_token=expected_project_token,
        )
        return result

    def copy_clip(
        self,
        track_index: int,
        *,
        to_track_index: int | None = None,
        to_scene_index: int | None = None,
        to_start_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Copy a clip to a slot, or into the arranger.

        Use it with exactly one of `to_scene_index` and `to_start_beats`. It never replaces or
        overlaps another clip. Its MCP name is `grid_copy_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            to_track_index: By default its own track.
            to_scene_index: An empty slot.
            to_start_beats: A free place in the arranger.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_copy_clip",
            to_track_index=to_track_index,
            to_scene_index=to_scene_index,
            to_start_beats=to_start_beats,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def place_clip(
        self,
        track_index: int,
        *,
        start_beats: float | None = None,
        length_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Move an arranger clip, or change its length.

        Use it with either or both; what you leave out stays. It never overlaps another clip. Its
        MCP name is `grid_place_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            start_beats: Where it starts.
            length_beats: How long it plays for.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_place_clip",
            start_beats=start_beats,
            length_beats=length_beats,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def split_clip(
        self,
        track_index: int,
        *,
        at_beats: float,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Cut an arranger clip in two.

        Use it to edit or move a part of a clip. The result is the later part. Its MCP name is
        `grid_split_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            at_beats: Where to cut, in the arranger's time.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_split_clip",
            at_beats=at_beats,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def import_audio(
        self,
        path: str | Path,
        *,
        scene_index: int | None = None,
        start_beats: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        track_index: int,
        expected_project_token: str,
    ) -> models.ClipReceipt:
        """Put an audio file on an audio track.

        Use it with exactly one of `scene_index` and `start_beats`. The file arrives whole and
        unwarped. Only the offline project keeps a copy. Its MCP name is `grid_import_audio`.

        Args:
            path: A WAV, AIFF, FLAC, Ogg, MP3 or M4A file.
            scene_index: An empty slot.
            start_beats: A free place in the arranger.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            track_index: A track's `index` in the latest list, from 0.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ClipReceipt = self._call(
            "grid_import_audio",
            path=path,
            scene_index=scene_index,
            start_beats=start_beats,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def set_audio(
        self,
        track_index: int,
        *,
        gain_db: float | None = None,
        pitch_semitones: float | None = None,
        warped: bool | None = None,
        source_bpm: float | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_content_revision: str,
        expected_project_token: str,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipReceipt:
        """Set an audio clip's gain, pitch or warping.

        Use it after `client.clips.read`; what you leave out stays. Its MCP name is
        `grid_set_audio_clip`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            gain_db: Its gain.
            pitch_semitones: Its transposition, to a hundredth.
            warped: Whether it follows the tempo.
            source_bpm: The file's own tempo, which warps it. By default the one in the clip's
                name, or else the project's. Live guesses it instead.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_content_revision: The `content_revision` of the latest result for this
                clip.
            expected_project_token: The `project_token` of the latest result.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipReceipt = self._call(
            "grid_set_audio_clip",
            gain_db=gain_db,
            pitch_semitones=pitch_semitones,
            warped=warped,
            source_bpm=source_bpm,
            confirm=confirm,
            cooperative=cooperative,
            expected_content_revision=expected_content_revision,
            track_index=track_index,
            expected_project_token=expected_project_token,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result

    def drum_pads(self, track_index: int) -> models.DrumPadList:
        """List the drums of a track's kit, with their notes.

        Use it before writing drums for a kit, since kits differ from General MIDI. Its MCP name
        is `grid_list_drum_pads`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
        """
        result: models.DrumPadList = self._call("grid_list_drum_pads", track_index=track_index)
        return result

    def routing(self, track_index: int) -> models.RoutingState:
        """Read a track's input, output and monitoring.

        Use it to see what each can be set to. Its MCP name is `grid_read_routing`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
        """
        result: models.RoutingState = self._call("grid_read_routing", track_index=track_index)
        return result

    def set_routing(
        self,
        track_index: int,
        *,
        input: str | None = None,
        input_channel: str | None = None,
        output: str | None = None,
        output_channel: str | None = None,
        monitoring: str | None = None,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.RoutingReceipt:
        """Set a track's input, output or monitoring.

        Use it with the options that `client.edits.routing` gives; what you leave out stays. Its
        MCP name is `grid_set_routing`.

        Args:
            track_index: A track's `index` in the latest list, from 0.
            input: Where it listens.
            input_channel: Which channel of that.
            output: Where it sounds.
            output_channel: Which channel of that.
            monitoring: `in`, `auto` or `off`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.RoutingReceipt = self._call(
            "grid_set_routing",
            input=input,
            input_channel=input_channel,
            output=output,
            output_channel=output_channel,
            monitoring=monitoring,
            confirm=confirm,
            cooperative=cooperative,
            track_index=track_index,
            expected_project_token=expected_project_token,
        )
        return result

    def scale(self) -> models.ScaleState:
        """Read the project's scale.

        Use it to write notes that fit the open project. Its MCP name is `grid_read_scale`.
        """
        result: models.ScaleState = self._call("grid_read_scale")
        return result

    def set_scale(
        self,
        root: str,
        *,
        scale: str,
        confirm: bool = False,
        cooperative: bool = False,
        expected_project_token: str,
    ) -> models.ScaleReceipt:
        """Set the project's scale, and switch it on.

        Use it so that the DAW's editors and devices follow the song's key. No note moves. Its MCP
        name is `grid_set_scale`.

        Args:
            root: Such as `F#` or `Bb`.
            scale: Such as `minor` or `dorian`.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
            expected_project_token: The `project_token` of the latest result.
        """
        result: models.ScaleReceipt = self._call(
            "grid_set_scale",
            root=root,
            scale=scale,
            confirm=confirm,
            cooperative=cooperative,
            expected_project_token=expected_project_token,
        )
        return result
