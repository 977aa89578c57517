# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.midi_capture`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    from tonewire_protocol.arrays import AudioLike


class MidiCaptureOperations:
    """Keep what was just played."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def inspect(self) -> models.MidiCaptureState:
        """See whether Live has anything to capture, and what that could touch.

        Use it before `client.midi_capture.keep`. It cannot show the notes that Live holds. Its
        MCP name is `get_midi_capture_context`.
        """
        result: models.MidiCaptureState = self._call("get_midi_capture_context")
        return result

    def keep(
        self,
        *,
        allow_existing_clip_changes: bool = False,
        expected_state_version: str,
        dry_run: bool | None = None,
        confirmation_token: str | None = None,
        plan_hash: str | None = None,
        confirm: bool | None = None,
    ) -> models.MidiCaptureResult:
        """Plan, and then capture, what was just played into Live's Session.

        Use it to keep an idea that was not recorded. The first call only plans; repeat it with
        the `confirmationToken` and `planHash` to capture. Live may add scenes, start playing and
        set an empty Set's tempo. Its MCP name is `capture_midi_session`.

        Args:
            allow_existing_clip_changes: True only if the user accepts that the playing clips
                may be overdubbed.
            expected_state_version: The latest `project_token` or `stateVersion`.
            dry_run: Whether only to plan. It is true unless a token is given.
            confirmation_token: The plan's `confirmation.token`, once the user has agreed. It
                works once.
            plan_hash: The plan's `confirmation.planHash`.
            confirm: Not needed, since the token and the hash confirm. False refuses them.
        """
        result: models.MidiCaptureResult = self._call(
            "capture_midi_session",
            allowExistingClipChanges=allow_existing_clip_changes,
            expectedStateVersion=expected_state_version,
            dryRun=dry_run,
            confirmationToken=confirmation_token,
            planHash=plan_hash,
            confirm=confirm,
        )
        return result

    def start_song(
        self,
        brief: str = "",
        *,
        track_index: int,
        role: models.SongRoleKind | None = None,
        loop_bars: int | None = None,
        place: str | None = None,
        seed: int | None = None,
        title: str | None = None,
        style: str | None = None,
        tempo_bpm: float | None = None,
        key: str | None = None,
        scale: str | None = None,
        meter: str | None = None,
        bars: int | None = None,
        duration_seconds: float | None = None,
        phrase_bars: int | None = None,
        form: Literal["style", "six_part", "short", "loop"] | None = None,
        sections: Sequence[models.SongSectionRequest] | None = None,
        chord_progression: str | None = None,
        bars_per_chord: float | None = None,
        roles: Sequence[str] | None = None,
        excluded_roles: Sequence[str] | None = None,
        controls: models.SongControls | None = None,
        parts: Sequence[models.SongPart] | None = None,
        like: str | Path | AudioLike | None = None,
        sounds: Mapping[str, str | AudioLike] | None = None,
        scene_index: int | None = None,
        clip_id: str | None = None,
    ) -> models.ClipSong:
        """Compose a song around a clip of the project, which stays locked in it.

        Use it after a capture, or with any MIDI clip. The song takes the notes of the clip's
        loop, and the project's tempo and meter unless others are given. Its MCP name is
        `grid_track_start_from_clip`.

        Args:
            brief: Such as "dark techno, 132 bpm, F# minor, 6 minutes, no vocals".
            track_index: The clip's track.
            role: The clip's job in the song. Guessed if absent.
            loop_bars: Its loop's length. Found from its notes if absent.
            place: The sections in which it plays, or `throughout`. By default it is arranged.
            seed: Picks the piece.
            title: Its name.
            style: Genre or subgenre.
            tempo_bpm: 20 to 300.
            key: F# or F# minor.
            scale: Such as dorian.
            meter: Such as 7/8.
            bars: Up to 2048.
            duration_seconds: Up to 1800.
            phrase_bars: Usually 8.
            form: Or give sections.
            sections: A custom form.
            chord_progression: i VI III VII or Am F C G.
            bars_per_chord: Harmonic pace.
            roles: Exactly these; names as in parts.
            excluded_roles: Never these.
            controls: Character; 0.5 is as the style is written.
            parts: The user's loops, locked and arranged.
            like: A finished track to take tempo, key, loudness and balance from.
            sounds: By role or drum: a recipe, patch_id, .bwpreset, audio file or folder of one-
                shots.
            scene_index: Its launcher slot.
            clip_id: Its id, from `client.clips.list`.
        """
        result: models.ClipSong = self._call(
            "grid_track_start_from_clip",
            track_index=track_index,
            role=role,
            loop_bars=loop_bars,
            place=place,
            brief=brief,
            seed=seed,
            title=title,
            style=style,
            tempo_bpm=tempo_bpm,
            key=key,
            scale=scale,
            meter=meter,
            bars=bars,
            duration_seconds=duration_seconds,
            phrase_bars=phrase_bars,
            form=form,
            sections=sections,
            chord_progression=chord_progression,
            bars_per_chord=bars_per_chord,
            roles=roles,
            excluded_roles=excluded_roles,
            controls=controls,
            parts=parts,
            like=like,
            sounds=sounds,
            scene_index=scene_index,
            clip_id=clip_id,
        )
        return result
