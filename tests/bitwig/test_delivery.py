"""Both routes of a song into Bitwig, judged by what the stand-in really holds."""

from collections import Counter

import pytest

from tests.bitwig.stand_in import device_ids
from tonewire.compose.scoring import to_score
from tonewire.errors import ConflictError, HostRefusedError, PreconditionError
from tonewire.formats.dawproject.movement import instrument
from tonewire.models import SongPlan

BRIEF = "house, 32 bars, swing 60%"
ROLES = ["kick", "percussion", "bass"]


class Song:
    def __init__(self, client, folder):
        self.client, self.folder = client, folder
        self.review = client.song.start(BRIEF, roles=ROLES)

    @property
    def score(self):
        return to_score(self.review.plan)

    def revise(self, scope, role, section=None, **changes):
        self.review = self.client.song.revise(
            self.review.session_id,
            revision=self.review.revision,
            scope=scope,
            target={"role_id": role, "section_id": section},
            changes=changes,
        )

    def export(self):
        manifest = self.client.song.export(
            self.review.session_id, output_dir=self.folder, audio=False
        )
        return manifest.paths.dawproject

    def preview(self, **options):
        return self.client.delivery.preview(self.review.session_id, **options)

    def deliver(self, **options):
        preview = self.preview(**options)
        assert self.client.delivery.apply(preview.preview_id, confirm=True).outcome == "verified"
        return preview

    def notes(self, name):
        (track,) = (each for each in self.score.tracks if each.name == name)
        return sorted(track.notes.tolist())

    def starts(self):
        return [section.start_tick / 480 for section in self.review.plan.sections]


@pytest.fixture
def song(bitwig_client, tmp_path):
    return Song(bitwig_client, tmp_path)


def in_ticks(placed_clips):
    return sorted(
        (
            round((start + n["start"]) * 480, 2),
            round(n["duration"] * 480, 2),
            n["pitch"],
            n["velocity"],
        )
        for start, clip in placed_clips
        if clip
        for n in clip["notes"]
    )


def launched(bitwig, song, name, scenes=None):
    """A track's notes if its scenes are played one after another."""
    slots = bitwig.track(name)["slots"]
    return in_ticks(
        zip(song.starts(), [slots[each] for each in scenes] if scenes else slots, strict=False)
    )


def arranged(bitwig, name):
    return in_ticks((clip["start"], clip) for clip in bitwig.track(name)["arranger"])


def devices(bitwig, name):
    """A part's instruments, or all that a return holds."""
    held = [(d["preset"] or d["name"], d["enabled"]) for d in bitwig.track(name)["devices"]]
    return [each for each in held if each[0] != "Effects"] or held


def test_the_launcher_route_brings_tracks_grids_mix_returns_and_exact_swung_notes(bitwig, face):
    face.call("set_default_host", host="bitwig")
    review = face.call("grid_track_start", brief=BRIEF, roles=ROLES)
    preview = face.call("grid_delivery_preview", session_id=review["session_id"])
    assert not bitwig.state()["modified"]
    receipt = face.call("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)

    assert (preview["route"], receipt["outcome"]) == ("launcher", "verified")
    score, state = to_score(SongPlan.model_validate(review["plan"])), bitwig.state()
    starts = [section.start_tick / 480 for section in score.sections]
    assert state["scenes"][: len(starts)] == [section.name for section in score.sections]
    assert state["tempo"] == pytest.approx(score.tempo_bpm, abs=0.01)
    assert any((track.notes["start_tick"] % 5).any() for track in score.tracks), (
        "some lie off the cursors' grid"
    )
    for track in score.tracks:
        held = bitwig.track(track.name)
        assert in_ticks(zip(starts, held["slots"], strict=False)) == sorted(track.notes.tolist())
        assert len(held["devices"][0]["cables"]) == len(track.patch.cables)
        assert 2 * held["volume"] ** 3 == pytest.approx(10 ** (track.gain_db / 20))
        own = [pad.sends.get("reverb", 0) for pad in track.pads]
        assert 0 <= round(held["sends"][0] ** 3 - track.sends["reverb"], 6) <= max(own, default=0)
        assert any(own) == (held["sends"][0] ** 3 > track.sends["reverb"] + 0.01)
    assert devices(bitwig, "Reverb") == [("Effects", True)]
    assert list((bitwig.jvm.home / "tmp").iterdir()) == []


def test_the_users_scenes_stay_and_a_second_delivery_changes_nothing_even_after_a_restart(
    bitwig, song
):
    bitwig.do("add_track", "Instrument", "Mine")
    bitwig.do("add_clip", 0, 5, 4)
    song.deliver()
    assert launched(bitwig, song, "Bass", range(6, 6 + len(song.starts()))) == song.notes("Bass")
    assert song.preview().changes == []
    bitwig.stop()
    bitwig.start()
    assert song.preview().changes == []


def test_a_revision_that_keeps_every_note_edits_an_unchanged_clip_in_place(bitwig, song):
    song.deliver()
    scenes = bitwig.state()["scenes"]
    song.revise("articulation", "bass", gate_ratio=0.3)
    assert "edit" in song.deliver().changes[0]
    assert launched(bitwig, song, "Bass") == song.notes("Bass")
    assert bitwig.state()["scenes"] == scenes


def test_a_section_that_the_user_has_edited_is_revised_in_a_new_scene(bitwig, song):
    song.deliver()
    count = len(song.starts())
    scene = max(index for index, clip in enumerate(bitwig.track("Bass")["slots"]) if clip)
    bitwig.do("add_note", 2, scene, 0, 1, 100, 64, 0, 0)
    song.revise("articulation", "bass", gate_ratio=0.3)
    before = [track["slots"][scene] for track in bitwig.state()["tracks"]]
    song.deliver()

    state = bitwig.state()
    assert [track["slots"][scene] for track in state["tracks"]] == before
    assert state["scenes"][count] == state["scenes"][scene] + " 2"
    order = [count if index == scene else index for index in range(count)]
    for name in ("Kick", "Bass"):
        assert launched(bitwig, song, name, order) == song.notes(name)
    assert song.preview().changes == []


def test_a_delivery_that_stops_part_way_is_finished_by_the_next(bitwig, song):
    bitwig.do("quirks", "refuses_presets")
    with pytest.raises(HostRefusedError) as caught:
        song.deliver()
    assert caught.value.evidence.not_done
    bitwig.do("quirks")
    song.deliver()
    assert max(Counter(track["name"] for track in bitwig.state()["tracks"]).values()) == 1
    assert len(devices(bitwig, "Bass")) == len(devices(bitwig, "Reverb")) == 1
    assert launched(bitwig, song, "Bass") == song.notes("Bass")


def test_a_note_that_stays_keeps_what_bitwig_hides_of_it(bitwig, song):
    song.deliver()
    scene, clip = next(each for each in enumerate(bitwig.track("Bass")["slots"]) if each[1])
    first = clip["notes"][0]
    fields = (first[name] for name in ("start", "duration", "pitch", "velocity", "channel"))
    bitwig.do("add_note", 2, scene, *fields, 0.7)
    song.revise("articulation", "bass", gate_ratio=0.3)
    assert song.deliver().warnings == []
    assert launched(bitwig, song, "Bass") == song.notes("Bass")
    assert bitwig.track("Bass")["slots"][scene]["notes"][0]["pressure"] == 0.7


def cable_by_hand(bitwig):
    """A second use of the first cable's source, which no knob shows."""
    source, target = bitwig.track("Bass")["devices"][0]["cables"][0].split(">")
    other = bitwig.track("Bass")["devices"][0]["cables"][-1].split(">")[1]
    assert other != target
    bitwig.do("connect", 2, 0, *source.split("/")[2::2], *other.split("/"))


@pytest.mark.parametrize(
    "edit", ["a knob", "a cable", "a cable in an earlier save", "a staged step"]
)
def test_with_unsaved_changes_a_grid_that_may_hold_an_edit_is_kept(bitwig, song, edit):
    song.deliver()
    if edit == "a knob":
        bitwig.do("turn_knob", 2, 0, 0, 0.123)
    elif edit == "a staged step":
        bitwig.do("select_device", 2, 0)
        revision = song.client.graph.read().revision
        song.client.graph.insert_module(
            package_id="Chorus+", expected_revision=revision, confirm=True
        )
    else:
        cable_by_hand(bitwig)
    if edit == "a cable in an earlier save":
        bitwig.save_as("Song")
        bitwig.do("set_pan", 0, 0.4)
    bitwig.do("select_track", 0)
    song.revise("timbre", "bass", recipe="bass_fm")
    assert any("save first" in each for each in song.deliver().warnings) == (edit == "a cable")
    assert [enabled for _, enabled in devices(bitwig, "Bass")] == [True, False]
    # The user has not been near the second one.
    song.revise("timbre", "bass", recipe="bass_reese")
    song.deliver()
    assert [enabled for _, enabled in devices(bitwig, "Bass")] == [True, False]


def test_a_grid_on_the_selected_track_is_replaced_only_after_a_save(bitwig, song):
    song.deliver()
    bitwig.do("select_track", 2)
    song.revise("timbre", "bass", recipe="bass_fm")
    assert any("save first" in each for each in song.preview().warnings)
    bitwig.save_as("Song")
    song.deliver()
    assert [enabled for _, enabled in devices(bitwig, "Bass")] == [True]
    cable_by_hand(bitwig)
    song.revise("timbre", "bass", recipe="bass_reese")
    song.deliver()
    assert [enabled for _, enabled in devices(bitwig, "Bass")] == [True, False]


@pytest.mark.parametrize("edit", [None, "clip", "knob", "device"])
def test_a_role_that_leaves_takes_its_track_unless_it_may_hold_an_edit(bitwig, song, edit):
    song.deliver()
    commands = {
        "clip": ("add_clip", 2, 7, 4),
        "knob": ("turn_knob", 2, 0, 0, 0.123),
        "device": ("add_device", 2, device_ids()["Reverb"]),
    }
    if edit:
        bitwig.do("add_scene")
        bitwig.do(*commands[edit])
    bitwig.save_as("Song")
    song.revise(None, None, remove_roles=["kick", "bass"])
    assert song.preview().collisions == ["Bass: a track that the song no longer has"] * bool(edit)
    song.deliver(on_collision="keep")
    names = {track["name"] for track in bitwig.state()["tracks"]}
    assert names & {"Kick", "Bass"} == ({"Bass"} if edit else set())


def test_a_save_proves_a_grid_untouched_or_shows_the_users_edit(bitwig, song):
    song.deliver()
    bitwig.save_as("Song")
    song.revise("timbre", "bass", recipe="bass_reese")
    assert song.deliver().warnings == []
    assert devices(bitwig, "Bass") == [(song.score.tracks[2].patch.name, True)]

    bitwig.do("turn_knob", 2, 0, 0, 0.123)
    bitwig.do("save")
    song.revise("timbre", "bass", brightness=0.2)
    with pytest.raises(ConflictError, match="the instrument"):
        song.deliver()
    song.deliver(on_collision="overwrite")
    assert [enabled for _, enabled in devices(bitwig, "Bass")] == [True, False]


def test_an_opened_dawproject_gets_its_instruments_returns_and_sends(bitwig, song):
    with pytest.raises(PreconditionError, match="last export"):
        song.preview(route="dawproject")
    bitwig.open_dawproject(song.export())
    before = bitwig.state()["tracks"]
    assert song.deliver().route == "dawproject"

    untouched = ("name", "volume", "pan", "sends", "arranger", "slots")
    after = bitwig.state()["tracks"]
    assert [[track[key] for key in untouched] for track in after] == [
        [track[key] for key in untouched] for track in before
    ]
    for track in song.score.tracks:
        held = bitwig.track(track.name)
        grid = held["devices"][0]
        assert len(grid["modulators"]) == len(instrument(track, track.patch).patch.modulators)
        assert all(held["sends_on"])
        assert arranged(bitwig, track.name) == song.notes(track.name)
    assert devices(bitwig, "Reverb") == [("Effects", True)]
    assert song.preview().changes == []


def test_an_instrument_that_the_user_chose_is_not_displaced_unasked(bitwig, song):
    bitwig.open_dawproject(song.export())
    bitwig.do("add_device", 2, device_ids()["Polysynth"])
    with pytest.raises(ConflictError, match="Polysynth"):
        song.deliver()
    song.deliver(on_collision="keep")
    assert devices(bitwig, "Bass") == [("Polysynth", True)]


def test_arranger_notes_are_revised_one_selected_clip_at_a_time(bitwig, song):
    bitwig.open_dawproject(song.export())
    song.deliver()
    song.revise("rhythm", "bass", swing=0.4, density=0.9)
    assert any("Select one such clip" in each for each in song.deliver().left_behind)
    assert arranged(bitwig, "Bass") != song.notes("Bass")

    for number, clip in enumerate(bitwig.track("Bass")["arranger"]):
        bitwig.do("select_arranger_clip", 2, number)
        bitwig.do("seek", clip["start"])
        preview = song.deliver()
    assert arranged(bitwig, "Bass") == song.notes("Bass")
    assert not any("Select" in each for each in preview.left_behind)


def test_an_automated_fader_is_left_alone(bitwig, song):
    bitwig.open_dawproject(song.export())
    song.deliver()
    bitwig.do("automate_volume", 2)
    volume = bitwig.track("Bass")["volume"]
    song.revise("mix", "bass", gain_db=-20, pan=0.5)
    assert any("is automated" in each for each in song.deliver().left_behind)
    assert (bitwig.track("Bass")["volume"], bitwig.track("Bass")["pan"]) == (volume, 0.75)


def test_instruments_take_over_from_a_dawprojects_stems(bitwig, song):
    bitwig.open_dawproject(song.export())
    for index, track in enumerate(song.score.tracks):
        bitwig.do("mute", index, True)
        bitwig.do("add_track", "Audio", f"{track.name} (stem)")
    song.deliver()
    for track in bitwig.state()["tracks"]:
        assert track["muted"] == track["name"].endswith("(stem)")


def test_a_song_arrives_whole_when_every_write_settles_late(bitwig, song):
    bitwig.do("lag", 9)
    song.deliver()
    song.revise("articulation", "bass", gate_ratio=1.0)
    song.deliver()
    assert launched(bitwig, song, "Bass") == song.notes("Bass")
