"""Loading a Bitwig preset into the offline project."""

from __future__ import annotations

from pathlib import Path

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.devices import insert_patch
from tonewire.hosts.offline.project import Project, writes


@writes("load_preset")
def load_preset(project: Project, write: Json) -> str:
    from tonewire.formats.bitwig.library import keep_grid
    from tonewire.formats.bitwig.reader import open_file

    path = Path(write["path"])
    saved = open_file(path)
    if (count := len(saved.grids)) != 1:
        raise HostError(
            "unsupported",
            f"The offline host loads a preset of one Grid, and {path.name} holds {count}.",
            "Look inside it with grid_file_read.",
        )
    return insert_patch(
        project, {**write, "patch": keep_grid(saved, 0, project.assets).model_dump()}
    )
