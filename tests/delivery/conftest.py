from contextlib import closing

import pytest

from tests.delivery.places import PLACES
from tests.operations.songs.conftest import like_a_daw, song, token, user

__all__ = ["like_a_daw", "song", "token", "user"]


@pytest.fixture(params=PLACES)
def place(request, home, monkeypatch):
    """Each host with each of its routes."""
    with closing(PLACES[request.param](home, monkeypatch)) as opened:
        yield opened
