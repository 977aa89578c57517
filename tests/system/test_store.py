import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tonewire import errors
from tonewire.models import Authorization
from tonewire.system.once import move_on
from tonewire.system.store import Store

RECORD = Authorization(confirm=True)


@pytest.fixture
def store(home):
    with closing(Store(home)) as store:
        yield store


def test_of_eight_connections_to_a_new_store_one_moves_a_record_on(home):
    def move(seen, successor):
        with closing(Store(home)) as store:
            return move_on(store, "preview", "a", seen, successor)

    with ThreadPoolExecutor(8) as pool:
        assert sum(pool.map(move, [None] * 8, [RECORD] * 8)) == 1
        assert sum(pool.map(move, [RECORD] * 8, [Authorization()] * 8)) == 1


def test_an_expired_record_is_told_apart_from_an_unknown_one(store):
    store.put("preview", "old", RECORD, lifetime_seconds=-1)
    store.put("preview", "new", RECORD, lifetime_seconds=60)
    assert store.keys("preview") == ("new",)
    with pytest.raises(errors.ExpiredError):
        store.get("preview", "old", Authorization)
    with pytest.raises(errors.NotFoundError, match="There is no preview"):
        store.get("preview", "other", Authorization)


def test_a_failed_transaction_keeps_nothing(store):
    def fail_midway():
        with store.transaction():
            store.put("preview", "a", RECORD)
            store.get("preview", "b", Authorization)

    with pytest.raises(errors.NotFoundError):
        fail_midway()
    assert store.keys("preview") == ()


def test_a_later_format_is_refused(store):
    with closing(sqlite3.connect(store.file.path)) as database:
        database.execute("PRAGMA user_version = 99")
    with pytest.raises(errors.UnsupportedError, match="format 99"):
        store.put("preview", "a", RECORD)


def test_a_damaged_store_is_named_and_left_alone(store):
    store.file.path.write_bytes(b"not a database" * 100)
    with pytest.raises(errors.UnreadableFileError, match="is damaged"):
        store.put("preview", "a", RECORD)
    assert store.keys("preview") == ()
    assert store.file.path.read_bytes() == b"not a database" * 100
