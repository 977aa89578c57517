"""Every operation succeeds through every face, and no result floods an agent.

TONEWIRE_TOUR=large takes the tour with a 30-minute song and a large project.
"""

import os
from contextlib import contextmanager, nullcontext

import pytest

from tests import support
from tests.mcp.typescript_client import connect_typescript
from tests.tour.route import AREAS, sdk_face, visit
from tests.tour.visitor import LARGE, SMALL
from tonewire.guard import Edit
from tonewire.mcp.toolsets import RUNNERS, needed_permission
from tonewire_protocol.operations import OPERATIONS

SIZE = LARGE if os.environ.get("TONEWIRE_TOUR") == "large" else SMALL


@contextmanager
def mcp_face():
    """Summaries, each through the least powerful tool that may run it."""

    def call(name, /, **arguments):
        result = agent.raw(RUNNERS[needed_permission(name)], name=name, arguments=arguments)
        content = result.structured_content
        assert not result.is_error, content
        is_partial = content.keys() & {"omitted", "partial", "next_offset"}
        assert len(result.content[0].text.encode()) < 8_000 or is_partial or SIZE is LARGE, name
        return support.joined([each.structured_content for each in agent.pages(result)])

    with support.connect_agent(toolsets=("default",)) as agent:
        yield call


@contextmanager
def typescript_face():
    """Whole results, each of which the client checks against its tool's schema."""
    with connect_typescript("--toolset", "all") as agent:
        yield agent.call
        for resource in agent.request("listResources")["resources"]:
            assert agent.request("readResource", {"uri": resource["uri"]})["contents"][0]["blob"]


@contextmanager
def watched_sdk_face():
    """What reaches a host is no more than the operation's hints promise."""
    sent, write = [], Edit.write

    def noting(edit, *writes, **options):
        sent.extend(writes)
        return write(edit, *writes, **options)

    def call(name, /, **arguments):
        sent.clear()
        result = unwatched(name, **arguments)
        needed = needed_permission(name)
        assert needed != "reads" or not sent, name
        # The self-test removes only what it has made, in an empty project.
        assert needed == "all" or name == "run_self_test" or not any(map(destroys, sent)), name
        return result

    with sdk_face() as unwatched, pytest.MonkeyPatch.context() as patch:
        patch.setattr(Edit, "write", noting)
        yield call


def destroys(write):
    fields = vars(write)
    return (
        write.kind.startswith(("delete_", "remove_", "undo", "redo"))
        or fields.get("remove")
        or fields.get("position") == "replace"
    )


FACES = {
    "sdk": watched_sdk_face,
    "cli": lambda: nullcontext(support.CliFace().call),
    "mcp": mcp_face,
    "typescript": typescript_face,
}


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

    visit(area, SIZE, tmp_path, noting_calls)
    assert {name for name, each in OPERATIONS.items() if each.noun in area.NOUNS} - called == set()
