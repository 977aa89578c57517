"""What an agent meets when it calls tools."""

import base64
import io
import json
import threading

import anyio
import pytest
from mcp import MCPError
from PIL import Image

from tests.support import connect_agent
from tonewire import errors
from tonewire.operations import song as song_handlers
from tonewire_protocol.workflows import WORKFLOWS


def set_tempo(agent, **arguments):
    token = agent.call("grid_song_state")["project_token"]
    return agent.raw(
        "grid_song_transport", operation="tempo", expected_project_token=token, **arguments
    )


def tempo(agent):
    return agent.call("grid_song_state")["tempo_bpm"]


@pytest.mark.parametrize("text", ["128", " 128.0 ", "1.28e2"])
def test_a_number_may_be_sent_as_text(agent, text):
    assert not set_tempo(agent, tempo_bpm=text, confirm=True).is_error
    assert tempo(agent) == 128


@pytest.mark.parametrize(
    "arguments",
    [
        *({"tempo_bpm": value, "confirm": True} for value in ("fast", "NaN", "inf", "1_28", True)),
        *({"tempo_bpm": 128, "confirm": value} for value in ("true", "false", "yes", 1, None)),
        {"tempo_bpm": 128, "cooperative": "true"},
        {"tempo_bpm": 128, "confirm": True, "dry_run": True},
    ],
    ids=str,
)
def test_a_doubtful_write_is_an_error_with_a_next_step_and_changes_nothing(agent, arguments):
    before = tempo(agent)
    result = set_tempo(agent, **arguments)
    error = result.structured_content["error"]
    assert (result.is_error, error["written"]) == (True, "no")
    assert error["next_step"]
    assert json.loads(result.content[0].text) == result.structured_content
    assert tempo(agent) == before != 128


def test_lists_and_nested_numbers_may_be_sent_as_text(agent):
    sections = '[{"kind": "intro", "bars": "3"}, {"kind": "peak", "bars": 5.0}]'
    plan = agent.call("grid_track_plan", brief="techno", sections=sections)
    assert [section["bars"] for section in plan["sections"]] == [3, 5]


@pytest.mark.parametrize("mode", ["legacy", "auto"])
def test_two_calls_make_a_song_with_progress_and_a_picture(mode, tmp_path):
    progress = []

    async def note(done, total, message):
        progress.append(done)

    with connect_agent(toolsets=("default",), mode=mode) as agent:
        song = agent.raw("grid_track_start", brief="house, 8 bars").structured_content
        arguments = {"session_id": song["session_id"], "output_dir": str(tmp_path)}
        result = agent.request("call_tool", "grid_track_export", arguments, progress_callback=note)
    text, picture, _ = result.content
    (overview,) = tmp_path.glob("*/overview.png")
    sent = Image.open(io.BytesIO(base64.b64decode(picture.data)))
    assert sent.size == Image.open(io.BytesIO(overview.read_bytes())).size
    assert len(text.text.encode()) < 8_000
    assert "plan" in result.structured_content["omitted"]["fields"]
    assert progress and progress == sorted(set(progress))


def test_unlisted_operations_are_found_described_and_called_from_the_default_toolset():
    with connect_agent(toolsets=("default",)) as agent:
        listed = {tool.name for tool in agent.request("list_tools").tools}
        name = agent.call("find_operations", query="add a marker")["operations"][0]["name"]
        assert name == "grid_create_marker" and name not in listed
        schema = json.loads(agent.call("describe_operation", name=name)["arguments_schema"])
        assert "position_beats" in schema["properties"]
        token = agent.call("read_operation", name="grid_list_markers")["project_token"]
        marker = {"name": "Drop", "position_beats": "64", "confirm": True}
        marker["expected_project_token"] = token
        with pytest.raises(errors.InvalidInputError, match="Use edit_operation"):
            agent.call("read_operation", name=name, arguments=marker)
        with pytest.raises(errors.InvalidInputError, match="inside arguments"):
            agent.call("call_operation", name=name, confirm=True)
        assert agent.call("edit_operation", name=name, arguments=marker)["outcome"] == "verified"


def test_a_long_export_holds_up_no_stop_and_leaves_nothing_when_cancelled(
    agent, tmp_path, monkeypatch
):
    rendering, resume, ended = threading.Event(), threading.Event(), threading.Event()
    export = song_handlers.export

    def export_with_a_pause(context, request):
        def progress(done, total, message):
            if message == "Rendering":
                rendering.set()
                resume.wait(60)
            context.progress(done, total, message)

        try:
            return export(type(context)(context.dispatcher, context.operation, progress), request)
        finally:
            ended.set()

    monkeypatch.setattr(song_handlers, "export", export_with_a_pause)
    song = agent.call("grid_track_start", brief="techno, 2 minutes")
    arguments = {"session_id": song["session_id"], "output_dir": str(tmp_path)}
    call = agent.portal.start_task_soon(agent.session.call_tool, "grid_track_export", arguments)
    assert rendering.wait(60)
    assert agent.call("transport_stop")["outcome"] == "verified"
    assert list(tmp_path.iterdir())
    call.cancel()
    agent.portal.call(anyio.wait_all_tasks_blocked)
    resume.set()
    assert ended.wait(60)
    assert list(tmp_path.iterdir()) == []


def test_each_workflow_is_a_prompt_that_holds_its_steps_and_arguments(agent):
    prompts = agent.request("list_prompts").prompts
    assert [prompt.name for prompt in prompts] == list(WORKFLOWS)
    for prompt in prompts:
        arguments = {each.name: f"my {each.name}" for each in prompt.arguments}
        text = agent.request("get_prompt", prompt.name, arguments).messages[0].content.text
        (guide,) = agent.call("get_producer_workflow", name=prompt.name)["workflows"]
        assert all(part in text for part in (*guide["steps"], *arguments.values()))
    with pytest.raises(MCPError, match="needs brief"):
        agent.request("get_prompt", "compose-song", {})
