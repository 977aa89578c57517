"""Parts with no tune: sweeps into a section, the fall that opens a break, and beds of noise."""

from tonewire.compose.parts.frame import Frame
from tonewire.music.notes import Note

_RISE_BARS = {"build": 8}
_SHORT_BARS = 2


def write_riser(frame: Frame) -> list[Note]:
    """A note that reaches the phrase's end is a rise; any other is a fall."""
    phrase, bar_ticks = frame.phrase, frame.ticks[frame.bar_steps]
    pitch = _tonic(frame)
    if frame.section_kind == "break":
        falls = phrase.number == 1 and phrase.bars > _SHORT_BARS
        return [Note(0, _SHORT_BARS * bar_ticks, pitch, frame.velocity)] if falls else []
    if not phrase.closes_section:
        return []
    bars = min(_RISE_BARS.get(frame.section_kind, _SHORT_BARS), phrase.bars)
    bars = max(bars >> frame.layer, 1)
    velocity = frame.velocity if frame.leads_to_drop else frame.velocity * 3 // 4
    return [Note((phrase.bars - bars) * bar_ticks, bars * bar_ticks, pitch, velocity)]


def write_texture(frame: Frame) -> list[Note]:
    return [Note(0, frame.ticks[-1], _tonic(frame), frame.velocity)]


def _tonic(frame: Frame) -> int:
    return frame.low + (frame.tonality.tonic_pitch_class - frame.low) % 12
