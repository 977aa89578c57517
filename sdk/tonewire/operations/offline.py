"""Starting and reopening the offline project."""

from __future__ import annotations

from pathlib import Path

from tonewire.guard import Edit, guarded
from tonewire_protocol.models.host_project import OpenProject
from tonewire_protocol.models.project import OfflineNewRequest, OfflineOpenRequest, OpenReceipt


@guarded
def new(edit: Edit, request: OfflineNewRequest) -> OpenReceipt:
    return _replace(edit, OpenProject(name=request.name, template=request.template))


@guarded
def open(edit: Edit, request: OfflineOpenRequest) -> OpenReceipt:
    return _replace(edit, OpenProject(path=str(request.path)))


def _replace(edit: Edit, write: OpenProject) -> OpenReceipt:
    earlier = edit.project.document_id
    edit.write(write, verify=lambda: edit.project.document_id != earlier)
    kept = edit.created_ids[0]
    return OpenReceipt(
        **edit.receipt(),
        project_name=edit.project.name,
        previous_project_file=Path(kept) if kept else None,
    )
