import pytest

from tests.mcp.follower import Follower


@pytest.fixture
def follow(agent):
    return lambda name, *excused: Follower(agent, name, excused)
