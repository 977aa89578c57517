"""Find and save the file of the project that is open in Bitwig."""

from tonewire.formats.bitwig.reader import open_file
from tonewire.guard import Edit, guarded
from tonewire.hosts.file_route.copies import copy_project
from tonewire.hosts.file_route.locator import stamp_of
from tonewire.project.grids.loading import file_route
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.models.file_route import (
    InPlaceReceipt,
    ProjectLocation,
    SavedProjectLocateRequest,
    SavedProjectSaveRequest,
)
from tonewire_protocol.models.host_project import SaveInPlace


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
    route = file_route(edit)
    live = route.look()
    path = route.locator.last_saved(live)
    if not live.has_unsaved_changes:
        receipt = edit.receipt()
        receipt["recovery"] = None
        return InPlaceReceipt(**receipt, project_file=path)
    stamp = stamp_of(path)
    with new_folder(edit.context.home / "backups", safe_name(path.stem)) as made:
        backup = copy_project(open_file(path), made.staging).relative_to(made.staging)

    def took_effect() -> bool:
        return stamp_of(path) != stamp and route.locator.current(route.look()) is not None

    edit.write(SaveInPlace(), verify=took_effect)
    return InPlaceReceipt(**edit.receipt(), project_file=path, backup_file=made.final / backup)
