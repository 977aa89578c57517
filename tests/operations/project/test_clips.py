import pytest

from tests import support
from tonewire import errors
from tonewire.models import HostNote
from tonewire_protocol.models.host_clips import CreateLauncherClip, EditNotes


def note(start, pitch, duration=0.5, velocity=100, **more):
    return HostNote(
        start_beats=start, duration_beats=duration, pitch=pitch, velocity=velocity, **more
    )


def played(notes):
    return [
        (each.start_beats, each.duration_beats, each.pitch, round(each.velocity)) for each in notes
    ]


@pytest.fixture
def clip(daw, guard):
    """Makes a clip, and gives the arguments that authorize a write to it as it is now."""
    daw.clips.create(
        scene_index=0,
        track_index=0,
        name="Riff",
        notes=[note(0, 36), note(1, 39), note(2, 43)],
        **guard(),
    )
    return lambda: (
        guard()
        | {
            "track_index": 0,
            "scene_index": 0,
            "expected_content_revision": daw.clips.read(0, scene_index=0).content_revision,
        }
    )


def test_notation_is_written_with_c3_as_60_and_reads_back(daw, guard):
    made = daw.clips.create(scene_index=1, track_index=0, notation="C3:1/4 Eb3 . G3@80", **guard())
    content = daw.clips.read(0, clip_id=made.clip.clip_id)

    assert (made.outcome, made.inserted, content.clip.length_beats) == ("verified", 3, 4)
    assert played(content.notes) == [(0, 1, 60, 100), (1, 1, 63, 100), (3, 1, 67, 80)]
    assert made.content_revision == content.content_revision
    assert [each.scene_index for each in daw.clips.list(0).launcher] == [1]


def test_replacing_notes_touches_only_those_that_differ(daw, clip):
    before = daw.clips.read(0, scene_index=0).notes
    done = daw.clips.write(notes=[before[0], note(1, 39, velocity=64), note(3, 48)], **clip())
    after = daw.clips.read(0, scene_index=0).notes

    assert (done.outcome, done.inserted, done.updated, done.removed) == ("verified", 1, 1, 1)
    assert played(after) == [(0, 0.5, 36, 100), (1, 0.5, 39, 64), (3, 0.5, 48, 100)]
    assert after[0] == before[0]


def test_overlaps_and_unusable_notes_are_rejected_before_a_daw_can_trim_them(daw, clip, rejected):
    for mode, notes in [
        ("add", [note(0.25, 36)]),
        ("replace", [note(0, 60, 2), note(1, 60)]),
        ("replace", [note(0, 60), note(0, 60)]),
        ("replace", [note(0, 60, velocity=0.8)]),
        ("replace", [{"start_beats": 0, "duration_beats": 0, "pitch": 60, "velocity": 100}]),
        ("replace", [note(0, 60).model_dump() | {"attributes": {"chanse": 0.5}}]),
    ]:
        with rejected(errors.InvalidInputError):
            daw.clips.write(mode=mode, notes=notes, **clip())


def test_a_clip_that_the_user_has_edited_is_left_alone(daw, user, clip, rejected):
    stale, seen = clip(), user.sees("notes", track_index=0, scene_index=0)
    user.does(
        EditNotes(
            track_id=seen.track_id,
            clip_id=seen.clip.clip_id,
            remove=[],
            update=[],
            insert=[note(3, 50)],
        )
    )
    with rejected(errors.StaleStateError, "expected_content_revision"):
        daw.clips.write(notes=[], **stale)
    with rejected(errors.StaleStateError):
        daw.clips.delete(**stale)


def test_a_new_clip_never_replaces_another(daw, guard, clip, rejected):
    with rejected(errors.PreconditionError):
        daw.clips.create(scene_index=0, track_index=0, notes=[note(0, 60)], **guard())
    with rejected(errors.InvalidValueError, "holds no notes"):
        daw.clips.create(scene_index=0, track_index=len(daw.tracks.list().tracks) - 1, **guard())


def test_a_clip_is_renamed_launched_stopped_and_deleted(rig, daw, guard, clip, rejected):
    assert daw.clips.update(name="Hook", loop_length_beats=8, **clip()).clip.name == "Hook"
    with rejected(errors.NotFoundError, "empty"):
        daw.clips.launch(scene_index=1, track_index=0, **guard())
    assert daw.clips.launch(scene_index=0, track_index=0, **guard()).outcome == "verified"
    rig.settle()
    assert daw.clips.list(0).playing_scene_index == 0
    daw.clips.stop(track_index=0, **guard())
    daw.transport.stop()

    assert daw.clips.delete(**clip()).removed == 3
    assert daw.clips.list(0).launcher == []


def test_arranger_clips_may_touch_but_not_overlap(daw, user, guard, rejected):
    user.needs("create_arranger_clip")
    for start in (8, 4):
        daw.clips.create(track_index=0, start_beats=start, notes=[note(0, 60)], **guard())
    with rejected(errors.PreconditionError):
        daw.clips.create(track_index=0, start_beats=11, notes=[note(0, 60)], **guard())
    assert [each.start_beats for each in daw.clips.list(0).arranger] == [4, 8]


def test_scenes_are_added_named_and_deleted(daw, guard):
    count = len(daw.scenes.list().scenes)
    scenes = daw.scenes.create("Drop", **guard())
    scenes = daw.scenes.rename(
        "Drop 2", scene_index=count, expected_scenes_revision=scenes.scenes_revision, confirm=True
    )
    assert (scenes.outcome, scenes.scenes[count].name) == ("verified", "Drop 2")
    scenes = daw.scenes.delete(
        scene_index=0, expected_scenes_revision=scenes.scenes_revision, confirm=True
    )
    assert scenes.scenes[count - 1].name == "Drop 2"


def test_a_scene_that_has_gained_a_clip_is_not_deleted(daw, user, rejected):
    user.needs("launcher_slots")
    revision, track_id = daw.scenes.list().scenes_revision, user.sees("tracks").tracks[0].track_id
    user.does(
        CreateLauncherClip(track_id=track_id, scene_index=1, name="", length_beats=4, notes=[])
    )
    with rejected(errors.StaleStateError):
        daw.scenes.delete(scene_index=1, expected_scenes_revision=revision, confirm=True)


def test_markers_are_added_by_bar_or_beat_and_deleted(daw, guard, rejected):
    daw.markers.create("Drop", position="17|1", **guard())
    markers = daw.markers.create("Intro", position_beats=0, **guard()).markers
    assert [(each.name, each.position_beats) for each in markers] == [("Intro", 0), ("Drop", 64)]
    with rejected(errors.PreconditionError, "Drop"):
        daw.markers.create("Again", position_beats=64, **guard())
    left = daw.markers.delete(markers[0].marker_id, **guard()).markers
    assert [each.name for each in left] == ["Drop"]


def test_a_write_keeps_what_it_does_not_mention_and_counts_what_cannot_play(client):
    note = {"start_beats": 0, "duration_beats": 1, "pitch": 60, "velocity": 100}
    bend = [{"kind": "transpose", "points": [{"time_beats": 0, "value": 1}]}]
    made = client.clips.create(
        scene_index=0, track_index=0, notes=[note | {"expressions": bend}], **support.guard(client)
    )
    written = client.clips.write(
        track_index=0,
        scene_index=0,
        notes=[note | {"attributes": {"muted": True}}, note | {"start_beats": 4}],
        expected_content_revision=made.content_revision,
        **support.guard(client),
    )
    assert (made.unheard, written.unheard) == (0, 1)
    first = client.clips.read(0, scene_index=0).notes[0]
    assert first.attributes.muted and first.expressions[0].kind == "transpose"
    with pytest.raises(errors.NotFoundError):
        client.clips.read(0, clip_id="$0")
