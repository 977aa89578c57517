"""Roles that play the user's audio. A note's pitch says which slice of it is played."""

import math
from collections.abc import Iterable
from typing import Protocol

from tonewire.compose.places import Window
from tonewire.compose.sketch import Sketch
from tonewire.music.notes import Notes
from tonewire.music.scales import Key
from tonewire.music.score import AudioClip
from tonewire_protocol.errors import ConflictError, OutOfRangeError
from tonewire_protocol.models.song_plan import SongAudioLoop, SongFittedAudio

FULL_VELOCITY = 100
_MOST_SEMITONES = 24


class Fitter(Protocol):
    def fit(self, loop: SongAudioLoop, tempo_microseconds: int) -> SongFittedAudio: ...


def suiting_shift(own: Key, wanted: Key) -> int:
    """The fewest semitones that bring audio into a key. A minor loop suits its relative major."""
    thirds = 3 * (own.scale.is_minor - wanted.scale.is_minor)
    return (wanted.root_pitch_class - own.root_pitch_class - thirds + 6) % 12 - 6


def transpose_audio(
    sketch: Sketch, role_id: str, semitones: int, windows: Iterable[Window]
) -> None:
    audio = sketch.voices[role_id].audio
    assert audio
    playing = {each.phrase.id for each in sketch.passages() if role_id in each.cells}
    if playing - {each.passage.phrase.id for each in windows if each.is_whole}:
        raise ConflictError(
            f"The {role_id} is audio, which has one pitch for the whole song",
            fields=["target"],
            next_step="Give that place to a copy first, with duplicate and then remove_roles.",
        )
    if abs(total := audio.semitones + semitones) > _MOST_SEMITONES:
        raise OutOfRangeError(
            f"Audio moves up to {_MOST_SEMITONES} semitones, not {total:+d}",
            fields=["changes"],
        )
    sketch.update_voice(role_id, audio=audio.model_copy(update={"semitones": total}))


def refit(sketch: Sketch, fitter: Fitter) -> None:
    """Bring all audio to the song's tempo and to its role's pitch."""
    for role_id in sketch.roles:
        if audio := sketch.voices[role_id].audio:
            now = audio.fitted and (audio.fitted.tempo_microseconds, audio.fitted.semitones)
            if now != (sketch.tempo_microseconds, audio.semitones):
                made = fitter.fit(audio, sketch.tempo_microseconds)
                sketch.update_voice(role_id, audio=audio.model_copy(update={"fitted": made}))


def audio_clips(audio: SongAudioLoop, notes: Notes) -> tuple[AudioClip, ...]:
    """Slices that follow each other as they do in the file are one clip."""
    assert audio.fitted, "a plan's audio is fitted before it is kept"
    clips: list[AudioClip] = []
    rows = notes.tolist()
    for (start, length, number, velocity), following in zip(rows, [*rows[1:], None], strict=True):
        offset = number * audio.slice_ticks
        end = min(
            start + length,
            start + audio.length_ticks - offset,
            following[0] if following else math.inf,
        )
        gain_db = round(audio.fitted.gain_db + 20 * math.log10(velocity / FULL_VELOCITY), 2)
        clip = AudioClip(audio.fitted.digest, audio.name, start, int(end), offset, gain_db)
        last = clips[-1] if clips else None
        if last and (last.end_tick, last.offset_ticks + start - last.start_tick, last.gain_db) == (
            start,
            offset,
            gain_db,
        ):
            clips[-1] = last._replace(end_tick=clip.end_tick)
        elif clip.end_tick > start:
            clips.append(clip)
    return tuple(clips)
