"""Which stretch of a saved project a loop is taken from: bars, a marker's or a scene."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from tonewire.compose.limits import check_part_bars
from tonewire.formats.clip_passes import EDGE_BEATS
from tonewire.formats.project_bars import ProjectBars
from tonewire.music import PPQ
from tonewire.music.meter import ticks_in_bar
from tonewire.music.names import fold
from tonewire.system.wording import listing
from tonewire_protocol.errors import EmptyError, NotFoundError, OutOfRangeError
from tonewire_protocol.models.bitwig_file import SavedClip, SavedProject, SavedTrack

_BARS = re.compile(r"(?:bars? ?)?([0-9]{1,6})(?: ?(?:[-–]|to|\.\.) ?([0-9]{1,6}))?")
_SCENE = re.compile(r"scene ?([0-9]{1,6})")
_LONGEST_CYCLE_BARS = 64
_TOO_LONG_ADVICE = "Take some of its bars with `span`."


class SourceSpan(NamedTuple):
    first_beats: float
    last_beats: float
    meter: tuple[int, int]
    words: str
    scene_index: int | None = None
    is_stated: bool = False
    has_meter_changes: bool = False

    @property
    def bars(self) -> int | None:
        """None if it is not whole bars of one meter."""
        bars = (self.last_beats - self.first_beats) * self.meter[1] / (4 * self.meter[0])
        return (
            round(bars) if abs(bars - round(bars)) < 1e-3 and not self.has_meter_changes else None
        )

    def clips(self, track: SavedTrack) -> list[SavedClip]:
        """As they lie on the span's timeline: a launched loop runs for all of it."""
        if self.scene_index is None:
            return track.arranger_clips or []
        launched = (e for e in track.launcher_clips or () if e.scene_index == self.scene_index)
        return [_launched(clip, self.last_beats) for clip in launched]


def find_span(
    project: SavedProject, tracks: Sequence[SavedTrack], text: str | None, name: str
) -> SourceSpan:
    """Unless `text` says, it is all that the tracks play on the arranger, or their first scene."""
    bars = ProjectBars(project)
    placed = [clip for track in tracks for clip in track.arranger_clips or () if _plays(clip)]
    launched = [clip for track in tracks for clip in track.launcher_clips or () if _plays(clip)]
    end_beats = max((clip.start_beats + clip.length_beats for clip in placed), default=0)
    if text is None and placed:
        first = bars.at(max(min(clip.start_beats for clip in placed), 0))
        return _of_bars(bars, first, max(bars.ending_at(end_beats), first), end_beats)
    if text is None and launched:
        return _of_scene(bars, launched, min(clip.scene_index or 0 for clip in launched), name)
    if text is None:
        raise EmptyError(
            f"{name} has no clip that plays notes, or audio whose file is here", fields=["parts"]
        )
    typed, markers = " ".join(text.casefold().split()), project.markers or []
    scenes = [fold(scene) for scene in project.scenes or ()]
    if match := _BARS.fullmatch(typed):
        first, last = int(match[1]), int(match[2] or match[1])
        if not 0 < first <= last:
            raise OutOfRangeError(f"Bars count from 1 and upwards, so not {text}", fields=["parts"])
    elif marker := next((each for each in markers if fold(each.name) == fold(text)), None):
        later = (e.time_beats for e in markers if e.time_beats > marker.time_beats + EDGE_BEATS)
        first = bars.at(marker.time_beats)
        last = max(bars.ending_at(next(later, end_beats)), first)
    elif typed and fold(text) in scenes:
        return _of_scene(bars, launched, scenes.index(fold(text)), name)
    elif match := _SCENE.fullmatch(typed):
        return _of_scene(bars, launched, int(match[1]) - 1, name)
    else:
        named = filter(None, [*(each.name for each in markers), *(project.scenes or ())])
        raise NotFoundError(
            f"{name} has no place called {text!r}",
            fields=["parts"],
            next_step=f"Give one of: {listing(['bars such as 33-48', 'scene 2', *named], 24)}.",
        )
    return _of_bars(bars, first, last, math.inf)._replace(is_stated=True)


def _plays(clip: SavedClip) -> bool:
    return not clip.muted and (bool(clip.audio) or any(not e.muted for e in clip.notes or ()))


def _of_bars(bars: ProjectBars, first: int, last: int, end_beats: float) -> SourceSpan:
    check_part_bars(last - first + 1, _TOO_LONG_ADVICE)
    return SourceSpan(
        bars.start_beats(first),
        min(bars.start_beats(last + 1), end_beats),
        bars.meter(first),
        f"bars {first}-{last}" if last > first else f"bar {first}",
        has_meter_changes=len({bars.meter(bar) for bar in range(first, last + 1)}) > 1,
    )


def _of_scene(
    bars: ProjectBars, launched: Sequence[SavedClip], index: int, name: str
) -> SourceSpan:
    """It lasts until its loops come round together, if they soon do."""
    clips = [clip for clip in launched if clip.scene_index == index]
    if not clips:
        filled = (str(each + 1) for each in sorted({e.scene_index or 0 for e in launched}))
        raise EmptyError(
            f"Scene {index + 1} of {name} plays nothing; these do: {listing(filled, 24) or 'none'}",
            fields=["parts"],
        )
    meter = bars.meter(0)
    bar_ticks = max(ticks_in_bar(*meter), 1)
    beats = [clip.loop_length_beats if clip.loop_enabled else clip.length_beats for clip in clips]
    check_part_bars(max(beats) * PPQ / bar_ticks, _TOO_LONG_ADVICE)
    lengths = [max(round(each * PPQ), 1) for each in beats]
    loops = (ticks for ticks, clip in zip(lengths, clips, strict=True) if clip.loop_enabled)
    cycle = math.lcm(bar_ticks, *loops)
    if cycle > max(_LONGEST_CYCLE_BARS * bar_ticks, *lengths):
        cycle = bar_ticks
    return SourceSpan(
        0, -(-max(lengths) // cycle) * cycle / PPQ, meter, f"scene {index + 1}", index
    )


def _launched(clip: SavedClip, length_beats: float) -> SavedClip:
    if not clip.loop_enabled:
        return clip.model_copy(update={"start_beats": 0})
    # What comes before its loop is played only once, and so is no part of a loop.
    play_start_beats = max(clip.play_start_beats, clip.loop_start_beats)
    return clip.model_copy(
        update={
            "start_beats": 0,
            "length_beats": length_beats,
            "play_start_beats": play_start_beats,
        }
    )
