"""The store's one table. Each row carries a checksum, since SQLite keeps none."""

from __future__ import annotations

import sqlite3
import zlib
from collections.abc import Iterable
from typing import NamedTuple

FORMAT_VERSION = 2
# Format 1 had another name for its table, so a process of that release fails and spoils nothing.
TABLES = (
    """CREATE TABLE entries (
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        expires_at REAL,
        checksum INTEGER NOT NULL,
        body BLOB NOT NULL,
        UNIQUE (kind, key)
    )""",
    "CREATE INDEX entries_by_expiry ON entries (expires_at) WHERE expires_at IS NOT NULL",
)
# A changed byte can change a value's type too.
COLUMNS = (
    "ifnull(CAST(kind AS TEXT), ''), ifnull(CAST(key AS TEXT), ''), CAST(expires_at AS REAL), "
    "ifnull(checksum, 0), ifnull(CAST(body AS BLOB), X'')"
)


class Row(NamedTuple):
    kind: str
    key: str
    expires_at: float | None
    checksum: int
    body: bytes

    @classmethod
    def of(cls, kind: str, key: str, body: bytes, expires_at: float | None = None) -> Row:
        heading = f"{kind}\0{key}\0{expires_at}\0".encode()
        return cls(kind, key, expires_at, zlib.crc32(body, zlib.crc32(heading)), body)

    @property
    def is_whole(self) -> bool:
        return self == Row.of(self.kind, self.key, self.body, self.expires_at)

    def marked_damaged(self) -> Row:
        return self._replace(checksum=-1)


def write_rows(connection: sqlite3.Connection, rows: Iterable[Row]) -> None:
    """A row that replaces another keeps its place in the order."""
    connection.executemany(
        "INSERT INTO entries VALUES (?, ?, ?, ?, ?) ON CONFLICT (kind, key) DO UPDATE SET "
        "expires_at = excluded.expires_at, checksum = excluded.checksum, body = excluded.body",
        rows,
    )
