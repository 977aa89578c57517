"""What is left of a store that is cut off or has damaged pages.

SQLite finds a row through pages that may be among the lost. So in a copy of the file, each page
that holds rows is made in turn the root of a table, and read as one.
"""

import shutil
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, suppress
from operator import itemgetter
from pathlib import Path

from tonewire.system.database import connect, open_read_only
from tonewire.system.files import writing
from tonewire.system.store.migration import converted
from tonewire.system.store.rows import COLUMNS, Row

_PAGE_BYTES = 4096
_TABLE_LEAF = b"\x0d"
_PAGE_COUNT_FIELD = slice(28, 32)


def salvaged_rows(path: Path) -> Iterator[Row]:
    """Oldest first. Rows that expire are left out: they allow writes, and may have been used."""
    with writing(Path(tempfile.gettempdir())), tempfile.TemporaryDirectory() as folder:
        copy = Path(folder) / "copy.sqlite"
        _copy_pages(path, copy)
        found = sorted([*_indexed_rows(copy), *_rows_of_every_page(copy)], key=itemgetter(0))
    lasting = [row for _, row in found if row.expires_at is None]
    if whole := [row for row in lasting if row.is_whole]:
        return iter(whole)
    # No checksum holds in format 1, which has a zero in that column.
    return converted(row for row in lasting if row.checksum == 0)


def _copy_pages(path: Path, copy: Path) -> None:
    """Through SQLite if it can be, which adds the pages that are still in the log."""
    try:
        with closing(open_read_only(path)) as source, closing(connect(copy)) as target:
            # With this, SQLite accepts a file that is shorter than its header says.
            source.execute("PRAGMA writable_schema = ON")
            source.backup(target)
    except sqlite3.DatabaseError:
        shutil.copyfile(path, copy)


def _indexed_rows(copy: Path) -> Iterator[tuple[int, Row]]:
    """The index holds each kind and key a second time, which makes up for a row's damaged ones."""
    with closing(connect(copy)) as connection, suppress(sqlite3.DatabaseError):
        query = f"SELECT rowid, {COLUMNS} FROM entries WHERE kind >= '' ORDER BY kind, key"
        for number, *values in connection.execute(query):
            yield number, Row._make(values)


def _rows_of_every_page(copy: Path) -> Iterator[tuple[int, Row]]:
    if not (leaves := _with_new_first_page(copy)):
        return
    with closing(connect(copy)) as connection:
        connection.executescript(
            "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF; PRAGMA cell_size_check = ON;"
            "PRAGMA writable_schema = ON"
        )
        for page in leaves:
            with suppress(sqlite3.DatabaseError):
                connection.execute("UPDATE sqlite_master SET rootpage = ?", (page,))
                connection.execute(f"PRAGMA schema_version = {page}")
                for (number,) in connection.execute("SELECT rowid FROM page").fetchall():
                    # A long row goes on in other pages, which may be lost.
                    with suppress(sqlite3.DatabaseError):
                        query = f"SELECT {COLUMNS} FROM page WHERE rowid = ?"
                        for values in connection.execute(query, (number,)):
                            yield number, Row._make(values)


def _with_new_first_page(copy: Path) -> list[int]:
    """Replace the header and the list of tables. Returns the pages that hold rows."""
    blank = copy.with_name("blank.sqlite")
    with closing(connect(blank)) as connection:
        connection.execute(f"PRAGMA page_size = {_PAGE_BYTES}")
        connection.execute("CREATE TABLE page (kind, key, expires_at, checksum, body)")
    first = bytearray(blank.read_bytes()[:_PAGE_BYTES])
    # Zero means "as many as the file has".
    first[_PAGE_COUNT_FIELD] = bytes(4)
    with copy.open("r+b") as file:
        file.truncate(copy.stat().st_size // _PAGE_BYTES * _PAGE_BYTES)
        file.write(first)
        pages = enumerate(iter(lambda: file.read(_PAGE_BYTES), b""), 2)
        return [number for number, page in pages if page.startswith(_TABLE_LEAF)]
