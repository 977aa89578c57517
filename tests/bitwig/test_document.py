"""Bitwig's document API: reading, the self-test's gate, writing, and builds on which it is off."""

import pytest
import soundfile

from tonewire.errors import (
    ConflictError,
    HostRefusedError,
    PreconditionError,
    StaleStateError,
    UnsupportedError,
)
from tonewire.hosts.proven import GATES
from tonewire_protocol.models import host_clips as clips
from tonewire_protocol.models.host_live import CreateAudioClip

SWUNG = 0.25 + 17 / 480


def note(start, pitch=60, duration=0.25):
    return clips.HostNote(start_beats=start, duration_beats=duration, pitch=pitch, velocity=90)


def clip(track_id, start, notes=()):
    return clips.CreateArrangerClip(
        track_id=track_id, start_beats=start, name="Part", length_beats=4, notes=[*notes]
    )


def edit(track_id, clip_id, **edits):
    empty = {"remove": [], "update": [], "insert": []}
    return clips.EditNotes(track_id=track_id, clip_id=clip_id, **empty | edits)


def held(bitwig, number=0):
    arranger = sorted(bitwig.track("Keys")["arranger"], key=lambda each: each["start"])
    return sorted(
        (round(n["start"], 5), n["pitch"], n["pressure"]) for n in arranger[number]["notes"]
    )


def features(client):
    return {each.name: each for each in client.host.capabilities().features}


def guard(client):
    return {"expected_project_token": client.project.state().project_token}


def test_clips_and_exact_notes_are_read_with_no_save_and_no_click(modern, keys, face):
    modern.do("add_track", "Group", "Band", 0)
    modern.do("put_in_group", 1, 0)
    modern.do("fold", 0, True)
    for start in (16, 0):
        modern.do("add_arranger_clip", 1, start, 8)
    modern.do("add_arranger_note", 1, 0, *(-1, 0.5, 50, 64, 3, 0), *(SWUNG, 1 / 3, 62, 99, 0, 0))
    before = modern.state()
    face.call("set_default_host", host="bitwig")

    lane = face.call("grid_inspect_arranger", track_index=1)
    assert "evidence" not in lane or lane["evidence"] is None
    listed = lane["arranger"]["clips"]
    assert [(each["start_beat"], each["note_event_count"]) for each in listed] == [(0, 0), (16, 2)]
    notes = face.call("grid_inspect_notes", track_index=1, native_clip_id=listed[1]["native_id"])
    assert [(n["start"], n["duration"], n["channel"]) for n in notes["notes"]] == [
        (-1, 0.5, 3),
        (pytest.approx(SWUNG, abs=1e-12), pytest.approx(1 / 3, abs=1e-12), 0),
    ]
    assert not notes["complete"]
    for index in (0, 3):
        assert face.call("grid_inspect_arranger", track_index=index)["arranger"]["clips"] == []
    assert modern.state() == before


def test_a_lane_says_how_complete_it_is(modern, keys, bitwig_client):
    def gain():
        return bitwig_client.automation.inspect(track_index=0, kind="mix", parameter_id="gain")

    assert (gain().complete, gain().points, gain().evidence) == (True, [], None)
    modern.do("automate_volume", 0, 0, 1, 8, 0.25)
    lane = gain()
    assert [(p.time, round(p.native_value, 6)) for p in lane.points] == [(0, 1), (8, 0.25)]
    assert (lane.complete, lane.evidence.source) == (False, "export")
    modern.do("quirks", "exports_no_lanes")
    with pytest.raises(StaleStateError, match="unsaved"):
        gain()


def test_writing_is_off_until_the_self_test_has_proved_it_on_that_build(modern, bitwig_client, cli):
    client = bitwig_client
    assert "no self-test" in features(client)["writing arranger clips"].without
    modern.do("add_track", "Instrument", "Keys")
    with pytest.raises(UnsupportedError, match="--self-test"):
        client.clips.create(
            track_index=0, start_beats=0, length_beats=4, **guard(client), confirm=True
        )
    before = modern.state()

    run = cli("doctor", "--self-test", "--yes", "--host", "bitwig")
    assert run.exit_code == 0, run.output
    assert all(f"Writing {ability} is on" in run.stdout for ability in GATES)
    assert modern.state()["tracks"] == before["tracks"]
    client.clips.create(track_index=0, start_beats=0, length_beats=4, **guard(client), confirm=True)
    assert len(modern.track("Keys")["arranger"]) == 1

    modern.become("6.1.7", "Qpx=Zxy")
    assert "no self-test" in features(client)["writing arranger clips"].without


@pytest.mark.parametrize(
    ("quirk", "off"),
    [
        ("clears_too_much", {"clips"}),
        ("exports_no_constants", {"audio settings"}),
        ("merges_lanes", {"mix lanes", "Grid lanes"}),
        ("exports_no_device_lanes", {"Grid lanes"}),
        ("scales_values_otherwise", {"mix lanes", "Grid lanes", "Grid values"}),
    ],
)
def test_what_a_build_gets_wrong_stays_off(modern, prove, quirk, off):
    modern.do("quirks", quirk)
    assert {ability for ability, verdict in prove().items() if verdict != "passed"} == off
    assert [track["name"] for track in modern.state()["tracks"]] == ["Master"]


def test_an_attempt_that_took_the_engine_down_is_not_made_again(modern, prove):
    modern.do("quirks", "crashes_from_setAutomation")
    assert prove()["mix lanes"] == "begun"
    modern.new()
    modern.do("quirks")
    assert prove()["mix lanes"] == "begun"
    assert prove(retry=True)["mix lanes"] == "passed"


@pytest.mark.parametrize(
    ("version", "renames", "reads", "reason"),
    [
        ("6.0.11", (), True, "no known names in 6.0.11"),
        ("6.1.7", ("xgz=abc",), True, "names its undo transactions otherwise"),
        ("6.1.7", ("dEy=qRs",), True, "names its undo transactions otherwise"),
        ("6.1.5", (), True, "names its undo transactions otherwise"),
        ("6.1.7", ("clearTime=clearSpan",), True, "no ClipTimeline.clearTime"),
        ("6.1.7", ("getOnVelocity=getOnStrength",), False, "getOnVelocity"),
        ("6.1.7", ("ApiProject=",), False, "no document API"),
    ],
)
def test_on_another_build_the_layer_is_off_and_says_why(
    bitwig, bitwig_client, keys, version, renames, reads, reason
):
    bitwig.become(version, *renames)
    found = features(bitwig_client)
    assert found["reading the arranger"].available == reads
    assert not found["writing arranger clips"].available
    assert reason in found["writing arranger clips"].without
    bitwig.save_as("Night")
    assert (bitwig_client.arranger.inspect(0).evidence is None) == reads


@pytest.mark.parametrize(
    ("quirk", "reason"),
    [("runs_tasks_elsewhere", "another thread"), ("refuses_tasks", "exec threw")],
)
def test_after_a_failure_the_files_answer(modern, keys, bitwig_client, quirk, reason):
    modern.save_as("Night")
    modern.do("quirks", quirk)
    assert bitwig_client.arranger.inspect(0).evidence.source == "saved_file"
    assert reason in features(bitwig_client)["reading the arranger"].without


def test_writes_of_one_exchange_are_one_step_or_none(modern, keys, wire):
    steps = modern.state()["undo_steps"]
    with pytest.raises(PreconditionError, match="Another clip") as refusal:
        wire.write(clip(keys, 0), clip(keys, 2))
    assert (refusal.value.written, modern.track("Keys")["arranger"]) == ("no", [])
    wire.write(*(clip(keys, start / 3, [note(SWUNG)]) for start in (1, 13, 25)))
    assert [round(each["length"], 5) for each in modern.track("Keys")["arranger"]] == [4, 4, 4]
    assert (held(modern, 2), modern.state()["undo_steps"]) == (
        [(round(SWUNG, 5), 60, 0)],
        steps + 1,
    )


@pytest.mark.parametrize("quirk", ["is_editing", "has_a_dialog_open"])
def test_a_write_that_bitwig_has_no_time_for_never_happens(modern, keys, wire, quirk):
    modern.do("quirks", quirk)
    with pytest.raises(PreconditionError) as refusal:
        wire.write(clip(keys, 0))
    modern.do("quirks")
    modern.do("settle")
    assert (refusal.value.written, modern.track("Keys")["arranger"]) == ("no", [])


def test_a_write_that_throws_ends_its_transaction_and_the_layer(modern, keys, wire):
    modern.do("quirks", "throws_from_addEvent")
    with pytest.raises(HostRefusedError, match="is off until") as failure:
        wire.write(clip(keys, 0))
    assert failure.value.written == "unknown"
    assert wire.look("arranger_clips", track_id=keys).problem.code == "unsupported"


def test_notes_keep_their_ids_and_hidden_expressions_are_never_lost(modern, keys, wire):
    wire.write(clip(keys, 0))
    chord = [word for key in (60, 64) for word in (0, 1, key, 90, 0, 0)]
    modern.do("add_arranger_note", 0, 0, *chord, *(2, 1, 60, 90, 0, 0.5), *(2, 1, 67, 90, 0, 0))
    clip_id = wire.read("arranger_clips", track_id=keys).clips[0].clip_id

    def ids():
        return [each.note_id for each in wire.read("notes", track_id=keys, clip_id=clip_id).notes]

    low, high, pressed, beside = ids()
    updates = [
        clips.NoteUpdate(note_id=high, pitch=63),
        clips.NoteUpdate(note_id=pressed, start_beats=2.5),
    ]
    wire.write(edit(keys, clip_id, update=updates))
    assert held(modern) == [(0, 60, 0), (0, 63, 0), (2, 67, 0), (2.5, 60, 0.5)]
    assert ids() == [low, high, beside, pressed]
    with pytest.raises(PreconditionError, match="lose its expressions"):
        wire.write(edit(keys, clip_id, remove=[beside]))

    ids()
    modern.do("add_arranger_note", 0, 0, 6, 1, 70, 90, 0, 0)
    with pytest.raises(StaleStateError):
        wire.write(clips.DeleteClip(track_id=keys, clip_id=clip_id))


def test_an_edit_spares_a_copy_that_shares_its_notes(modern, keys, wire):
    (clip_id,) = wire.write(clip(keys, 0, [note(0), note(1)]))
    modern.do("copy_arranger_clip", 0, 0, 8)
    first = wire.read("notes", track_id=keys, clip_id=clip_id).notes[0]
    wire.write(
        edit(keys, clip_id, update=[clips.NoteUpdate(note_id=first.note_id, start_beats=0.5)])
    )
    assert (held(modern, 0), held(modern, 1)) == (
        [(0.5, 60, 0), (1, 60, 0)],
        [(0, 60, 0), (1, 60, 0)],
    )
    assert wire.read("notes", track_id=keys, clip_id=clip_id).notes[0].note_id == first.note_id


def test_audio_arrives_unstretched(modern, wire, tmp_path):
    modern.do("add_track", "Audio", "Voice")
    soundfile.write(path := tmp_path / "take.wav", [0.0] * 24_000, 8000, "PCM_16")
    track_id = modern.track("Voice")["id"]
    wire.write(CreateAudioClip(track_id=track_id, start_beats=4, name="Take", path=str(path)))
    (made,) = modern.track("Voice")["arranger"]
    assert [(each["file"], each["bpm"]) for each in made["audio"]] == [(str(path), None)]
    assert made["length"] == pytest.approx(3 * 110 / 60, abs=1e-3)


def test_curves_join_a_lane_of_ours_and_never_reshape_the_users(proved, keys, bitwig_client):
    client, target = bitwig_client, {"track_index": 0, "kind": "mix", "parameter_id": "gain"}

    def draw(start):
        rest = client.automation.inspect(**target).base_normalized
        shapes = [(0, rest, "linear"), (1, 0.9, "hold"), (2, rest, "hold")]
        points = [{"time": start + t, "normalized": v, "interpolation": i} for t, v, i in shapes]
        review = client.automation.preview(**target, points=points, **guard(client))
        return client.automation.apply(
            review.automation_id, revision=1, **guard(client), confirm=True
        )

    assert [draw(start).status for start in (8, 4, 8)] == ["applied"] * 3
    lane = client.automation.inspect(**target)
    assert (lane.complete, lane.point_count, len(lane.owned_spans)) == (True, 6, 2)
    top = pytest.approx(2 * 0.9**3)
    points = proved.track("Keys")["lanes"]["gain"]
    assert [time for time, value in points if value == top] == [5, 6, 9, 10]

    proved.do("automate_volume", 0, 0, 1, 2, 1)
    with pytest.raises(ConflictError, match="straight lines"):
        draw(16)


def test_a_grid_value_is_set_in_place(proved, bitwig_client):
    proved.open("polygrid-fx-chain", "Night")
    proved.do("select_device", 2, 0)
    client, path = bitwig_client, "CONTENTS/MODULES/1/CONTENTS/DECAY"

    def tune(value):
        revision = client.graph.read().revision
        return client.graph.set_parameter(
            module_id="1",
            parameter_id="DECAY",
            value=value,
            expected_revision=revision,
            confirm=True,
        )

    assert [tune(value).outcome for value in (0.5, 0.75)] == ["verified"] * 2
    client.project.undo(confirm=True, **guard(client))
    assert proved.state()["tracks"][2]["devices"][0]["values"][path] == 0.5
    assert client.drafts.list().drafts == []

    proved.do("set_parameter", 2, 0, path, 0.25)
    assert tune(0.9).outcome == "staged"
    assert proved.state()["tracks"][2]["devices"][0]["values"][path] == 0.25
