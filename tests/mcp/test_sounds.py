"""A reply links to the audio that it made, and the server serves that and nothing else."""

import base64
import io
from pathlib import Path
from types import SimpleNamespace

import anyio
import numpy as np
import pytest
import soundfile
from mcp import MCPError

from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.mcp.sounds import Sounds
from tonewire.mcp.tools import Tools

NOTE = {"recipe": "bass_sub", "hold_seconds": 0.5}


def links(result):
    return [block for block in result.content if block.type == "resource_link"]


def decoded(resource):
    (clip,) = resource.contents
    assert clip.mime_type == "audio/mpeg" and len(clip.blob) < 490_000
    return soundfile.read(io.BytesIO(base64.b64decode(clip.blob)))


def test_each_take_can_be_heard_as_it_was_rendered(agent):
    agent.raw("grid_track_start", brief="house, 16 bars")
    result = agent.raw("grid_track_vary", session_id="last", role_id="bass", count=2, bars=1)
    drawn = result.structured_content
    paths = [drawn["current_path"], *(take["path"] for take in drawn["takes"])]
    assert [link.name for link in links(result)] == [f"{Path(path).stem}.mp3" for path in paths]
    for link, path in zip(links(result), paths, strict=True):
        (heard, _), (rendered, _) = (
            decoded(agent.request("read_resource", link.uri)),
            soundfile.read(path),
        )
        assert heard.shape == rendered.shape
        assert np.corrcoef(heard.ravel(), rendered.ravel())[0, 1] > 0.98


def test_long_audio_is_heard_at_its_loudest_and_says_that_it_is_a_part(tmp_path):
    seconds = np.arange(120 * 48_000) / 48_000
    level = np.where((seconds >= 60) & (seconds < 104), 0.5, 0.05)
    soundfile.write(tmp_path / "long.wav", level * np.sin(2 * np.pi * 440 * seconds), 48_000)
    sounds = Sounds()
    (link,) = sounds.links([tmp_path / "long.wav", tmp_path / "gone.wav"])
    heard, rate_hz = decoded(sounds.read(link.uri))
    assert link.description == "Only the loudest 44 s of 2:00"
    assert len(heard) == 44 * rate_hz
    assert np.abs(heard).reshape(44, -1).max(axis=1).min() > 0.4


def test_nothing_is_served_but_a_file_as_it_was_made(agent, tmp_path):
    result = agent.raw("grid_patch_render", **NOTE)
    (link,), path = links(result), Path(result.structured_content["path"])
    assert agent.request("read_resource", link.uri).contents
    soundfile.write(mine := tmp_path / "mine.wav", np.zeros(4800), 48_000)
    assert links(agent.raw("grid_audio_analyze", path=mine)) == []
    mine.replace(path)
    for uri in (link.uri, path.as_uri(), f"tonewire://audio/{path}"):
        with pytest.raises(MCPError, match="no such audio"):
            agent.request("read_resource", uri)


@pytest.mark.parametrize(("version", "count"), [("2025-03-26", 0), ("2025-06-18", 1)])
def test_a_client_too_old_for_links_gets_none(version, count):
    session = SimpleNamespace(report_progress=lambda *_: anyio.sleep(0))
    request = SimpleNamespace(protocol_version=version, session=session)
    result = anyio.run(Tools(Dispatcher(), (), "all").call, request, "grid_patch_render", NOTE)
    assert not result.is_error and len(links(result)) == count
