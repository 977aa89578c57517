"""A MIDI file in outline, with what a song would make of it."""

from contextlib import suppress
from pathlib import Path

from tonewire.compose.loops.hearing import Wishes, hear, is_drums
from tonewire.formats.midi.loop import played_midi
from tonewire.formats.midi.reader import read_midi
from tonewire.formats.midi.summary import summarize_midi
from tonewire.music.meter import ticks_in_bar
from tonewire_protocol.errors import InvalidInputError, LimitExceededError
from tonewire_protocol.models.midi import MidiLoopPart, MidiSummary

_MOST_NOTES = 5_000


def summarize_loop(path: Path) -> MidiSummary:
    midi, drums, loop = read_midi(path), None, None
    if 0 < sum(len(part.notes) for part in midi.parts) <= _MOST_NOTES:
        # What cannot be a loop still has an outline.
        with suppress(InvalidInputError, LimitExceededError):
            played = played_midi(midi, path.name)
            bar_ticks = ticks_in_bar(*played.meter or (4, 4))
            kits = {(e.number, e.channel) for e in played.tracks if is_drums(e, played, bar_ticks)}
            drums = {part for part in midi.parts if (part.track, part.channel) in kits}
            loop = [
                MidiLoopPart(
                    role=part.kind,
                    name=part.name or None,
                    bars=part.loop.length_ticks // bar_ticks,
                    note_count=len(part.loop.notes),
                )
                for part in hear(played, Wishes(played.tracks, bar_ticks), [])
            ]
    return summarize_midi(midi, drums).model_copy(update={"loop": loop})
