"""A piece of music laid out in time, with its instruments and mix.

A song plan and a host's project both become a `Score`. The renderer, the MIDI and DAWproject
writers and song delivery read nothing else, so they cannot disagree about what the music is.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.music import PPQ
from tonewire.music.notes import Notes

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

MixControl: TypeAlias = Literal["gain_db", "pan", "reverb_send", "delay_send"]


@dataclass(frozen=True)
class Span:
    """A named stretch of the score; the end is exclusive."""

    name: str
    start_tick: int
    end_tick: int


@dataclass(frozen=True)
class PatchParameter:
    """One parameter of one module in a track's patch."""

    module_id: str
    parameter_id: str


@dataclass(frozen=True, eq=False)
class Lane:
    """Automation that replaces its target's value, in the target's own unit.

    A patch parameter's unit is its native value. The value moves in a straight line to the next
    point unless `holds` is set for that point. The first and last values extend outwards.
    """

    target: PatchParameter | MixControl
    ticks: NDArray[np.int64]
    values: NDArray[np.float64]
    holds: NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Track:
    """One part: its notes, the patch that plays them, and its place in the mix."""

    id: str
    name: str
    notes: Notes
    patch: Patch | None
    """None when the track has no instrument, and so makes no sound."""
    channel: int = 0
    colour: str = "#808080"
    gain_db: float = 0.0
    pan: float = 0.0
    """From -1 (left) to 1 (right)."""
    reverb_send: float = 0.0
    """Linear amplitude from 0 to 1, taken after the fader; so is `delay_send`."""
    delay_send: float = 0.0
    duck_db: float = 0.0
    """How far the level dips, as a positive number, at each note of the ducking source."""
    muted: bool = False
    lanes: tuple[Lane, ...] = ()
    clips: tuple[Span, ...] = ()
    """How a DAW should cut the notes into clips. Empty means one clip for each section."""

    def mix_lane(self, control: MixControl) -> Lane | None:
        return next(
            (lane for lane in self.lanes if lane.target == control and len(lane.ticks)), None
        )


@dataclass(frozen=True, eq=False)
class Score:
    """Tracks on one timeline, at one tempo and in one meter."""

    title: str
    tempo_microseconds: int
    """The length of a quarter note."""
    meter: tuple[int, int]
    duration_ticks: int
    tracks: tuple[Track, ...]
    sections: tuple[Span, ...] = ()
    ticks_per_quarter: int = PPQ
    ducking_source_id: str | None = None
    """The track whose notes duck the others, even while it is muted."""
    duck_release_beats: float = 0.5
    """A dip is deepest at the note's start and recovers linearly in dB over this time."""

    @property
    def ducking_source(self) -> Track | None:
        return next((track for track in self.tracks if track.id == self.ducking_source_id), None)

    @property
    def tempo_bpm(self) -> float:
        return 60e6 / self.tempo_microseconds

    @property
    def seconds_per_tick(self) -> float:
        return self.tempo_microseconds / 1e6 / self.ticks_per_quarter

    @property
    def duration_seconds(self) -> float:
        return self.duration_ticks * self.seconds_per_tick

    @property
    def bar_ticks(self) -> int:
        numerator, denominator = self.meter
        return numerator * 4 * self.ticks_per_quarter // denominator
