"""Writing around the user's own notes."""

import mido
import pytest

from tests.compose.songs import STEP, assert_sound_plan, chord_at, notes, role, voice
from tonewire import errors

BAR = 1920
# Dm, Bb, F and C, a little off the grid, as they were played.
VOICINGS = ([62, 65, 69], [58, 62, 65], [60, 65, 69], [60, 64, 67])
CHORDS = [
    (bar * BAR + 5 * voice, BAR - 40, pitch, 70 + 9 * voice)
    for bar, voicing in enumerate(VOICINGS)
    for voice, pitch in enumerate(voicing)
]


def save(path, *tracks, ppq=480, bpm=121, meter=(4, 4)):
    """Each track is a channel and its notes, in 480 ticks to the beat."""
    file = mido.MidiFile(ticks_per_beat=ppq)
    file.add_track().extend(
        [
            mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm)),
            mido.MetaMessage("time_signature", numerator=meter[0], denominator=meter[1]),
        ]
    )
    for channel, played in tracks:
        events = [(s + d, 0, p) for s, d, p, _ in played] + [(s, v, p) for s, _, p, v in played]
        track, now = file.add_track(), 0
        for tick, velocity, pitch in sorted(events):
            delta, now = tick * ppq // 480 - now, tick * ppq // 480
            track.append(
                mido.Message("note_on", channel=channel, note=pitch, velocity=velocity, time=delta)
            )
    file.save(path)
    return path


def repeated(loop, length_ticks, times):
    return [(s + turn * length_ticks, d, p, v) for turn in range(times) for s, d, p, v in loop]


def test_a_midi_loop_is_kept_locked_and_written_around(face, tmp_path):
    part = {"midi_path": str(save(tmp_path / "keys.mid", (0, CHORDS), ppq=960)), "role": "chords"}
    plan = face.call("grid_track_plan", brief="house, 64 bars", parts=[part])
    assert (plan["key"], plan["scale"], plan["tempo_bpm"]) == ("D", "minor", 121)
    assert plan["loop_analysis"]["chords"] == ["Dm", "Bb", "F", "C"]
    assert plan["loop_analysis"]["key_confidence"] > 0.4
    assert plan["locks"] == [{"aspect": "notes", "role_id": "chords"}]
    assert any("confidence" in line for line in plan["inferences"])


def test_the_loop_is_unchanged_and_the_other_roles_play_its_chords(client, tmp_path):
    part = {"midi_path": save(tmp_path / "keys.mid", (0, CHORDS)), "role": "chords"}
    plan = client.song.plan("trance, 64 bars", parts=[{**part, "place": "throughout"}])
    assert notes(plan, "chords") == repeated(CHORDS, 4 * BAR, 16)
    for role_id in ("pad", "arpeggio"):
        for start, _, pitch, _ in notes(plan, role_id):
            assert pitch % 12 in {each % 12 for each in VOICINGS[start // BAR % 4]}


def test_a_guessed_role_is_one_that_the_request_allows(client):
    part = {"notes": "A2+C3+E3:1 F2+A2+C3"}
    plan = client.song.plan("house, 8 bars", parts=[part], roles=["chords", "bass"])
    assert [(each.id, bool(each.loop)) for each in plan.roles] == [
        ("bass", False),
        ("chords", True),
    ]


def test_two_chords_in_a_bar_are_both_heard(client):
    notes = "A2+C3+E3:1/2 G2+B2+D3 F2+A2+C3:1/1"
    plan = client.song.plan("house, 8 bars", parts=[{"notes": notes}])
    assert plan.loop_analysis.chords == ["Am", "G", "F"]
    assert [each.start_tick for each in plan.phrases[0].chords[:3]] == [0, BAR // 2, BAR]


def test_a_loop_of_three_bars_lines_up_with_every_section(client):
    plan = client.song.plan("techno", parts=[{"role": "bass", "notes": "A0:1/1 C1 G0"}])
    assert {each.bars % 3 for each in plan.sections} == {0}
    assert {chord_at(phrase, BAR).root_pitch_class for phrase in plan.phrases} == {0}
    assert plan.low_end_interaction.policy == "duck"


def test_exact_notes_can_be_given_and_their_swing_is_followed(client):
    swung = [(beat * 480 + late, 60, 40, 100) for beat in range(4) for late in (150, 390)]
    plan = client.song.plan("techno, 8 bars", parts=[{"tick_notes": swung, "bars": 2}])
    assert notes(plan, "bass") == repeated(swung, 2 * BAR, 4)
    assert plan.controls.swing == 0.5


def test_a_file_of_several_tracks_gives_a_role_each(client, tmp_path):
    drums = [(0, 60, 36, 120), (480, 60, 38, 100), (720, 60, 46, 80), (1200, 60, 36, 110)]
    path = save(tmp_path / "band.mid", (0, CHORDS), (9, drums), meter=(4, 4))
    plan = client.song.plan("house, 8 bars", parts=[{"midi_path": path}])
    assert {each.id for each in plan.roles if each.loop} == {"kick", "percussion", "pad"}
    assert not any("leave silent" in line for line in plan.inferences)
    assert plan.low_end_interaction.overlapping_notes == 0
    only = client.song.plan("uk garage, 8 bars", parts=[{"midi_path": path, "track": 1}])
    assert [each.id for each in only.roles if each.loop] == ["pad"]


def test_a_note_without_room_at_the_end_is_kept_reported_and_whole_again_in_a_longer_song(client):
    loop = [(0, 400, 60, 100), (1800, 600, 64, 100), (2400, STEP, 67, 90)]
    song = client.song.start("house, 5 bars", parts=[{"role": "lead", "tick_notes": loop}])
    assert notes(song.plan, "lead") == [*repeated(loop, 2 * BAR, 3)[:-2], (9480, 120, 64, 100)]
    assert song.plan.inferences[-1].endswith("1 in the lead.")

    def resized(song, bars):
        arguments = {"target": {"section_id": "peak"}, "changes": {"bars": bars}}
        return client.song.revise(
            song.session_id, revision=song.revision, scope="arrangement", **arguments
        )

    longer = resized(song, 6)
    assert notes(longer.plan, "lead") == repeated(loop, 2 * BAR, 3)
    assert not any("released early" in line for line in longer.plan.inferences)
    assert any("released early" in line for line in resized(longer, 3).diff.lines)


def test_notes_that_overlap_on_one_key_stay_whole_on_a_second_track(client):
    loop = [(0, 960, 60, 100), (480, 960, 60, 90), (1440, 240, 64, 80)]
    plan = client.song.plan("house, 2 bars", parts=[{"role": "lead", "tick_notes": loop}])
    assert_sound_plan(plan)
    assert sorted(notes(plan, "lead") + notes(plan, "lead-2")) == repeated(loop, BAR, 2)
    assert voice(plan, "lead").controls == voice(plan, "lead-2").controls
    assert any("further lead track" in line for line in plan.inferences)


def test_a_note_that_rings_into_its_own_repeat_is_stored_whole_and_reported(client):
    loop = [(0, BAR + 10, 60, 100)]
    plan = client.song.plan("house, 4 bars", parts=[{"role": "pad", "tick_notes": loop}])
    assert_sound_plan(plan)
    assert role(plan, "pad").loop.notes == loop
    assert plan.inferences[-1].endswith("4 in the pad.")


def test_revisions_repeat_a_loop_but_do_not_touch_it(client):
    part = {"role": "chords", "tick_notes": CHORDS, "place": "throughout"}
    song = client.song.start("house, 32 bars", parts=[part])

    def revise(**arguments):
        return client.song.revise(song.session_id, revision=song.revision, **arguments)

    for refused in (
        {"scope": "harmony", "changes": {"key": "E minor"}},
        {"scope": "rhythm", "target": {"role_id": "chords"}, "regenerate": True},
        {"scope": "melody", "target": {"role_id": "chords"}, "changes": {"octave": 1}},
        {"scope": "articulation", "target": {"role_id": "chords"}, "changes": {"gate_ratio": 0.2}},
        {"scope": "arrangement", "changes": {"remove_roles": ["chords"]}},
    ):
        with pytest.raises(errors.LockedError):
            revise(**refused)
    song = revise(scope="rhythm", regenerate=True)
    song = revise(scope="arrangement", target={"section_id": "intro"}, changes={"bars": 12})
    assert notes(song.plan, "chords") == repeated(CHORDS, 4 * BAR, song.plan.bars // 4)
    assert {each.chords[0].symbol for each in song.plan.phrases} == {"Dm"}


def test_every_real_file_can_be_written_around_or_is_refused_clearly(client, shared):
    composed = 0
    for path in sorted((shared / "reference/midi").glob("*.mid")):
        try:
            plan = client.song.plan(style="techno", form="loop", parts=[{"midi_path": path}])
        except (errors.UnreadableFileError, errors.InvalidInputError, errors.UnsupportedError):
            continue
        assert_sound_plan(plan)
        composed += 1
        for each in plan.roles:
            if each.loop:
                assert set(notes(plan, each.id)[:20]) & set(role(plan, each.id).loop.notes)
    assert composed >= 5


@pytest.mark.parametrize(
    ("part", "error"),
    [
        ({}, errors.InvalidInputError),
        ({"notes": "C3", "tick_notes": [(0, 1, 60, 100)]}, errors.InvalidInputError),
        ({"tick_notes": [(at, 99, 60, 100) for at in range(9)]}, errors.ConflictError),
        ({"tick_notes": []}, errors.EmptyError),
        ({"tick_notes": [(0, 10, 128, 100)]}, errors.OutOfRangeError),
        ({"tick_notes": [(10**12, 10, 60, 100)]}, errors.OutOfRangeError),
        ({"tick_notes": [(9 * BAR, 10, 60, 100)]}, errors.ConflictError),
        ({"tick_notes": [(BAR, 10, 60, 100)], "bars": 1}, errors.ConflictError),
        ({"midi_path": __file__}, errors.UnreadableFileError),
    ],
)
def test_a_bad_part_is_refused(client, part, error):
    with pytest.raises(error):
        client.song.plan("techno, 8 bars", parts=[part])


def test_a_region_from_late_in_a_project_loops_without_the_bars_before_it(client, tmp_path):
    late = [(start + 64 * BAR, *rest) for start, *rest in CHORDS]
    part = {"midi_path": save(tmp_path / "keys.mid", (0, late)), "role": "chords"}
    plan = client.song.plan("house, 16 bars", parts=[part])
    assert notes(plan, "chords") == repeated(CHORDS, 4 * BAR, 4)
    assert any("64 empty bars" in line for line in plan.inferences)


def test_a_meter_that_the_song_does_not_take_is_named_with_its_file(client, tmp_path):
    part = {"midi_path": save(tmp_path / "keys.mid", (0, CHORDS), meter=(4, 1))}
    with pytest.raises(errors.InvalidValueError, match=r"keys\.mid.*4/1"):
        client.song.plan("house", parts=[part])
    plan = client.song.plan("house in 4/4", parts=[part])
    assert "keys.mid is in 4/1, and the song in 4/4." in plan.inferences


def test_doubled_notes_are_not_taken_for_chords(client, tmp_path):
    part = {"midi_path": save(tmp_path / "bass.mid", (0, [(0, 960, 45, 90)] * 2))}
    assert [lock.role_id for lock in client.song.plan("house", parts=[part]).locks] == ["bass"]
