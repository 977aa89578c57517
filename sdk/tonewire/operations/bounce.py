"""Rendering and exporting the open project."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.project.bounce import export_project, render_project
from tonewire_protocol.models.project_files import (
    BounceExportRequest,
    BounceRenderRequest,
    ProjectExport,
    ProjectRender,
)


@guarded
def render(edit: Edit, request: BounceRenderRequest) -> ProjectRender:
    return render_project(edit, request)


@guarded
def export(edit: Edit, request: BounceExportRequest) -> ProjectExport:
    return export_project(edit, request)
