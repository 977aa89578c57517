# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.song`."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    from tonewire_protocol.arrays import AudioLike


class SongOperations:
    """Compose, revise, hear and export songs."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def plan(
        self,
        brief: str = "",
        *,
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
    ) -> models.SongPlan:
        """Compose a song and store nothing.

        Use it to see what a brief gives. To revise or export, use `client.song.start`. Its MCP
        name is `grid_track_plan`.

        Args:
            brief: Such as "dark techno, 132 bpm, F# minor, 6 minutes, no vocals".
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
        """
        result: models.SongPlan = self._call(
            "grid_track_plan",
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
        )
        return result

    def start(
        self,
        brief: str = "",
        *,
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
        export: models.SongExportOptions | None = None,
    ) -> models.SongReview:
        """Compose a song and store it.

        Use it to begin a song from a brief, typed fields or both; they must agree. Its MCP name
        is `grid_track_start`.

        Args:
            brief: Such as "dark techno, 132 bpm, F# minor, 6 minutes, no vocals".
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
            export: Also export, with `client.song.export`'s options; all or nothing.
        """
        result: models.SongReview = self._call(
            "grid_track_start",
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
            export=export,
        )
        return result

    def revise(
        self,
        session_id: str,
        *,
        revision: str | int,
        also: Sequence[models.SongStep] | None = None,
        lock: Sequence[models.SongLock] | None = None,
        unlock: Sequence[models.SongUnlock] | None = None,
        render: models.SongRenderOptions | None = None,
        export: models.SongExportOptions | None = None,
        scope: models.SongScope | None = None,
        target: models.SongTarget | None = None,
        changes: models.SongChanges | None = None,
        regenerate: bool = False,
    ) -> models.SongReview:
        """Change any part of a stored song and keep the rest.

        Use it to alter, regenerate or lock roles or drums, anywhere or in one place. Its MCP name
        is `grid_track_revise`.

        Args:
            session_id: The song, or `last`.
            revision: Its current revision or number.
            also: More steps of the same revision.
            lock: Added after the change.
            unlock: Removed before it.
            render: Also render, with `client.song.render`'s options; all or nothing.
            export: Also export, with `client.song.export`'s options; all or nothing.
            scope: What regenerate draws. If given, other kinds of change are refused.
            target: A part of the song. Whatever is left out means all.
            changes: A number may be relative ("-=3"). With a place, sound and mix become
                automation, which may ramp ("0.2..0.9").
            regenerate: Draw new material for the target.
        """
        result: models.SongReview = self._call(
            "grid_track_revise",
            session_id=session_id,
            revision=revision,
            also=also,
            lock=lock,
            unlock=unlock,
            render=render,
            export=export,
            scope=scope,
            target=target,
            changes=changes,
            regenerate=regenerate,
        )
        return result

    def review(self, session_id: str) -> models.SongReview:
        """Read a stored song.

        Use it to pick up a song again, or to learn its current revision. Its MCP name is
        `grid_track_review`.

        Args:
            session_id: The song, or `last`.
        """
        result: models.SongReview = self._call("grid_track_review", session_id=session_id)
        return result

    def notes(
        self,
        session_id: str,
        *,
        revision: str | int | None = None,
        role_id: str,
        phrase_id: str | None = None,
    ) -> models.SongNotes:
        """Show one role's notes in compact notation.

        Use it to read or edit a phrase; `client.song.revise` takes the same notation. Its MCP
        name is `grid_track_notes`.

        Args:
            session_id: The song, or `last`.
            revision: By default the current.
            role_id: Such as bass.
            phrase_id: Such as peak.2 or drop. The role's first phrase there is shown.
        """
        result: models.SongNotes = self._call(
            "grid_track_notes",
            session_id=session_id,
            revision=revision,
            role_id=role_id,
            phrase_id=phrase_id,
        )
        return result

    def history(self, session_id: str, *, offset: int = 0, limit: int = 20) -> models.SongHistory:
        """List a song's revisions.

        Use it to find an earlier version to hear or bring back. Its MCP name is
        `grid_track_history`.

        Args:
            session_id: The song, or `last`.
            offset: Entries to skip.
            limit: Entries to return.
        """
        result: models.SongHistory = self._call(
            "grid_track_history", session_id=session_id, offset=offset, limit=limit
        )
        return result

    def restore(
        self,
        session_id: str,
        *,
        revision: str | int,
        number: int,
        unlock: Sequence[models.SongUnlock] | None = None,
        render: models.SongRenderOptions | None = None,
        export: models.SongExportOptions | None = None,
    ) -> models.SongReview:
        """Bring an earlier revision back as a new one.

        Use it to go back to any version. Nothing is lost, and the current locks still hold. Its
        MCP name is `grid_track_restore`.

        Args:
            session_id: The song, or `last`.
            revision: Its current revision or number.
            number: From `client.song.history`.
            unlock: Locks to remove first.
            render: Also render, with `client.song.render`'s options; all or nothing.
            export: Also export, with `client.song.export`'s options; all or nothing.
        """
        result: models.SongReview = self._call(
            "grid_track_restore",
            session_id=session_id,
            revision=revision,
            number=number,
            unlock=unlock,
            render=render,
            export=export,
        )
        return result

    def list(self, *, offset: int = 0, limit: int = 20) -> models.SongList:
        """List the stored songs.

        Use it to find a song's session and revision. Its MCP name is `grid_track_list`.

        Args:
            offset: Entries to skip.
            limit: Entries to return.
        """
        result: models.SongList = self._call("grid_track_list", offset=offset, limit=limit)
        return result

    def styles(self) -> models.SongStyles:
        """List the styles that songs can be written in.

        Use it when a genre was not recognised, or to offer a choice. Its MCP name is
        `grid_track_styles`.
        """
        result: models.SongStyles = self._call("grid_track_styles")
        return result

    def export(
        self,
        session_id: str,
        *,
        revision: str | int | None = None,
        output_dir: str | Path | None = None,
        audio: bool = True,
        stems: bool = False,
        pad_stems: bool = False,
        lufs: float | None = None,
        format: models.SongAudioFormat | None = None,
        loop: bool | None = None,
        daw: Literal["live", "bitwig"] | None = None,
        lite: bool = False,
    ) -> models.SongManifest:
        """Write a song into a new folder.

        Use it to get MIDI, a preview with its picture, Grid presets and a DAWproject. Its MCP
        name is `grid_track_export`.

        Args:
            session_id: The song, or `last`.
            revision: Refuse unless this is still current.
            output_dir: The new folder's parent.
            audio: Render the preview.
            stems: Also a WAV for each role and return.
            pad_stems: Stems, and one for each drum.
            lufs: The preview's loudness: -14, or the reference's.
            format: By default wav.
            loop: Exact length; the tail wraps round.
            daw: Also a project that plays each part there.
            lite: Fit Live Lite's 8 tracks.
        """
        result: models.SongManifest = self._call(
            "grid_track_export",
            session_id=session_id,
            revision=revision,
            output_dir=output_dir,
            audio=audio,
            stems=stems,
            pad_stems=pad_stems,
            lufs=lufs,
            format=format,
            loop=loop,
            daw=daw,
            lite=lite,
        )
        return result

    def render(
        self,
        session_id: str,
        *,
        revision: str | int | None = None,
        export: models.SongExportOptions | None = None,
        start_bar: int | None = None,
        bars: int | None = None,
        normalize: bool | None = None,
        lufs: float | None = None,
        format: models.SongAudioFormat | None = None,
        loop: bool | None = None,
        output_path: str | Path | None = None,
        role_id: str | None = None,
        place: str | None = None,
        pitches: str | None = None,
        section_id: str | None = None,
        phrase_id: str | None = None,
    ) -> models.SongRender:
        """Render part of a song to a file.

        Use it to hear a section, some bars or one role after a revision. Its MCP name is
        `grid_track_render`.

        Args:
            session_id: The song, or `last`.
            revision: Any revision or number; by default the current.
            export: Also export, with `client.song.export`'s options; all or nothing.
            start_bar: Counts from 1.
            bars: How many.
            normalize: To -14 LUFS; by default only the whole mix.
            lufs: Normalize to this instead.
            format: By default wav.
            loop: Exact length; the tail wraps round.
            output_path: New, or an unchanged render.
            role_id: Such as bass, hats, percussion.clap, reverb or master; commas for several.
            place: Such as drop, second drop, peak.2 or 33-48 (bars).
            pitches: Such as C1-B1; C3 is 60.
            section_id: Such as peak.
            phrase_id: Such as peak.2.
        """
        result: models.SongRender = self._call(
            "grid_track_render",
            session_id=session_id,
            revision=revision,
            export=export,
            start_bar=start_bar,
            bars=bars,
            normalize=normalize,
            lufs=lufs,
            format=format,
            loop=loop,
            output_path=output_path,
            role_id=role_id,
            place=place,
            pitches=pitches,
            section_id=section_id,
            phrase_id=phrase_id,
        )
        return result

    def vary(
        self,
        session_id: str,
        *,
        revision: str | int | None = None,
        what: Literal["notes", "rhythm", "melody", "sound"] = "notes",
        folder: str | Path | None = None,
        count: int = 4,
        bars: int = 8,
        solo: bool = False,
        format: models.SongAudioFormat | None = None,
        lufs: float | None = None,
        role_id: str | None = None,
        place: str | None = None,
        pitches: str | None = None,
        section_id: str | None = None,
        phrase_id: str | None = None,
    ) -> models.SongTakes:
        """Draw and render different takes of a role's notes or sound, to choose from.

        Use it to offer the user other lines or instruments. Nothing changes until
        `client.song.pick`. Its MCP name is `grid_track_vary`.

        Args:
            session_id: The song, or `last`.
            revision: Refuse unless current.
            what: What differs between the takes.
            folder: Try its samples or presets as the sound.
            count: How many takes.
            bars: The most bars to hear of each.
            solo: Hear the role alone.
            format: By default wav.
            lufs: Every take's loudness: by default the preview's.
            role_id: Such as bass, hats, percussion.clap, reverb or master; commas for several.
            place: Such as drop, second drop, peak.2 or 33-48 (bars).
            pitches: Such as C1-B1; C3 is 60.
            section_id: Such as peak.
            phrase_id: Such as peak.2.
        """
        result: models.SongTakes = self._call(
            "grid_track_vary",
            session_id=session_id,
            revision=revision,
            what=what,
            folder=folder,
            count=count,
            bars=bars,
            solo=solo,
            format=format,
            lufs=lufs,
            role_id=role_id,
            place=place,
            pitches=pitches,
            section_id=section_id,
            phrase_id=phrase_id,
        )
        return result

    def pick(self, session_id: str, *, number: int, round: str | None = None) -> models.SongReview:
        """Keep one take as the song's next revision.

        Use it after `client.song.vary`, once the user has chosen. They may then pick another. Its
        MCP name is `grid_track_pick`.

        Args:
            session_id: The song, or `last`.
            number: The take's.
            round: From `client.song.vary`; by default the latest.
        """
        result: models.SongReview = self._call(
            "grid_track_pick", session_id=session_id, number=number, round=round
        )
        return result

    def undo(self, session_id: str, *, revision: str | int | None = None) -> models.SongReview:
        """Take back a song's last change.

        Use it again to go further back. It adds a revision, so nothing is lost. Its MCP name is
        `grid_track_undo`.

        Args:
            session_id: The song, or `last`.
            revision: Refuse unless this is still current.
        """
        result: models.SongReview = self._call(
            "grid_track_undo", session_id=session_id, revision=revision
        )
        return result

    def play(
        self,
        session_id: str,
        *,
        revisions: Sequence[str | int] | None = None,
        output_path: str | Path | None = None,
    ) -> models.SongPage:
        """Write a web page that plays a song, or compares its revisions.

        Use it to let the user listen. The page is one file, and needs no server or network. Its
        MCP name is `grid_track_play`.

        Args:
            session_id: The song, or `last`.
            revisions: Those to switch between; by default only the current one.
            output_path: A new .html file.
        """
        result: models.SongPage = self._call(
            "grid_track_play", session_id=session_id, revisions=revisions, output_path=output_path
        )
        return result
