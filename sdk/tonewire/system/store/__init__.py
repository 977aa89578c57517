"""Records that outlive a process, in one SQLite file that several processes may share."""

from __future__ import annotations

import sqlite3
import time
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from tonewire.system.store import pieces
from tonewire.system.store.file import StoreFile
from tonewire.system.store.rows import COLUMNS, Row, write_rows
from tonewire_protocol.errors import ExpiredError, NotFoundError, UnreadableFileError

Record = TypeVar("Record", bound=BaseModel)

REPAIR = "Call repair_store, which keeps whatever is whole."
# An expired record stays for a day, so that its id gets "expired" and not "unknown".
KEEP_EXPIRED_SECONDS = 24 * 60 * 60
_UNDER_PREFIX = "kind = ? AND key >= ? AND key < ? AND (expires_at IS NULL OR expires_at > ?)"
_KEYS_PER_QUERY = 500


def damaged(what: str) -> UnreadableFileError:
    return UnreadableFileError(f"The stored {what} is damaged", next_step=REPAIR)


class Store:
    """Models by kind and key. The kind, such as "song review", is also used in error messages."""

    def __init__(self, home: Path) -> None:
        self.file = StoreFile(home / "store.sqlite")
        self._run = self.file.run

    def close(self) -> None:
        self.file.close()

    def transaction(self) -> AbstractContextManager[sqlite3.Connection]:
        """Make the calls in the block one step, which no other thread or process interleaves."""
        return self.file.transaction()

    def put(
        self, kind: str, key: str, record: BaseModel, *, lifetime_seconds: float | None = None
    ) -> None:
        """Add a record, or replace its contents. Replacing keeps its expiry."""
        now, body = time.time(), record.model_dump_json().encode()
        with self.transaction() as connection:
            self._run("DELETE FROM entries WHERE expires_at < ?", now - KEEP_EXPIRED_SECONDS)
            if lifetime_seconds is None:
                expires_at = next((row.expires_at for row in self._rows(kind, [key])), None)
            else:
                expires_at = now + lifetime_seconds
            write_rows(connection, [Row.of(kind, key, body, expires_at)])

    def find(self, kind: str, key: str, model: type[Record]) -> Record | None:
        try:
            return self.get(kind, key, model)
        except NotFoundError:
            return None

    def get(self, kind: str, key: str, model: type[Record]) -> Record:
        for row in self._rows(kind, [key]):
            if row.expires_at is not None and row.expires_at <= time.time():
                raise ExpiredError(f"The {kind} {key!r} has expired")
            return _decoded(row, model)
        raise NotFoundError(f"There is no {kind} {key!r}")

    def keys(self, kind: str, prefix: str = "") -> tuple[str, ...]:
        """The unexpired keys that start with `prefix`, oldest first."""
        return tuple(key for (key,) in self._under("CAST(key AS TEXT)", kind, prefix))

    def identify(self, kind: str, name: str) -> str:
        """The newest key if `name` is `last`, or else `name` itself."""
        return next(reversed(self.keys(kind)), name) if name == "last" else name

    def list(self, kind: str, model: type[Record], prefix: str = "") -> tuple[Record, ...]:
        """The unexpired records whose keys start with `prefix`, oldest first."""
        return tuple(_decoded(Row._make(row), model) for row in self._under(COLUMNS, kind, prefix))

    def readable(self, kind: str, model: type[Record], prefix: str = "") -> dict[str, Record]:
        """As `list`, by key, and without the damaged ones."""
        found = {}
        for row in map(Row._make, self._under(COLUMNS, kind, prefix)):
            with suppress(UnreadableFileError):
                found[row.key] = _decoded(row, model)
        return found

    def delete(self, kind: str, key: str) -> None:
        with self.transaction():
            self._run("DELETE FROM entries WHERE kind = ? AND key = ?", kind, key)

    def delete_family(self, kind: str, key: str) -> None:
        """Delete its pieces, and the records at or under `key` of `kind` and any `kind WORDS`."""
        with self.transaction():
            kinds = [each for (each,) in self._run("SELECT DISTINCT kind FROM entries")]
            for each in kinds:
                if each in (kind, pieces.PIECE) or str(each).startswith(f"{kind} "):
                    self.delete(each, key)
                    under = "kind = ? AND key >= ? AND key < ?"
                    self._run(f"DELETE FROM entries WHERE {under}", each, f"{key}/", f"{key}0")

    def texts(self) -> Iterator[bytes]:
        """Of every record and piece, to search them. It raises if one is damaged."""
        for row in map(Row._make, self._run(f"SELECT {COLUMNS} FROM entries")):
            if not row.is_whole:
                raise damaged(f"{row.kind} {row.key!r}")
            yield zlib.decompress(row.body) if row.kind == pieces.PIECE else row.body

    def compact(self) -> None:
        """Give the room of deleted records back to the disk."""
        if self._run("PRAGMA freelist_count")[0][0] and not self.file.fault:
            self._run("VACUUM")
        self._run("PRAGMA wal_checkpoint(TRUNCATE)")

    def delete_expired(self, kind: str) -> None:
        """For records too large to keep merely so that their ids get "expired"."""
        with self.transaction():
            self._run("DELETE FROM entries WHERE kind = ? AND expires_at <= ?", kind, time.time())

    def put_document(self, owner: str, document: bytes) -> Sequence[str]:
        """Keep large JSON, sharing what it can with the owner's others. Returns its address."""
        lists, contents = pieces.cut(document)
        with self.transaction() as connection:
            kept = self._whole_pieces(owner, contents)
            new = (each for each in contents.items() if each[0] not in kept)
            write_rows(connection, (pieces.piece_row(owner, *each) for each in new))
        return lists

    def document(self, owner: str, address: Sequence[str]) -> bytes | None:
        """None if any of it is lost or damaged."""

        def fetch(digests: Sequence[str]) -> list[bytes]:
            bodies = self._whole_pieces(owner, digests)
            return [bodies[digest] for digest in digests]

        try:
            return pieces.joined(address, fetch)
        except KeyError:
            return None

    def _whole_pieces(self, owner: str, digests: Iterable[str]) -> dict[str, bytes]:
        rows = self._rows(pieces.PIECE, [f"{owner}/{digest}" for digest in digests])
        return {row.key[len(owner) + 1 :]: row.body for row in rows if row.is_whole}

    def _rows(self, kind: str, keys: Sequence[str]) -> Iterator[Row]:
        for start in range(0, len(keys), _KEYS_PER_QUERY):
            some = keys[start : start + _KEYS_PER_QUERY]
            among = f"kind = ? AND key IN ({', '.join('?' * len(some))})"
            yield from map(
                Row._make, self._run(f"SELECT {COLUMNS} FROM entries WHERE {among}", kind, *some)
            )

    def _under(self, columns: str, kind: str, prefix: str) -> Sequence[Any]:
        return self._run(
            f"SELECT {columns} FROM entries WHERE {_UNDER_PREFIX} ORDER BY rowid",
            *(kind, prefix, f"{prefix}\U0010ffff", time.time()),
        )


def _decoded(row: Row, model: type[Record]) -> Record:
    if row.is_whole:
        with suppress(ValidationError):
            return model.model_validate_json(row.body)
    raise damaged(f"{row.kind} {row.key!r}")
