"""Notes through Bitwig's clip cursors, judged by what the clip really holds."""

import random

import pytest

from tonewire.errors import (
    HostRefusedError,
    LimitExceededError,
    NotFoundError,
    PreconditionError,
    UnsupportedError,
)
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_clips import NoteUpdate


def note(start, pitch=60, duration=0.25, velocity=100, **more):
    return clips.HostNote(
        start_beats=start, duration_beats=duration, pitch=pitch, velocity=velocity, **more
    )


def create(track_id, notes, length=4, scene=0):
    return clips.CreateLauncherClip(
        track_id=track_id, scene_index=scene, name="Part", length_beats=length, notes=notes
    )


def edit(track_id, clip_id="0", remove=(), update=(), insert=()):
    return clips.EditNotes(
        track_id=track_id, clip_id=clip_id, remove=remove, update=update, insert=insert
    )


def rounded(rows):
    return sorted(tuple(round(value, 5) for value in row) for row in rows)


def held(clip):
    fields = ("start", "duration", "pitch", "velocity", "channel")
    return rounded([each[field] for field in fields] for each in clip["notes"])


def sent(notes):
    return rounded((n.start_beats, n.duration_beats, n.pitch, n.velocity, n.channel) for n in notes)


def slot(bitwig, scene=0):
    return bitwig.state()["tracks"][0]["slots"][scene]


@pytest.mark.parametrize(
    ("ticks_per_step", "channels"),
    [(5, 3), (1, 1), (1, 3)],
    ids=["on the grid", "swung", "swung on three channels"],
)
def test_notes_arrive_exactly(bitwig, wire, keys, ticks_per_step, channels):
    chance = random.Random(6)
    notes = [
        note(
            step / 2 + chance.randrange(0, 100, ticks_per_step) / 480,
            chance.randrange(128),
            chance.randint(1, 120) / 480,
            chance.choice([1, 63.5, 127]),
            channel=chance.randrange(channels),
        )
        for step in range(75)
    ]
    wire.write(create(keys, notes, length=37.5))
    assert held(slot(bitwig)) == sent(notes)
    assert (slot(bitwig)["name"], slot(bitwig)["loop"]) == ("Part", [True, 0, 37.5])

    seen = wire.read("notes", track_id=keys, scene_index=0)
    assert (seen.complete, seen.grid_beats) == (False, 1 / 96)
    early = [was.start_beats - now.start_beats for was, now in zip(notes, seen.notes, strict=True)]
    assert all(-1e-9 < beats < seen.grid_beats for beats in early)


def test_a_clips_notes_go_in_one_batch(bitwig, wire, keys):
    bitwig.do("add_clip", 0, 0, 128)
    wire.read("notes", track_id=keys, scene_index=0)
    one = bitwig.ticks_for(lambda: wire.write(edit(keys, insert=[note(0, 20)])))
    many = [note(step / 4, pitch) for step in range(512) for pitch in (48, 55, 60, 64)]
    assert bitwig.ticks_for(lambda: wire.write(edit(keys, insert=many))) == one
    assert len(slot(bitwig)["notes"]) == 2049


def test_a_new_clip_of_many_notes_leaves_the_undo_history_usable(bitwig, wire, keys):
    before = bitwig.state()["undo_steps"]
    wire.write(create(keys, [note(step / 4) for step in range(256)], length=64))
    assert len(slot(bitwig)["notes"]) == 256
    assert bitwig.state()["undo_steps"] - before <= 3


def test_a_long_clip_is_read_on_a_coarser_grid_and_nothing_is_written_past_it(bitwig, wire, keys):
    notes = [note(0), note(799.75)]
    wire.write(create(keys, notes, length=800), create(keys, [note(1 / 96)], scene=1))
    assert held(slot(bitwig)) == sent(notes)
    assert [
        wire.read("notes", track_id=keys, scene_index=scene).grid_beats for scene in (0, 1)
    ] == [1 / 12, 1 / 96]
    with pytest.raises(LimitExceededError):
        wire.write(edit(keys, clip_id="1", insert=[note(1), note(200)]))
    assert len(slot(bitwig, 1)["notes"]) == 1


def test_attributes_and_expressions_come_back_as_written(wire, keys):
    attributes = clips.NoteAttributes(
        muted=True,
        release_velocity=20,
        velocity_spread=0.25,
        chance=0.5,
        occurrence="not_first",
        recurrence_length=4,
        recurrence_mask=5,
        repeat_count=3,
        repeat_curve=0.5,
        repeat_velocity_end=-0.5,
        repeat_velocity_curve=0.25,
    )
    expressions = [
        clips.NoteExpression(kind=kind, points=[clips.ExpressionPoint(time_beats=0, value=value)])
        for kind, value in [("transpose", 7), ("gain", 0.25), ("pan", -1), ("timbre", 0.5)]
    ]
    wire.write(create(keys, [note(0, attributes=attributes, expressions=expressions), note(1)]))
    shaped, plain = wire.read("notes", track_id=keys, scene_index=0).notes
    assert (shaped.attributes, shaped.expressions) == (attributes, expressions)
    assert (plain.attributes, plain.expressions) == (None, None)


def test_what_bitwig_would_drop_or_move_is_refused_before_anything_is_made(bitwig, wire, keys):
    point = clips.ExpressionPoint(time_beats=0, value=0.5)
    for kind, unfit in [
        (
            UnsupportedError,
            [note(0, expressions=[clips.NoteExpression(kind="pressure", points=[point])])],
        ),
        (
            UnsupportedError,
            [note(0, expressions=[clips.NoteExpression(kind="pan", points=[point, point])])],
        ),
        (UnsupportedError, [note(0.0001)]),
        (LimitExceededError, [note(-1)]),
        (PreconditionError, [note(0), note(1 / 480)]),
    ]:
        with pytest.raises(kind):
            wire.write(create(keys, unfit))
    assert slot(bitwig) is None


def test_moved_notes_keep_what_the_api_hides_and_trim_no_neighbour(bitwig, wire, keys):
    bitwig.do("add_clip", 0, 0, 8)
    for beat in range(4):
        bitwig.do("add_note", 0, 0, beat, 1, 60, 100, 0, beat / 10)
    ids = [each.note_id for each in wire.read("notes", track_id=keys, scene_index=0).notes]
    later = [NoteUpdate(note_id=each, start_beats=beat + 0.5) for beat, each in enumerate(ids[:3])]
    wire.write(
        edit(
            keys,
            update=[*later, NoteUpdate(note_id=ids[3], pitch=72, duration_beats=3, velocity=50)],
        )
    )

    assert held(slot(bitwig)) == sent(
        [*(note(beat + 0.5, duration=1) for beat in range(3)), note(3, 72, 3, 50)]
    )
    assert [each["pressure"] for each in slot(bitwig)["notes"]] == [0, 0.1, 0.2, 0.3]


@pytest.mark.parametrize("seed", range(4))
def test_notes_change_places_at_random_and_each_keeps_its_own(bitwig, wire, keys, seed):
    places = [(beat, pitch) for beat in range(3) for pitch in (0, 1, 60)]
    bitwig.do("add_clip", 0, 0, 4)
    for number, (beat, pitch) in enumerate(places):
        bitwig.do("add_note", 0, 0, beat, 1, pitch, 10 + number, 0, 0)
    ids = [each.note_id for each in wire.read("notes", track_id=keys, scene_index=0).notes]
    random.Random(seed).shuffle(places)

    pairs = zip(ids, places, strict=True)
    moves = [NoteUpdate(note_id=each, start_beats=at[0], pitch=at[1]) for each, at in pairs]
    wire.write(edit(keys, update=moves))

    assert held(slot(bitwig)) == sent(note(*at, 1, 10 + n) for n, at in enumerate(places))


def test_notes_that_only_the_writing_cursor_shows_are_a_failure(bitwig, wire, keys):
    bitwig.do("add_clip", 0, 0, 4)
    bitwig.do("quirks", "echoes_notes")
    with pytest.raises(HostRefusedError, match="did not take"):
        wire.write(edit(keys, insert=[note(0)]))
    assert wire.read("notes", track_id=keys, scene_index=0).notes == []


def test_an_empty_slot_never_reads_or_writes_as_another_clip(bitwig, wire, keys):
    wire.write(create(keys, [note(0)], scene=2), create(keys, [note(1)]))
    bitwig.do("delete_clip", 0, 0)
    assert wire.look("notes", track_id=keys, scene_index=0).problem.code == "not_found"
    with pytest.raises(NotFoundError):
        wire.write(edit(keys, insert=[note(2)]))
    assert held(slot(bitwig, 2)) == sent([note(0)])


def test_reading_a_clip_leaves_the_selection_and_the_token_alone(bitwig, wire, keys):
    bitwig.do("add_clip", 0, 0, 4)
    bitwig.do("select_slot", 0, 3)
    bitwig.do("select_track", 1)
    token = wire.look("project").digest
    wire.read("notes", track_id=keys, scene_index=0)
    assert (bitwig.state()["selected_track"], wire.look("project").digest) == (1, token)
    assert bitwig.state()["selected_slot"] == [0, 3]
    assert bitwig.ticks_for(lambda: wire.read("notes", track_id=keys, scene_index=0)) == 1


def test_new_clips_load_together_and_each_is_opened_once(bitwig, wire, keys):
    parts = [[note(step / 4, 40 + scene) for step in range(4 * scene)] for scene in range(8)]
    writes = [create(keys, notes, length=8, scene=scene) for scene, notes in enumerate(parts)]
    queries = [HostQuery(kind="notes", track_id=keys, scene_index=scene) for scene in range(8)]
    readings = []
    ticks = bitwig.ticks_for(lambda: readings.extend(wire.host.write([], writes, queries).readings))
    assert [sent(each.state.notes) for each in readings] == [sent(notes) for notes in parts]
    assert {each.state.clip.name for each in readings} == {"Part"}
    assert ticks < 8 * 21


def test_clips_that_were_loaded_before_a_refusal_are_completed(bitwig, wire, keys):
    bitwig.do("add_clip", 0, 1, 4)
    with pytest.raises(HostRefusedError, match="after 1 of 3"):
        wire.write(*(create(keys, [note(1 / 480)], length=3.5, scene=at) for at in range(3)))
    assert (slot(bitwig)["name"], slot(bitwig)["loop"]) == ("Part", [True, 0, 3.5])
    assert (slot(bitwig, 1)["notes"], slot(bitwig, 2)) == ([], None)


def test_a_folded_group_is_refused_before_a_clip_is_made(bitwig, wire, keys):
    bitwig.do("add_track", "Group", "Band", 0)
    bitwig.do("add_track", "Group", "Inner", 1)
    bitwig.do("put_in_group", 1, 0)
    bitwig.do("put_in_group", 2, 1)
    bitwig.do("fold", 0, True)
    with pytest.raises(PreconditionError, match="Unfold Band"):
        wire.write(create(keys, [note(0)], scene=1))
    assert not any(bitwig.track("Keys")["slots"])


def test_moving_a_loop_keeps_the_play_start(bitwig, wire, keys):
    wire.write(
        create(keys, [], length=8),
        clips.UpdateClip(track_id=keys, clip_id="$0", loop_start_beats=4, loop_length_beats=2),
    )
    assert (slot(bitwig)["loop"], slot(bitwig)["play_start"]) == ([True, 4, 2], 0)


def test_only_the_selected_arranger_clip_is_reached(bitwig, wire, keys):
    for start in (0, 16):
        bitwig.do("add_arranger_clip", 0, start, 16)
    assert "arranger" in wire.look("selected_clip").problem.next_step
    bitwig.do("select_arranger_clip", 0, 1)
    selected = wire.read("selected_clip")
    wire.write(edit(selected.track_id, selected.clip.clip_id, insert=[note(0.25 + 7 / 480)]))
    assert [held(each) for each in bitwig.track("Keys")["arranger"]] == [
        [],
        sent([note(0.25 + 7 / 480)]),
    ]
    with pytest.raises(NotFoundError):
        wire.write(edit(bitwig.track("Bass")["id"], selected.clip.clip_id, insert=[note(1)]))


def test_arming_that_follows_the_selection_upsets_no_guard_and_no_recording(bitwig, wire, keys):
    for scene in (0, 1):
        bitwig.do("add_clip", 0, scene, 4)
    bitwig.do("select_track", 1)
    guards = [wire.look("project"), wire.look("activity")]
    wire.write(edit(keys, insert=[note(0)]), expect=guards)
    assert [track["armed"] for track in bitwig.state()["tracks"]] == [False, True, False]

    bitwig.do("record", True)
    assert "records" in wire.look("notes", track_id=keys, scene_index=1).problem.message


def test_the_selected_arranger_clip_is_listed_and_transformed(bitwig, bitwig_client, wire, keys):
    bitwig.do("add_arranger_clip", 0, 16, 4)
    bitwig.do("select_arranger_clip", 0, 0)
    late = 1 / 480  # Finer than Bitwig shows.
    notes = [note(late), note(1, velocity=50)]
    wire.write(edit(keys, wire.read("selected_clip").clip.clip_id, insert=notes))
    listed = bitwig_client.clips.list(0)
    done = bitwig_client.clips.transform(
        track_index=0,
        clip_id=listed.selected.clip_id,
        transpose=7,
        expected_project_token=listed.project_token,
        confirm=True,
    )
    assert (done.outcome, done.updated) == ("verified", 2)
    assert held(bitwig.track("Keys")["arranger"][0]) == sent(
        [note(late, 67), note(1, 67, velocity=50)]
    )
