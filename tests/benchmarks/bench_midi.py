"""Writing and reading 200,000 notes against mido, and reading briefs."""

import io

import mido
import numpy as np

from tests.benchmarks.harness import Figure, best_seconds, speedup
from tonewire.compose.brief.model import StyleName, Vocabulary
from tonewire.compose.brief.parser import parse_brief
from tonewire.formats.midi.reader import decode_midi
from tonewire.formats.midi.writer import encode_midi
from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Track

TRACKS, NOTES_PER_TRACK = 8, 25_000


def make_score():
    """Half of the tracks are dense, and half have the long gaps that cost extra bytes."""
    chance, tracks = np.random.default_rng(0), []
    for index in range(TRACKS):
        steps = chance.choice([120, 240, 480] if index % 2 else [60, 120], NOTES_PER_TRACK)
        notes = np.zeros(NOTES_PER_TRACK, NOTE)
        notes["start_tick"] = np.cumsum(steps) - steps
        notes["duration_ticks"] = steps * 2 // 3
        notes["pitch"] = chance.integers(36, 96, NOTES_PER_TRACK)
        notes["velocity"] = chance.integers(1, 128, NOTES_PER_TRACK)
        tracks.append(Track(str(index), f"Part {index}", notes, None, channel=index))
    return Score("Benchmark", 500_000, (4, 4), 480 * NOTES_PER_TRACK, tuple(tracks))


def write_with_mido(score):
    midi = mido.MidiFile(ticks_per_beat=score.ticks_per_quarter)
    for track in score.tracks:
        events = []
        for start, length, pitch, velocity in track.notes.tolist():
            events += [(start, "note_on", pitch, velocity), (start + length, "note_off", pitch, 64)]
        messages, now = midi.add_track(track.name), 0
        for tick, kind, pitch, velocity in sorted(events):
            fields = {"channel": track.channel, "note": pitch, "velocity": velocity}
            messages.append(mido.Message(kind, time=tick - now, **fields))
            now = tick
    midi.save(file=io.BytesIO())


def run():
    score = make_score()
    content = encode_midi(score)
    yield speedup(
        "Write 200,000 notes as MIDI, against mido",
        lambda: encode_midi(score),
        lambda: write_with_mido(score),
        at_least=100,
        runs=2,
    )
    yield speedup(
        "Read 200,000 notes of MIDI, against mido",
        lambda: decode_midi(content),
        lambda: mido.MidiFile(file=io.BytesIO(content)),
        at_least=2,
        runs=2,
    )
    vocabulary = Vocabulary({"techno": StyleName("techno")}, frozenset({"brightness"}))
    text = "dark warehouse techno, 132 bpm, F# minor, 6 minutes, 16 bar intro, no vocals"
    yield Figure("Read a brief", best_seconds(lambda: parse_brief(text, vocabulary)) * 1e3, "ms")
