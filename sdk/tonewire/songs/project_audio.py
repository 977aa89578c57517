"""The audio tracks of a saved project, each as one recording at the project's tempo."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import PureWindowsPath

import numpy as np

from tonewire.audio.blocks import Block
from tonewire.audio.stretching import fitted
from tonewire.compose.loops.names import meaning_of
from tonewire.compose.loops.reading import tracks_of
from tonewire.music.meter import Meter
from tonewire.music.played import AudioRun, Played, PlayedAudio
from tonewire.music.scales import Key
from tonewire.render.dsp.lanes import RATE_HZ
from tonewire.songs.audio_parts import MAX_AUDIO_SECONDS, Recording, hear_recording
from tonewire.songs.project_files import ProjectFiles
from tonewire.songs.samples import Sample, has_sound
from tonewire_protocol.errors import EmptyError, LimitExceededError, TonewireError
from tonewire_protocol.models.song import SongPart

_USUAL_TEMPO_BPM = 120
_FADE_FRAMES = 96
_MOST_STRETCH, _MOST_SEMITONES = 8, 49
_FEWEST_FRAMES = 64


def project_recordings(
    parts: Sequence[SongPart], clips: Mapping[int, Played], meter: Meter | None, said: list[str]
) -> Iterator[tuple[SongPart, Recording]]:
    """A part for each audio track that `parts` take. One that cannot be used is named in `said`."""
    keys: dict[Played, Key] = {}
    for at, played in clips.items():
        if not (path := (part := parts[at]).midi_path):
            continue
        files, tempo_bpm = ProjectFiles(path), played.tempo_bpm or _USUAL_TEMPO_BPM
        is_in_step = not meter or str(meter) == "{}/{}".format(*played.meter or (4, 4))
        for track in tracks_of(played, part, [each for each in parts if each.midi_path == path]):
            if not (audio := track.audio):
                continue
            if part.bars and audio.bars and part.bars < audio.bars:
                audio = PlayedAudio(
                    audio.runs, audio.length_beats * part.bars / audio.bars, part.bars
                )
            try:
                sample = _bounce(_name(track.name, audio), audio, tempo_bpm, files)
            except TonewireError as fault:
                said.append(
                    f"{played.name}: The audio of {track.name} is left out. {fault.message}"
                )
                continue
            own = part.model_copy(
                update={"tempo_bpm": tempo_bpm, "bars": audio.bars if is_in_step else None}
            )
            heard = hear_recording(own, sample, meter or Meter())
            key = heard.key and keys.setdefault(played, heard.key)
            remarks = [f"its clips in {played.name}, at {tempo_bpm:g} bpm"]
            yield own, replace(heard, key=key, remarks=remarks, is_of_a_project=True)


def _name(track_name: str, audio: PlayedAudio) -> str:
    """A name such as Audio 2 says less of what it is than its file's does."""
    meaning = meaning_of(track_name)
    is_telling = meaning.is_pitched or meaning.is_drums
    return track_name if is_telling else PureWindowsPath(audio.runs[0].file).stem


def _bounce(name: str, audio: PlayedAudio, tempo_bpm: float, files: ProjectFiles) -> Sample:
    frames_per_beat = 60 / tempo_bpm * RATE_HZ
    if audio.length_beats * 60 / tempo_bpm > MAX_AUDIO_SECONDS:
        raise LimitExceededError(
            f"It lasts over {MAX_AUDIO_SECONDS} seconds.", next_step="Take fewer of its bars."
        )
    whole = np.zeros((2, round(audio.length_beats * frames_per_beat)), np.float32)
    made: dict[object, Block] = {}
    for run in _by_file(audio.runs):
        first = round(run.start_beats * frames_per_beat)
        frames = round((run.end_beats - run.start_beats) * frames_per_beat)
        # A loop's passes are alike.
        if (key := (run._replace(start_beats=0, end_beats=0), frames)) not in made:
            made = {key: _played(files.sample(run.file), run, frames)}
        place = whole[:, first : first + frames]
        place += made[key][:, : place.shape[1]]
    if not has_sound(whole):
        raise EmptyError("It is silent.")
    return Sample.of(name, whole[:1] if np.array_equal(*whole) else whole, RATE_HZ)


def _by_file(runs: Sequence[AudioRun]) -> list[AudioRun]:
    return sorted(runs, key=lambda run: (run.file, run.start_seconds, run.end_seconds))


def _played(sample: Sample, run: AudioRun, frames: int) -> Block:
    seconds = run.end_seconds - run.start_seconds
    first, count = round(run.start_seconds * sample.rate_hz), round(seconds * sample.rate_hz)
    source = sample.audio[:, max(first, 0) : max(first + count, 0)]
    if min(frames, source.shape[1]) < _FEWEST_FRAMES:
        return np.zeros((1, frames), np.float32)
    speed = seconds * RATE_HZ / frames
    semitones = run.semitones + 12 * math.log2(speed) * run.repitches
    if not (1 / _MOST_STRETCH < speed < _MOST_STRETCH and abs(semitones) < _MOST_SEMITONES):
        raise LimitExceededError(f"{sample.name} is stretched or transposed too far.")
    before = max(-first, 0)
    source = np.pad(source, ((0, 0), (before, count - before - source.shape[1])))
    rate_hz = sample.rate_hz
    if run.repitches:
        rate_hz, semitones = round(rate_hz * speed), run.semitones
    played = fitted(source, rate_hz, RATE_HZ, frames, semitones, is_loop=False, is_drums=False)
    # A cut in the middle of a sound would click. The file's own start is left as sharp as it is.
    ramp = np.linspace(0, 1, min(_FADE_FRAMES, frames), dtype=np.float32)
    played[:, : len(ramp)] *= ramp if first > 0 else 1
    played[:, -len(ramp) :] *= ramp[::-1] if first + count < sample.audio.shape[1] - 1 else 1
    return played * np.float32(10 ** (run.gain_db / 20))
