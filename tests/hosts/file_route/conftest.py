import pytest

from tests.bitwig.fixtures import bitwig, bitwig_client

__all__ = ["bitwig", "bitwig_client"]

GRID_TRACK = 2
"""In both real projects, the track that holds a Poly Grid of Union, ADSR and Audio Out."""


@pytest.fixture
def project(bitwig):
    """The path of a saved 6.0.11 project that is open, with its Poly Grid selected."""
    path = bitwig.open("polygrid-fx-chain", "Night")
    bitwig.do("select_device", GRID_TRACK, 0)
    return path


@pytest.fixture
def located(bitwig_client, project):
    """The same, once the user has vouched for the path."""
    bitwig_client.saved_project.locate(path=project)
    return project
