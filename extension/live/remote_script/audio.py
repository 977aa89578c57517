"""How an audio clip plays its file."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import parameters, spans
from .jobs import Job, until
from .kernel import Json
from .live_set import WAIT_SECONDS, LiveSet

if TYPE_CHECKING:
    from Live.Clip import Clip

_READING_SECONDS = 60.0
_SLACK_SECONDS = 1e-3
_SILENT_DB, _SLACK_DB = -70.0, 0.051
_HALVINGS = 16


def describe(clip: Clip) -> Json:
    described: Json = {
        "warped": bool(clip.warping),
        "gain_db": _gain_db(clip),
        "pitch_semitones": clip.pitch_coarse + clip.pitch_fine / 100,
    }
    if not clip.warping and clip.sample_length > 0:
        missing = _file_seconds(clip) - (clip.loop_end - clip.loop_start)
        described["is_whole"] = missing < _SLACK_SECONDS
    return described


def beats_left(clip: Clip) -> float:
    """How long an unwarped Arrangement clip can be."""
    return (_file_seconds(clip) - clip.loop_start) / spans.units_per_beat(clip)


def most_stretch(clip: Clip, write: Json) -> float:
    """How much longer a clip may get. Warping may take a file for twice its tempo."""
    is_warped = write.get("warped", clip.warping)
    pitch: float = describe(clip)["pitch_semitones"]
    wanted: float = write.get("pitch_semitones", pitch)
    fall = (0.0 if clip.warping else pitch) - wanted
    return float((2 if is_warped != clip.warping else 1) * (1 if is_warped else 2 ** (fall / 12)))


def adjust(live: LiveSet, clip: Clip, write: Json) -> None:
    if "gain_db" in write:
        # Live shows a gain only once it is set.
        low, high = (0.0, clip.gain) if write["gain_db"] < _gain_db(clip) else (clip.gain, 1.0)
        for _ in range(_HALVINGS):
            if abs(_gain_db(clip) - write["gain_db"]) < _SLACK_DB:
                break
            clip.gain = middle = (low + high) / 2
            low, high = (low, middle) if _gain_db(clip) > write["gain_db"] else (middle, high)
    if "pitch_semitones" in write:
        clip.pitch_coarse = coarse = round(write["pitch_semitones"])
        clip.pitch_fine = float(round(100 * (write["pitch_semitones"] - coarse)))
    if write.get("warped") and not clip.warping:
        clip.warping = True
    elif write.get("warped") is False:
        live.jobs.watch(_unwarp(live, clip))


def _unwarp(live: LiveSet, clip: Clip) -> Job:
    """Each switch has a tick to itself: both in one crashed Live before 12.1.5."""
    if clip.looping:
        with live.undo_step():
            spans.stop_looping(clip)
        yield
    if clip.warping:
        with live.undo_step():
            clip.warping = False
        # Until it shows, Live would take our seconds for beats.
        yield from until(lambda: not clip.warping, WAIT_SECONDS, "the clip unwarped")


def unwarp_whole(live: LiveSet, clip: Clip) -> Job:
    yield from _unwarp(live, clip)
    if clip.sample_length <= 0:
        yield from until(lambda: clip.sample_length > 0, _READING_SECONDS, "the file's length")
    with live.undo_step():
        # Warping may have moved the start to the first transient.
        clip.loop_start = 0.0
        clip.loop_end = _file_seconds(clip)


def _file_seconds(clip: Clip) -> float:
    return clip.sample_length / clip.sample_rate


def _gain_db(clip: Clip) -> float:
    level = parameters.quantity(clip.gain_display_string)
    return max(level.number, _SILENT_DB) if level else _SILENT_DB
