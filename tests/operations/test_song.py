"""Stored songs and their files, through every interface."""

import hashlib
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import mido
import pytest
import soundfile

from tests.compose.songs import FAMILIES, notes, role
from tests.mcp.follower import Follower
from tests.tour.visitor import address
from tonewire import Client, errors
from tonewire.audio.analysis import analyze_file

BRIEF = "house, 124 bpm, A minor, 24 bars"
NEW_BASS = {"scope": "rhythm", "target": {"role_id": "bass"}, "regenerate": True}


def read_back(track):
    """A MIDI track's notes and its end, as mido sees them."""
    tick, sounding, found = 0, {}, []
    for message in track:
        tick += message.time
        if message.type == "note_on" and message.velocity:
            assert message.note not in sounding
            sounding[message.note] = (tick, message.velocity)
        elif message.type in ("note_on", "note_off"):
            start, velocity = sounding.pop(message.note)
            found.append((start, tick - start, message.note, velocity))
        else:
            assert message.is_meta or (tick == 0 and message.type.endswith("_change"))
    return sorted(found, key=lambda note: (note[0], note[2])), tick


def test_an_export_holds_the_whole_song(face, tmp_path):
    review = face.call("grid_track_start", brief="techno, 140 bpm, 4 bars")
    manifest = face.call("grid_track_export", **address(review), output_dir=tmp_path, stems=True)
    folder, role_ids = Path(manifest["paths"]["directory"]), [e["id"] for e in manifest["roles"]]
    assert list(tmp_path.iterdir()) == [folder]
    assert {path.relative_to(folder).as_posix() for path in folder.rglob("*.*")} == {
        *("song.mid", "preview.wav", "overview.png", "manifest.json", "song.dawproject"),
        "listen.html",
        *(f"stems/{each}.wav" for each in role_ids),
        *(f"stems/{Path(each).name}" for each in manifest["paths"]["return_stems"]),
        *(f"presets/{each}.bwpreset" for each in role_ids),
    }
    assert str(folder / "stems" / "reverb.return.wav") in manifest["paths"]["return_stems"]
    for paths in manifest["paths"].values():
        assert all(Path(path).exists() for path in (paths if isinstance(paths, list) else [paths]))
    written = json.loads((folder / "manifest.json").read_bytes())
    assert (written["format"], written["plan"]) == ("bitwig-track-artifact/1", review["plan"])
    midi = (folder / "song.mid").read_bytes()
    assert (written["artifact_sha256"], written["byte_count"]) == (
        hashlib.sha256(midi).hexdigest(),
        len(midi),
    )
    assert written["preview"]["integrated_lufs"] == pytest.approx(-14, abs=1)
    measured = analyze_file(Path(written["paths"]["preview"])).measurement
    for name, figure in written["preview"].items():
        assert figure == pytest.approx(getattr(measured, name), abs=0.011)
    assert written["preview"]["true_peak_dbtp"] <= -1
    with zipfile.ZipFile(folder / "song.dawproject") as project:
        assert not any(name.endswith(".wav") for name in project.namelist())
        played = project.read("project.xml").count(b'path="stems/')
        assert played == len([*folder.glob("stems/*.wav")])
    exports = face.call("grid_track_review", session_id=review["session_id"])["exports"]
    assert [each["artifact_sha256"] for each in exports] == [written["artifact_sha256"]]


@pytest.mark.parametrize("brief", ["idm in 7/8, 61 seconds", "lofi, 32 bars", "psytrance, 48 bars"])
def test_mido_reads_back_exactly_the_plan(client, brief):
    review = client.song.start(brief, title="Ünïcode ♪ <&>")
    plan, paths = review.plan, client.song.export(review.session_id, audio=False).paths
    assert (paths.preview, paths.directory.name) == (None, "ünïcode")
    file = mido.MidiFile(paths.midi, charset="utf-8")
    assert (file.type, file.ticks_per_beat, file.tracks[0].name) == (1, 480, plan.title)
    assert [each.text for each in file.tracks[0] if each.type == "marker"] == [
        each.name for each in plan.sections
    ]
    assert [read_back(track) for track in file.tracks] == [
        (played, plan.duration_ticks)
        for played in ([], *(notes(plan, each.id) for each in plan.roles))
    ]


def test_a_revision_ends_the_authority_of_the_one_before(face):
    first = face.call("grid_track_start", brief=BRIEF)
    export = face.call("grid_track_export", **address(first), audio=False)
    second = face.call("grid_track_revise", **address(first), **NEW_BASS)
    assert (second["number"], second["exports"], second["mutates_project"]) == (2, [], False)
    for name, arguments in (("grid_track_revise", NEW_BASS), ("grid_track_export", {})):
        with pytest.raises(errors.StaleStateError):
            face.call(name, **address(first), **arguments)
    again = face.call("grid_track_export", **address(second), audio=False)
    assert again["paths"]["directory"] == export["paths"]["directory"] + "-2"
    assert Path(export["paths"]["midi"]).read_bytes() != Path(again["paths"]["midi"]).read_bytes()


def test_earlier_revisions_are_listed_and_brought_back_under_the_current_locks(face):
    first = face.call("grid_track_start", brief=BRIEF)
    other = face.call("grid_track_start", brief="ambient, 8 bars")
    lock = {"aspect": "notes", "role_id": "bass"}
    second = face.call("grid_track_revise", **address(first), **NEW_BASS, lock=[lock])
    with pytest.raises(errors.LockedError):
        face.call("grid_track_restore", **address(second), number=1)
    with pytest.raises(errors.NotFoundError):
        face.call("grid_track_restore", **address(second), number=3)
    third = face.call("grid_track_restore", **address(second), number=1, unlock=[lock])
    assert third["plan"] == first["plan"]
    history = face.call("grid_track_history", session_id=first["session_id"])["revisions"]
    assert [each["revision"] for each in history] == [e["revision"] for e in (third, second, first)]
    assert len({each["revision"] for each in history}) == 3
    assert history[0]["summary"].startswith("Brought back revision 1.")
    assert [address(each) for each in face.call("grid_track_list")["songs"]] == [
        address(third),
        address(other),
    ]


def test_of_two_revisions_made_at_once_only_one_is_accepted(client):
    review = client.song.start(BRIEF)

    def revise(_):
        with Client() as other:
            try:
                return other.song.revise(
                    review.session_id, revision=review.revision, **NEW_BASS
                ).number
            except errors.StaleStateError:
                return 0

    with ThreadPoolExecutor(4) as pool:
        assert sorted(pool.map(revise, range(4))) == [0, 0, 0, 2]


def test_a_section_a_role_or_some_bars_are_rendered_alone(face, tmp_path):
    review = face.call("grid_track_start", brief=BRIEF)
    session = {"session_id": review["session_id"]}
    peak = next(each for each in review["plan"]["sections"] if each["id"] == "peak")
    heard = face.call("grid_track_render", **session, section_id="peak", role_id="bass")
    assert (heard["start_bar"], heard["bars"], heard["role_ids"]) == (
        peak["start_bar"],
        peak["bars"],
        ["bass"],
    )
    assert soundfile.info(heard["path"]).duration == pytest.approx(
        peak["bars"] * 240 / 124 + 2, abs=0.01
    )
    bars = {"start_bar": 2, "bars": 1, "output_path": tmp_path / "bar.wav"}
    assert face.call("grid_track_render", **session, **bars)["path"] == str(tmp_path / "bar.wav")
    (tmp_path / "bar.wav").write_text("mine now")
    for arguments, error in (
        (bars, errors.UnwritableFileError),
        ({"start_bar": 24, "bars": 2}, errors.OutOfRangeError),
        ({"section_id": "break", "role_id": "kick"}, errors.EmptyError),
        ({"section_id": "cadenza"}, errors.NotFoundError),
        ({"revision": "0" * 64}, errors.NotFoundError),
        ({"output_path": tmp_path / "bar.ogg"}, errors.InvalidValueError),
    ):
        with pytest.raises(error):
            face.call("grid_track_render", **session, **arguments)


def test_a_passage_keeps_its_level_so_that_a_fader_move_can_be_heard(client):
    first = client.song.start("techno, 2 bars")

    def hear(**arguments):
        heard = client.song.render(first.session_id, **arguments)
        return heard, client.audio.analyze(path=heard.path).integrated_lufs

    before, before_lufs = hear(role_id="bass")
    lower = {"gain_db": role(first.plan, "bass").mix.gain_db - 5}
    client.song.revise(
        first.session_id,
        revision=first.revision,
        scope="mix",
        target={"role_id": "bass"},
        changes=lower,
    )
    after, after_lufs = hear(role_id="bass")
    assert (before.normalized, before.gain_db, after.gain_db) == (False, 6, 6)
    assert before_lufs - after_lufs == pytest.approx(5, abs=0.4)  # The glue takes a little.
    for heard, lufs in (hear(), hear(role_id="bass", normalize=True)):
        assert heard.normalized
        assert lufs == pytest.approx(-14, abs=1)


def test_an_earlier_revision_can_still_be_heard(client):
    first = client.song.start("techno, 2 bars")

    def hear(**arguments):
        return client.song.render(first.session_id, role_id="bass", **arguments).path.read_bytes()

    before = hear()
    client.song.revise(
        first.session_id,
        revision=first.revision,
        scope="timbre",
        target={"role_id": "bass"},
        changes={"brightness": 1},
    )
    assert hear() != before == hear(revision=first.revision)


@pytest.mark.parametrize("stage", ["Rendering", "Mastering", "Writing the files"])
def test_an_interrupted_export_leaves_nothing(tmp_path, stage):
    def interrupt(done, total, message):
        if message == stage:
            raise errors.CancelledError("Stopped")

    with Client(on_progress=interrupt) as client:
        review = client.song.start("techno, 2 bars")
        with pytest.raises(errors.CancelledError):
            client.song.export(review.session_id, output_dir=tmp_path, stems=True)
        assert (list(tmp_path.iterdir()), client.song.review(review.session_id).exports) == ([], [])


def test_an_agent_gets_a_summary_under_8_kb_and_notes_on_request(agent):
    def size(result):
        return len(result.content[0].text.encode())

    every_role = [
        "kick",
        "percussion",
        "bass",
        "acid",
        "chords",
        "pad",
        "arpeggio",
        "lead",
        "vocal",
        "riser",
    ]
    requests = [{"style": family} for family in FAMILIES[::3]]
    for request in (*requests, {"brief": "dark dubstep, 30 minutes", "roles": every_role}):
        started = agent.raw("grid_track_start", **request)
        review = started.structured_content
        assert "patterns" not in review["plan"]
        revised = agent.raw(
            "grid_track_revise", **address(review), scope="harmony", changes={"key": "B lydian"}
        )
        exported = agent.raw("grid_track_export", session_id=review["session_id"], audio=False)
        assert max(map(size, (started, revised, exported))) < 8000
    shown = agent.call("grid_track_notes", session_id=review["session_id"], role_id="kick")
    assert "kick=" in shown["notes"]


def test_the_compose_song_workflow_runs_as_written(agent, tmp_path):
    with Follower(agent, "compose-song", excused=()) as call:
        review = call("grid_track_start", brief="house, 4 bars, with a cowbell solo")
        assert review["plan"]["unresolved_requests"]
        exported = agent.raw("grid_track_export", **address(review), output_dir=tmp_path)
        assert [each.type for each in exported.content] == ["text", "image", "resource_link"]
        revised = call("grid_track_revise", **address(review), **NEW_BASS)
        call("grid_track_render", **address(revised), role_id="bass")
        call("grid_track_undo", **address(revised))
        call("grid_track_vary", session_id="last", role_id="bass", count=1, bars=1)
        picked = call("grid_track_pick", session_id="last", number=1)
        restored = call("grid_track_restore", **address(picked), number=review["number"])
        final = call("grid_track_export", **address(restored), audio=False)
        assert final["artifact_sha256"] == exported.structured_content["artifact_sha256"]
