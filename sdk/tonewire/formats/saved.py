"""Any file that a DAW saved, as one result."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire_protocol.models.bitwig_file import BitwigFile

_BITWIG_SUFFIXES = (".bwproject", ".bwclip", ".bwscene", ".bwpreset")
_XML_SUFFIXES = (".als", ".alc", ".adg", ".adv", ".dawproject", ".xml")


def is_saved_by_a_daw(path: Path) -> bool:
    return path.suffix.lower() in _BITWIG_SUFFIXES + _XML_SUFFIXES


def describe_file(path: Path) -> BitwigFile:
    if path.suffix.lower() not in _XML_SUFFIXES:
        from tonewire.formats.bitwig import reader

        return reader.describe_file(path)

    from tonewire.formats.dawproject.reading.project import describe_dawproject
    from tonewire.formats.live.reading.sets import describe_live_file
    from tonewire.formats.packed_xml import opened
    from tonewire.system.files import file_digest
    from tonewire_protocol.models.bitwig_file import BitwigFile

    with opened(path) as (root, metadata):
        if root.name() == "Ableton":
            row = describe_live_file(root, is_clip=path.suffix.lower() == ".alc")
        elif root.name() == "Project":
            row = describe_dawproject(root, metadata)
        else:
            raise ValueError("it is neither a file of Live's nor a DAWproject")
        row |= {"path": path, "sha256": file_digest(path), "grids": [], "grid_outlines": []}
        return BitwigFile.model_validate(row)
