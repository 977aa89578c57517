"""The user's parts enter and leave with the song, and stay theirs."""

import pytest

from tests.compose.loops.files import (
    BAR,
    BASS,
    BEAT,
    TUNE,
    bend,
    chords,
    hits,
    keys,
    messages,
    own,
    plan_of,
    write,
)
from tests.compose.songs import FAMILIES, assert_sound_plan, notes, role, section
from tonewire import errors

OTHER_BASS = [(0, 1800, 38, 100), (BAR, 1800, 40, 100)]


@pytest.fixture
def band(tmp_path):
    tracks = {"Drums": BEAT, "Bass": BASS, "Keys": chords(), "Hook": TUNE}
    return write(tmp_path / "band.mid", *((name, keys(each)) for name, each in tracks.items()))


def playing(plan, kind):
    return {id for each in plan.sections if each.kind == kind for id in each.role_ids}


@pytest.mark.parametrize("style", FAMILIES)
def test_parts_follow_the_form_and_play_only_their_own_notes(client, band, style):
    plan = client.song.plan(style=style, bars=96, form="six_part", parts=[{"midi_path": band}])
    assert_sound_plan(plan)
    mine = own(plan)
    assert mine.keys() == {"kick", "percussion", "bass", "chords", "lead"}
    assert playing(plan, "peak") >= mine.keys()
    assert playing(plan, "break") & mine.keys() == {"chords", "lead"}
    assert "lead" not in playing(plan, "intro") | playing(plan, "outro")
    for id, each in mine.items():
        heard = {(start % (4 * BAR), *rest) for start, *rest in notes(plan, id)}
        assert heard == {*each.loop.notes}
    assert not {"vocal", "counter"} & {each.kind for each in plan.roles}


def test_fills_a_gap_and_a_filter_lead_into_sections(client, band):
    plan = client.song.plan("house", bars=96, form="six_part", parts=[{"midi_path": band}])
    build, peak = section(plan, "build"), section(plan, "peak")
    assert notes(plan, "kick", "build")[-1][0] < build.end_tick - BAR
    assert len(notes(plan, "fills", "build")) > 16
    fills = [start - peak.start_tick for start, *_ in notes(plan, "fills", "peak")]
    assert fills and all(tick // BAR % 8 in (0, 7) for tick in fills)
    (sweep,) = (
        e for e in plan.automation_spec if (e.role_id, e.control) == ("chords", "sweep.cutoff_hz")
    )
    opening = [hz for tick, hz in sweep.points if tick < section(plan, "intro").end_tick]
    assert opening == sorted(opening) and opening[0] < 1000 < 10_000 < opening[-1]
    assert {pitch for _, _, pitch, _ in notes(plan, "percussion")[:16]} == {42}


def test_a_loop_of_hats_gets_the_rest_of_its_groove(client, tmp_path):
    plan = plan_of(client, write(tmp_path / "hats.mid", ("Hats", keys(hits(42, 0, 120)))))
    added = {pitch for _, _, pitch, _ in notes(plan, "more-drums", "peak")}
    assert 39 in added and not added & {42, 46}
    assert notes(plan, "kick") and notes(plan, "bass")


def test_the_break_is_well_under_the_peak(client, shared):
    path = shared / "faults/five-part-loop.mid"
    song = client.song.start("house, 2 minutes", parts=[{"midi_path": path}])
    sounds = {each.role_id: each.recipe for each in song.plan.synthesis_spec.voices}
    assert (sounds["chords"], sounds["bass"]) == ("chords_keys", "bass_sub")
    measured = client.audio.analyze(client.song.export(song.session_id).paths.preview).sections
    levels = dict(zip((each.id for each in song.plan.sections), measured, strict=True))
    assert levels["break"].integrated_lufs <= levels["peak"].integrated_lufs - 4


def test_a_part_can_play_throughout(face, band):
    parts = [
        {"midi_path": str(band)},
        {"midi_path": str(band), "track": "bass", "place": "throughout"},
    ]
    plan = face.call("grid_track_plan", brief="house, 64 bars", parts=parts)
    counts = {each["id"]: each["note_count"] for each in plan["roles"]}
    assert counts["bass"] == 16 * len(BASS) and counts["lead"] < 16 * len(TUNE)
    assert "Your bass part is a loop of 4 bars; it plays throughout." in plan["inferences"]


def test_a_part_has_another_pattern_in_another_section(client, band, tmp_path):
    other = write(tmp_path / "low.mid", ("", [*keys(OTHER_BASS), bend(960, 4096)]))
    parts = [{"midi_path": band}, {"midi_path": other, "place": "breakdown, outro"}]
    song = client.song.start("house", bars=96, form="six_part", parts=parts)
    plan, lull = song.plan, section(song.plan, "break")
    assert "bass-2" not in own(plan)
    assert notes(plan, "bass", "break")[:2] == [(lull.start_tick + s, *r) for s, *r in OTHER_BASS]
    assert {note[2] for note in notes(plan, "bass", "peak")} == {note[2] for note in BASS}
    outro = [phrase for phrase in plan.phrases if phrase.section_id == "outro"][-1]
    assert [chord.root_pitch_class for chord in outro.chords[:2]] == [2, 4]
    midi = client.song.export(song.session_id, output_dir=tmp_path, audio=False).paths.midi
    bent = [each.time for each in messages(midi, "Bass", "pitchwheel") if each.pitch]
    assert bent[0] == lull.start_tick + 960

    unlock = [lock.model_dump(exclude_none=True) for lock in plan.locks]
    song = client.song.revise(
        song.session_id, revision=song.revision, changes={"key": "+1"}, unlock=unlock
    )
    assert {note[2] for note in notes(song.plan, "bass", "break")} == {39, 41}


def test_a_part_that_is_placed_plays_only_there(client, tmp_path):
    path = write(tmp_path / "hook.mid", ("", keys(TUNE)))
    form = [{"kind": kind, "bars": 8} for kind in ("intro", "peak", "break", "peak")]
    plan = client.song.plan("house", sections=form, parts=[{"midi_path": path, "place": "drop"}])
    assert [each.id for each in plan.sections if "lead" in each.role_ids] == ["peak", "peak-2"]
    with pytest.raises(errors.NotFoundError, match="no section 'coda'"):
        plan_of(client, path, place="coda")


def test_a_part_plays_even_where_the_form_has_no_section_for_it(client):
    form = [{"kind": "intro", "bars": 8}, {"kind": "development", "bars": 8}]
    plan = client.song.plan("house", sections=form, parts=[{"role": "counter", "notes": "E4:1/1"}])
    assert len(notes(plan, "counter", "development")) == 8


def test_the_arrangement_can_be_revised_while_the_notes_stay_locked(client, band):
    song = client.song.start("house", bars=96, form="six_part", parts=[{"midi_path": band}])
    loop = role(song.plan, "bass").loop
    for place, changes in (
        ("break", {"add_roles": ["bass"]}),
        ("development", {"remove_roles": ["lead"]}),
        ("build", {"bars": 16}),
        ("intro", {"bars": 4}),
    ):
        song = client.song.revise(
            song.session_id, revision=song.revision, target={"place": place}, changes=changes
        )
        assert_sound_plan(song.plan)
    assert notes(song.plan, "bass", "break") and not notes(song.plan, "lead", "development")
    assert role(song.plan, "bass").loop == loop
    again = {"target": {"role_id": "drums"}, "regenerate": True}
    redrawn = client.song.revise(song.session_id, revision=song.revision, **again).plan
    assert notes(redrawn, "fills") != notes(song.plan, "fills")
    assert notes(redrawn, "percussion") == notes(song.plan, "percussion")


def test_swinging_the_hats_of_a_locked_loop_names_the_lock(client, band):
    song = client.song.start("house, 48 bars", parts=[{"midi_path": band}])
    with pytest.raises(errors.LockedError, match="notes of percussion"):
        song.revise(role="hats", swing=0.5)


def test_takes_of_a_locked_loop_are_refused_in_the_place_that_was_named(client, band):
    song = client.song.start("uk garage", parts=[{"midi_path": band}])
    with pytest.raises(errors.LockedError, match=r"chords in break.*notes of chords"):
        song.vary("keys", place="break")


def test_a_copy_of_a_section_has_that_sections_own_pattern(client, band):
    parts = [{"midi_path": band}, {"role": "bass", "tick_notes": OTHER_BASS, "place": "break"}]
    song = client.song.start("house", bars=96, form="six_part", parts=parts)
    plan = song.revise(place="break", copy_after="peak").plan
    assert {note[2] for note in notes(plan, "bass", "break-2")} == {38, 40}


def test_a_loop_that_gets_another_sound_in_one_place_stays_locked_there(client, band):
    song = client.song.start("house", bars=96, form="six_part", parts=[{"midi_path": band}])
    song = song.revise(role="bass", place="peak", sound="bass_reese")
    with pytest.raises(errors.LockedError, match="notes of bass-peak"):
        song.revise(role="bass-peak", transpose=1)


def test_a_loop_stays_in_the_key_of_each_section(client, band):
    def moved(song, section_id):
        heard = {note[2] for note in notes(song.plan, "bass", section_id)}
        return min(heard) - min(note[2] for note in BASS)

    song = client.song.start("house", bars=96, form="six_part", parts=[{"midi_path": band}])
    song = song.revise(place="peak, break", key="+=2", unlock=song.plan.locks)
    song = song.revise(role="bass", place="peak", transpose=12).revise(role="bass", reset=True)
    song = song.revise(place="build, break", add_roles=["bass"])
    assert [moved(song, each) for each in ("development", "break", "build", "peak")] == [0, 2, 0, 2]
