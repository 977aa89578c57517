"""Read the DAWs' files, and write Grid presets."""

import hashlib

from tonewire.dispatch.context import Context
from tonewire.formats.saved import describe_file
from tonewire.system.files import new_file, require_suffix
from tonewire_protocol.errors import ConflictError, InvalidInputError
from tonewire_protocol.models.bitwig_file import (
    BitwigFile,
    FilesReadRequest,
    FilesSaveRequest,
    SavedPreset,
)


def read(context: Context, request: FilesReadRequest) -> BitwigFile:
    return describe_file(request.path)


def save(context: Context, request: FilesSaveRequest) -> SavedPreset:
    from tonewire.formats.bitwig.presets import edited_preset, new_preset
    from tonewire.formats.bitwig.reader import open_file
    from tonewire.project.grids.source import resolve_patch

    require_suffix(request.output_path, ".bwpreset", "output_path")
    if request.base_file and not (request.patch or request.patch_id):
        raise ConflictError("base_file goes with patch or patch_id.", fields=["base_file"])
    if request.base_grid_index is not None and not request.base_file:
        raise InvalidInputError("base_grid_index goes with base_file.", fields=["base_grid_index"])
    patch = resolve_patch(context, request)
    if base := request.file or request.base_file:
        saved = open_file(base)
        field = "grid_index" if request.file else "base_grid_index"
        preset = edited_preset(
            saved, saved.choose_grid(getattr(request, field), field), patch, context.assets
        )
    else:
        preset = new_preset(patch, context.assets)
    with new_file(request.output_path) as staging:
        staging.write_bytes(preset.content)
    return SavedPreset(
        path=request.output_path,
        sha256=hashlib.sha256(preset.content).hexdigest(),
        byte_count=len(preset.content),
        form="edited" if base or patch.source else "new",
        stored_ids=dict(preset.stored_ids),
        external_files=list(preset.external_files),
    )
