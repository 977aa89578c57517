"""A MIDI file in outline: its parts, timing, key and chords."""

from collections.abc import Collection
from fractions import Fraction

import numpy as np

from tonewire.formats.midi.reader import MidiFile, MidiPart
from tonewire.music.analysis import KeyEstimate, find_chords, find_key
from tonewire.music.notes import NOTE, Notes
from tonewire.music.pitch import note_name
from tonewire.music.scales import Key
from tonewire_protocol.models.midi import (
    MidiChord,
    MidiKey,
    MidiLabel,
    MidiPartSummary,
    MidiSummary,
    MidiTempo,
)

_MAX_CHORD_BARS = 4096
_PROGRESSION_BARS = 16


def summarize_midi(midi: MidiFile, drums: Collection[MidiPart] | None = None) -> MidiSummary:
    """Unless they are given, the drums are the parts on their channel."""
    drums = {part for part in midi.parts if part.is_drums} if drums is None else drums
    pitched = [part.notes for part in midi.parts if part not in drums]
    notes = np.concatenate([np.empty(0, NOTE), *pitched])
    estimate = find_key(notes, midi.ticks_per_quarter)
    bars, bar_edges = _bars(midi)
    chords = _chords(notes, bar_edges, estimate.key) if estimate else []
    symbols = {chord.bar: chord.symbol for chord in chords if chord.bar <= _PROGRESSION_BARS}
    tempos = [MidiTempo(tick=tick, tempo_bpm=round(60e6 / us, 3)) for tick, us in midi.tempos]
    meters = [MidiLabel(tick=tick, text=f"{above}/{below}") for tick, above, below in midi.meters]
    # Of several changes at one tick, only the last takes effect.
    tempo_at = {tempo.tick: tempo.tempo_bpm for tempo in tempos}
    meter_at = {meter.tick: meter.text for meter in meters}
    warnings = list(midi.warnings)
    if len(set(tempo_at.values())) > 1:
        warnings.append("The tempo changes; `tempos` lists each.")
    if len(set(meter_at.values())) > 1:
        warnings.append("The meter changes; `meters` lists each.")
    if estimate and bars > _MAX_CHORD_BARS:
        warnings.append(f"Chords are given for the first {_MAX_CHORD_BARS:,} bars only.")
    return MidiSummary(
        format=midi.format,
        track_count=midi.track_count,
        ppq=midi.ticks_per_quarter,
        duration_ticks=midi.end_tick,
        duration_seconds=round(midi.duration_seconds, 6),
        bars=round(float(bars), 4),
        tempo_bpm=next(iter(tempo_at.values()), None),
        meter=next(iter(meter_at.values()), None),
        note_count=sum(len(part.notes) for part in midi.parts),
        parts=[_part(part, is_drums=part in drums) for part in midi.parts],
        key=_key(estimate) if estimate else None,
        progression=" ".join(symbols.get(bar + 1, "-") for bar in range(max(symbols, default=0))),
        chords=chords,
        tempos=tempos,
        meters=meters,
        markers=[MidiLabel(tick=tick, text=text) for tick, text in midi.markers],
        warnings=warnings,
    )


def _bars(midi: MidiFile) -> tuple[Fraction, list[int]]:
    """The length in bars, and the edges of the first bars. A new meter starts a new bar."""
    changes = [(0, 4, 4)]
    for change in midi.meters:
        if change[1:] != changes[-1][1:]:
            changes.append(change)
    count, edges = Fraction(0), [0]
    stops = [change[0] for change in changes[1:]] + [midi.end_tick]
    for (start, above, below), stop in zip(changes, stops, strict=True):
        bar_ticks = Fraction(4 * above * midi.ticks_per_quarter, below)
        count += (stop - start) / bar_ticks
        edge = Fraction(start)
        while edge < stop and len(edges) <= _MAX_CHORD_BARS:
            edge += bar_ticks
            edges.append(min(int(edge), stop))
    return count, edges


def _chords(notes: Notes, bar_edges: list[int], key: Key) -> list[MidiChord]:
    # Stretching every bar to one length lets bars of different meters be read together.
    bar_ticks = 1920
    even_edges = np.arange(len(bar_edges)) * bar_ticks
    even = notes.copy()
    ends = np.interp(notes["start_tick"] + notes["duration_ticks"], bar_edges, even_edges)
    even["start_tick"] = np.interp(notes["start_tick"], bar_edges, even_edges)
    even["duration_ticks"] = ends - even["start_tick"]
    return [
        MidiChord(
            bar=bar, symbol=found.chord.symbol(flats=key.uses_flats), confidence=found.confidence
        )
        for bar, found in enumerate(find_chords(even, bar_ticks, int(even_edges[-1]), key), 1)
        if found.chord
    ]


def _key(estimate: KeyEstimate) -> MidiKey:
    return MidiKey(
        name=str(estimate.key),
        root_pitch_class=estimate.key.root_pitch_class,
        scale=estimate.key.scale.id,
        confidence=estimate.confidence,
        in_key_share=estimate.in_key_share,
        alternatives={str(key): confidence for key, confidence in estimate.alternatives},
    )


def _part(part: MidiPart, *, is_drums: bool) -> MidiPartSummary:
    starts, pitches = part.notes["start_tick"], part.notes["pitch"]
    released = np.searchsorted(np.sort(starts + part.notes["duration_ticks"]), starts, "right")
    extremes = (int(pitches.min()), int(pitches.max()))
    return MidiPartSummary(
        track=part.track,
        channel=part.channel,
        name=part.name,
        drums=is_drums,
        note_count=len(starts),
        range=" to ".join(f"{note_name(pitch)} ({pitch})" for pitch in extremes),
        polyphony=int((np.arange(1, len(starts) + 1) - released).max()),
    )
