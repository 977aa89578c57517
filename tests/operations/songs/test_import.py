"""Importing notes, and inspecting the arranger."""

import hashlib
from pathlib import Path

import mido
import pytest

from tests.operations.songs.studio import BEND
from tonewire import errors
from tonewire.hosts.offline.project import READERS
from tonewire_protocol.models import host_clips, host_project


def test_an_import_puts_each_role_after_the_selected_track(face, user, song, token):
    user.does(host_project.CreateTrack(type="Audio", name="Later"))
    receipt = face.call("grid_track_import", **song.export(), **token(), confirm=True)
    names = [role.name for role in song.plan.roles]
    assert user.track_names() == ["Keys", *names, "Later", "Reverb", "Delay", "Master"]
    assert all(user.notes(role.name) == song.notes(role.id) for role in song.plan.roles)
    assert {note.channel for note in user.clips("Percussion")[0].notes} == {9}
    assert (user.sees("project").tempo_bpm, user.sees("activity").playing) == (120, False)
    assert len(user.sees("markers").markers) == len(song.plan.sections)

    assert (receipt["status"], receipt["verified"]) == ("submitted", False)
    submitted = Path(receipt["submitted_path"]).read_bytes()
    assert hashlib.sha256(submitted).hexdigest() == receipt["submitted_sha256"]
    kinds = {message.type for message in mido.MidiFile(receipt["submitted_path"]).tracks[0]}
    assert kinds & {"marker", "set_tempo", "time_signature"} == {"marker"}
    status = face.call("grid_track_import_status", session_id=song.review.session_id)
    assert (status["receipt"], status["track_count_delta"]) == (receipt, len(names))
    assert [track["name"] for track in status["added_tracks"]] == names
    assert (receipt["ok"], status["ok"]) == (True, True)


def test_what_may_not_be_imported(client, user, song, token):
    def refused(kind, match=None, **changes):
        with user.sees_refused(kind, match):
            client.song_import.submit(**exported | token() | {"confirm": True} | changes)

    exported = song.export()
    refused(errors.NotAuthorizedError, confirm=False)
    refused(errors.StaleStateError, "token", expected_project_token="0" * 64)
    refused(errors.StaleStateError, "digest", artifact_sha256="0" * 64)
    song.revise("mix", "bass", pan=0.1)
    refused(errors.StaleStateError, "current revision")
    refused(errors.StaleStateError, "digest", **song.address)

    exported = song.export()
    path = client.song.review(song.review.session_id).exports[-1].midi_path
    path.write_bytes(path.read_bytes() + b"\0")
    refused(errors.StaleStateError, "changed since")
    exported = song.export()
    for name in ("Reverb", "Master"):
        user.does(host_project.SelectTrack(track_id=user.track(name).track_id))
        refused(errors.PreconditionError, "selected track")
    user.does(*[host_project.CreateTrack(type="Audio", name="Take")] * (252 - len(song.plan.roles)))
    refused(errors.LimitExceededError, "group")
    user.records()
    refused(errors.PreconditionError, "recording")
    assert not client.song.review(song.review.session_id).import_attempted


def test_an_incomplete_inventory_refuses_an_import(client, user, song, token, monkeypatch):
    read = READERS["tracks"]
    monkeypatch.setitem(READERS, "tracks", lambda *asked: read(*asked) | {"complete": False})
    with user.sees_refused(errors.PreconditionError, "cannot address"):
        client.song_import.submit(**song.export(), **token(), confirm=True)


@pytest.mark.parametrize(
    ("kind", "status"),
    [
        ("create_track", "native_rejected"),
        ("create_arranger_clip", "submission_error_observe_before_retry"),
    ],
)
def test_a_failed_import_uses_up_the_attempt(like_a_daw, client, user, song, token, kind, status):
    like_a_daw.refused = lambda write: write["kind"] == kind
    exported = song.export()
    with pytest.raises(errors.TonewireError) as caught:
        client.song_import.submit(**exported, **token(), confirm=True)
    assert caught.value.evidence == client.song_import.status(song.review.session_id).receipt
    assert caught.value.evidence.status == status
    assert caught.value.evidence.ok is client.song_import.status(song.review.session_id).ok is False
    like_a_daw.refused = lambda write: False
    with user.sees_refused(errors.ConsumedError):
        client.song_import.submit(**exported, **token(), confirm=True)


def note(start, pitch=60, **more):
    return {"start_beats": start, "duration_beats": 0.25, "pitch": pitch, "velocity": 90, **more}


def make_clip(user, notes):
    place = {"track_id": user.track("Keys").track_id, "start_beats": 8.0, "length_beats": 4.0}
    return int(user.does(host_clips.CreateArrangerClip(**place, name="Idée", notes=notes)))


def test_inspection_gives_every_note_heard_or_not(face, user):
    odd = note(1, 38, channel=9, attributes={"chance": 0.5}, expressions=[BEND])
    clip_id = make_clip(user, [note(-1), odd, note(9)])
    lane = face.call("grid_inspect_arranger", track_index=0)["arranger"]
    (clip,) = lane["clips"]
    assert (clip["native_id"], clip["start_beat"], clip["end_beat"]) == (clip_id, 8, 12)
    assert (clip["note_event_count"], clip["note_span"]) == (
        3,
        {"start_beat": -1, "end_beat": 9.25},
    )
    assert lane["note_details_complete"]

    source = face.call("grid_inspect_notes", track_index=0, native_clip_id=clip_id)
    assert [each["start"] for each in source["notes"]] == [-1, 1, 9]
    assert (
        source["notes"][1].items() >= {"attributes": {"chance": 0.5}, "expressions": [BEND]}.items()
    )
    lanes = [(each["channel"], each["pitch_name"], each["note_count"]) for each in source["lanes"]]
    assert lanes == [(0, "C3", 2), (9, "D1", 1)]
    assert (source["geometry"], source["complete"]) == (clip, True)


def test_16384_notes_come_back_whole_and_are_summarised_for_an_agent(client, agent, user):
    clip_id = make_clip(user, [note(number // 8 / 4, 40 + number % 8) for number in range(16_384)])
    assert (
        len({n.note_id for n in client.arranger.notes(0, native_clip_id=clip_id).notes}) == 16_384
    )
    summary = agent.raw("grid_inspect_notes", track_index=0, native_clip_id=clip_id)
    assert summary.structured_content["note_count"] == 16_384
    assert len(summary.content[0].text) < 8000


def test_an_oversized_or_misplaced_source_is_refused(client, user, monkeypatch):
    points = [{"time_beats": number / 1e6, "value": 0.0} for number in range(32_769)]
    long = [{"kind": "pan", "points": points}]
    clip_id = make_clip(user, [note(start, expressions=long) for start in (0, 1)])
    with user.sees_refused(errors.LimitExceededError, "65,538"):
        client.arranger.notes(0, native_clip_id=clip_id)
    slot = {"scene_index": 0, "name": "", "length_beats": 4.0, "notes": []}
    slot_id = user.does(host_clips.CreateLauncherClip(track_id=user.track("Keys").track_id, **slot))
    for wrong in (int(slot_id), 99_999):
        with user.sees_refused(errors.NotFoundError):
            client.arranger.notes(0, native_clip_id=wrong)
    read = READERS["arranger_clips"]
    monkeypatch.setitem(READERS, "arranger_clips", lambda *a: read(*a) | {"complete": False})
    lane = client.arranger.inspect(0).arranger
    assert (lane.clips_truncated, lane.note_counts_complete) == (True, False)
    with user.sees_refused(errors.LimitExceededError, "512"):
        client.arranger.notes(0, native_clip_id=clip_id)


def test_a_clips_loop_is_switched_and_nothing_else(client, user, token):
    clip = {"track_index": 0, "native_clip_id": make_clip(user, [note(0)])}
    user.updates(user.clips("Keys")[0], loop_enabled=True, loop_length_beats=1.0)
    (before,) = user.clips("Keys")
    with user.sees_refused(errors.StaleStateError, "expected_loop_enabled"):
        client.arranger.set_loop(
            **clip, **token(), expected_loop_enabled=False, enabled=False, confirm=True
        )
    with user.sees_refused(errors.NotAuthorizedError):
        client.arranger.set_loop(**clip, **token(), expected_loop_enabled=True, enabled=False)
    receipt = client.arranger.set_loop(
        **clip, **token(), expected_loop_enabled=True, enabled=False, confirm=True
    )
    (after,) = user.clips("Keys")
    assert (receipt.outcome, receipt.clip.loop_enabled) == ("verified", False)
    assert after.clip == before.clip.model_copy(update={"loop_enabled": False})
    assert after.notes == before.notes
    user.records()
    with user.sees_refused(errors.PreconditionError, "recording"):
        client.arranger.set_loop(
            **clip, **token(), expected_loop_enabled=False, enabled=True, confirm=True
        )
