"""Every operation succeeds through every face, and no result floods an agent."""

from contextlib import contextmanager, nullcontext

import pytest

from tests import support
from tests.tour.route import AREAS, sdk_face, visit
from tests.tour.visitor import SMALL
from tonewire_protocol.operations import OPERATIONS


@contextmanager
def mcp_face():
    def call(name, /, **arguments):
        result = agent.raw("call_operation", name=name, arguments=arguments)
        content = result.structured_content
        assert not result.is_error, content
        is_partial = content.keys() & {"omitted", "partial", "next_offset"}
        assert len(result.content[0].text.encode()) < 8_000 or is_partial, name
        return content

    with support.connect_agent(toolsets=("default",)) as agent:
        yield call


FACES = {"sdk": sdk_face, "cli": lambda: nullcontext(support.CliFace().call), "mcp": mcp_face}


def test_every_operation_belongs_to_an_area():
    toured = [noun for area in AREAS.values() for noun in area.NOUNS]
    assert sorted(toured) == sorted({operation.noun for operation in OPERATIONS.values()})


@pytest.mark.parametrize("face", FACES)
@pytest.mark.parametrize("area", AREAS.values(), ids=AREAS)
def test_every_operation_of_an_area_succeeds(area, face, tmp_path):
    called = set()

    @contextmanager
    def noting_calls():
        with FACES[face]() as call:
            yield lambda name, /, **arguments: called.add(name) or call(name, **arguments)

    visit(area, SMALL, tmp_path, noting_calls)
    assert {name for name, each in OPERATIONS.items() if each.noun in area.NOUNS} - called == set()
