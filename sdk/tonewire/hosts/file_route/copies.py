"""Copy a saved project, as a checkpoint or a backup."""

from __future__ import annotations

import hashlib
import shutil
from pathlib import Path

from tonewire.formats.bitwig.container import understanding
from tonewire.formats.bitwig.ids import Field
from tonewire.formats.bitwig.reader import SavedFile, file_beside
from tonewire.system.files import writing
from tonewire_protocol.errors import StaleStateError

_FOLDER_MARKER = ".bitwig-project"


def copy_project(project: SavedFile, directory: Path) -> Path:
    """Copy it into a folder of its name, with the files in its own folder that it uses."""
    folder = directory / project.path.stem
    with understanding(project.path):
        used = {node.text(Field.FILE_RELATIVE_PATH, "") for node in project.document.nodes}
    with writing(folder):
        folder.mkdir()
        copy = Path(shutil.copy2(project.path, folder))
        if hashlib.sha256(copy.read_bytes()).hexdigest() != project.sha256:
            raise StaleStateError(f"{project.path} changed while it was being copied")
        for name in {_FOLDER_MARKER, *used}:
            if source := file_beside(project.path, name):
                target = folder / source.relative_to(project.path.parent)
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copy2(source, target)
    return copy
