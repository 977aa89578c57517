"""Set a sampled sound's level and balance by some of the very notes that it is to play."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np

from tonewire.audio.blocks import Floats
from tonewire.formats.live import instruments
from tonewire.formats.live.elements import Curve
from tonewire.formats.live.instruments import SampledSound, Zone
from tonewire.music.score import Score
from tonewire.render.dsp.lanes import RATE_HZ, Memory
from tonewire.render.strokes import Stroke, play_strokes
from tonewire.render.voices import TimedNotes
from tonewire.songs.live import tone
from tonewire.songs.live.curves import beat_seconds
from tonewire.songs.live.states import States

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch

_NOTE_COUNTS, _DRUM_NOTE_COUNT = (10, 48), 8
_USUAL_FRAMES = 20 * RATE_HZ
"""Short notes differ more by chance, and more of them fit into this."""
_LONGEST_FRAMES, _LONGEST_DRUM_FRAMES = 8 * RATE_HZ, RATE_HZ
_GOLDEN_STEP = 0.618034
"""Steps of it spread evenly, and fall in with no pattern's length."""
_PEAK = 10 ** (-1 / 20)


def released(audio: Memory, held_frames: int, seconds: float | None) -> Memory:
    """As Simpler ends it."""
    if seconds is None or held_frames >= audio.shape[1]:
        return audio
    after_seconds = np.arange(audio.shape[1] - held_frames, dtype=np.float32) / RATE_HZ
    gains = np.exp(after_seconds * float(-instruments.RELEASE_FALL_DB / 20 * np.log(10) / seconds))
    return np.hstack([audio[:, :held_frames], audio[:, held_frames:] * gains])


def calibrated(
    score: Score,
    patch: Patch,
    notes: TimedNotes,
    states: States,
    sound: SampledSound,
    *,
    is_drum: bool,
) -> tuple[SampledSound, float]:
    """It comes normalized, with how far out its worst octave band still is."""
    affordable = _USUAL_FRAMES / (np.mean(notes.ends - notes.starts) + RATE_HZ / 4)
    count = _DRUM_NOTE_COUNT if is_drum else int(np.clip(affordable, *_NOTE_COUNTS))
    chosen = notes[np.sort(np.argsort(np.arange(len(notes)) * _GOLDEN_STEP % 1)[:count])]
    moments = (chosen.starts + chosen.ends) / 2 / RATE_HZ / beat_seconds(score)
    longest = _LONGEST_DRUM_FRAMES if is_drum else _LONGEST_FRAMES
    strokes, made = [], []
    for start, end, pitch, velocity, beats in zip(
        *(each.tolist() for each in vars(chosen).values()), moments, strict=True
    ):
        zone = next(each for each in sound.zones if each.plays(pitch, round(127 * velocity)))
        speed = 1.0 if is_drum else 2 ** ((pitch - zone.root_key) / 12)
        ring = np.inf if sound.release_seconds is None else sound.release_seconds / 4 * RATE_HZ
        lasts = zone.audio.shape[1] / speed if zone.loop_start_frame is None else np.inf
        heard = max(int(min(end - start + ring, longest, lasts)), 1)
        settings = {target: float(lane.at(beats)) for target, lane in states.lanes.items()}
        strokes.append(Stroke(pitch, 127 * velocity, end - start, heard, start, settings))
        made.append(_as_simpler_plays(sound, zone, strokes[-1], speed, beats))
    wanted = [*map(tone.spectrum, play_strokes(score, patch, strokes))]
    # A note that was cut short stands for all of its length.
    weights = np.array([max(each.held_frames / longest, 1) for each in strokes])
    fix = tone.correction(weights @ made, weights @ wanted)
    zones = [replace(zone, audio=_tilted(zone, fix.tilt_db)) for zone in sound.zones]
    return normalized(replace(sound, zones=zones), fix.gain_db), fix.error_db


def _tilted(zone: Zone, tilt_db: Floats | None) -> Memory:
    """What follows a loop's end is its start, and filtering it so keeps the seam smooth."""
    if tilt_db is None:
        return zone.audio
    frames = zone.audio.shape[1]
    start = frames if zone.loop_start_frame is None else zone.loop_start_frame
    following = zone.audio[:, start : start + tone.RINGING_FRAMES]
    return tone.tilted(np.hstack([zone.audio, following]), tilt_db)[:, :frames]


def _at(setting: float | Curve, beats: Floats) -> float:
    return float(setting.at(beats)) if isinstance(setting, Curve) else setting


def _as_simpler_plays(
    sound: SampledSound, zone: Zone, stroke: Stroke, speed: float, beats: Floats
) -> Floats:
    release = sound.release_seconds and sound.release_seconds * speed
    audio, frames = zone.audio, round(stroke.heard_frames * speed)
    if zone.loop_start_frame is not None and frames > audio.shape[1]:
        loop = audio[:, zone.loop_start_frame :]
        audio = np.hstack([audio, *[loop] * ((frames - audio.shape[1]) // loop.shape[1] + 1)])
    audio = audio[:, :frames]
    thirds = tone.spectrum(released(audio, round(stroke.held_frames * speed), release), speed)
    steps = stroke.velocity - instruments.NEUTRAL_VELOCITY
    gain_db = _at(sound.gain_db, beats)
    gain_db += sound.velocity_amount * instruments.VELOCITY_DB_PER_STEP * steps
    passed = tone.low_passed(thirds, _at(sound.low_pass_hz, beats), sound.is_steep)
    return np.asarray(passed * 10 ** (gain_db / 10))


def normalized(sound: SampledSound, gain_db: float = 0.0) -> SampledSound:
    """With its samples just under full scale, and louder by `gain_db` as a whole."""
    gain = sound.gain_db
    gains_db = (gain.values if isinstance(gain, Curve) else np.array(gain)) + gain_db
    peak = max(1e-9, *(float(np.abs(zone.audio).max()) for zone in sound.zones))
    # A faint sound is raised only as far as Simpler can turn it down again.
    raise_db = min(-20 * np.log10(peak / _PEAK), instruments.MOST_GAIN_DB + gains_db.min())
    scale, gains_db = np.float32(10 ** (raise_db / 20)), (gains_db - raise_db).round(2)
    return replace(
        sound,
        zones=[replace(zone, audio=zone.audio * scale) for zone in sound.zones],
        gain_db=Curve(gain.beats, gains_db) if isinstance(gain, Curve) else float(gains_db),
    )
