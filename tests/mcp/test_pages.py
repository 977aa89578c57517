"""A large project reaches an agent in pages that say what they are."""

import pytest

from tests.tour.patches import design
from tests.tour.visitor import LARGE
from tonewire import errors


@pytest.fixture
def large_grid(client):
    preview = client.graph.preview(design=design(LARGE), target="selected_grid")
    client.graph.apply(preview.preview_id, confirm=True)
    return client.graph.read()


def test_pages_are_small_and_together_hold_everything(agent, large_grid):
    first = agent.raw("get_grid_graph").structured_content
    assert '"page": 2' in first["partial"]["to_continue"]
    pages = [
        agent.raw("read_operation", name="get_grid_graph", page=str(number))
        for number in range(1, first["partial"]["pages"] + 1)
    ]
    assert "to_continue" not in pages[-1].structured_content["partial"]
    assert max(len(page.content[0].text.encode()) for page in pages) < 8_000
    items = [item for page in pages for item in page.structured_content["modules"]["items"]]
    assert [item["instance_id"] for item in items] == [
        module.instance_id for module in large_grid.modules.items
    ]


@pytest.mark.parametrize("page", [0, 2, True, "next"])
def test_a_page_that_does_not_exist_is_refused(agent, page):
    with pytest.raises(errors.InvalidInputError, match="page"):
        agent.call("read_operation", name="grid_song_state", page=page)


def test_a_summary_never_invites_repeating_a_change(agent):
    omitted = agent.raw("grid_track_start", brief="house, 8 bars").structured_content["omitted"]
    assert omitted["to_include"].startswith("Do not repeat")
