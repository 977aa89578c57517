import pytest

from tonewire import errors
from tonewire_protocol.models.host_project import Play, SetEngine, SetTempo, UpdateTrack

COMMANDS = [
    {"operation": "play"},
    {"operation": "seek", "position_beats": 8},
    {"operation": "tempo", "tempo_bpm": 133},
    {"operation": "meter", "numerator": 7, "denominator": 8},
    {"operation": "loop", "enabled": True},
]


def test_each_receipt_carries_the_token_for_the_next_write(daw, user):
    state = daw.project.state()
    for command in [
        {"operation": "tempo", "tempo_bpm": 133.5},
        {"operation": "meter", "numerator": 7, "denominator": 8},
        {"operation": "loop", "enabled": True, "start_beats": 28, "duration_beats": 28},
        {"operation": "seek", "position": "9|1"},
    ]:
        state = daw.transport.command(
            **command, expected_project_token=state.project_token, confirm=True
        )
        assert state.outcome == "verified"

    seen = user.sees("project")
    assert (seen.tempo_bpm, seen.meter_numerator, seen.meter_denominator) == (133.5, 7, 8)
    assert (seen.loop_enabled, seen.loop_start_beats, seen.loop_duration_beats) == (True, 28, 28)
    assert user.sees("position").position_beats == 28
    assert not state.playing


def test_the_token_ignores_the_playhead_and_playing(daw, guard):
    token = guard()["expected_project_token"]
    daw.transport.command("seek", position_beats=4, **guard())
    playing = daw.transport.command("play", **guard())
    assert playing.playing
    assert playing.project_token == token


def test_the_loop_switch_alone_keeps_the_range_and_works_while_playing(daw, guard):
    daw.transport.command("loop", enabled=False, start_beats=4, duration_beats=12, **guard())
    daw.transport.command("play", **guard())
    looped = daw.transport.command("loop", enabled=True, **guard())
    assert looped.arranger_loop_enabled
    assert (looped.arranger_loop_start_beats, looped.arranger_loop_duration_beats) == (4, 12)


def test_stop_needs_no_token_and_works_while_recording(daw, user, recording):
    recording()
    assert not daw.transport.command("stop", expected_project_token="0" * 64).playing
    user.does(Play())
    assert daw.transport.stop().outcome == "verified"
    assert not user.sees("activity").playing


def test_nothing_else_works_while_recording(daw, guard, recording, rejected):
    recording()
    for command in COMMANDS:
        with rejected(errors.PreconditionError, "armed|recording"):
            daw.transport.command(**command, **guard())
    for switch in ({"muted": True}, {"armed": False}):
        with rejected(errors.PreconditionError, "recording"):
            daw.tracks.update(track_index=0, **switch, **guard())


def test_a_stale_missing_or_unconfirmed_command_is_rejected(daw, user, guard, rejected):
    stale = guard()
    user.does(SetTempo(tempo_bpm=99))
    for command in COMMANDS:
        with rejected(errors.StaleStateError, "expected_project_token"):
            daw.transport.command(**command, **stale)
        with rejected(errors.InvalidInputError, "expected_project_token"):
            daw.transport.command(**command, confirm=True)
        with rejected(errors.NotAuthorizedError):
            daw.transport.command(**command, **guard() | {"confirm": False})


def test_play_refuses_an_armed_track(rig, daw, user, guard, rejected):
    rig.select_elsewhere()
    user.does(UpdateTrack(track_id=daw.tracks.list().tracks[0].track_id, armed=True))
    with rejected(errors.PreconditionError, "armed"):
        daw.transport.command("play", **guard())


def test_a_loop_range_needs_a_stopped_transport(daw, user, guard, rejected):
    user.does(Play())
    with rejected(errors.PreconditionError, "playing"):
        daw.transport.command("loop", enabled=True, start_beats=0, duration_beats=4, **guard())


def test_arguments_that_do_not_fit_the_operation_are_rejected(daw, guard, rejected):
    for command in [
        {"operation": "seek"},
        {"operation": "seek", "position_beats": -1},
        {"operation": "seek", "position_beats": 24576.5},
        {"operation": "seek", "position_beats": float("nan")},
        {"operation": "seek", "position": "9999|1"},
        {"operation": "seek", "position": "1|1", "position_beats": 0},
        {"operation": "play", "tempo_bpm": 120},
        {"operation": "stop", "position_beats": 0},
        {"operation": "tempo"},
        {"operation": "tempo", "tempo_bpm": 19},
        {"operation": "meter", "numerator": 4},
        {"operation": "meter", "numerator": 4, "denominator": 6},
        {"operation": "loop"},
        {"operation": "loop", "enabled": 1},
        {"operation": "loop", "enabled": True, "start_beats": 4},
        {"operation": "loop", "enabled": True, "start_beats": 4, "duration_beats": 0},
        {"operation": "loop", "enabled": True, "start_beats": 24570, "duration_beats": 7},
    ]:
        with rejected(errors.InvalidInputError):
            daw.transport.command(**command, **guard())


def test_the_engine_is_switched_only_while_stopped_and_never_plays(daw, user, guard, rejected):
    user.does(SetEngine(active=False))
    with rejected(errors.PreconditionError, "engine"):
        daw.transport.command("play", **guard())
    started = daw.transport.engine(active=True, **guard())
    assert (started.audio_engine_active, started.playing) == (True, False)
    user.does(Play())
    with rejected(errors.PreconditionError, "playing"):
        daw.transport.engine(active=False, **guard())


@pytest.mark.parametrize("gate", ["confirm", "cooperative"])
def test_only_a_real_true_authorizes(daw, guard, rejected, gate):
    token = guard()["expected_project_token"]
    for pretender in ("true", 1, "yes", [True]):
        with rejected(errors.InvalidInputError):
            daw.transport.command(
                "tempo", tempo_bpm=99, expected_project_token=token, **{gate: pretender}
            )
    done = daw.transport.command(
        "tempo", tempo_bpm=99, expected_project_token=token, **{gate: True}
    )
    assert done.tempo_bpm == 99
