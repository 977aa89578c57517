"""The launcher's rows."""

from __future__ import annotations

import hashlib
from collections import Counter

from tonewire.guard import Edit, guarded
from tonewire_protocol.errors import LimitExceededError, NotFoundError
from tonewire_protocol.models.clips import (
    SceneEntry,
    SceneList,
    SceneReceipt,
    ScenesCreateRequest,
    ScenesDeleteRequest,
    ScenesLaunchRequest,
    ScenesListRequest,
    ScenesRenameRequest,
)
from tonewire_protocol.models.host import WriteReceipt
from tonewire_protocol.models.host_clips import LauncherSlotsFacet
from tonewire_protocol.models.host_project import (
    CreateScene,
    DeleteScene,
    LaunchScene,
    RenameScene,
    ScenesFacet,
)


@guarded
def list(edit: Edit, request: ScenesListRequest) -> SceneList:
    return _scenes(edit)


@guarded
def create(edit: Edit, request: ScenesCreateRequest) -> SceneReceipt:
    if len(edit.read(ScenesFacet).scenes) >= (capacity := edit.handshake.scene_capacity):
        raise LimitExceededError(
            f"This host reaches only {capacity} scenes", next_step="Delete a scene first."
        )
    edit.write(CreateScene(name=request.name))
    return _receipt(edit)


@guarded
def rename(edit: Edit, request: ScenesRenameRequest) -> SceneReceipt:
    edit.check("expected_scenes_revision", _scenes(edit).scenes_revision)
    edit.write(RenameScene(scene_index=_existing(edit, request.scene_index), name=request.name))
    return _receipt(edit)


@guarded
def delete(edit: Edit, request: ScenesDeleteRequest) -> SceneReceipt:
    edit.check("expected_scenes_revision", _scenes(edit).scenes_revision)
    edit.write(DeleteScene(scene_index=_existing(edit, request.scene_index)))
    return _receipt(edit)


@guarded
def launch(edit: Edit, request: ScenesLaunchRequest) -> WriteReceipt:
    edit.write(LaunchScene(scene_index=_existing(edit, request.scene_index)))
    return WriteReceipt(**edit.receipt())


def _existing(edit: Edit, scene_index: int) -> int:
    if scene_index >= (count := len(edit.read(ScenesFacet).scenes)):
        raise NotFoundError(
            f"There is no scene {scene_index}; there are {count}", fields=["scene_index"]
        )
    return scene_index


def _scenes(edit: Edit) -> SceneList:
    rows, launcher = edit.read(ScenesFacet), edit.find(LauncherSlotsFacet)
    counts = Counter(slot.scene_index for slot in launcher.slots) if launcher else None
    digests = edit.digest(rows) + (edit.digest(launcher) if launcher else "")
    return SceneList(
        **edit.result(),
        scenes_revision=hashlib.sha256(digests.encode()).hexdigest(),
        scenes=[
            SceneEntry(**vars(scene), clip_count=None if counts is None else counts[scene.index])
            for scene in rows.scenes
        ],
        complete=rows.complete,
    )


def _receipt(edit: Edit) -> SceneReceipt:
    return SceneReceipt(**{**vars(_scenes(edit)), **edit.receipt()})
