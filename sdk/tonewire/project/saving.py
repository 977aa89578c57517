"""Have Bitwig save over its project's file, once that has been backed up."""

from tonewire.formats.bitwig.reader import open_file
from tonewire.guard import Edit
from tonewire.hosts.file_route.copies import copy_project
from tonewire.hosts.file_route.locator import stamp_of
from tonewire.project.grids.loading import file_route
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.models.file_route import InPlaceReceipt
from tonewire_protocol.models.host_project import SaveInPlace


def save_in_place(edit: Edit) -> InPlaceReceipt:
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
    receipt = edit.receipt()
    for feature in edit.handshake.features or ():
        if feature.name == "saving" and not feature.available and receipt["outcome"] != "verified":
            receipt["detail"] = f"{receipt['detail']} {feature.without}"
    return InPlaceReceipt(**receipt, project_file=path, backup_file=made.final / backup)
