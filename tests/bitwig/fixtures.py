"""Fixtures for tests on the Bitwig stand-in. Import them into a `conftest.py` or a test module."""

import pytest

from tests.bitwig.stand_in import StandIn
from tonewire import Client


@pytest.fixture
def bitwig(home, monkeypatch):
    """The stand-in with the extension running, on a new project that has only a master track."""
    stand_in = StandIn(home)
    monkeypatch.setenv("TONEWIRE_BITWIG_PROJECTS", str(stand_in.projects))
    try:
        yield stand_in.start()
    finally:
        stand_in.close()


@pytest.fixture
def bitwig_client(bitwig):
    with Client(host="bitwig") as client:
        yield client
