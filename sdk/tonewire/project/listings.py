"""Scenes and clips, as the results of operations show them."""

from __future__ import annotations

import hashlib
from collections import Counter

from tonewire.guard import Edit
from tonewire.project.arguments import one_of
from tonewire.project.clip_notes import NoteEdits
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.clips import (
    ClipAddress,
    ClipReceipt,
    SceneEntry,
    SceneList,
    SceneReceipt,
)
from tonewire_protocol.models.host_clips import LauncherSlotsFacet, NotesFacet
from tonewire_protocol.models.host_project import ScenesFacet


def existing_scene(edit: Edit, scene_index: int) -> int:
    if scene_index >= (count := len(edit.read(ScenesFacet).scenes)):
        raise NotFoundError(
            f"There is no scene {scene_index}; there are {count}", fields=["scene_index"]
        )
    return scene_index


def scenes(edit: Edit) -> SceneList:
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


def scene_receipt(edit: Edit) -> SceneReceipt:
    return SceneReceipt(**{**vars(scenes(edit)), **edit.receipt()})


def clip_content(edit: Edit, request: ClipAddress) -> NotesFacet:
    one_of(request, "scene_index", "clip_id")
    return edit.read(NotesFacet)


def clip_receipt(
    edit: Edit, track_id: str, clip_id: str | None, edits: NoteEdits | None = None
) -> ClipReceipt:
    edits = edits or NoteEdits([], [], [])
    content = edit.find(NotesFacet, track_id=track_id, clip_id=clip_id) if clip_id else None
    return ClipReceipt(
        **edit.receipt(),
        clip=content.clip if content else None,
        content_revision=edit.digest(content) if content else None,
        inserted=len(edits.insert),
        updated=len(edits.update),
        removed=len(edits.remove),
        unheard=_unheard(content) if content else 0,
    )


def _unheard(content: NotesFacet) -> int:
    clip = content.clip
    start, length = clip.offset_beats, clip.length_beats
    if clip.loop_enabled:
        start, length = clip.loop_start_beats, clip.loop_length_beats
    return sum(note.start_beats >= (start or 0) + length for note in content.notes) if length else 0
