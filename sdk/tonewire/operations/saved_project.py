"""Find and save the file of the project that is open in Bitwig."""

from tonewire.guard import Edit, guarded
from tonewire.project.grids.loading import file_route
from tonewire.project.saving import save_in_place
from tonewire_protocol.models.file_route import (
    InPlaceReceipt,
    ProjectLocation,
    SavedProjectLocateRequest,
    SavedProjectSaveRequest,
)


@guarded
def locate(edit: Edit, request: SavedProjectLocateRequest) -> ProjectLocation:
    route = file_route(edit)
    live = route.look()
    if request.path:
        route.locator.choose(live, request.path)
    path = route.locator.last_saved(live)
    return ProjectLocation(**edit.result(), path=path, is_current=not live.has_unsaved_changes)


@guarded
def save(edit: Edit, request: SavedProjectSaveRequest) -> InPlaceReceipt:
    return save_in_place(edit)
