"""Silences at the end of a phrase, which all the roles agree on."""

from tonewire.compose.stream import Stream
from tonewire.compose.styles.model import Gap, GapGroup, Transitions
from tonewire_protocol.models.song_plan import SongPhrase, SongRoleKind, SongSectionKind

SENTENCE_BARS = 8

# So little plays in an intro that a longer gap would stop the song.
_INTRO_GAP_BEATS = 2
_GROUPS: dict[SongRoleKind, tuple[GapGroup, ...]] = {
    "kick": ("kick", "low", "drums", "all"),
    "percussion": ("drums", "all"),
    "bass": ("bass", "low", "music", "all"),
    "sub": ("bass", "low", "music", "all"),
    "texture": (),
    "riser": (),
}


def closing_gap(
    transitions: Transitions,
    stream: Stream,
    phrase: SongPhrase,
    kind: SongSectionKind,
    next_kind: SongSectionKind | None,
) -> Gap:
    """`stream` is the section's, so that no two sentences in a row end alike."""
    bars = phrase.number * phrase.bars
    if phrase.closes_section and (kind == "build" or next_kind == "peak"):
        return stream.choice(transitions.drops)
    ends_sentence = phrase.closes_section or bars % SENTENCE_BARS == 0
    if next_kind and ends_sentence and kind in ("intro", "development", "peak"):
        turns = stream.shuffled(transitions.turns)
        gap = turns[bars // SENTENCE_BARS % len(turns)]
        if kind == "intro" and not phrase.closes_section:
            return {group: min(beats, _INTRO_GAP_BEATS) for group, beats in gap.items()}
        return gap
    return {}


def silent_beats(gap: Gap, kind: SongRoleKind) -> int:
    return max((gap.get(group, 0) for group in _GROUPS.get(kind, ("music", "all"))), default=0)
