"""Capture from a real headless PipeWire, with `pw-play` under Bitwig's name as the source."""

import json
import os
import signal
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import numpy as np
import pytest
import soundfile

from tests.hosts.rigs import LoopbackRig
from tests.operations.capture.waiting import ended, until
from tests.support import require_tool
from tonewire import Client, errors
from tonewire.audio.pipewire import Graph

RATE_HZ = 48_000
SIGNAL = np.random.default_rng(8).uniform(-0.5, 0.5, (RATE_HZ * 40, 2)).astype(np.float32)
SESSION_MANAGER = """
load_module("metadata")
default_access.properties["enable-flatpak-portal"] = false
default_access.enable()
device_defaults.enable()
"""


def started(stack, *command):
    process = subprocess.Popen(
        [require_tool(command[0]), *command[1:]],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
    )
    stack.callback(process.wait)
    stack.callback(process.kill)
    return process


@pytest.fixture(scope="module")
def pipewire():
    """A private daemon with no sound card, no D-Bus and no hardware monitors."""
    with ExitStack() as stack:
        patch = stack.enter_context(pytest.MonkeyPatch.context())
        # A socket's path has to be short.
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        for name in (
            "PIPEWIRE_REMOTE",
            "PIPEWIRE_RUNTIME_DIR",
            "DBUS_SESSION_BUS_ADDRESS",
            "DISPLAY",
        ):
            patch.delenv(name, raising=False)
        for name in ("XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "XDG_STATE_HOME"):
            patch.setenv(name, str(folder))
        patch.setenv("DISABLE_RTKIT", "1")
        # Long buffers keep a busy test machine from dropping samples.
        settings = (
            "support.dbus = false default.clock.min-quantum = 4096 default.clock.max-quantum = 4096"
        )
        files = {
            **{
                f"pipewire/{each}.conf.d/test.conf": f"context.properties = {{ {settings} }}"
                for each in ("pipewire", "client", "client-rt")
            },
            "wireplumber/main.lua.d/90-enable-all.lua": SESSION_MANAGER,
            "wireplumber/bluetooth.lua.d/90-enable-all.lua": "",
        }
        for name, text in files.items():
            (folder / name).parent.mkdir(parents=True)
            (folder / name).write_text(text)
        soundfile.write(folder / "signal.wav", SIGNAL, RATE_HZ, "FLOAT")
        started(stack, "pipewire")
        until((folder / "pipewire-0").exists)
        started(stack, "wireplumber")
        yield folder


def objects(kind):
    dump = subprocess.run(["pw-dump"], capture_output=True, text=True, check=True).stdout
    listed = json.JSONDecoder().raw_decode(dump)[0]
    return [
        each for each in listed if each.get("type", "").endswith(f":{kind}") and each.get("info")
    ]


def port_named(alias):
    return next(
        (each for each in objects("Port") if each["info"]["props"]["port.alias"] == alias), None
    )


@pytest.fixture
def play(pipewire):
    with ExitStack() as stack:

        def play(name, media_class="Stream/Output/Audio"):
            properties = f'{{ node.name="{name}" media.class={media_class} }}'
            return started(
                stack, "pw-play", "--target=0", "-P", properties, pipewire / "signal.wav"
            )

        yield play


class StandingInForBitwig(LoopbackRig):
    host = "bitwig"


@pytest.fixture
def source(play):
    process = play("Bitwig Studio")
    until(lambda: len(Graph().bitwig_outputs()) == 2)
    yield process
    process.kill()
    until(lambda: not Graph().bitwig_outputs())


@pytest.fixture
def daw(home, source):
    with closing(StandingInForBitwig(home)), Client("bitwig") as client:
        yield client


def propose(daw, order=("FL", "FR"), end_beats=6):
    outputs = daw.capture.outputs()
    serials = {port.channel: port.port_serial for port in outputs.ports}
    proposal = daw.capture.preview(
        4,
        end_beats=end_beats,
        tail_seconds=0.3,
        left_port_serial=serials[order[0]],
        right_port_serial=serials[order[1]],
        expected_project_token=outputs.project_token,
    )
    confirmed = {"confirm_capture": True, "confirm_transport": True}
    return {"capture_id": proposal.capture_id, "revision": proposal.revision, **confirmed}


def reaches(daw, capture_id, phase):
    until(lambda: daw.capture.status(capture_id).phase == phase)


@pytest.mark.parametrize("order", [("FL", "FR"), ("FR", "FL")])
def test_the_two_ports_are_captured_bit_for_bit_in_the_order_given(daw, play, order):
    play("Another program")
    done = daw.capture.start(**propose(daw, order), wait=True)
    assert (done.status, done.failure) == ("measured", None)
    assert (done.seek, done.play, done.stop) == ("verified",) * 3
    assert done.span_end_overshoot_beats >= 0
    assert done.stopped_tail_seconds >= 0.3
    assert not daw.project.state().playing

    captured, rate_hz = soundfile.read(done.audio_path, dtype="float32")
    wanted = SIGNAL if order[0] == "FL" else SIGNAL[:, ::-1]
    # Sound flows from the first link, so the other channel starts a little later.
    captured = captured[np.flatnonzero(captured.all(axis=1))[0] :]
    (start,) = np.flatnonzero((wanted == captured[0]).all(axis=1))
    assert rate_hz == RATE_HZ
    assert len(captured) > 1.05 * RATE_HZ
    assert np.array_equal(captured, wanted[start : start + len(captured)])


def test_no_microphone_or_other_program_can_be_chosen_whatever_its_name(daw, play):
    play("Another program")
    play("Bitwig microphone", "Audio/Source")
    foreign = until(
        lambda: [
            each
            for each in objects("Port")
            if "Bitwig Studio" not in each["info"]["props"]["port.alias"]
        ][3:]
    )
    outputs = daw.capture.outputs()
    assert sorted(port.name for port in outputs.ports) == [
        "Bitwig Studio:output_FL",
        "Bitwig Studio:output_FR",
    ]

    left = outputs.ports[0].port_serial
    for right, kind in [
        (foreign[0]["info"]["props"]["object.serial"], errors.NotFoundError),
        (left, errors.InvalidInputError),
        (None, errors.InvalidInputError),
    ]:
        with pytest.raises(kind):
            daw.capture.preview(
                0,
                end_beats=1,
                left_port_serial=left,
                right_port_serial=right,
                expected_project_token=outputs.project_token,
            )


def test_a_port_that_was_replaced_since_the_proposal_is_not_recorded(daw, source, play):
    proposal = propose(daw)
    source.kill()
    until(lambda: not Graph().bitwig_outputs())
    successor = play("Bitwig Studio")
    until(lambda: len(Graph().bitwig_outputs()) == 2)
    with pytest.raises(errors.PreconditionError, match="has gone"):
        daw.capture.start(**proposal)
    successor.kill()


def test_a_source_that_vanishes_ends_the_capture_and_keeps_the_partial_file(daw, source):
    capture_id = daw.capture.start(**propose(daw, end_beats=60)).capture_id
    until(lambda: daw.capture.status(capture_id).routing_checks > 1)
    source.kill()
    done = ended(daw, capture_id)

    assert (done.status, done.phase, done.stop) == ("requires_observation", "playing", "verified")
    assert "has gone" in done.failure
    assert soundfile.info(done.audio_path).frames > 0
    assert not daw.project.state().playing


def test_another_signal_patched_into_the_recorder_ends_the_capture(daw, play):
    play("Another program")
    stranger = until(lambda: port_named("Another program:output_FL"))
    capture_id = daw.capture.start(**propose(daw, end_beats=60)).capture_id
    reaches(daw, capture_id, "playing")
    recorder = next(each for each in objects("Port") if each["info"]["direction"] == "input")
    subprocess.run(["pw-link", str(stranger["id"]), str(recorder["id"])], check=True)
    assert "connections changed" in ended(daw, capture_id).failure


def test_the_recorder_ends_by_itself_if_we_are_killed(daw, home, monkeypatch):
    monkeypatch.setattr("tonewire.recording.proposals._SPARE_SECONDS", 1.5)
    proposal = propose(daw)
    command = [
        sys.executable,
        "-m",
        "tonewire",
        "call",
        "grid_audio_capture",
        json.dumps(proposal),
        "--host",
        "bitwig",
    ]
    with subprocess.Popen(
        command, env=os.environ | {"PATH": ""}, stderr=subprocess.PIPE, text=True
    ) as caller:
        assert "Playing\n" in iter(caller.stderr.readline, "")
        caller.send_signal(signal.SIGKILL)

    until(lambda: not any(each["info"]["direction"] == "input" for each in objects("Port")))
    monkeypatch.setattr("tonewire.recording.attempts.SILENCE_SECONDS", 0)
    found = daw.capture.status(proposal["capture_id"])
    assert (found.status, "transport may still be running" in found.next_step) == (
        "requires_observation",
        True,
    )
    assert 0 < soundfile.info(found.audio_path).duration <= found.plan.limit_seconds + 0.02
    with pytest.raises(errors.ConsumedError):
        daw.capture.start(**proposal)
