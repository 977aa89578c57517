from contextlib import closing, contextmanager

import pytest

from tests.operations.songs.studio import Song, User
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.kernel import HostError
from tonewire.hosts.offline.link import OfflineBackend, OfflineLink


@pytest.fixture
def user(home):
    with closing(ExchangeHost(OfflineLink(home))) as host:
        yield User(host)


@pytest.fixture
def song(client):
    return Song(client)


@pytest.fixture
def token(client):
    return lambda: {"expected_project_token": client.project.state().project_token}


class Handicaps:
    def __init__(self):
        self.ignored = lambda write: False
        self.refused = lambda write: False


@pytest.fixture
def like_a_daw(monkeypatch):
    """The offline host with no rollback, references, moves or pads. Ask for it before `client`."""
    handicaps = Handicaps()
    describe, write, undo_step = (
        getattr(OfflineBackend, name) for name in ("describe", "write", "undo_step")
    )

    def described(backend):
        own = describe(backend)
        writes = [kind for kind in own["writes"] if kind not in ("place_clip", "set_pad")]
        return own | {"atomic": False, "resolves_references": False, "writes": writes}

    def written(backend, message):
        if handicaps.refused(message):
            raise HostError("conflict", "A dialog is open.")
        return None if handicaps.ignored(message) else write(backend, message)

    @contextmanager
    def without_rollback(backend, writes):
        failure = None
        with undo_step(backend, writes):
            try:
                yield
            except HostError as error:
                failure = error
        if failure:
            raise failure

    monkeypatch.setattr(OfflineBackend, "describe", described)
    monkeypatch.setattr(OfflineBackend, "write", written)
    monkeypatch.setattr(OfflineBackend, "undo_step", without_rollback)
    return handicaps
