"""What a brief states. Nothing here is a default: the composer chooses those."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, get_args

from tonewire.music.meter import Meter
from tonewire_protocol.models.song_plan import SongRoleKind, SongSectionKind

MIN_TEMPO_BPM = 20
MAX_TEMPO_BPM = 300
MAX_BARS = 2048
MAX_DURATION_SECONDS = 1800
MAX_BRIEF_CHARACTERS = 8000

ROLE_KINDS: tuple[SongRoleKind, ...] = get_args(SongRoleKind.__value__)
"""In track order, which is also the order of writing: the bass must know the kick."""

CHARACTER_CONTROLS = ("brightness", "drive", "decay", "density", "space", "motion", "level")
"""Each runs from 0 to 1, where 0.5 is what the style would do."""


@dataclass(frozen=True)
class StyleName:
    family: str
    subgenre: str | None = None


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """What the composer can do. Build it once: the grammar caches its index by identity."""

    styles: Mapping[str, StyleName]
    """Every name of every style. Case, spaces, hyphens and `&`, `n` or `and` do not matter."""
    controls: frozenset[str]
    """A mood that needs any other control is reported as unresolved."""
    fillers: tuple[str, ...] = ()
    """Words that go without saying here, such as "soundscape" when planning one."""


@dataclass(frozen=True)
class SectionRequest:
    """A wish about a section. Whoever cannot honour it reports `text` as unresolved."""

    kind: SongSectionKind
    text: str
    occurrence: int | None = None
    """1 for "first drop", 2 for "second drop", -1 for "last drop"."""
    bars: int | None = None
    duration_seconds: float | None = None
    start_bar: int | None = None
    """One-based."""
    start_seconds: float | None = None
    size: Literal["long", "short"] | None = None
    omitted: bool = False
    included_roles: tuple[SongRoleKind, ...] = ()
    excluded_roles: tuple[SongRoleKind, ...] = ()


@dataclass(frozen=True)
class Brief:
    """Stated facts; None or empty means that nothing was said."""

    text: str = ""
    style: str | None = None
    subgenre: str | None = None
    tempo_bpm: float | None = None
    tempo_range_bpm: tuple[float, float] | None = None
    root_pitch_class: int | None = None
    scale: str | None = None
    meter: Meter | None = None
    bars: int | None = None
    duration_seconds: float | None = None
    """With `bars` and no tempo, the two imply one."""
    seed: int | None = None
    loop: bool = False
    """A loop was asked for, not a song with a form."""
    progression: tuple[str, ...] = ()
    """Symbols for `music.chords.parse_chord`."""
    included_roles: tuple[SongRoleKind, ...] = ()
    excluded_roles: tuple[SongRoleKind, ...] = ()
    """Sorted, and for the whole song. "Only kick and bass" excludes all the others."""
    recipes: Mapping[SongRoleKind, str] = field(default_factory=dict)
    """A recipe id for each sound that was named, such as a reese bass."""
    characters: Mapping[SongRoleKind, Mapping[str, float]] = field(default_factory=dict)
    """What adjectives say of one role, by the names in `CHARACTER_CONTROLS`."""
    included_drums: tuple[str, ...] = ()
    excluded_drums: tuple[str, ...] = ()
    """Names from `music.drums`, for the whole song. The kick is a role, and is never here."""
    controls: Mapping[str, float] = field(default_factory=dict)
    """From 0 to 1."""
    strict_scale: bool = False
    """No note may leave the scale."""
    sections: tuple[SectionRequest, ...] = ()
    inferences: tuple[str, ...] = ()
    """Sentences that say how doubtful words were read, such as a corrected spelling."""
    unresolved_requests: tuple[str, ...] = ()
    """Literal parts of `text` that were not understood or cannot be done."""
