"""Sweeps that lead into a section, and the fall that opens a break."""

from tonewire.compose.parts.frame import Frame
from tonewire.music.notes import Note

_RISE_BARS = {"build": 8}
_SHORT_BARS = 2


def write_riser(frame: Frame) -> list[Note]:
    """A note that reaches the phrase's end is a rise; any other is a fall."""
    phrase, bar_ticks = frame.phrase, frame.ticks[frame.bar_steps]
    pitch = frame.low + (frame.setting.root_pitch_class - frame.low) % 12
    if frame.section_kind == "break":
        falls = phrase.number == 1 and phrase.bars > _SHORT_BARS
        return [Note(0, _SHORT_BARS * bar_ticks, pitch, frame.velocity)] if falls else []
    if not phrase.closes_section:
        return []
    bars = min(_RISE_BARS.get(frame.section_kind, _SHORT_BARS), phrase.bars)
    velocity = frame.velocity if frame.leads_to_drop else frame.velocity * 3 // 4
    return [Note((phrase.bars - bars) * bar_ticks, bars * bar_ticks, pitch, velocity)]
