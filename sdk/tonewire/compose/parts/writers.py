"""The writer for each kind of role."""

from collections.abc import Callable, Sequence

from tonewire.compose.parts.chords import write_arpeggio, write_chords
from tonewire.compose.parts.counter import write_counter
from tonewire.compose.parts.drums import write_kick, write_percussion
from tonewire.compose.parts.figures import recast
from tonewire.compose.parts.frame import Frame
from tonewire.compose.parts.hook import write_hook
from tonewire.compose.parts.lines import write_bass, write_line, write_sub
from tonewire.compose.parts.riser import write_riser, write_texture
from tonewire.music.notes import Note
from tonewire_protocol.models.song_plan import SongRoleKind

_WRITERS: dict[SongRoleKind, Callable[[Frame], list[Note]]] = {
    "kick": write_kick,
    "percussion": write_percussion,
    "bass": write_bass,
    "sub": write_sub,
    "acid": write_line,
    "chords": write_chords,
    "pad": write_chords,
    "arpeggio": write_arpeggio,
    "lead": write_hook,
    "vocal": write_hook,
    "counter": write_counter,
    "texture": write_texture,
    "riser": write_riser,
}


def write_part(frame: Frame, pitches: Sequence[int] | None = None) -> list[Note]:
    """The phrase's notes, in any order. They may overlap, and run past `frame.silent_from()`."""
    notes = recast(frame, _WRITERS[frame.kind](frame), pitches)
    if frame.ends_song and frame.phrase.bars * frame.phrase.number > 1:
        # The song lands on its last downbeat, strummed or not, and that rings out.
        landing = frame.ticks[frame.steps - frame.bar_steps + 1] + 2 * frame.part.strum_ticks
        return [note for note in notes if note.start_tick < landing]
    return notes
