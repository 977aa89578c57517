"""A folder of one-shots as the sounds of a kit's pads, or of one drum."""

from __future__ import annotations

from pathlib import Path

from tonewire.audio.one_shots.matching import OneShots, files_in, hits_by_name, match_one_shots
from tonewire.compose.revision.rework import FolderKit
from tonewire.music.score import Score
from tonewire.songs.samples import read_sample, sample_sound
from tonewire.system.assets import Assets
from tonewire.system.wording import counted, listing
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.instrument import Sound


def folder_kit(folder: Path, assets: Assets) -> FolderKit:
    """A sound for every drum that the folder has, but the kick, which is a role of its own."""
    found = match_one_shots(folder)
    paths = {drum: path for drum, path in found.paths.items() if drum != "kick"}
    if not paths:
        raise _lacking(folder, "drums for a kit", found)
    sounds = {drum: sample_sound(read_sample(path), assets, "drum") for drum, path in paths.items()}
    matches = (
        f"{drum} is {sound.name}{' (by its sound)' * (drum in found.by_sound)}"
        for drum, sound in sounds.items()
    )
    kick = " The kick is a role of its own." * ("kick" in found.paths)
    return FolderKit(sounds, f"{listing(matches)}.{kick}{_passed_over(found)}")


def folder_drum(folder: Path, assets: Assets, drum: str, kind: str, like: Score | None) -> Sound:
    """The folder's file for one drum, fitted to the `kick` role or to a `drum` of a kit."""
    found = match_one_shots(folder)
    if drum not in found.paths:
        raise _lacking(folder, drum, found)
    sound = sample_sound(read_sample(found.paths[drum]), assets, kind, like)
    how = "sound" if drum in found.by_sound else "name"
    description = f"{sound.name}, chosen by its {how}. {sound.description}"
    return sound.model_copy(update={"description": description})


def sounds_in(folder: Path, drum: str | None) -> list[Path]:
    """The files that are named as the drum, or else the unnamed. For a role, presets too."""
    if drum is None:
        paths = [*files_in(folder, also=[".bwpreset"])]
    else:
        by_name = hits_by_name(folder)
        named = [path for said, its in by_name.items() if drum in said for path in its]
        paths = named or by_name.get((), [])
    if not paths:
        raise NotFoundError(f"{folder} holds no {drum or 'samples or presets'}", fields=["folder"])
    return paths


def _lacking(folder: Path, what: str, found: OneShots) -> NotFoundError:
    has = f" It has: {listing(found.paths)}." if found.paths else ""
    return NotFoundError(
        f"{folder} holds no {what}, by name or by sound.{has}{_passed_over(found)}",
        next_step="Give one file to one drum, such as percussion.snare.",
    )


def _passed_over(found: OneShots) -> str:
    text = ""
    if paths := found.unreadable:
        example = paths[0].name.encode(errors="replace").decode()
        text += f" {counted(len(paths), 'file')} could not be used, such as {example}."
    if found.unheard_count:
        text += f" {counted(found.unheard_count, 'more file')} with no drum's name went unheard."
    return text
