"""The kinds of role, and the groups in which the composer thinks of them."""

from typing import get_args

from tonewire_protocol.errors import InvalidValueError
from tonewire_protocol.models.song_plan import SongRoleKind

ROLE_KINDS: tuple[SongRoleKind, ...] = get_args(SongRoleKind.__value__)
"""In track order, which is also the order of writing: the bass must know the kick."""
DRUM_KINDS: tuple[SongRoleKind, ...] = ("kick", "percussion")
BASS_KINDS: tuple[SongRoleKind, ...] = ("bass", "sub")
TUNE_KINDS: tuple[SongRoleKind, ...] = ("lead", "vocal")
FIGURE_KINDS: tuple[SongRoleKind, ...] = ("chords", "arpeggio", "acid", "pad")
"""The upper parts that are not a tune, of which only a few can be told apart at once."""
TONELESS_KINDS: tuple[SongRoleKind, ...] = (*DRUM_KINDS, "texture", "riser")
"""These say nothing of the harmony."""


_ALSO_CALLED: dict[str, SongRoleKind] = {
    "arp": "arpeggio",
    "bassline": "bass",
    "chord": "chords",
    "melody": "lead",
    "perc": "percussion",
    "vox": "vocal",
}


def kind_called(word: str) -> SongRoleKind | None:
    """By its name or a usual short one, in the plural too."""
    names: dict[str, SongRoleKind] = {kind: kind for kind in ROLE_KINDS}
    names |= _ALSO_CALLED
    return names.get(word) or names.get(word.removesuffix("s"))


def role_kind(name: str, field: str) -> SongRoleKind:
    if kind := kind_called(name):
        return kind
    raise InvalidValueError(
        f"There is no role {name!r}",
        fields=[field],
        next_step=f"Choose from: {', '.join(ROLE_KINDS)}.",
    )
