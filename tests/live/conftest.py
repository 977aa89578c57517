from contextlib import closing
from functools import partial

import pytest

from tests import support
from tests.live.stand_in import LATEST, StandIn
from tonewire import Client


@pytest.fixture
def version():
    return LATEST


@pytest.fixture
def live(home, version):
    """The stand-in with the script running: one MIDI track with an instrument, and two returns."""
    with closing(StandIn(home, version, home.parent / "User Library")) as stand_in:
        yield stand_in.do("live.start()")
        assert stand_in.see("live.log") == [], "the script logged a failure"


@pytest.fixture
def daw(live):
    with Client("live") as client:
        yield client


@pytest.fixture
def guard(daw):
    return partial(support.guard, daw)
