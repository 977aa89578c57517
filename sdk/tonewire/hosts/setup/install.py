"""Copying an extension into its DAW's folder."""

from __future__ import annotations

import shutil
from pathlib import Path

from tonewire.hosts.setup.extension import Extension
from tonewire.system.files import new_folder, replace_file, writing
from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import UnreadableFileError, UnsupportedError
from tonewire_protocol.models.setup import Installation

_KIND = "extension folder"


class _Chosen(Model):
    folder: Path


def folder_for(extension: Extension, store: Store) -> Path:
    """The folder that was given at an earlier installation, or else the usual one."""
    chosen = store.readable(_KIND, _Chosen).get(extension.daw)
    return chosen.folder if chosen else extension.usual_folder


def installed_files(extension: Extension, folder: Path) -> dict[str, bytes]:
    """What lies in the extension's place now, but for what Python caches there."""
    place = folder / extension.name
    try:
        return {
            path.relative_to(folder).as_posix(): path.read_bytes()
            for path in (place.rglob("*") if place.is_dir() else [place])
            if path.is_file() and "__pycache__" not in path.parts
        }
    except OSError as fault:
        raise UnreadableFileError(f"Cannot read {place}: {fault.strerror}") from fault


def install(extension: Extension, given: Path | None, home: Path, store: Store) -> Installation:
    folder = given.absolute() if given else folder_for(extension, store)
    if not folder.name.endswith(extension.required_folder_name):
        folder /= extension.required_folder_name
    if folder == extension.usual_folder and not (given or extension.runs_here):
        raise UnsupportedError(
            f"{extension.title} does not run on this system",
            next_step="Install Tonewire on the system that runs it, not in WSL, or give a folder.",
        )
    present = installed_files(extension, folder)
    backup_path = None
    files = extension.files_for(home)
    if present != files:
        if present:
            backup_path = _back_up(extension, folder, home)
        for name, content in files.items():
            replace_file(folder / name, content)
        for name in present.keys() - files.keys():
            with writing(folder / name):
                (folder / name).unlink()
    if given:
        store.put(_KIND, extension.daw, _Chosen(folder=folder))
    steps = extension.reloading_steps if backup_path else extension.enabling_steps
    return Installation(
        daw=extension.daw,
        path=folder / extension.name,
        version=extension.version,
        changed=present != files,
        backup_path=backup_path,
        next_steps=[*steps, "Run `tonewire doctor` to check."],
    )


def _back_up(extension: Extension, folder: Path, home: Path) -> Path:
    """Into our own folder: a DAW would load a copy that lay beside the extension."""
    place = folder / extension.name
    with new_folder(home / "backups", extension.daw) as backup:
        (shutil.copytree if place.is_dir() else shutil.copy2)(place, backup.staging / place.name)
    return backup.final / place.name
