"""Capture MIDI, and a song around what it kept."""

import pytest

from tests.support import guard
from tonewire import Client, errors

PLAY = "live.play_keys(song.tracks[0], [(36, 0.02, 0.4, 91), (43, 1.51, 0.45, 77)])"
CAPTURES = "[name for _, name in world.calls].count('capture_midi')"
LAUNCH = """
    clip = song.tracks[0].clip_slots[0].create_clip(4); clip.name = 'Riff'
    clip.add_new_notes((Note(60, 0, 1), Note(64, 2, 1))); clip.fire()
"""


@pytest.fixture(autouse=True)
def _something_was_played(live):
    live.do(f"song.tracks[0].arm = True; {PLAY}")


@pytest.fixture
def plan(daw):
    """Plans a capture, and gives the arguments that confirm it."""

    def plan(**asked):
        asked["expected_state_version"] = daw.midi_capture.inspect().state_version
        ticket = daw.midi_capture.keep(**asked).confirmation
        return asked | {
            "confirmation_token": ticket.token,
            "plan_hash": ticket.plan_hash,
            "confirm": True,
        }

    return plan


def test_candidates_are_the_midi_tracks_that_are_armed_or_monitoring(live, daw):
    live.do("""
        for name in ('Idle', 'Monitoring', 'Push', 'Off'): song.create_midi_track(-1).name = name
        song.create_audio_track(-1).arm = True
        song.tracks[2].current_monitoring_state = 0; song.tracks[3].implicit_arm = True
        song.tracks[4].current_monitoring_state = 2
    """)
    context = daw.midi_capture.inspect()
    assert [each.name for each in context.candidates] == ["Keys", "Monitoring", "Push"]
    assert (context.available, context.blockers) == (True, [])
    assert context.candidates[0].input.input_type == "All Ins"


@pytest.mark.parametrize("quirk", ["", "captures_late"])
def test_the_receipt_says_all_that_a_capture_did(live, daw, plan, quirk):
    confirmed = plan()
    live.do(f"world.quirks.add({quirk!r})")
    assert live.see(CAPTURES) == 0
    done = daw.midi_capture.keep(**confirmed)

    (change,) = done.observed.changed_slots
    assert (change.change, change.track_index, change.after.note_count) == ("created", 0, 2)
    assert done.observed.model_dump(exclude={"changed_slots"}) == {
        "captureRequested": True,
        "captureVerified": True,
        "existingContentPreserved": True,
        "unexpectedExistingChanges": [],
        "sceneCountBefore": 8,
        "sceneCountAfter": 8,
        "tempoBefore": 120,
        "tempoAfter": 97.31,
        "playing": True,
    }
    notes = daw.clips.read(0, scene_index=change.scene_index).notes
    assert [(each.start_beats, each.velocity) for each in notes] == [(0.02, 91), (1.51, 77)]
    live.do(PLAY)
    with pytest.raises(errors.ConsumedError):
        daw.midi_capture.keep(**confirmed)
    assert live.see(CAPTURES) == 1


def test_a_scene_that_pushes_the_others_down_changes_none_of_their_clips(live, daw, plan):
    live.do("for slot in song.tracks[0].clip_slots: slot.create_clip(4)")
    observed = daw.midi_capture.keep(**plan()).observed
    assert [(each.change, each.scene_index) for each in observed.changed_slots] == [("created", 0)]
    assert (observed.scene_count_after, observed.existing_content_preserved) == (9, True)


def test_a_playing_clip_is_overdubbed_only_if_that_is_allowed(live, daw, plan):
    live.do(LAUNCH)
    with pytest.raises(errors.PreconditionError, match="Riff"):
        plan()
    confirmed = plan(allow_existing_clip_changes=True)
    with pytest.raises(errors.PreconditionError):
        daw.midi_capture.keep(**confirmed | {"allow_existing_clip_changes": False})
    observed = daw.midi_capture.keep(**confirmed).observed

    (change,) = observed.changed_slots
    assert (change.change, change.before.note_count, change.after.note_count) == ("changed", 2, 4)
    assert (observed.capture_verified, observed.existing_content_preserved) == (True, False)


def test_notes_that_only_have_new_ids_have_not_changed(live, daw, plan):
    live.do(LAUNCH)
    live.do("song._played.clear(); live.play_keys(song.tracks[0], [])")
    ids = [note.note_id for note in daw.clips.read(0, scene_index=0).notes]
    done = daw.midi_capture.keep(**plan(allow_existing_clip_changes=True))

    assert set(ids).isdisjoint(note.note_id for note in daw.clips.read(0, scene_index=0).notes)
    assert (done.outcome, done.observed.changed_slots) == ("requires_observation", [])
    assert (done.observed.capture_verified, done.observed.existing_content_preserved) == (
        False,
        True,
    )


def test_an_unexpected_change_is_reported_and_not_undone(live, daw, plan):
    live.do(LAUNCH)
    live.do("song.tracks[0].arm = False")
    observed = daw.midi_capture.keep(**plan()).observed
    assert [each.before.name for each in observed.unexpected_existing_changes] == ["Riff"]
    assert not observed.capture_verified
    assert "not meant to" in observed.verification_error
    assert live.see("[len(clip._notes), [name for _, name in world.calls]]") == [
        4,
        ["capture_midi"],
    ]


@pytest.mark.parametrize(
    ("trouble", "cause"),
    [
        ("world.failing.add('capture_midi')", "capture_midi failed"),
        (
            "live.play_keys(song.tracks[0], [(n % 128, n, 1) for n in range(16_384)])",
            "16,384 notes",
        ),
    ],
)
def test_a_capture_that_cannot_be_verified_says_why(live, daw, plan, trouble, cause):
    confirmed = plan()
    live.do(trouble)
    observed = daw.midi_capture.keep(**confirmed).observed
    assert (observed.capture_requested, observed.capture_verified) == (True, False)
    assert cause in observed.verification_error
    assert live.see(CAPTURES) == 1


def test_a_lost_reply_never_leads_to_a_second_capture(live, daw, plan):
    confirmed = plan()
    live.do("traffic['replies_to_lose'] = 1")
    assert daw.midi_capture.keep(**confirmed).observed.capture_verified
    assert live.see(f"[traffic['replies_to_lose'], {CAPTURES}]") == [0, 1]


@pytest.mark.parametrize(
    "edit",
    [
        "clip.add_new_notes((Note(70, 3, 1),))",
        "clip.loop_end = 8",
        "song.tracks[0].current_monitoring_state = 0",
        "song.tracks[0]._input_routing_type._display_name = 'Keystep'",
        "song.tracks[0].arm = False",
        "song.scale_name = 'Dorian'",
        "song.arrangement_overdub = True",
        "song.tempo = 99",
    ],
)
def test_a_plan_ends_with_what_it_saw_but_not_with_the_playhead(live, daw, plan, edit):
    live.do(LAUNCH)
    confirmed = plan(allow_existing_clip_changes=True)
    live.do(edit)
    with pytest.raises(errors.StaleStateError):
        daw.midi_capture.keep(**confirmed)
    assert live.see(CAPTURES) == 0


@pytest.mark.parametrize(
    ("state", "cause"),
    [
        ("song._played.clear()", "nothing to capture"),
        ("song.session_record = True", "recording"),
        (
            "song.tracks[0].arm = False; song.tracks[0]._fired = song.tracks[0].clip_slots[0]",
            "waiting",
        ),
        ("song.tracks[0]._is_frozen = True", "frozen: Keys"),
    ],
)
def test_a_blocker_is_shown_and_refuses_the_plan(live, daw, plan, state, cause):
    live.do(state)
    assert cause in " ".join(daw.midi_capture.inspect().blockers)
    with pytest.raises(errors.PreconditionError, match=cause):
        plan()


def test_the_captured_loop_becomes_the_locked_role_of_a_song(live, daw, plan):
    live.do("""
        song._played.clear()
        played = [(50, 1, 1, 60), (38, 7.95, 0.5, 90), (41, 9.525, 0.25, 70), (45, 14, 1.5, 111)]
        live.play_keys(song.tracks[0], played, 8.0, 16.0)
    """)
    daw.midi_capture.keep(**plan())
    song = daw.midi_capture.start_song(
        track_index=0, scene_index=0, role="bass", brief="house, 16 bars"
    )

    assert song.plan.tempo_bpm == pytest.approx(97.31)
    assert "1 of the clip's notes are muted or lie outside" in " ".join(song.plan.inferences)
    placement = next(each for each in song.plan.placements if each.role_id == "bass")
    pattern = next(each for each in song.plan.patterns if each.id == placement.pattern_id)
    assert pattern.notes[:3] == [(0, 216, 38, 90), (732, 120, 41, 70), (2880, 720, 45, 111)]
    with pytest.raises(errors.LockedError):
        daw.song.revise(
            song.session_id,
            revision=song.revision,
            scope="melody",
            target={"role_id": "bass"},
            regenerate=True,
        )
    faster = daw.midi_capture.start_song(
        track_index=0, scene_index=0, brief="house, 16 bars, 126 bpm"
    )
    assert faster.plan.tempo_bpm == pytest.approx(126)


def test_other_hosts_cannot_capture_but_can_start_a_song_from_a_clip():
    with Client("offline") as offline:
        with pytest.raises(errors.UnsupportedError, match="midi_capture"):
            offline.midi_capture.inspect()
        made = {"track_index": 0, **guard(offline)}
        offline.clips.create(scene_index=0, notation="A1:1/8 . A1 C2", **made)
        offline.clips.create(scene_index=1, **made)
        song = offline.midi_capture.start_song(
            track_index=0, scene_index=0, bars=16, style="techno"
        )
        assert [lock.role_id for lock in song.plan.locks][:1] == ["bass"]
        with pytest.raises(errors.EmptyError):
            offline.midi_capture.start_song(track_index=0, scene_index=1, style="techno")
