"""A wavetable that moves into another preset, in the form of Bitwig 6."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Final

from tonewire.formats.bitwig.devices import children_of
from tonewire.formats.bitwig.grid_reader import owner_id
from tonewire.formats.bitwig.ids import Class, Field
from tonewire.formats.bitwig.nodes import FieldValue, MalformedError, Node
from tonewire.formats.bitwig.reader import SavedFile
from tonewire.formats.bitwig.samples import ENTRY, FILE, FILE_TITLE, file_record, stated_size
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.patch import PatchAsset

if TYPE_CHECKING:
    from tonewire.music.score import AssetReader

_CONTENT, _TABLE, _EDITOR = 0x2C34, 0x2C33, 0x2C35
_CYCLE_SAMPLES, _CYCLES = 0x2C14, 0x2C15
_SETTINGS: Final[dict[int, FieldValue]] = {
    0x2C7C: 0,
    0x2D2F: False,
    0x2D3C: 1,
    0x2D31: False,
    0x3C54: False,
    0x3C56: False,
}
"""With their usual values, for a file from before there was one of them."""


class BorrowedTables:
    """One record for each file, however many modules play it."""

    def __init__(self, assets: AssetReader | None) -> None:
        self._assets = assets
        self._lenders: dict[str, SavedFile] = {}
        self._files: dict[str, Node] = {}

    def can_store(self, asset: PatchAsset) -> bool:
        return self._original(asset) is not None

    def child(self, asset: PatchAsset) -> Node:
        original = self._original(asset)
        assert original
        assert asset.digest
        content = original.node(_CONTENT)
        old = content.node(_TABLE)
        if asset.digest not in self._files:
            source = old.node(FILE)
            record = file_record(source.text(Field.FILE_NAME), asset.digest, stated_size(source))
            if package_path := source.text(Field.FILE_PACKAGE_PATH, ""):
                record.fields[Field.FILE_RELATIVE_PATH] = ""
                record.fields[Field.FILE_PACKAGE_PATH] = package_path
            self._files[asset.digest] = record
        file = self._files[asset.digest]
        table = Node(old.class_id, {FILE_TITLE: old.text(FILE_TITLE), FILE: file, ENTRY: ""})
        table.fields |= {key: old.integer(key) for key in (_CYCLE_SAMPLES, _CYCLES)}
        file.nodes(Field.FILE_USERS).append(table)
        return Node(
            Class.WAVETABLE,
            {
                Field.KEY: original.text(Field.KEY),
                _CONTENT: Node(content.class_id, {_TABLE: table}),
                _EDITOR: None,
                **{key: original.fields.get(key, usual) for key, usual in _SETTINGS.items()},
            },
        )

    def _original(self, asset: PatchAsset) -> Node | None:
        if not (self._assets and asset.origin and asset.digest):
            return None
        kept = asset.origin.file
        with suppress(NotFoundError, MalformedError, IndexError):
            if kept.digest not in self._lenders:
                content = self._assets.read(kept.digest)
                self._lenders[kept.digest] = SavedFile.decode(content, Path("the pad's preset"))
            for module in self._lenders[kept.digest].grids[kept.grid_index].modules():
                for child in (
                    children_of(module) if owner_id(module) == asset.origin.module_id else ()
                ):
                    if child.class_id == Class.WAVETABLE:
                        return child if child.node(_CONTENT).node(_TABLE).node(FILE) else None
        return None
