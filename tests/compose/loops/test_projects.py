"""A saved project, Set or clip as a song's loop."""

import random
import re

import pytest

from tests.formats.bitwig.independent import FILES
from tests.formats.saved_files import (
    DAWPROJECTS,
    SETS,
    dawproject,
    envelope,
    live_clip,
    live_set,
    live_track,
    live_xml,
    nested,
    values,
)
from tests.support import connect_agent
from tonewire import TonewireError
from tonewire.errors import (
    EmptyError,
    InvalidInputError,
    LimitExceededError,
    NotFoundError,
    OutOfRangeError,
)
from tonewire.models import SongPart

RIFF = [(0, 1, 40), (2, 1, 43)]
BAR = 1920


def planned(client, path, brief="house, 32 bars", **part):
    return client.song.plan(brief, parts=[SongPart(midi_path=path, **part)])


def loops(plan):
    """By role: its bars, and each note's start and length in beats and its pitch."""
    return {
        role.id: (
            role.loop.length_ticks / BAR,
            sorted(
                (start / 480, length / 480, pitch) for start, length, pitch, _ in role.loop.notes
            ),
        )
        for role in plan.roles
        if role.loop
    }


def said(plan, words):
    return any(words in each for each in plan.inferences)


@pytest.mark.parametrize(
    ("clip", "heard"),
    [
        ({"end": 8}, (2, [(0, 1, 40), (2, 1, 43), (4, 1, 40), (6, 1, 43)])),
        ({"start": 32, "end": 36}, (1, RIFF)),
        ({"offset": 2}, (1, [(0, 1, 43), (2, 1, 40)])),
        ({"loop": (2, 4), "offset": -2, "end": 8}, (2, [*RIFF, (4, 1, 43), (6, 1, 43)])),
        ({"loop": (2, 6), "looped": False}, (1, [(0, 1, 43)])),
        ({"loop": (0, 2.5)}, (1, [(0, 1, 40), (2, 0.5, 43), (2.5, 1, 40)])),
        ({"loop": (0.25, 4.25), "looped": False}, (1, [(0, 0.75, 40), (1.75, 1, 43)])),
        ({"end": 256}, (4, [(4 * bar + t, 1, key) for bar in range(4) for t, _, key in RIFF])),
    ],
)
def test_a_clip_gives_what_it_plays(client, tmp_path, clip, heard):
    plan = planned(client, live_set(tmp_path, live_track("1-Bass", live_clip(RIFF, **clip))))
    assert loops(plan) == {"bass": heard}
    assert plan.tempo_bpm == 126


def test_what_is_muted_is_left_out_unless_its_track_is_named(client, tmp_path):
    silent = live_clip(RIFF, 4, 8, inner=values(Disabled=True))
    path = live_set(
        tmp_path,
        live_track("Bass", live_clip([*RIFF, (3, 1, 45, 'IsEnabled="false"')]) + silent),
        live_track("Ideas", id=2, on=False, tag="GroupTrack"),
        live_track("Lead", live_clip([(0, 1, 72)]), id=3, group=2),
    )
    whole = planned(client, path)
    assert loops(whole) == {"bass": (1, RIFF)}
    assert said(whole, "Muted tracks are left out unless you name them: Lead")
    for name in ("lead", "Ideas", 3):
        assert loops(planned(client, path, track=name)) == {"lead": (1, [(0, 1, 72)])}
    with pytest.raises(NotFoundError, match="these do: 1 Bass, 3 Lead"):
        planned(client, path, track="Keys")


def test_a_span_is_bars_a_marker_or_a_scene(client, tmp_path):
    clips = live_clip(RIFF, 0, 16) + live_clip([(1, 1, 45)], 16, 24)
    marks = "".join(nested("Locator", values(Time=t, Name=n)) for t, n in ((0, "In"), (16, "Drop")))
    scenes = "".join(nested("Scene", values(Name=name)) for name in ("", "Verse"))
    path = live_set(
        tmp_path,
        live_track("Bass", clips, ["", live_clip([(0, 1, 38)], loop=(0, 4))]),
        live_track("Lead", "", ["", live_clip([(0, 1, 74)], loop=(0, 8))], id=2),
        more=nested("Locators/Locators", marks) + nested("Scenes", scenes),
    )
    for span in ("5-6", "bars 5 to 6", "5–6", "drop"):
        assert loops(planned(client, path, span=span)) == {"bass": (2, [(1, 1, 45), (5, 1, 45)])}
    assert loops(planned(client, path, span="6-9"))["bass"] == (4, [(1, 1, 45)])
    launched = {"bass": (2, [(0, 1, 38), (4, 1, 38)]), "lead": (2, [(0, 1, 74)])}
    for span in ("scene 2", "Verse"):
        assert loops(planned(client, path, span=span)) == launched
    assert loops(planned(client, path, track="Lead")) == {"lead": launched["lead"]}
    for span, error in (
        ("40-48", EmptyError),
        ("scene 1", EmptyError),
        ("8-5", OutOfRangeError),
        ("1-9999", OutOfRangeError),
        ("chorus", NotFoundError),
    ):
        with pytest.raises(error):
            planned(client, path, span=span)
    with pytest.raises(InvalidInputError, match="A span is for a project"):
        client.song.plan("house", parts=[SongPart(notes="C2", span="1-2")])


def test_bars_tempo_and_meter_are_those_of_the_span(client, tmp_path):
    lanes = envelope(10, [(8, 201), (8, 200)], "EnumEvent") + envelope(8, [(8, 126), (8, 90)])
    track = live_track("Bass", live_clip([(t, 0.5, 30 + t) for t in range(20)], 0, 20, (0, 20)))
    plan = planned(client, live_set(tmp_path, track, lanes=lanes), "32 bars", span="4")
    assert (plan.tempo_bpm, plan.meter.numerator) == (90, 3)
    assert [pitch for *_, pitch in loops(plan)["bass"][1]] == [41, 42, 43]


def test_the_pedal_and_the_bend_repeat_with_their_clip(client, tmp_path):
    from tonewire.compose.loops.projects import played_project

    lanes = envelope(100, [(0, 0), (1, 8191), (1, 0)]) + envelope(166, [(1.5, 127), (1.5, 0)])
    clip = live_clip(RIFF, end=8, inner=nested("Envelopes/Envelopes", lanes))
    path = live_set(tmp_path, live_track("Bass", clip))
    lengths = [length for _, length, _ in loops(planned(client, path))["bass"][1]]
    assert lengths == [1.5, 1, 1.5, 1]
    played = played_project(client.files.read(path), None, [None], lambda track: None)
    bend = played.tracks[0].expression[128]
    assert bend.at([240, 600, BAR + 240]).tolist() == pytest.approx([1, 0, 1], abs=0.01)


def test_a_racks_pads_strike_the_drums_that_they_are_named_for(client, tmp_path):
    def pad(name, note):
        chain = nested("DeviceChain/Chain/Devices/OriginalSimpler", "")
        head = nested("Name", values(EffectiveName=name))
        return nested(
            "DrumBranch", head + chain + nested("BranchInfo", values(ReceivingNote=128 - note))
        )

    rack = nested("DrumGroupDevice/Branches", pad("Kick 909", 36) + pad("Open Hat", 37))
    track = live_track("1-MIDI", live_clip([(0, 0.25, 36), (0.5, 0.25, 37)]), devices=rack)
    assert loops(planned(client, live_set(tmp_path, track))) == {
        "kick": (1, [(0, 0.25, 36)]),
        "percussion": (1, [(0.5, 0.25, 46)]),
    }


def test_a_loop_that_repeats_without_end_is_refused(client, tmp_path):
    note = '<Notes><Note time="0" duration="1" channel="0" key="60"/></Notes>'
    lanes = (
        f'<Clips track="t"><Clip time="0" duration="8000" loopEnd="0.0001">{note}</Clip></Clips>'
    )
    with pytest.raises(LimitExceededError):
        planned(client, dawproject(tmp_path, lanes))


def test_any_changed_value_gives_a_song_or_a_typed_refusal(client, tmp_path):
    lane = nested("Envelopes/Envelopes", envelope(100, [(0, 1), (2, 900)]))
    track = live_track("Bass", live_clip(RIFF, inner=lane), [live_clip(RIFF)])
    whole = live_xml(track, lanes=envelope(8, [(0, 99), (4, 80)]))
    spans = [match.span(1) for match in re.finditer(r'(?:Value|Time|tion)="([^"]*)"', whole)]
    chance, made = random.Random(2), 0
    for _ in range(50):
        start, end = chance.choice(spans)
        odd = chance.choice(["-1", "0", "1e308", "-1e308", "1e-9", "1e9"])
        (path := tmp_path / "Odd.als").write_text(whole[:start] + odd + whole[end:])
        try:
            made += bool(
                planned(client, path, "8 bars", span=chance.choice([None, "scene 1", "1"]))
            )
        except TonewireError as error:
            assert type(error).__name__ != "InternalError", (whole[start - 40 : end], odd)
    assert made > 20


def test_our_own_dawproject_gives_back_its_notes(client, tmp_path):
    bass = SongPart(notes="(. D1:1/8)*3 F1 A1", role="bass")
    song = client.song.start("house, 4 bars, 123 bpm", parts=[bass], form="loop")
    client.song.export(song.session_id, output_dir=tmp_path, audio=False)
    plan = planned(client, next(tmp_path.rglob("*.dawproject")), track="Bass", span="1")
    assert loops(plan) == loops(client.song.plan("house", parts=[bass]))
    assert plan.tempo_bpm == pytest.approx(123, abs=0.01)


def test_a_midi_file_is_cut_by_bars_or_by_a_marker(client, tmp_path):
    sections = [{"kind": "development", "bars": 2}, {"kind": "peak", "bars": 2, "name": "Drop"}]
    bass = SongPart(notes="C1:1/1 D1 E1:1/2 F1 G1:1/1", role="bass")
    client.song.start("house", parts=[bass], sections=sections, roles=["bass"])
    path = client.song.export("last", output_dir=tmp_path, audio=False).paths.midi
    for span in ("3-4", "drop"):
        plan = planned(client, path, span=span)
        assert loops(plan) == {"bass": (2, [(0, 2, 40), (2, 2, 41), (4, 4, 43)])}
    with pytest.raises(EmptyError, match="No notes play in bars 9-12"):
        planned(client, path, span="9-12")


def test_real_files_of_every_kind_are_loops(client, shared):
    canon = planned(client, DAWPROJECTS / "canon.dawproject")
    assert (canon.tempo_bpm, len(loops(canon)["chords"][1])) == (150, 27)
    assert said(canon, "canon_guitar_150bpm: its clips in canon.dawproject, at 150 bpm")
    psytrance = planned(client, FILES / "projects" / "Psytrance.bwproject")
    assert (psytrance.tempo_bpm, len(loops(psytrance)["bass"][1])) == (140, 48)
    assert said(psytrance, 'needs its wavetable "Transistor Square.wt"')
    with pytest.raises(EmptyError, match="no clip that plays notes"):
        planned(client, SETS / "live12.0-default.als")


def test_a_bitwig_clip_brings_its_grid_into_the_song_and_its_export(client, shared, tmp_path):
    clip = FILES / "clips" / "daisy_chords.bwclip"
    with connect_agent() as agent:
        song = agent.call("grid_track_start", brief="4 bars", parts=[{"midi_path": clip}])
    client.song.export(song["session_id"], output_dir=tmp_path, audio=False)
    [own] = client.files.read(clip).grids
    exported = client.files.read(next(tmp_path.rglob("chords.bwpreset"))).grids[0]
    assert [each.name for each in exported.modules] == [each.name for each in own.modules]


def test_the_command_takes_tracks_and_bars(cli, shared, tmp_path):
    tracks = ("--loop-track", "Drums", "--loop-track", "7", "--loop-role", "7=acid")
    options = ("--loop", SETS / "live11.3-song.als", *tracks, "--loop-from", "13-16")
    run = cli("song", "house, 4 bars", *options, "--out", tmp_path)
    assert run.exit_code == 0, run.stderr
    assert re.findall(r"(\w+) \(yours", run.stdout) == ["kick", "percussion", "acid"]
    assert "The notes are those of bars 13-16" in run.stdout
