"""Write `song.dawproject` and `presets/` into a folder."""

from __future__ import annotations

import shutil
import zipfile
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.dawproject.curves import MAX_GAIN, Curve
from tonewire.formats.dawproject.document import (
    RETURN_NAMES,
    EmbeddedAudio,
    metadata_xml,
    project_xml,
    used_returns,
)
from tonewire.formats.dawproject.movement import instrument
from tonewire.music.score import Score
from tonewire.system.files import safe_name
from tonewire_protocol.errors import UnsupportedError
from tonewire_protocol.models.export import LeftBehind

PROJECT_FILE = "song.dawproject"
PRESET_FOLDER = "presets"


@dataclass(frozen=True)
class Stem:
    """Audio that starts with the song and has its level, pan and ducking in it already."""

    name: str
    path: Path
    colour: str = "#808080"


@dataclass(frozen=True)
class ProjectFiles:
    """Paths are relative to the folder."""

    dawproject: Path
    presets: Mapping[str, Path]
    """By track id."""
    left_behind: list[LeftBehind]


def write_project(score: Score, folder: Path, stems: Sequence[Stem] = ()) -> ProjectFiles:
    """Add the files to `folder`, which should be a fresh one: none is ever overwritten."""
    controllers: dict[str, Mapping[int, Curve]] = {}
    presets: dict[str, Path] = {}
    left_behind: list[LeftBehind] = []
    names = _file_names([track.id for track in score.tracks])
    for track, name in zip(score.tracks, names, strict=True):
        if track.patch is None:
            continue
        playing = instrument(track, track.patch)
        try:
            preset = new_preset(
                playing.patch, score.assets, comment=f"{track.name} of {score.title}"
            )
        except UnsupportedError as fault:
            left_behind.append(
                LeftBehind(track_id=track.id, what="its instrument", reason=fault.message)
            )
            continue
        presets[track.id] = Path(PRESET_FOLDER, f"{name}.bwpreset")
        (folder / PRESET_FOLDER).mkdir(exist_ok=True)
        with (folder / presets[track.id]).open("xb") as file:
            file.write(preset.content)
        controllers[track.id] = playing.controllers
        left_behind += playing.left_behind
    audio = [*map(_embedded, stems, _file_names([stem.name for stem in stems]))]
    with zipfile.ZipFile(folder / PROJECT_FILE, "x") as archive:
        for name, text in (
            ("metadata.xml", metadata_xml(score)),
            ("project.xml", project_xml(score, controllers, audio)),
        ):
            archive.writestr(_entry(name), text, zipfile.ZIP_DEFLATED, compresslevel=1)
        # Audio hardly deflates, so it is stored as it is.
        for stem, embedded in zip(stems, audio, strict=True):
            entry = _entry(embedded.path)
            entry.file_size = stem.path.stat().st_size
            with stem.path.open("rb") as source, archive.open(entry, "w") as target:
                shutil.copyfileobj(source, target, 2**20)
    general = _not_portable(score, bool(presets), bool(stems))
    return ProjectFiles(Path(PROJECT_FILE), presets, [*general, *left_behind])


def _not_portable(score: Score, has_presets: bool, has_stems: bool) -> Iterator[LeftBehind]:
    if has_presets:
        muted = " The note tracks are muted while the stems play." if has_stems else ""
        yield LeftBehind(
            what="the instruments",
            reason=f"A DAWproject cannot hold a Grid. Deliver the song, or drop each file in "
            f"{PRESET_FOLDER}/ on its track.{muted}",
        )
    for send in used_returns(score):
        name = RETURN_NAMES[send]
        yield LeftBehind(
            what=f"the {name.lower()}",
            reason=f"A DAWproject has no portable one. Deliver the song, or put one on the {name} "
            "track and enable the sends.",
        )
    yield LeftBehind(
        what="the preview's master gain and limiter",
        reason="The master track arrives at 0 dB and empty, ready for your own mastering.",
    )
    for track in score.tracks:
        lane = track.lane("gain_db")
        if 10 ** ((lane.values.max() if lane else track.gain_db) / 20) > MAX_GAIN:
            yield LeftBehind(
                track_id=track.id, what="gain above +6 dB", reason="The fader stops there."
            )


def _embedded(stem: Stem, file_name: str) -> EmbeddedAudio:
    import soundfile

    info = soundfile.info(stem.path)
    path = f"audio/{file_name}{stem.path.suffix}"
    seconds = info.frames / info.samplerate
    return EmbeddedAudio(stem.name, stem.colour, path, info.channels, info.samplerate, seconds)


def _entry(name: str) -> zipfile.ZipInfo:
    """Without a date, and as on Unix, so that the same song gives the same bytes everywhere."""
    entry = zipfile.ZipInfo(name)
    entry.create_system, entry.external_attr = 3, 0o644 << 16
    return entry


def _file_names(texts: Sequence[str]) -> list[str]:
    """Safe names that differ even on a drive that ignores case."""
    names: dict[str, str] = {}
    for text in texts:
        name = stem = safe_name(text)
        number = 1
        while name.casefold() in names:
            name = f"{stem}-{(number := number + 1)}"
        names[name.casefold()] = name
    return list(names.values())
