"""These tests run on every rig. One that needs a primitive which a host lacks skips there."""

from contextlib import closing
from functools import partial

import pytest

from tests import support
from tests.hosts.rigs import rig
from tonewire import Client
from tonewire.hosts.exchange import ExchangeHost
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_project import Play, UpdateTrack

__all__ = ["rig"]

_WHOLE = (
    "project",
    "activity",
    "tracks",
    "scenes",
    "markers",
    "selection",
    "remote_controls",
    "device_parameters",
)
_OF_A_TRACK = ("mix", "devices", "launcher_clips")


class User:
    """Someone at the DAW, who sees everything and whom nothing guards."""

    def __init__(self, rig, host):
        self._rig, self._host = rig, host

    def does(self, *writes):
        self.needs(*(write.kind for write in writes))
        self._host.write([], writes, [])
        self._rig.settle()

    def sees(self, kind, **address):
        self._rig.settle()
        return self._host.read([HostQuery(kind=kind, **address)])[0].state

    def needs(self, *kinds):
        handshake = self._host.handshake()
        if lacking := set(kinds) - {*handshake.reads, *handshake.writes}:
            assert self._rig.host != "offline"
            pytest.skip(f"this host has no {', '.join(lacking)}")

    def everything(self):
        count = len(self.sees("tracks").tracks)
        queries = [HostQuery(kind=kind) for kind in _WHOLE]
        queries += [
            HostQuery(kind=kind, track_index=index)
            for kind in _OF_A_TRACK
            for index in range(count)
        ]
        queries.append(HostQuery(kind="notes", track_index=0, scene_index=0))
        return [reading.state for reading in self._host.read(queries)]


@pytest.fixture
def user(rig):
    with closing(ExchangeHost(rig.link())) as host:
        yield User(rig, host)


@pytest.fixture
def daw(rig):
    with Client(rig.host, home=rig.home) as client:
        yield client


@pytest.fixture
def guard(daw):
    return partial(support.guard, daw)


@pytest.fixture
def rejected(user):
    return partial(support.refused_whole, user.everything)


@pytest.fixture
def recording(rig, user):
    """Call it to start recording, as playing with an armed track is."""

    def start():
        rig.select_elsewhere()
        user.does(UpdateTrack(track_id=user.sees("tracks").tracks[0].track_id, armed=True))
        user.does(Play())
        rig.record()
        assert user.sees("activity").recording

    return start
