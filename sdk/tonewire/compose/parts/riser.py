"""Parts with no tune: sweeps into and out of a section, and beds of noise."""

from tonewire.compose.parts.frame import Frame
from tonewire.music.notes import Note

_BUILD_BARS = 8
_SHORT_BARS = 2
_BARS_BETWEEN_SWEEPS = 16


def write_riser(frame: Frame) -> list[Note]:
    """A note that reaches the phrase's end is a rise; any other is a fall."""
    phrase, kind, bar_ticks = frame.phrase, frame.section_kind, frame.ticks[frame.bar_steps]
    pitch, soft = _tonic(frame), frame.velocity * 3 // 4
    notes = []
    falls = phrase.number == 1 and kind in ("break", "peak") and not frame.stands_alone
    if falls and phrase.bars > _SHORT_BARS:
        notes.append(Note(0, _SHORT_BARS * bar_ticks, pitch, soft))
    if phrase.closes_section:
        # A build takes over from a break without a join.
        rises = (kind, frame.next_kind) != ("break", "build")
    else:
        is_body = kind in ("development", "peak")
        rises = is_body and (frame.first_bar + phrase.bars) % _BARS_BETWEEN_SWEEPS == 0
    if rises:
        longest = _BUILD_BARS if frame.leads_to_drop else _SHORT_BARS
        bars = max(min(longest, phrase.bars - _SHORT_BARS * len(notes)) >> frame.layer, 1)
        velocity = frame.velocity if frame.leads_to_drop else soft
        notes.append(Note((phrase.bars - bars) * bar_ticks, bars * bar_ticks, pitch, velocity))
    return notes


def write_texture(frame: Frame) -> list[Note]:
    return [Note(0, frame.ticks[-1], _tonic(frame), frame.velocity)]


def _tonic(frame: Frame) -> int:
    return frame.low + (frame.tonality.tonic_pitch_class - frame.low) % 12
