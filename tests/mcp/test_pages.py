"""A large result reaches an agent in pages that say what they are."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support import guard, joined
from tests.tour.patches import design
from tests.tour.visitor import LARGE
from tonewire import errors
from tonewire.mcp import results
from tonewire.mcp.pages import paginate
from tonewire.mcp.sizes import byte_count, token_count
from tonewire.operations import song as song_handlers


@pytest.fixture
def large_grid(client):
    preview = client.graph.preview(design=design(LARGE), target="selected_grid")
    client.graph.apply(preview.preview_id, confirm=True)
    return client.graph.read()


def contents(agent, first):
    return [page.structured_content for page in agent.pages(first)]


def test_pages_are_small_and_together_hold_everything(agent, large_grid):
    pages = contents(agent, agent.raw("get_grid_graph"))
    assert 'read_page with "result_id"' in pages[0]["partial"]["to_continue"]
    assert "to_continue" not in pages[-1]["partial"]
    assert max(map(byte_count, pages)) < 8_000
    assert {page["revision"] for page in pages} == {large_grid.revision}
    items = [item for page in pages for item in page["modules"]["items"]]
    assert [item["instance_id"] for item in items] == [
        module.instance_id for module in large_grid.modules.items
    ]
    afresh = agent.raw("read_operation", name="get_grid_graph", page="2").structured_content
    assert afresh["modules"] == pages[1]["modules"]


def test_a_full_plan_comes_in_pages_without_composing_again(agent, client):
    pages = contents(agent, agent.raw("grid_track_start", brief="house, 32 bars", detail="full"))
    (song,) = client.song.list().songs
    assert len(pages) > 2
    assert joined(pages) == client.song.review(song.session_id).model_dump(mode="json")
    assert pages[0]["plan"]["synthesis_spec"]["voices"] == []
    voices = pages[0]["partial"]["shown"]["plan.synthesis_spec.voices"]
    assert voices.startswith("none of")
    assert pages[int(voices.split()[-1]) - 1]["plan"]["synthesis_spec"]["voices"]


def test_a_played_clip_of_1285_notes_is_compact(agent, client):
    notes = [
        {"start_beats": n / 4 + n % 7 / 97, "duration_beats": 0.1, "pitch": 40 + n % 24}
        | {"velocity": 50 + n % 70}
        for n in range(1285)
    ]
    client.clips.create(0, scene_index=0, notes=notes, **guard(client))
    pages = contents(agent, agent.raw("grid_read_clip", track_index=0, scene_index=0))
    assert sum(map(token_count, pages)) < 20_000
    assert joined(pages)["rows"] == [
        [round(note["start_beats"], 3), 0.1, note["pitch"], note["velocity"]] for note in notes
    ]


def test_a_long_refusal_keeps_its_code_on_the_first_page(agent, monkeypatch):
    def refuse(context, request):
        raise errors.ConflictError("Too much " * 20_000)

    monkeypatch.setattr(song_handlers, "styles", refuse)
    first = agent.raw("grid_track_styles")
    assert first.is_error and first.structured_content["error"]["code"] == "conflict"
    assert token_count(first.structured_content) < 10_000
    assert joined(contents(agent, first))["error"]["message"] == "Too much " * 20_000


def test_only_the_oldest_results_are_forgotten(agent, large_grid, monkeypatch):
    monkeypatch.setattr(results, "KEPT_CHARACTERS", 1)
    old, new = (agent.raw("get_grid_graph").structured_content["partial"] for _ in range(2))
    assert not agent.raw("read_page", result_id=new["result_id"], page=2).is_error
    with pytest.raises(errors.OutOfRangeError, match=f"last page is {new['pages']}"):
        agent.call("read_page", result_id=new["result_id"], page=new["pages"] + 1)
    with pytest.raises(errors.ExpiredError, match="Do not repeat"):
        agent.call("read_page", result_id=old["result_id"], page=2)


@pytest.mark.parametrize("page", [0, -1, 2, True, "next"])
def test_a_page_that_does_not_exist_is_refused(agent, page):
    with pytest.raises(errors.InvalidInputError, match="page"):
        agent.call("read_operation", name="grid_song_state", page=page)


def test_a_summary_never_invites_repeating_a_change(agent):
    omitted = agent.raw("grid_track_start", brief="house, 8 bars").structured_content["omitted"]
    assert omitted["to_include"].startswith("Do not repeat")


def repeated(values):
    return st.builds(lambda each, times: each * times, values, st.sampled_from([1, 3, 40]))


KEYS = st.text("abc", min_size=1, max_size=3)
JSON = st.recursive(
    st.none() | st.integers() | repeated(repeated(st.text('a é"夜', max_size=4))),
    lambda inner: (
        repeated(st.lists(inner, max_size=3))
        | st.dictionaries(KEYS, inner, max_size=4)
        | st.builds(lambda each: {f"k{n}": each for n in range(70)}, inner)
    ),
    max_leaves=5,
).filter(lambda value: byte_count(value) < 200_000)


@given(st.dictionaries(KEYS, JSON, min_size=1, max_size=4))
def test_any_result_is_cut_into_pages_that_fit_and_lose_nothing(content):
    pages = paginate(content, byte_count, 4_000)
    assert all(byte_count(list(page)) <= 4_010 for page in pages)
    assert all(page.shown for page in pages) or len(pages) == 1
    assert joined([page.content | {"partial": {"shown": page.shown}} for page in pages]) == content
