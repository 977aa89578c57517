"""An exported song's notes onto new tracks, once for each revision."""

from __future__ import annotations

from tonewire.delivery import song_import
from tonewire.guard import Edit, guarded
from tonewire_protocol.models.arranger import (
    ImportReceipt,
    ImportStatus,
    SongImportStatusRequest,
    SongImportSubmitRequest,
)


@guarded
def submit(edit: Edit, request: SongImportSubmitRequest) -> ImportReceipt:
    return song_import.submit(edit, request)


@guarded
def status(edit: Edit, request: SongImportStatusRequest) -> ImportStatus:
    return song_import.status(edit, request)
