# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.listening`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class ListeningOperations:
    """Keep a person's judgment of a recording."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def record(
        self,
        session_id: str,
        *,
        revision: str | int,
        audio_path: str | Path,
        audio_sha256: str,
        judgment: Literal["accepted", "rejected"],
        notes: str | None = None,
        confirm: bool = False,
    ) -> models.SongListening:
        """Keep a person's judgment of a recording.

        Use it only when the user has listened and said whether they accept it; `confirm` attests
        to that. Never derive a judgment from measurements. Its MCP name is
        `grid_track_listening`.

        Args:
            session_id: The song, or `last`.
            revision: The song's current revision or its number.
            audio_path: What they heard.
            audio_sha256: That file's digest, from its capture or from `client.audio.analyze`.
            judgment: What they decided.
            notes: What they said, in their words.
            confirm: True if the user has listened to this file and given this judgment.
        """
        result: models.SongListening = self._call(
            "grid_track_listening",
            session_id=session_id,
            revision=revision,
            audio_path=audio_path,
            audio_sha256=audio_sha256,
            judgment=judgment,
            notes=notes,
            confirm=confirm,
        )
        return result

    def history(self, session_id: str) -> models.ListeningHistory:
        """List every judgment of a song, of all its revisions.

        Use it to see what was said of earlier revisions. A review shows only the current one's.
        Its MCP name is `grid_track_listening_history`.

        Args:
            session_id: The song, or `last`.
        """
        result: models.ListeningHistory = self._call(
            "grid_track_listening_history", session_id=session_id
        )
        return result
