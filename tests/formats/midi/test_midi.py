import hashlib
import io
import json
import random
import struct
from contextlib import suppress
from dataclasses import replace

import mido
import numpy as np
import pytest

from tonewire.formats.midi.reader import decode_midi, read_midi
from tonewire.formats.midi.summary import summarize_midi
from tonewire.formats.midi.writer import encode_midi
from tonewire.music.notation import parse_notes
from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Span, Track
from tonewire_protocol.errors import (
    InvalidValueError,
    LimitExceededError,
    OutOfRangeError,
    UnreadableFileError,
)

AWKWARD_NAME = 'Bässe 低音 🎛 "x"\ny'


def score_of(rows, duration_ticks=1920, **options):
    track = Track("bass", AWKWARD_NAME, np.array(rows, NOTE), None, channel=3)
    return Score("Song", 500_000, (7, 8), duration_ticks, (track,), **options)


def timed(track):
    return list(zip(np.cumsum([event.time for event in track]).tolist(), track, strict=True))


def by_mido(content):
    return mido.MidiFile(file=io.BytesIO(content), charset="utf-8")


def file_of(*tracks, file_format=1, division=96):
    chunks = [bytes.fromhex(track) for track in tracks]
    header = b"MThd" + struct.pack(">IHHH", 6, file_format, len(tracks), division)
    return header + b"".join(b"MTrk" + struct.pack(">I", len(chunk)) + chunk for chunk in chunks)


def test_mido_reads_the_timing_names_and_markers():
    sections = (Span("intro", 0, 1680), Span("Höhepunkt", 1680, 13440))
    midi = by_mido(encode_midi(score_of([(0, 480, 60, 100)], 13440, sections=sections)))
    conductor = timed(midi.tracks[0])
    meter = next(event for _, event in conductor if event.type == "time_signature")
    assert (midi.type, meter.numerator, meter.denominator) == (1, 7, 8)
    assert midi.length == pytest.approx(14)
    assert [(tick, event.text) for tick, event in conductor if event.type == "marker"] == [
        (0, "intro"),
        (1680, "Höhepunkt"),
    ]
    assert midi.tracks[1].name == AWKWARD_NAME
    assert [timed(track)[-1][0] for track in midi.tracks] == [13440, 13440]


@pytest.mark.parametrize("seed", range(12))
def test_notes_survive_every_size_of_delta_time(seed):
    chance, rows, tick = random.Random(seed), [], 0
    for _ in range(seed * 4):
        tick += chance.choice([0, 1, 127, 128, 16383, 16384, 1 << 21])
        length = chance.choice([1, 127, 128, 20000])
        rows += [
            (tick, length, p, chance.randint(1, 127)) for p in sorted(chance.sample(range(128), 3))
        ]
        tick += length
    content = encode_midi(score_of(rows, tick + 5))
    events = timed(by_mido(content).tracks[1])
    assert [(t, e.note, e.velocity) for t, e in events if e.type == "note_on"] == [
        (start, pitch, velocity) for start, _, pitch, velocity in rows
    ]
    assert [(t, e.note) for t, e in events if e.type == "note_off"] == [
        (start + length, pitch) for start, length, pitch, _ in rows
    ]
    ours = decode_midi(content)
    assert [row for part in ours.parts for row in part.notes.tolist()] == rows
    assert ours.end_tick == events[-1][0] == tick + 5


def test_a_release_comes_before_a_note_on_the_same_tick():
    score = score_of([(0, 480, 60, 100), (480, 480, 60, 100)])
    midi = by_mido(encode_midi(score, timing=False))
    assert [event.bytes() for tick, event in timed(midi.tracks[1]) if tick == 480] == [
        [0x83, 60, 64],
        [0x93, 60, 100],
    ]
    assert [event.type for event in midi.tracks[0]] == ["track_name", "end_of_track"]


@pytest.mark.parametrize(
    "row", [(-1, 5, 60, 9), (0, 0, 60, 9), (1900, 21, 60, 9), (0, 5, 128, 9), (0, 5, 60, 0)]
)
def test_a_note_that_midi_cannot_hold_is_refused(row):
    with pytest.raises(OutOfRangeError):
        encode_midi(score_of([row]))


def test_a_note_inside_another_on_its_key_is_refused():
    with pytest.raises(InvalidValueError, match="inside another"):
        encode_midi(score_of([(0, 900, 60, 9), (100, 100, 60, 9)]))


def test_every_reference_file_reads_to_its_expected_notes(shared):
    folder = shared / "reference/midi"
    for name, expected in json.loads((folder / "expected.json").read_text())["files"].items():
        midi = read_midi(folder / name)
        rows = sorted(
            (part.track, start, part.channel, pitch, velocity)
            for part in midi.parts
            for start, _, pitch, velocity in part.notes.tolist()
        )
        lines = "".join(",".join(map(str, row)) + "\n" for row in rows)
        assert hashlib.sha256(lines.encode()).hexdigest() == expected["note_ons_sha256"], name
        summary = summarize_midi(midi)
        assert (summary.format, summary.track_count, summary.ppq, summary.duration_ticks) == tuple(
            expected[field] for field in ("format", "tracks", "ppq", "end_tick")
        )


def test_untidy_notes_are_kept_and_explained():
    # Running status, an overlap on one key, a note of no length, a held note and a pedal.
    midi = decode_midi(file_of("00903c40 103c41 103c00 103c00 003e40 003e00 004040 10b0407f"))
    assert midi.parts[0].notes.tolist() == [
        (0, 32, 60, 64),
        (16, 32, 60, 65),
        (48, 1, 62, 64),
        (48, 16, 64, 64),
    ]
    assert len(midi.warnings) == 3


def test_wrappers_unknown_chunks_and_padding_change_nothing():
    plain = file_of("00903c40 60803c40 00ff2f00")
    for content in (
        b"RIFF\0\0\0\0RMIDdata\0\0\0\0" + plain,
        plain[:14] + b"XFIH\0\0\0\2hi" + plain[14:],
        plain + bytes(100),
    ):
        assert decode_midi(content).parts[0].notes.tolist() == [(0, 96, 60, 64)]


def test_a_file_timed_in_frames_keeps_its_seconds():
    assert decode_midi(file_of("00903c40 8f50803c40", division=0xE728)).duration_seconds == 2


def test_length_follows_tempo_and_meter_changes():
    content = file_of("8300ff51030f4240 00ff580403021808 8440ff2f00")
    summary = summarize_midi(decode_midi(content))
    assert (summary.bars, summary.duration_seconds) == (3, by_mido(content).length)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"<html>", "not a MIDI file"),
        (file_of("003c40"), "no status byte, in track 0 at byte 22"),
        (file_of("00903c"), "cut short"),
        (file_of("0090ff40"), "over 127"),
        (file_of("ffffffff7f903c40"), "longer than four bytes"),
        (file_of("00ff01ffffff7f"), "cut short"),
        (file_of("00ff5103000000"), "impossible"),
        (file_of("00ff2f00 00903c40"), "follow the end"),
        (file_of("00ff2f00", division=0), "time division"),
        (file_of("00ff2f00") + file_of("00903c40")[14:], "more than the 1 tracks"),
    ],
)
def test_damage_is_named(content, cause):
    with pytest.raises(UnreadableFileError, match=cause):
        decode_midi(content)


def test_a_file_cut_anywhere_is_refused_and_changed_bytes_never_crash():
    content = encode_midi(score_of([(tick * 200, 150, 60 + tick, 99) for tick in range(9)]))
    for size in range(len(content)):
        with pytest.raises(UnreadableFileError):
            decode_midi(content[:size])
    chance = random.Random(2)
    for _ in range(400):
        changed = bytearray(content)
        changed[chance.randrange(len(content))] = chance.randrange(256)
        with suppress(UnreadableFileError, LimitExceededError):
            assert summarize_midi(decode_midi(bytes(changed))).note_count <= 18


def test_a_loop_is_summarised_through_every_face(face, tmp_path):
    chords = parse_notes("F#2+A2+C#3:1 D2+F#2+A2 B1+D2+F#2 C#2+E2+G#2").notes
    drums = parse_notes("kick:1/4*16").notes
    tracks = (Track("keys", "Keys", chords, None), Track("kick", "Kick", drums, None, channel=9))
    path = tmp_path / "loop.mid"
    path.write_bytes(encode_midi(replace(score_of([], 7680), meter=(4, 4), tracks=tracks)))
    summary = face.call("grid_midi_summarize", path=str(path))
    assert (summary["tempo_bpm"], summary["bars"], summary["note_count"]) == (120, 4, 28)
    assert (summary["key"]["name"], summary["progression"]) == ("F# minor", "F#m D Bm C#m")
    assert [(part["drums"], part["polyphony"]) for part in summary["parts"]] == [
        (False, 3),
        (True, 1),
    ]
    path.write_bytes(path.read_bytes()[:-3])
    with pytest.raises(UnreadableFileError, match="cut short"):
        face.call("grid_midi_summarize", path=str(path))
