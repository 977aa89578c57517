"""What a saved track's clips play in a stretch of time, with their loops unrolled."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from operator import attrgetter

import numpy as np
from numpy.typing import NDArray

from tonewire.formats.clip_passes import EDGE_BEATS, FAR_BEATS, Pass, clip_passes
from tonewire.formats.midi.controls import SETTINGS
from tonewire.formats.midi.loop import MAX_LOOP_CONTROLS, MAX_LOOP_NOTES
from tonewire.formats.played_audio import audio_runs
from tonewire.music import PPQ
from tonewire.music.expression import (
    BEND,
    PRESSURE,
    TIMBRE,
    USUAL_BEND_SEMITONES,
    Expression,
    Moves,
)
from tonewire.music.notes import Note, place
from tonewire.music.played import AudioRun, PlayedTrack
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.bitwig_file import SavedClip, SavedLane, SavedNote, SavedPoint

_RAMP_STEP_TICKS = PPQ // 32
_WIDEST_BEND_SEMITONES = 96
_PASS_MOVES = 8
"""What one repeat of a clip or a lane counts for against the limit."""
_NOTE_CONTROLS = {"pitch": BEND, "pressure": PRESSURE, "timbre": TIMBRE}
_CONTROLS = {"midi:bend": BEND, "midi:pressure": PRESSURE} | {
    f"midi:cc/{number}": number for number in range(128) if number not in SETTINGS
}
_START = attrgetter("start_beats")


class Curve:
    """A lane's points, with straight lines between those that do not hold."""

    def __init__(self, points: Sequence[SavedPoint], centre: float = 0, scale: float = 1) -> None:
        times, values = np.clip([(e.time_beats, e.value) for e in points], -FAR_BEATS, FAR_BEATS).T
        self._times, self._values = np.maximum.accumulate(times), (values - centre) * scale
        spans = np.diff(self._times, append=self._times[-1])
        moves = (spans > EDGE_BEATS) & [not point.holds for point in points]
        rises = np.diff(self._values, append=0)
        self._slopes = np.divide(rises, spans, out=np.zeros(len(points)), where=moves)

    def at(self, times_beats: NDArray[np.float64]) -> NDArray[np.float64]:
        index = np.maximum(np.searchsorted(self._times, times_beats + EDGE_BEATS) - 1, 0)
        elapsed = np.maximum(times_beats - self._times[index], 0)
        return np.asarray(self._values[index] + self._slopes[index] * elapsed)

    def times(self, first_beats: float, last_beats: float) -> NDArray[np.float64]:
        """Enough places in a stretch to follow it by."""
        begin, end = np.searchsorted(self._times, (first_beats, last_beats))
        is_ramp = self._slopes[max(begin - 1, 0) : end].any()
        steps = np.arange(first_beats, last_beats, _RAMP_STEP_TICKS / PPQ) if is_ramp else ()
        return np.unique(np.concatenate(([first_beats], self._times[begin:end], steps)))


class Playback:
    """Tick 0 of what it gives is `first_beats`."""

    def __init__(self, name: str, first_beats: float, last_beats: float) -> None:
        self._name, self._first_beats, self._last_beats = name, first_beats, last_beats
        self._note_count = self._move_count = 0
        self.left_out: dict[str, None] = {}
        """What the notes that were played have, and a song does not."""

    def track(self, clips: Iterable[SavedClip], lanes: Iterable[SavedLane]) -> PlayedTrack:
        notes, of_notes = [], {}
        moves: dict[int, list[Moves]] = defaultdict(list)
        for number, curve in _curves(lanes):
            moves[number].append(
                self._moves(number, curve, Pass(self._first_beats, self._last_beats, 0))
            )
        for clip in (each for each in clips if not each.muted and each.notes):
            passes = list(self._passes(clip))
            for saved, heard in _heard(clip, passes):
                self._count(notes=1)
                notes.append(note := self._note(saved, heard))
                if expression := self._expression(saved, heard):
                    of_notes[place(note)] = expression
            for number, curve in _curves(clip.automation or ()):
                for each in passes:
                    moves[number].append(self._moves(number, curve, each))
                if passes and number == BEND:
                    end_tick = self._tick(passes[-1].last_beats + passes[-1].shift_beats)
                    moves[number].append(Moves(np.array([end_tick]), np.zeros(1)))
        expression = {number: _joined(each) for number, each in moves.items() if each}
        return PlayedTrack("", sorted(notes), expression=expression, note_expression=of_notes)

    def audio(self, clips: Iterable[SavedClip]) -> list[AudioRun]:
        runs: list[AudioRun] = []
        for clip in (each for each in clips if each.audio and not each.muted):
            for heard in self._passes(clip):
                for audio in clip.audio or ():
                    self._count(moves=len(audio.warps))
                    runs += audio_runs(audio, heard, self._first_beats)
        return runs

    def _passes(self, clip: SavedClip) -> Iterator[Pass]:
        loop = (clip.loop_start_beats, clip.loop_length_beats) if clip.loop_enabled else None
        length_beats = min(clip.length_beats, self._last_beats - clip.start_beats)
        if clip.start_beats + length_beats <= self._first_beats:
            return
        if loop and loop[1] > EDGE_BEATS:
            heard_beats = min(max(length_beats, 0), self._last_beats - self._first_beats)
            self._count(moves=_PASS_MOVES * int(heard_beats / loop[1]))
        for first, last, shift in clip_passes(
            clip.start_beats, length_beats, clip.play_start_beats, loop, self._first_beats
        ):
            if (first := max(first, self._first_beats - shift)) < last - EDGE_BEATS:
                yield Pass(first, last, shift)

    def _note(self, saved: SavedNote, heard: Pass) -> Note:
        if saved.chance is not None:
            self.left_out["the chance of notes"] = None
        self.left_out |= dict.fromkeys(f"some note {each}" for each in saved.unavailable or ())
        start_tick = self._tick(heard.first_beats + heard.shift_beats)
        length_ticks = max(self._tick(heard.last_beats + heard.shift_beats) - start_tick, 1)
        velocity = round(min(max(saved.velocity * 127, 1), 127))
        return Note(start_tick, length_ticks, saved.pitch, velocity)

    def _expression(self, saved: SavedNote, heard: Pass) -> Expression:
        found, start = {}, saved.start_beats
        own = Pass(heard.first_beats - start, heard.last_beats - start, heard.shift_beats + start)
        for each in saved.expressions or ():
            if each.kind not in _NOTE_CONTROLS:
                self.left_out["some note expressions"] = None
            elif each.points:
                number = _NOTE_CONTROLS[each.kind]
                found[number] = self._moves(number, Curve(each.points), own)
        return found

    def _moves(self, number: int, curve: Curve, heard: Pass) -> Moves:
        times = curve.times(heard.first_beats, heard.last_beats)
        self._count(moves=len(times) + _PASS_MOVES)
        ticks = np.rint((times + heard.shift_beats - self._first_beats) * PPQ).astype(np.int64)
        limits = (-_WIDEST_BEND_SEMITONES, _WIDEST_BEND_SEMITONES) if number == BEND else (0, 1)
        return Moves(ticks, curve.at(times).clip(*limits).round(3)).tidied()

    def _tick(self, time_beats: float) -> int:
        return round((time_beats - self._first_beats) * PPQ)

    def _count(self, notes: int = 0, moves: int = 0) -> None:
        self._note_count += notes
        self._move_count += moves
        if self._note_count > MAX_LOOP_NOTES or self._move_count > MAX_LOOP_CONTROLS:
            raise LimitExceededError(
                f"{self._name} plays over {MAX_LOOP_NOTES:,} notes or "
                f"{MAX_LOOP_CONTROLS:,} controller moves",
                fields=["parts"],
                next_step="Take fewer tracks or bars.",
            )


def is_controller(lane: SavedLane) -> bool:
    return lane.target in _CONTROLS


def _curves(lanes: Iterable[SavedLane]) -> Iterator[tuple[int, Curve]]:
    for lane in (each for each in lanes if each.points and is_controller(each)):
        number, low, high = _CONTROLS[lane.target], lane.minimum, lane.maximum
        if low is None or high is None:
            yield number, Curve(lane.points)
        elif number == BEND:
            yield (
                number,
                Curve(lane.points, (low + high) / 2, 2 * USUAL_BEND_SEMITONES / (high - low)),
            )
        else:
            yield number, Curve(lane.points, low, 1 / (high - low))


def _heard(clip: SavedClip, passes: Sequence[Pass]) -> Iterator[tuple[SavedNote, Pass]]:
    """Each note, and how much of it plays. One that is held into a pass is struck at its start."""
    notes = [note for note in clip.notes or () if not note.muted] if passes else []
    held: dict[float, list[SavedNote]] = {}
    for first, last, shift in passes:
        begin, end = (bisect_left(notes, each - EDGE_BEATS, key=_START) for each in (first, last))
        if first not in held:
            held[first] = [note for note in notes[:begin] if _is_held_into(note, first)]
        for note in (*held[first], *notes[begin:end]):
            start = max(note.start_beats, first)
            yield (
                note,
                Pass(start, max(min(note.start_beats + note.duration_beats, last), start), shift),
            )


def _is_held_into(note: SavedNote, time_beats: float) -> bool:
    """The mere tail of a note is not worth a new stroke."""
    left_beats = note.start_beats + note.duration_beats - time_beats
    return left_beats >= min(note.duration_beats / 2, 1) and left_beats > EDGE_BEATS


def _joined(pieces: Sequence[Moves]) -> Moves:
    ticks = np.concatenate([each.ticks for each in pieces])
    order = np.argsort(ticks, kind="stable")
    return Moves(ticks[order], np.concatenate([each.values for each in pieces])[order]).tidied()
