"""The launcher's rows."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.project.listings import existing_scene, scene_receipt, scenes
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.clips import (
    SceneList,
    SceneReceipt,
    ScenesCreateRequest,
    ScenesDeleteRequest,
    ScenesLaunchRequest,
    ScenesListRequest,
    ScenesRenameRequest,
)
from tonewire_protocol.models.host import WriteReceipt
from tonewire_protocol.models.host_project import (
    CreateScene,
    DeleteScene,
    LaunchScene,
    RenameScene,
    ScenesFacet,
)


@guarded
def list(edit: Edit, request: ScenesListRequest) -> SceneList:
    return scenes(edit)


@guarded
def create(edit: Edit, request: ScenesCreateRequest) -> SceneReceipt:
    if len(edit.read(ScenesFacet).scenes) >= (capacity := edit.handshake.scene_capacity):
        raise LimitExceededError(
            f"This host reaches only {capacity} scenes", next_step="Delete a scene first."
        )
    edit.write(CreateScene(name=request.name))
    return scene_receipt(edit)


@guarded
def rename(edit: Edit, request: ScenesRenameRequest) -> SceneReceipt:
    edit.check("expected_scenes_revision", scenes(edit).scenes_revision)
    edit.write(
        RenameScene(scene_index=existing_scene(edit, request.scene_index), name=request.name)
    )
    return scene_receipt(edit)


@guarded
def delete(edit: Edit, request: ScenesDeleteRequest) -> SceneReceipt:
    edit.check("expected_scenes_revision", scenes(edit).scenes_revision)
    edit.write(DeleteScene(scene_index=existing_scene(edit, request.scene_index)))
    return scene_receipt(edit)


@guarded
def launch(edit: Edit, request: ScenesLaunchRequest) -> WriteReceipt:
    edit.write(LaunchScene(scene_index=existing_scene(edit, request.scene_index)))
    return WriteReceipt(**edit.receipt())
