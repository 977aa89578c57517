"""Audition in Live. `tests/operations/project/test_audition.py` has what every host shares."""

import pytest

from tonewire import errors

TRANSPORT = "[song.is_playing, song.loop, song.loop_start, song.loop_length]"
OVERRIDES = "[track.back_to_arranger for track in song.tracks]"


@pytest.fixture(autouse=True)
def _two_launched_tracks(live):
    live.do("""
        song.create_midi_track(-1).name = 'Other'
        song.tracks[0].create_midi_clip(0, 8); song.tracks[0].create_midi_clip(16, 32)
        for track in song.tracks: track.clip_slots[0].create_clip(4).fire()
        live.settle(); song.stop_playing()
    """)


@pytest.fixture
def plan(daw):
    """Plans an audition of track 0, and gives the plan with the arguments that confirm it."""

    def plan(**changes):
        state = daw.project.state()
        asked = {
            "start_beats": 16,
            "end_beats": 48,
            "track_ids": [state.tracks[0].track_id],
            "expected_state_version": state.project_token,
        } | changes
        result = daw.audition.passage(**asked)
        ticket = {
            "confirmation_token": result.confirmation.token,
            "plan_hash": result.confirmation.plan_hash,
        }
        return result.plan, asked | ticket | {"dry_run": False, "confirm": True}

    return plan


def test_one_callback_applies_it_and_only_the_named_track_returns(live, daw, plan):
    live.do("song.tracks[1].arm = True")
    planned, confirmed = plan()
    assert live.see("world.calls") == []
    assert [clip.start_beats for clip in planned.tracks[0].clips] == [16]
    assert [each.playing_scene_index for each in planned.launched] == [0, 0]
    assert "cannot be restored: Keys." in planned.warning
    assert "stay with the launcher: Other." in planned.warning

    live.do("traffic['exchanges'] = 0")
    done = daw.audition.passage(**confirmed)
    assert (done.status, done.outcome, done.observed.started) == ("started", "verified", True)
    assert live.see(TRANSPORT) == [True, True, 16, 32]
    assert live.see(OVERRIDES) == [False, True]
    assert live.see("len({tick for tick, _ in world.calls})") == 1
    assert live.see("[song.tracks[1].arm, song.view.selected_track.name]") == [True, "Other"]
    muting = {"expected_project_token": done.project_token, "confirm": True}
    assert daw.tracks.update(track_index=1, muted=True, **muting).outcome == "verified"
    assert not daw.transport.stop().playing
    assert live.see(TRANSPORT) == [False, True, 16, 32]


def test_a_live_that_will_not_seek_and_start_at_once_starts_a_tick_later(live, daw, plan):
    live.do("world.quirks.add('no_start_after_seek')")
    assert daw.audition.passage(**plan()[1]).observed.started


@pytest.mark.parametrize(
    ("member", "phase"),
    [
        ("loop", "loop"),
        ("start_time", "playhead"),
        ("back_to_arranger", "return_tracks"),
        ("start_playing", "playback"),
    ],
)
@pytest.mark.parametrize(("fault", "status"), [("failing", "partial"), ("ignored", "unverified")])
def test_a_step_that_goes_wrong_is_named_and_never_sent_again(
    live, daw, plan, member, phase, fault, status
):
    confirmed = plan()[1]
    live.do(f"world.{fault}.add({member!r}); traffic['exchanges'] = 0")
    done = daw.audition.passage(**confirmed)

    assert (done.status, done.failed_phase, done.observed.started) == (status, phase, False)
    assert done.outcome == "requires_observation"
    assert [done.observed.verification.playing, done.observed.loop_enabled] == live.see(TRANSPORT)[
        :2
    ]
    calls = live.see("[name for _, name in world.calls]")
    assert len(calls) == len(set(calls))
    assert live.see("traffic['exchanges']") == 2 + 3
    with pytest.raises(errors.ConsumedError):
        daw.audition.passage(**confirmed)


def test_another_track_that_returns_too_is_noticed(live, daw, plan):
    confirmed = plan()[1]
    live.do("song.tracks[1]._group_track = song.tracks[0]; type(song.tracks[1]).is_grouped = False")
    done = daw.audition.passage(**confirmed)
    assert (done.failed_phase, done.observed.verification.other_overrides_preserved) == (
        "verification",
        False,
    )


@pytest.mark.parametrize(
    "edit",
    [
        "song.tracks[1].back_to_arranger = False",
        "song.tracks[0].delete_clip(song.tracks[0].arrangement_clips[1])",
        "song.tracks[0].mixer_device.volume.value = 0.5",
        "song.punch_in = True",
        "song.start_time = 4",
        "live.stop(); live.start()",
    ],
)
def test_a_plan_ends_with_what_it_saw(live, daw, plan, edit):
    confirmed = plan()[1]
    live.do(edit)
    with pytest.raises(errors.StaleStateError):
        daw.audition.passage(**confirmed)
    assert live.see("world.calls") == []


@pytest.mark.parametrize(
    ("state", "kind", "cause"),
    [
        ("song.record_mode = True", errors.PreconditionError, "recording"),
        ("song.session_record = True", errors.PreconditionError, "recording"),
        ("song.tracks[1]._playing._is_recording = True", errors.PreconditionError, "recording"),
        ("song.tracks[1]._fired = song.tracks[1]._playing", errors.PreconditionError, "waiting"),
        ("song.tracks[0]._kind = 'group'", errors.InvalidValueError, "group"),
        (
            "for _ in range(252): song.create_audio_track(-1)",
            errors.LimitExceededError,
            "256 tracks",
        ),
        (
            "for _ in range(121): song.create_scene(-1)\n"
            "for _ in range(126): song.create_audio_track(-1)",
            errors.LimitExceededError,
            "16,384 launcher slots",
        ),
        (
            "t = song.tracks[0]; t._arrangement_clips = t._arrangement_clips[:1] * 4097",
            errors.LimitExceededError,
            "4,096",
        ),
    ],
)
def test_it_is_refused_before_any_plan(live, plan, state, kind, cause):
    live.do(state)
    with pytest.raises(kind, match=cause):
        plan()
    assert live.see("world.calls") == []


@pytest.mark.parametrize(
    ("start", "end", "cause"), [(16, 16.5, "shortest loop"), (200, 232.5, "end, at 232")]
)
def test_a_loop_that_live_would_refuse_gets_no_plan(plan, start, end, cause):
    with pytest.raises(errors.OutOfRangeError, match=cause):
        plan(start_beats=start, end_beats=end)


def test_the_last_beat_of_the_arrangement_can_be_auditioned(daw, plan):
    assert daw.audition.passage(**plan(start_beats=231, end_beats=232)[1]).status == "started"
