"""The shape of a style file. common.toml explains it for those who write one."""

from typing import Annotated, Literal, TypeAlias

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tonewire_protocol.models.song_plan import SongRoleKind, SongSectionKind

LowEnd: TypeAlias = Literal["clear", "bounded", "duck"]
ContourName: TypeAlias = Literal[
    "song", "call", "hammer", "riff", "pedal", "octave", "chop", "broken"
]
GapGroup: TypeAlias = Literal["kick", "bass", "low", "drums", "music", "all"]
Gap: TypeAlias = dict[GapGroup, int]
"""For how many of a phrase's last beats each group of roles is silent."""

Steps: TypeAlias = Annotated[
    str,
    Field(pattern=r"^[-Xxo?,;rt._!1-8vba*| ]+$"),
    AfterValidator(lambda text: text.replace(" ", "").replace("|", "")),
]
"""One symbol for each sixteenth note."""


class _Data(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class DrumLine(_Data):
    patterns: tuple[Steps, ...]
    velocity: int
    chance: float = 1
    from_energy: float = 0
    late_ticks: int = 0
    fills_in: bool = False


class RoleStyle(_Data):
    chance: float = 1
    plays: str
    recipes: tuple[str, ...]
    controls: dict[str, float] = {}
    register_: tuple[int, int] = Field(alias="register")
    velocity: int = 100
    gate_ratio: float = 0.65
    motion: float = 0
    sweeps: bool = False
    patterns: tuple[Steps, ...] = ()
    honours: tuple[str, ...] = ()
    """Words of a brief that every one of the patterns already lives up to."""
    turns: tuple[Steps, ...] = ()
    doubles: SongRoleKind | None = None
    """The kind whose rhythm it plays, in place of patterns of its own."""
    switch_up: bool = False
    has_verse: bool = False
    hooks: tuple[str, ...] = ()
    sentences: tuple[Annotated[str, Field(pattern=r"^[A-EV]{4}$")], ...] = ()
    pool: str = "1"
    slide: float = 0
    accent: int = 6
    shapes: tuple[str, ...] = ()
    spread: bool = False
    strum_ticks: int = 0
    lanes: dict[str, DrumLine] = {}
    extra_lanes: tuple[dict[str, DrumLine], ...] = ()
    """What each further percussion role plays."""
    spare_lanes: dict[str, DrumLine] = {}
    """For drums that play only if a brief asks for them."""
    fills: tuple[dict[str, Steps], ...] = ()
    roll: str = ""
    crash: bool = False

    def spare_lane(self, drum: str) -> DrumLine | None:
        found = (lanes[drum] for lanes in (*self.extra_lanes, self.spare_lanes) if drum in lanes)
        return next(found, None)


class Hook(_Data):
    contour: ContourName
    patterns: tuple[Steps, ...]


class Transitions(_Data):
    drops: tuple[Gap, ...]
    turns: tuple[Gap, ...]
    impacts: bool
    reverses: float
    throws: float
    sweeps: float


class Harmony(_Data):
    tones: int
    minor: tuple[str, ...]
    minor_lift: tuple[str, ...]
    major: tuple[str, ...]
    major_lift: tuple[str, ...]
    borrowing: float
    minor_borrowed: tuple[str, ...]
    major_borrowed: tuple[str, ...]


class Style(_Data):
    id: str
    family: str
    name: str
    summary: str
    aliases: tuple[str, ...]
    tempo_bpm: tuple[int, int]
    default_seconds: int
    scales: tuple[str, ...]
    swing: tuple[float, float]
    low_end: LowEnd
    overlap_beats: int
    dynamics_db: float
    beat_priority: tuple[int, int, int, int]
    phrase_bars: int = 8
    forms: tuple[str, ...]
    section_names: dict[SongSectionKind, str] = {}
    energy: dict[SongSectionKind, tuple[float, float]]
    saves: tuple[SongRoleKind, ...]
    main_tune: Literal["lead", "vocal"]
    upper_parts: int
    rests: tuple[str, ...]
    transitions: Transitions
    harmony: Harmony
    hooks: dict[str, Hook]
    parts: dict[str, RoleStyle]
