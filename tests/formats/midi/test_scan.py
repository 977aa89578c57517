"""The scanner runs as machine code with no index checks, so here it also runs with them."""

import os
import random
import struct
from contextlib import suppress

import numpy as np
import pytest

from tonewire import errors
from tonewire.formats.midi import scan
from tonewire.formats.midi.reader import decode_midi
from tonewire.formats.midi.summary import summarize_midi

ROUNDS = int(os.environ.get("TONEWIRE_STRESS_ROUNDS", "6"))
EDGES = bytes.fromhex("00 01 03 06 2f 3c 51 58 7f 80 81 90 99 b0 c0 d0 e0 f0 f1 f7 ff")
EVENTS = [
    bytes.fromhex(event)
    for event in (
        *("903c40", "9f7f7f", "992401", "803c00", "903c00", "3c40", "3c00", "7f7f", "05"),
        *("b0407f", "b04000", "b07b00", "e00040", "a03c10", "c005", "d005", "f00100", "f700"),
        *("ff5103 07a120", "ff5103 000001", "ff5103 ffffff", "ff5804 04021808", "ff5802 ff07"),
        *("ff5802 0100", "ff0302 ff00", "ff0600", "ff7f01 00", "ff2f00"),
    )
]
DELTAS = [bytes.fromhex(delta) for delta in ("00", "00", "00", "01", "60", "8300", "ffffff7f")]


class Checked:
    """An array that refuses an index below zero too, which numpy would count from the end."""

    def __init__(self, array):
        self._array = array

    def __len__(self):
        return len(self._array)

    def __getitem__(self, index):
        return int(self._array[self._checked(index)])

    def __setitem__(self, index, value):
        self._array[self._checked(index)] = value

    def _checked(self, index):
        assert min(index if isinstance(index, tuple) else [index]) >= 0
        return index


def track(chance):
    if chance.random() < 0.2:
        # Under running status, the most events that these bytes can hold fill every buffer.
        body = bytearray(b"\0" + chance.choice([b"\x90", b"\xb0", b"\xe0"]))
        body += b"\0".join([b"\x3c\x40"] * chance.randrange(1, 30))
    else:
        events = chance.choices(EVENTS, k=chance.randrange(24))
        body = bytearray(b"".join(chance.choice(DELTAS) + event for event in events))
    for _ in range(chance.choice([0, 0, 1, 3])):
        at = chance.randrange(len(body) + 1)
        new = chance.choices(chance.choice([EDGES, range(256)]), k=chance.randrange(3))
        body[at : at + chance.randrange(3)] = new
    return bytes(body[: chance.randrange(len(body) + 1)] if chance.random() < 0.2 else body)


def file_of(chance):
    tracks = [track(chance) for _ in range(chance.choice([1, 1, 2]))]
    division = chance.choice([1, 96, 480, 0x7FFF, 0xE728, 0xE301])
    header = b"MThd" + struct.pack(">IHHH", 6, chance.randrange(3), len(tracks), division)
    return header + b"".join(b"MTrk" + struct.pack(">I", len(body)) + body for body in tracks)


@pytest.mark.parametrize("meta_rows", [None, 2])
def test_no_file_makes_the_scanner_leave_the_readers_buffers(monkeypatch, meta_rows):
    compiled, faults = scan.scan_track, set()

    def checked_then_compiled(data, *buffers):
        for buffer in buffers[:2]:
            buffer[:64] = 0
        copies = [buffer[: scan.KEYS].copy() for buffer in buffers]
        fault = compiled.__wrapped__(*map(Checked, (data, *copies)))
        notes, totals = copies[0], copies[-1]
        assert totals[scan.NOTE_COUNT] + totals[scan.CONTROL_COUNT] <= len(notes)
        assert compiled(data, *buffers) == fault
        for buffer, copy in zip(buffers, copies, strict=True):
            assert np.array_equal(buffer[:64], copy[:64])
        faults.add(fault)
        return fault

    monkeypatch.setattr(scan, "scan_track", checked_then_compiled)
    if meta_rows:
        monkeypatch.setattr("tonewire.formats.midi.reader.MAX_MIDI_META_EVENTS", meta_rows)
    chance = random.Random(f"{meta_rows} {ROUNDS}")
    for _ in range(100 * ROUNDS):
        with suppress(errors.UnreadableFileError, errors.LimitExceededError):
            summarize_midi(decode_midi(file_of(chance)))
    assert faults == set(range(8)) - (set() if meta_rows else {scan.TOO_MANY_METAS})
