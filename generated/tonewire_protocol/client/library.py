# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.library`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class LibraryOperations:
    """Find, rename, fork, delete and import songs."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def find(self, query: str, *, offset: int = 0, limit: int = 20) -> models.SongList:
        """Find stored songs by words of their title, or the start of their id.

        Use it when the user remembers only part of a song's name. Its MCP name is `find_songs`.

        Args:
            query: Its words may come in any order, and case and accents do not count.
            offset: Entries to skip.
            limit: Entries to return.
        """
        result: models.SongList = self._call("find_songs", query=query, offset=offset, limit=limit)
        return result

    def rename(self, session_id: str, *, title: str) -> models.SongEntry:
        """Give a song another title.

        Use it to name a song. The title names its exports, so this makes a revision. Its MCP name
        is `rename_song`.

        Args:
            session_id: The song, or `last`.
            title: The new one.
        """
        result: models.SongEntry = self._call("rename_song", session_id=session_id, title=title)
        return result

    def fork(
        self, session_id: str, *, title: str | None = None, number: int | None = None
    ) -> models.SongEntry:
        """Copy a revision of a song into a new song.

        Use it to try another direction and keep both. The copy has the locks, and starts with no
        history and no deliveries. Its MCP name is `fork_song`.

        Args:
            session_id: The song, or `last`.
            title: Default: the song's, with a number.
            number: Which revision. Default: the current one.
        """
        result: models.SongEntry = self._call(
            "fork_song", session_id=session_id, title=title, number=number
        )
        return result

    def delete(
        self, session_id: str, *, revision: str | int | None = None, confirm: bool = False
    ) -> models.DeletedSong:
        """Delete a song and all of its revisions, for good.

        Use it only when the user has named the song. Without `confirm` it is refused, with words
        to ask them in. Exports, samples and whatever was delivered to a project stay. Its MCP
        name is `delete_song`.

        Args:
            session_id: The song, or `last`.
            revision: Its current revision or that one's number, which `confirm` needs unless
                the song is damaged.
            confirm: True once the user has agreed to lose this song.
        """
        result: models.DeletedSong = self._call(
            "delete_song", session_id=session_id, revision=revision, confirm=confirm
        )
        return result

    def import_folder(self, path: str | Path, *, title: str | None = None) -> models.SongEntry:
        """Store the song in an exported folder as a new song.

        Use it for a song from another computer, or one that was deleted. It arrives with its
        sounds, samples, audio and locks, and without its earlier revisions. Its MCP name is
        `import_song`.

        Args:
            path: The folder, or its manifest.json.
            title: Default: its own, with a number if a song has that.
        """
        result: models.SongEntry = self._call("import_song", path=path, title=title)
        return result
