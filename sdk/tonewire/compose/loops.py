"""The user's own notes: reading them, and hearing their key, chords and swing."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path
from statistics import median_low

import numpy as np

from tonewire.compose.assembly import check_note_count, check_repeats
from tonewire.compose.brief.model import MAX_BARS
from tonewire.compose.harmony import Held, chord_on
from tonewire.compose.sketch import UNPITCHED_KINDS
from tonewire.compose.steps import STEP_TICKS
from tonewire.compose.writing import looped
from tonewire.formats.midi.loop import read_midi_loop
from tonewire.formats.midi.reader import MidiFile
from tonewire.music import PPQ
from tonewire.music.analysis import ChordEstimate, find_chords, find_key
from tonewire.music.drums import drum_at, drums
from tonewire.music.meter import Meter
from tonewire.music.notation import parse_notes
from tonewire.music.notes import NOTE, Note, Notes, from_rows, listed, place
from tonewire.music.pitch import note_name
from tonewire.music.scales import Key
from tonewire_protocol.errors import (
    ConflictError,
    EmptyError,
    InvalidInputError,
    NotFoundError,
    OutOfRangeError,
)
from tonewire_protocol.models.song import SongPart
from tonewire_protocol.models.song_plan import SongLoop, SongLoopAnalysis, SongRoleKind

_GENERAL_MIDI_KICKS = (drums()["kick"].note, drums()["kick_2"].note)
_HIGHEST_BASS = 52
_MAX_LAYERS = 8
_SURE_CONFIDENCE = 0.5
# A played note may ring this far into the next bar without adding that bar to the loop.
_OVERHANG_TICKS = 2 * STEP_TICKS


@dataclass
class Loops:
    """Every loop of a request, with the tempo and meter that their files state."""

    roles: list[tuple[SongRoleKind, SongLoop]] = field(default_factory=list)
    meter: Meter = field(default_factory=Meter)
    tempo_bpm: float | None = None
    remarks: list[str] = field(default_factory=list)

    @property
    def length_ticks(self) -> int:
        return max((loop.length_ticks for _, loop in self.roles), default=0)

    def pitched_notes(self) -> Notes:
        """All that carries harmony, repeated to the length of the longest loop."""
        pitched = (loop for kind, loop in self.roles if kind not in UNPITCHED_KINDS)
        notes = [note for loop in pitched for note in looped(loop, 0, self.length_ticks)]
        return np.array(sorted(notes, key=place), NOTE)

    def swing(self) -> float | None:
        """How late the loops play their second sixteenths, if they play enough of them."""
        bar_ticks = self.meter.bar_ticks()
        delays = [
            delay
            for _, loop in self.roles
            for start, _, _, _ in loop.notes
            if -10
            <= (delay := start % bar_ticks % (2 * STEP_TICKS) - STEP_TICKS)
            <= STEP_TICKS // 2
        ]
        return round(max(median_low(delays), 0) * 2 / STEP_TICKS, 2) if len(delays) >= 3 else None


def read_loops(
    parts: Sequence[SongPart], stated_meter: Meter | None, excluded: Collection[str]
) -> Loops:
    for part in parts:
        if sum(each is not None for each in (part.notes, part.midi_path, part.tick_notes)) != 1:
            raise InvalidInputError(
                "Each part takes exactly one of notes, midi_path and tick_notes", fields=["parts"]
            )
    files = {part.midi_path: read_midi_loop(part.midi_path) for part in parts if part.midi_path}
    loops = Loops(meter=stated_meter or Meter())
    for path, file in reversed(files.items()):
        if file.tempos:
            loops.tempo_bpm = round(60e6 / file.tempos[0][1], 3)
        if file.meters and not stated_meter:
            loops.meter = _file_meter(file, path)
        loops.remarks += [f"{path.name}: {warning}" for warning in file.warnings]
    for path, file in files.items():
        for _, numerator, denominator in file.meters:
            if (meter := f"{numerator}/{denominator}") != str(loops.meter):
                loops.remarks.append(f"{path.name} is in {meter}, and the song in {loops.meter}.")
    for part in parts:
        if part.midi_path:
            file = files[part.midi_path]
            end_tick = file.end_tick * PPQ // file.ticks_per_quarter
            lines = list(_file_lines(file, part, loops.remarks))
        elif part.notes is not None:
            phrase = parse_notes(part.notes, meter=loops.meter)
            end_tick = phrase.length_ticks
            lines = [(part.role, listed(phrase.notes))]
        else:
            end_tick, lines = 0, [(part.role, from_rows(part.tick_notes or ()))]
        notes = [note for _, line in lines for note in line]
        length_ticks = _loop_length(notes, end_tick, part.bars, loops.meter.bar_ticks())
        for kind, line in lines:
            _add(
                loops,
                kind or _likely_kind(line, excluded),
                line,
                length_ticks,
                guessed=kind is None,
            )
    for _, loop in loops.roles:
        check_repeats(loop, loops.length_ticks)
    return loops


def _file_meter(file: MidiFile, path: Path) -> Meter:
    try:
        return Meter(*file.meters[0][1:])
    except InvalidInputError as error:
        raise type(error)(
            f"In {path}: {error.message}", fields=["parts"], next_step="State another meter."
        ) from None


def _file_lines(
    file: MidiFile, part: SongPart, remarks: list[str]
) -> Iterator[tuple[SongRoleKind | None, list[Note]]]:
    chosen = [each for each in file.parts if part.track in (None, each.track)]
    if file.parts and not chosen:
        tracks = ", ".join(map(str, sorted({each.track for each in file.parts})))
        raise NotFoundError(
            f"Track {part.track} of {part.midi_path} has no notes; these do: {tracks}",
            fields=["parts"],
        )
    moved = 0
    for each in chosen:
        notes = []
        for start, length, pitch, velocity in each.notes.tolist():
            first, last = (
                (tick * PPQ + file.ticks_per_quarter // 2) // file.ticks_per_quarter
                for tick in (start, start + length)
            )
            moved += any(tick * PPQ % file.ticks_per_quarter for tick in (start, length))
            notes.append(Note(first, max(last - first, 1), pitch, velocity))
        if each.is_drums and part.role is None:
            kicks = [note for note in notes if note.pitch in _GENERAL_MIDI_KICKS]
            others = [note for note in notes if note.pitch not in _GENERAL_MIDI_KICKS]
            if kicks:
                yield "kick", kicks
            if others:
                yield "percussion", others
        else:
            yield part.role, notes
    if moved:
        remarks.append(f"{moved} notes lay between our {PPQ} ticks a beat, and take the nearest.")


def _loop_length(notes: list[Note], end_tick: int, bars: int | None, bar_ticks: int) -> int:
    if not notes:
        raise EmptyError("A part has no notes", fields=["parts"])
    check_note_count(len(notes))
    for start, length, pitch, velocity in notes:
        if start < 0 or length < 1 or not 0 <= pitch <= 127 or not 1 <= velocity <= 127:
            raise OutOfRangeError(
                f"The note {[start, length, pitch, velocity]} needs a start from 0, a length "
                "from 1, a pitch from 0 to 127 and a velocity from 1 to 127",
                fields=["parts"],
            )
    struck_bars = max(note.start_tick for note in notes) // bar_ticks + 1
    if bars and bars < struck_bars:
        raise ConflictError(
            f"A part has notes in bar {struck_bars}, past its {bars} bars", fields=["parts"]
        )
    last_release = max(start + length for start, length, _, _ in notes)
    sounding_bars = -(-(last_release - _OVERHANG_TICKS) // bar_ticks)
    # Some programs end a file long after its clip, so only a short silence belongs to the loop.
    stated_bars = end_tick // bar_ticks if end_tick // bar_ticks <= 4 * struck_bars else 0
    bars = bars or max(struck_bars, sounding_bars, stated_bars)
    if max(bars, sounding_bars) > MAX_BARS:
        raise OutOfRangeError(f"A part is longer than {MAX_BARS} bars", fields=["parts"])
    return bars * bar_ticks


def _add(
    loops: Loops, kind: SongRoleKind, notes: list[Note], length_ticks: int, *, guessed: bool
) -> None:
    if twins := len(notes) - len(notes := list(set(notes))):
        loops.remarks.append(f"In your {kind}, {twins} notes are exact doubles, and sound once.")
    layers = _layers(notes)
    loops.roles += [(kind, SongLoop(length_ticks=length_ticks, notes=[*each])) for each in layers]
    if guessed:
        loops.remarks.append(f"A part with no role is played as the {kind}.")
    if moved := len(notes) - len(layers[0]):
        loops.remarks.append(
            f"In your {kind}, {moved} notes strike a key that still sounds, which one MIDI "
            f"channel cannot hold; they play unchanged on a further {kind} track."
        )
    foreign = sorted({note.pitch for note in notes if not drum_at(note.pitch)})
    if kind == "percussion" and foreign:
        loops.remarks.append(
            f"Your percussion keeps the notes {', '.join(map(str, foreign))}, "
            "which our kits may leave silent."
        )


def _layers(notes: list[Note]) -> list[list[Note]]:
    """The notes in as few lines as hold them with no key sounding twice at once."""
    layers: list[list[Note]] = [[] for _ in range(_MAX_LAYERS)]
    free_from = [[0] * _MAX_LAYERS for _ in range(128)]
    for note in sorted(notes, key=attrgetter("start_tick", "pitch", "duration_ticks", "velocity")):
        start, length, pitch, _ = note
        layer = next((at for at, tick in enumerate(free_from[pitch]) if tick <= start), None)
        if layer is None:
            raise ConflictError(
                f"{note_name(pitch)} sounds more than {_MAX_LAYERS} times at once in a part",
                fields=["parts"],
                next_step="End each note before its key is struck again.",
            )
        layers[layer].append(note)
        free_from[pitch][layer] = start + length
    return [layer for layer in layers if layer]


def _likely_kind(notes: list[Note], excluded: Collection[str]) -> SongRoleKind:
    kinds: tuple[SongRoleKind, ...] = ("lead", "arpeggio", "vocal", "acid")
    strokes = len({(start + STEP_TICKS // 2) // STEP_TICKS for start, _, _, _ in notes})
    if len({(start, pitch) for start, _, pitch, _ in notes}) >= 2 * strokes:
        is_held = median_low(note.duration_ticks for note in notes) > 3 * PPQ
        kinds = ("pad", "chords") if is_held else ("chords", "pad")
    elif median_low(note.pitch for note in notes) <= _HIGHEST_BASS:
        kinds = ("bass", "acid")
    return min(kinds, key=lambda kind: kind in excluded)


def hear_chords(loops: Loops, key: Key) -> tuple[list[Held], SongLoopAnalysis] | None:
    """The loops' chords in `key`. A bar without a clear one keeps the chord before."""
    notes = loops.pitched_notes()
    if not (heard := find_key(notes)):
        return None
    estimates = list(_chord_estimates(notes, loops, key))
    progression, chord = [], chord_on(key, 1, 3)
    for estimate in estimates:
        chord = estimate.chord or chord
        progression.append(Held(chord, estimate.end_tick - estimate.start_tick))
    hundredths = [round(100 * each.confidence) for each in estimates if each.chord] or [0]
    return progression, SongLoopAnalysis(
        key=str(heard.key),
        key_confidence=round(heard.confidence, 2),
        chords=[held.chord.symbol(flats=key.uses_flats) for held in progression],
        chord_confidence=sum(hundredths) // len(hundredths) / 100,
    )


def _chord_estimates(notes: Notes, loops: Loops, key: Key) -> Iterator[ChordEstimate]:
    """One chord for each bar, or two where each half is plainly a chord of its own."""
    bar_ticks = loops.meter.bar_ticks()
    bars = find_chords(notes, bar_ticks, loops.length_ticks, key)
    if loops.meter.numerator % 2:
        yield from bars
        return
    halves = find_chords(notes, bar_ticks // 2, loops.length_ticks, key)
    for bar, first, second in zip(bars, halves[::2], halves[1::2], strict=True):
        surely = min(first.confidence, second.confidence) > max(bar.confidence, _SURE_CONFIDENCE)
        yield from (first, second) if surely and first.chord != second.chord else (bar,)
