"""Our notes beside those of people's dance music. docs/performance.md has the figures.

`TONEWIRE_SEEDS=1000-1049 pytest tests/compose/test_figures.py -s` measures other seeds.
"""

import os
from itertools import combinations, pairwise
from statistics import mean, median

import numpy as np
import pytest
import soundfile

from tests.compose.songs import FAMILIES, cells, notes, section, song
from tonewire.audio.analysis import analyze_file
from tonewire.compose.scoring import to_score
from tonewire.music.drums import drums
from tonewire.render.song import render_score

FIRST, LAST = map(int, os.environ.get("TONEWIRE_SEEDS", "0-5").split("-"))
DIATONIC = [{(root + step) % 12 for step in (0, 2, 4, 5, 7, 9, 11)} for root in range(12)]
UPPER = ("pad", "chords", "arpeggio", "lead")


def songs(*families):
    seeds = range(FIRST, LAST + 1)
    return [song(family, seed, bars=None) for family in families or FAMILIES for seed in seeds]


def shown(name, value):
    print(f"\n{name}: {value:.3f}")
    return value


def bars(plan, role_id, start_tick, count=8):
    """A role's notes, bar by bar, each from the start of its bar."""
    found = [[] for _ in range(count)]
    for start, *rest in notes(plan, role_id):
        bar, tick = divmod(start - start_tick, plan.bar_ticks)
        if 0 <= bar < count:
            found[bar].append((tick, *rest))
    return found


@pytest.fixture(scope="module")
def tunes():
    """The eight bars with which each song's lead opens a peak."""
    plans = [plan for plan in songs() if ("lead", "peak.1") in cells(plan)]
    return [bars(plan, "lead", section(plan, "peak").start_tick) for plan in plans]


def moves(tune):
    return [b[2] - a[2] for a, b in pairwise(note for bar in tune for note in bar)]


def test_a_tune_seldom_ends_on_one_held_note(tunes):
    assert shown("Eighth bar is one note", mean(len(tune[7]) == 1 for tune in tunes)) < 0.15


def test_tunes_repeat_notes_step_and_leap_octaves(tunes):
    every = [move for tune in tunes for move in moves(tune)]
    assert 0.12 <= shown("Repeated notes", mean(move == 0 for move in every)) <= 0.3
    assert shown("Octave leap", mean(12 in map(abs, moves(tune)) for tune in tunes)) >= 0.2
    assert mean(0 < abs(move) <= 2 for move in every) > 0.25
    assert mean(abs(move) > 12 for move in every) < 0.03


def test_tunes_are_as_busy_as_peoples(tunes):
    assert shown("Notes in a bar", mean(len(bar) for tune in tunes for bar in tune)) >= 5


def test_a_tune_has_a_bar_that_comes_back_in_one_of_several_forms(tunes):
    def form(tune):
        units = [tuple(note[0] for note in bar) for bar in tune]
        return tuple(units.index(each) for each in units)

    assert mean(form(tune)[::2].count(0) >= 3 for tune in tunes) > 0.95
    assert mean(len({note[2] for bar in tune for note in bar}) >= 4 for tune in tunes) > 0.95
    endings = [tuple(bar[-1][2] for bar in tune[1::2] if bar) for tune in tunes]
    assert len({tuple(map(each.index, each)) for each in endings}) >= 6


@pytest.mark.parametrize("family", ["dnb", "dubstep", "uk_garage", "electro"])
def test_the_bass_lands_on_the_downbeat_within_a_stated_bound(family):
    landed = []
    for plan in songs(family):
        played = [bar for bar in bars(plan, "bass", 0, plan.bars) if bar]
        landed += [bar[0][0] == 0 for bar in played]
        low_end = plan.low_end_interaction
        assert low_end.policy == "bounded"
        assert 0 < low_end.longest_overlap_ms <= low_end.max_overlap_ms
    assert shown(f"Bass on beat 1, {family}", mean(landed)) >= 0.7


def leaves_the_scale(plan):
    peak = [each for each in plan.phrases if each.section_id == "peak"]
    used = {note for phrase in peak for chord in phrase.chords for note in chord.pitch_classes}
    return not any(used <= scale for scale in DIATONIC)


@pytest.mark.parametrize("family", ["house", "uk_garage", "lofi_hip_hop"])
def test_a_third_of_the_seeds_borrow_chords_and_say_so(family):
    plans = [song(family, seed, bars=8) for seed in range(FIRST, FIRST + 10 * (LAST + 1 - FIRST))]
    borrowing = list(filter(leaves_the_scale, plans))
    assert 1 / 3 <= shown(f"Borrowed chords, {family}", len(borrowing) / len(plans)) < 0.65
    assert all(any("the parts leave" in line for line in each.inferences) for each in borrowing)


def test_the_peak_brings_a_new_part():
    def brings_one(plan):
        peak = section(plan, "peak")
        earlier = (each for each in plan.sections if each.start_tick < peak.start_tick)
        return bool(set(peak.role_ids).difference(*(each.role_ids for each in earlier)))

    assert shown("The peak brings a part", mean(map(brings_one, songs()))) > 0.9


def test_something_changes_every_eight_bars():
    """A part or a drum comes or goes, or the tune or the chords are others. Fills do not count."""

    def sentence(plan, bar):
        heard = set()
        for role in plan.roles:
            played = bars(plan, role.id, bar * plan.bar_ticks, 6)
            if role.id == "percussion":
                heard |= {note[2] for each in played[1:] for note in each}
            elif role.id != "riser":
                heard |= {(role.id, note[2]) for each in played for note in each}
        return heard

    changes = [
        before != after
        for plan in songs()[::6]
        for before, after in pairwise(sentence(plan, bar) for bar in range(0, plan.bars - 7, 8))
    ]
    assert shown("Sentences that differ from the one before", mean(changes)) > 0.97


def test_the_upper_parts_have_their_own_registers():
    gaps = []
    for plan in songs():
        middles = [median(n[2] for n in line) for each in UPPER if (line := notes(plan, each))]
        gaps += [abs(a - b) for a, b in combinations(middles, 2)]
    assert shown("Upper parts 4 semitones or more apart", mean(gap >= 4 for gap in gaps)) > 0.9


@pytest.mark.parametrize("family", ["techno", "house", "trance", "edm", "dubstep", "hardstyle"])
def test_a_drop_comes_out_of_a_silence_with_an_impact(family):
    impact, reverse, crash = (drums()[name].note for name in ("impact", "reverse", "crash"))
    reverses = 0
    for plan in songs(family):
        drop, kit = section(plan, "peak").start_tick, notes(plan, "percussion")
        assert {pitch for start, _, pitch, _ in kit if start == drop} >= {impact, crash}
        reverses += any(s + d == drop for s, d, pitch, _ in kit if pitch == reverse)
        assert not [
            note
            for role in plan.roles
            if role.id not in ("riser", "texture")
            for note in notes(plan, role.id)
            if note[2] != reverse and note[0] < drop < note[0] + note[1] + plan.ppq
        ]
    assert reverses


def test_a_strict_brief_borrows_no_chord():
    for seed in range(10):
        assert not leaves_the_scale(song("house", seed, bars=8, brief="strictly in key"))


def rendered(family, seed, folder):
    render_score(to_score(song(family, seed, bars=None)), folder / "mix.wav")
    return folder / "mix.wav"


@pytest.mark.parametrize(("family", "seed"), [("techno", 505), ("house", 501)])
def test_the_spectrum_of_a_club_track_keeps_moving(tmp_path, family, seed):
    """Third octaves of the middle of the song, from each eight seconds to the next."""
    audio, rate = soundfile.read(rendered(family, seed, tmp_path), dtype="float32")
    body = audio[len(audio) // 10 : -len(audio) // 10].mean(axis=1)
    spans = body[: len(body) // (8 * rate) * 8 * rate].reshape(-1, 8 * rate)
    edges = (8 * 50 * 2 ** (np.arange(25) / 3)).astype(int)
    bands_db = 10 * np.log10(np.add.reduceat(abs(np.fft.rfft(spans)) ** 2, edges, axis=1)[:, :-1])
    bands_db = np.maximum(bands_db, bands_db.max(axis=0) - 25)
    assert shown("Change in 8 s", np.median(abs(np.diff(bands_db, axis=0)).mean(axis=1))) >= 1.25


def test_lofi_has_quiet_passages(tmp_path):
    measurement = analyze_file(rendered("lofi_hip_hop", 503, tmp_path)).measurement
    assert measurement.lra_lu >= 9
