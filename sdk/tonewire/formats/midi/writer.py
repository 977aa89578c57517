"""A score as a type-1 MIDI file: a conductor track, then one track for each part."""

import struct
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.midi.codes import (
    BEND_RANGE_PARAMETER,
    CHANNEL_PRESSURE,
    CONTROL_CHANGE,
    DATA_ENTRY,
    DRUM_CHANNEL,
    END_OF_TRACK,
    MARKER,
    META,
    METER,
    NOTE_OFF,
    NOTE_ON,
    PARAMETER_COARSE,
    PARAMETER_FINE,
    PITCH_BEND,
    PROGRAM_CHANGE,
    TEMPO,
    TRACK_NAME,
    VOLUME,
)
from tonewire.music.expression import BEND, PRESSURE, Moves, bend_range_semitones
from tonewire.music.notes import Notes
from tonewire.music.score import Score, Track
from tonewire_protocol.errors import InvalidValueError, OutOfRangeError

_MAX_TICK = (1 << 28) - 1
_RELEASE_VELOCITY = 64
# An event is sorted as one integer: tick, then rank, then its three bytes. The ranks put a
# release first, so that a note starts on a free key, and bends and controllers before an attack.
_TICK_SHIFT = 26
_RELEASE, _CONTROL, _ATTACK = (rank << 24 for rank in range(3))
_NO_PARAMETER = 127


class GeneralVoice(NamedTuple):
    program: int | None
    """Zero-based. None is the drum kit, which has a channel of its own."""
    volume: int | None = None
    """None leaves the player's own, which is 100."""


def encode_midi(
    score: Score, *, timing: bool = True, voices: Mapping[str, GeneralVoice] | None = None
) -> bytes:
    """Encode every track, each ending at `duration_ticks`. Text is UTF-8.

    Without `timing`, tempo and meter are left out. `voices` says, by track id, how a General MIDI
    player is to play it.
    """
    _require_range("The length in ticks", score.duration_ticks, 0, _MAX_TICK)
    _require_range("Ticks per quarter note", score.ticks_per_quarter, 1, 0x7FFF)
    bodies = [_conductor(score, timing)]
    bodies += (
        _part(track, score.duration_ticks, voices[track.id] if voices else None)
        for track in score.tracks
    )
    pieces = [b"MThd", struct.pack(">IHHH", 6, 1, len(bodies), score.ticks_per_quarter)]
    for body in bodies:
        pieces += [b"MTrk", struct.pack(">I", len(body)), body]
    return b"".join(pieces)


def _conductor(score: Score, timing: bool) -> bytes:
    events = [(0, TRACK_NAME, score.title.encode(errors="replace"))]
    if timing:
        numerator, denominator = score.meter
        _require_range("The tempo in microseconds", score.tempo_microseconds, 1, 0xFFFFFF)
        events += [
            (0, TEMPO, score.tempo_microseconds.to_bytes(3)),
            (0, METER, bytes([numerator, denominator.bit_length() - 1, 96 // denominator, 8])),
        ]
    for section in sorted(score.sections, key=lambda section: section.start_tick):
        _require_range("A section's start", section.start_tick, 0, score.duration_ticks)
        events.append((section.start_tick, MARKER, section.name.encode(errors="replace")))
    return _meta_events([*events, (score.duration_ticks, END_OF_TRACK, b"")])


def _part(track: Track, duration_ticks: int, voice: GeneralVoice | None) -> bytes:
    if voice and voice.program is None:
        track = replace(track, channel=DRUM_CHANNEL)
    _require_range(f"The channel of {track.name}", track.channel, 0, 15)
    controls = (
        _control_events(number, moves, track.channel) for number, moves in track.expression.items()
    )
    ordered = np.concatenate([*_note_events(track, track.notes, duration_ticks), *controls])
    ordered.sort()
    last_tick = int(ordered[-1]) >> _TICK_SHIFT if len(ordered) else 0
    return (
        _meta_events([(0, TRACK_NAME, track.name.encode(errors="replace"))])
        + _bend_range(track)
        + (_voice_events(voice, track) if voice else b"")
        + _channel_events(ordered)
        + _meta_events([(duration_ticks - last_tick, END_OF_TRACK, b"")])
    )


def _note_events(track: Track, notes: Notes, duration_ticks: int) -> list[NDArray[np.int64]]:
    starts, lengths, pitches, velocities = (
        notes[column].astype(np.int64)
        for column in ("start_tick", "duration_ticks", "pitch", "velocity")
    )
    ends = starts + lengths
    _require_range(f"A note's start in {track.name}", starts, 0, duration_ticks)
    _require_range(f"A note's length in {track.name}", lengths, 1, duration_ticks)
    _require_range(f"A note's end in {track.name}", ends, 0, duration_ticks)
    _require_range(f"A pitch in {track.name}", pitches, 0, 127)
    _require_range(f"A velocity in {track.name}", velocities, 1, 127)
    by_pitch = np.argsort(pitches.astype(np.uint8), kind="stable")
    # Notes on one key read back first in, first out, so one inside another would change length.
    if np.any(np.diff((pitches << 32 | ends)[by_pitch]) < 0):
        raise InvalidValueError(
            f"In {track.name}, a note lies inside another of the same pitch; MIDI cannot hold that"
        )
    keys = pitches << 8 | track.channel << 16
    return [
        starts << _TICK_SHIFT | keys | velocities | (_ATTACK | NOTE_ON << 16),
        ends << _TICK_SHIFT | keys | (_RELEASE | NOTE_OFF << 16 | _RELEASE_VELOCITY),
    ]


def _control_events(number: int, moves: Moves, channel: int) -> NDArray[np.int64]:
    if number == BEND:
        steps = np.rint((moves.values / bend_range_semitones(moves) + 1) * 8192).clip(0, 16383)
        coarse, fine = np.divmod(steps.astype(np.int64), 128)
        message = PITCH_BEND << 16 | fine << 8 | coarse
    else:
        values = np.rint(moves.values * 127).astype(np.int64)
        is_pressure = number == PRESSURE
        message = (
            CHANNEL_PRESSURE << 16 | values << 8
            if is_pressure
            else CONTROL_CHANGE << 16 | number << 8 | values
        )
    events: NDArray[np.int64] = moves.ticks << _TICK_SHIFT | _CONTROL | channel << 16 | message
    return events


def _voice_events(voice: GeneralVoice, track: Track) -> bytes:
    if voice.program is None or not len(track.notes):
        return b""
    events = [0, PROGRAM_CHANGE | track.channel, voice.program]
    if voice.volume is not None and VOLUME not in track.expression:
        events += [0, CONTROL_CHANGE | track.channel, VOLUME, voice.volume]
    return bytes(events)


def _bend_range(track: Track) -> bytes:
    if BEND not in track.expression:
        return b""
    changes = (
        (PARAMETER_COARSE, 0),
        (PARAMETER_FINE, BEND_RANGE_PARAMETER),
        (DATA_ENTRY, bend_range_semitones(track.expression[BEND])),
        (PARAMETER_COARSE, _NO_PARAMETER),
        (PARAMETER_FINE, _NO_PARAMETER),
    )
    return b"".join(bytes([0, CONTROL_CHANGE | track.channel, *each]) for each in changes)


def _channel_events(ordered: NDArray[np.int64]) -> bytes:
    """Give each event a four-byte word, then insert the leading bytes of long delta times."""
    deltas = np.diff(ordered >> _TICK_SHIFT, prepend=0)
    long = np.flatnonzero(deltas > 0x7F)
    words = ((deltas & 0x7F) << 24 | ordered & 0xFFFFFF).astype(">u4").view(np.uint8)
    short = np.flatnonzero(words[1::4] >> 4 == CHANNEL_PRESSURE >> 4)
    if not len(long) and not len(short):
        return words.tobytes()
    # Pressure has one data byte, not two.
    words, places = np.delete(words, 4 * short + 3), 4 * long - np.searchsorted(short, long)
    septets = deltas[long, None] >> np.array([21, 14, 7])
    row, column = np.nonzero(septets)
    return np.insert(words, places[row], septets[row, column] & 0x7F | 0x80).tobytes()


def _meta_events(events: Iterable[tuple[int, int, bytes]]) -> bytes:
    encoded, now = bytearray(), 0
    for tick, kind, payload in events:
        encoded += _variable_length(tick - now) + bytes([META, kind])
        encoded += _variable_length(len(payload)) + payload
        now = tick
    return bytes(encoded)


def _variable_length(value: int) -> bytes:
    leading = [value >> shift & 0x7F | 0x80 for shift in (21, 14, 7) if value >> shift]
    return bytes([*leading, value & 0x7F])


def _require_range(what: str, values: int | NDArray[np.int64], low: int, high: int) -> None:
    array = np.asarray(values)
    if array.size and not low <= array.min() <= array.max() <= high:
        raise OutOfRangeError(f"{what} must be from {low:,} to {high:,} to be written as MIDI")
