"""Where a looped role plays. Nothing here depends on what its loop holds."""

from tonewire.compose.parts.gaps import SENTENCE_BARS
from tonewire.compose.role_kinds import DRUM_KINDS
from tonewire.compose.sketch import Passage, Sketch
from tonewire_protocol.models.song_plan import SongRole, SongRoleKind

_EVERYWHERE = "intro development break build peak outro"
# Written as a style's `plays` is. Every part plays in every peak.
_RULES: dict[SongRoleKind, str] = {
    "bass": "intro>0.7 development peak outro<0.49",
    "sub": "development peak outro<0.49",
    "acid": "development>0.3 break>0.5 build peak",
    "chords": "intro>0.5 development break build peak outro<0.5",
    "pad": "intro>0.5 development>0.5 break build peak outro",
    "arpeggio": "development>0.3 break>0.5 build peak outro<0.3",
    "lead": "development>0.49 break build peak",
    "vocal": "development>0.3 break peak",
    "counter": "break>0.5 build peak",
    "texture": _EVERYWHERE,
    "riser": "build peak>0.9",
}
_DRUMS_RULE = "development build peak outro"
# The first of these that the user has given is what the song is known by, so it opens the song.
_OPENERS: tuple[SongRoleKind, ...] = ("chords", "pad", "arpeggio", "acid", "lead", "vocal")
_OPENER_RULE = "intro development break build peak outro<0.49"
_RESTING_KINDS = ("lead", "chords", "vocal", "arpeggio", "acid", "pad")


def rule_for(sketch: Sketch, role: SongRole, passage: Passage, section_bars: int) -> str:
    """The sections in which the role plays, or none if this phrase is its turn to rest."""
    loop = role.loop
    assert loop
    if loop.section_ids is not None:
        return _EVERYWHERE if passage.phrase.section_id in loop.section_ids else ""
    if not loop.arranged:
        return _EVERYWHERE
    if role.kind in DRUM_KINDS:
        # The style says whether a song opens on its drums.
        words = sketch.style.parts[role.kind].plays.split()
        return " ".join([_DRUMS_RULE, *(each for each in words if each.startswith("intro"))])
    kinds = {each.kind for each in sketch.roles.values() if each.loop and each.loop.arranged}
    if role.kind == _resting_kind(sketch, kinds, passage, section_bars):
        return ""
    opener = next((kind for kind in _OPENERS if kind in kinds), None)
    return _OPENER_RULE if role.kind == opener else _RULES[role.kind]


def _resting_kind(
    sketch: Sketch, kinds: set[SongRoleKind], passage: Passage, section_bars: int
) -> str | None:
    """In a long stretch one part drops out for a sentence, so that its return is heard."""
    sentence = (passage.phrase.number - 1) * sketch.phrase_bars // SENTENCE_BARS
    left = (section_bars - 1) // SENTENCE_BARS - sentence
    turns = [kind for kind in _RESTING_KINDS if kind in kinds]
    if passage.kind not in ("development", "peak") or not turns or not sentence or left % 3 != 1:
        return None
    is_alone = len(turns) == 1 and passage.kind == "peak"
    return None if is_alone else turns[left // 3 % len(turns)]
