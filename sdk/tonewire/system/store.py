"""Records that outlive a process, in one SQLite file that several processes may share.

Python uses the system's SQLite, so statements keep to version 3.24: no RETURNING, for one.
"""

from __future__ import annotations

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from tonewire.system.files import writing
from tonewire_protocol.errors import (
    ExpiredError,
    NotFoundError,
    UnreadableFileError,
    UnsupportedError,
    UnwritableFileError,
)

Record = TypeVar("Record", bound=BaseModel)

FORMAT_VERSION = 1
BUSY_TIMEOUT_SECONDS = 30
# An expired record stays for a day, so that its id gets "expired" and not "unknown".
KEEP_EXPIRED_SECONDS = 24 * 60 * 60
_TABLES = (
    """CREATE TABLE records (
        kind TEXT NOT NULL,
        key TEXT NOT NULL,
        expires_at REAL,
        taken INTEGER NOT NULL DEFAULT 0,
        body TEXT NOT NULL,
        UNIQUE (kind, key)
    )""",
    "CREATE INDEX records_by_expiry ON records (expires_at) WHERE expires_at IS NOT NULL",
)
_UNEXPIRED = "(expires_at IS NULL OR expires_at > ?)"


def open_database(path: Path, format_version: int, tables: tuple[str, ...]) -> sqlite3.Connection:
    """Open or create a database in autocommit mode. A write survives a kill whole or not at all."""
    with writing(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    connection = sqlite3.connect(
        path, timeout=BUSY_TIMEOUT_SECONDS, isolation_level=None, check_same_thread=False
    )
    try:
        _use_write_ahead_log(connection)
        if _version(connection) == 0:
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                if _version(connection) == 0:
                    for statement in (*tables, f"PRAGMA user_version = {format_version}"):
                        connection.execute(statement)
        if (found := _version(connection)) != format_version:
            raise UnsupportedError(
                f"{path} has format {found}, and this Tonewire reads format {format_version}",
                next_step="Upgrade Tonewire, or point TONEWIRE_HOME at another folder.",
            )
    except BaseException:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this pragma's lock when two processes create the file at once.
    deadline = time.monotonic() + BUSY_TIMEOUT_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as fault:
            if fault.sqlite_errorname != "SQLITE_BUSY" or time.monotonic() > deadline:
                raise
            time.sleep(0.005)
    connection.execute("PRAGMA synchronous = NORMAL")


@contextmanager
def database_errors(path: Path) -> Iterator[None]:
    """Turn a full disk, a lock that never clears or a damaged file into our own errors."""
    try:
        yield
    except sqlite3.OperationalError as fault:
        raise UnwritableFileError(f"Cannot use {path}: {fault}") from fault
    except sqlite3.DatabaseError as fault:
        if type(fault) is not sqlite3.DatabaseError:
            raise
        raise UnreadableFileError(
            f"{path} is damaged: {fault}",
            next_step="Restore it from a backup, or move it away to start afresh.",
        ) from fault


class Store:
    """Models by kind and key. The kind, such as "song review", is also used in error messages."""

    def __init__(self, home: Path) -> None:
        self.path = home / "store.sqlite"
        self._lock = threading.RLock()

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        return open_database(self.path, FORMAT_VERSION, _TABLES)

    def close(self) -> None:
        with self._lock:
            if connection := self.__dict__.pop("_connection", None):
                connection.close()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """Make the calls in the block one step, which no other thread or process interleaves."""
        with self._lock, database_errors(self.path):
            if self._connection.in_transaction:
                yield
                return
            with self._connection:
                self._connection.execute("BEGIN IMMEDIATE")
                yield

    def put(
        self, kind: str, key: str, record: BaseModel, *, lifetime_seconds: float | None = None
    ) -> None:
        """Add a record, or replace its contents. Replacing keeps its expiry."""
        now = time.time()
        expires_at = None if lifetime_seconds is None else now + lifetime_seconds
        body = record.model_dump_json()
        with self.transaction():
            self._run("DELETE FROM records WHERE expires_at < ?", now - KEEP_EXPIRED_SECONDS)
            self._run(
                "INSERT INTO records (kind, key, expires_at, body) VALUES (?, ?, ?, ?) "
                "ON CONFLICT (kind, key) DO UPDATE SET body = excluded.body, "
                "expires_at = coalesce(excluded.expires_at, expires_at)",
                *(kind, key, expires_at, body),
            )

    def find(self, kind: str, key: str, model: type[Record]) -> Record | None:
        try:
            return self.get(kind, key, model)
        except NotFoundError:
            return None

    def get(self, kind: str, key: str, model: type[Record]) -> Record:
        rows = self._run(
            f"SELECT body, {_UNEXPIRED} FROM records WHERE kind = ? AND key = ?",
            *(time.time(), kind, key),
        )
        if not rows:
            raise NotFoundError(f"There is no {kind} {key!r}")
        body, unexpired = rows[0]
        if not unexpired:
            raise ExpiredError(f"The {kind} {key!r} has expired")
        return model.model_validate_json(body)

    def keys(self, kind: str, prefix: str = "") -> tuple[str, ...]:
        """The unexpired keys that start with `prefix`, oldest first."""
        return self._column("key", kind, prefix)

    def identify(self, kind: str, name: str) -> str:
        """The newest key if `name` is `last`, or else `name` itself."""
        return next(reversed(self.keys(kind)), name) if name == "last" else name

    def list(self, kind: str, model: type[Record], prefix: str = "") -> tuple[Record, ...]:
        """The unexpired records whose keys start with `prefix`, oldest first."""
        return tuple(map(model.model_validate_json, self._column("body", kind, prefix)))

    def delete(self, kind: str, key: str) -> None:
        self._run("DELETE FROM records WHERE kind = ? AND key = ?", kind, key)

    def delete_expired(self, kind: str) -> None:
        """For records too large to keep merely so that their ids get "expired"."""
        self._run("DELETE FROM records WHERE kind = ? AND expires_at <= ?", kind, time.time())

    def _column(self, column: str, kind: str, prefix: str) -> tuple[str, ...]:
        rows = self._run(
            f"SELECT {column}, rowid FROM records "
            f"WHERE kind = ? AND key >= ? AND key < ? AND {_UNEXPIRED} ORDER BY rowid",
            *(kind, prefix, f"{prefix}\U0010ffff", time.time()),
        )
        return tuple(row[0] for row in rows)

    def _run(self, statement: str, *values: object) -> tuple[tuple[str, int], ...]:
        with self._lock, database_errors(self.path):
            return tuple(self._connection.execute(statement, values))
