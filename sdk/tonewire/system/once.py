"""Use once: of all the calls that have seen a stored record, in any process, one may move it on.

Whatever allows one write is such a record: a preview, a confirmation, a shaping revision, a patch
session's next step, a revision's import. It is moved on *before* the write is sent, to a state
that allows nothing, so neither a crash nor another process can send the write again.
"""

from tonewire.system.store import Record, Store


def move_on(store: Store, kind: str, key: str, seen: Record | None, successor: Record) -> bool:
    """Store `successor`, unless the record is no longer as it was `seen`. None means absent."""
    with store.transaction():
        look_up = store.find if seen is None else store.get
        is_first = look_up(kind, key, type(successor)) == seen
        if is_first:
            store.put(kind, key, successor)
        return is_first
