"""The offline project as a whole: a fresh one, its history, and its checkpoints."""

from __future__ import annotations

import base64
import hashlib
import json
from pathlib import Path

from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.hosts.kernel import HostError, Json, random_id
from tonewire.hosts.offline.devices import insert_device, insert_patch
from tonewire.hosts.offline.project import NEXT_ID, Project, reads, writes
from tonewire.hosts.offline.records import FORMAT_VERSION, VIEW
from tonewire.hosts.offline.tracks import add_track, create_track
from tonewire.hosts.offline.transport import AT_REST, TRANSPORT
from tonewire.system.assets import Assets, digest_of, digests_in
from tonewire.system.files import new_file, new_folder, read_limited, safe_name
from tonewire_protocol.errors import UnreadableFileError, UnsupportedError

SOLITARY_WRITES = frozenset({"undo", "redo", "save_checkpoint", "open_project"})
"""These work on the history or the whole project, so they make no sense inside another step."""
CHECKPOINT_SUFFIX = ".tonewire"
MAX_CHECKPOINT_BYTES = 2**30

_SCENE_COUNT = 8
_STARTER_RECIPE = "chords_keys"
_STARTER_EFFECTS = {"Reverb": "Reverb", "Delay": "Delay+"}
_UNTOUCHED_AT = VIEW + "untouched_at"


@reads("document")
def read_document(project: Project, query: Json) -> Json:
    records = project.records
    undo_label, redo_label = records.label(redo=False), records.label(redo=True)
    return {
        "modified": False,
        "path": str(records.path),
        "can_undo": undo_label is not None,
        "can_redo": redo_label is not None,
        "undo_label": undo_label,
        "redo_label": redo_label,
        "history_position": records.history_position,
    }


@writes("undo")
@writes("redo")
def travel(project: Project, write: Json) -> None:
    redo = write["kind"] == "redo"
    if project.records.label(redo=redo) is None:
        raise HostError("conflict", f"There is nothing to {write['kind']}.")
    project.records.travel(redo=redo)


@writes("save_checkpoint")
def save_checkpoint(project: Project, write: Json) -> str:
    path = Path(write["directory"]) / _file_name(project)
    _write_checkpoint(project, path)
    return str(path)


@writes("open_project")
def open_project(project: Project, write: Json) -> str | None:
    """Put the present project by, unless it is as a template made it, and begin another."""
    records = project.records
    checkpoint = _read_checkpoint(Path(write["path"]), project.assets) if "path" in write else None
    kept = None
    if records.get(_UNTOUCHED_AT) != records.history_position:
        name = _file_name(project)
        with new_folder(records.path.parent / "earlier", Path(name).stem) as folder:
            _write_checkpoint(project, folder.staging / name)
        kept = str(folder.final / name)
    if checkpoint is None:
        start_project(project, write.get("name", "Untitled"), write.get("template", "starter"))
    else:
        _hold(project, checkpoint["records"])
        records.put(NEXT_ID, max(records.get(NEXT_ID), checkpoint["next_id"]))
    return kept


def start_project(project: Project, name: str, template: str) -> None:
    settings = {
        "name": name,
        "tempo_bpm": 120.0,
        "meter_numerator": 4,
        "meter_denominator": 4,
        "loop_enabled": False,
        "loop_start_beats": 0.0,
        "loop_duration_beats": 16.0,
    }
    scenes = [""] * _SCENE_COUNT if template == "starter" else []
    _hold(project, {"project": settings, "scenes": scenes, "markers": []})
    master = add_track(project, {"name": "Master", "type": "Master"})
    project.update_inventory(ordinary=[], effects=[], master=master, armed=[])
    if template == "starter":
        _furnish(project)
    project.records.put(_UNTOUCHED_AT, project.records.history_position)


def _furnish(project: Project) -> None:
    from tonewire.grid.recipes import recipe

    track_id = create_track(project, {"name": "Keys", "type": "Instrument"})
    project.select(track_id)
    patch = recipe(_STARTER_RECIPE).patch().model_dump()
    insert_patch(project, {"track_id": track_id, "position": "end", "patch": patch})
    for name, device in _STARTER_EFFECTS.items():
        track_id = create_track(project, {"name": name, "type": "Effect"})
        package_id = bitwig_device(device).device_id
        insert_device(project, {"track_id": track_id, "position": "end", "package_id": package_id})


def _hold(project: Project, content: Json) -> None:
    project.records.replace_content(content)
    project.update("project", document_id=random_id())
    project.records.put(TRANSPORT, AT_REST)


def _file_name(project: Project) -> str:
    return safe_name(project.records.get("project")["name"]) + CHECKPOINT_SUFFIX


def _digest(content: object) -> str:
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def _write_checkpoint(project: Project, path: Path) -> None:
    content = {"next_id": project.records.get(NEXT_ID), "records": project.records.content()}
    checkpoint = {
        "tonewire_project": FORMAT_VERSION,
        "sha256": _digest(content),
        "content": content,
        "assets": {
            digest: base64.b64encode(project.assets.read(digest)).decode()
            for digest in digests_in(json.dumps(content).encode())
            if digest in project.assets
        },
    }
    with new_file(path) as staging:
        staging.write_text(json.dumps(checkpoint), encoding="utf-8")


def _read_checkpoint(path: Path, assets: Assets) -> Json:
    """Also keeps the samples that it brings."""
    try:
        checkpoint = json.loads(read_limited(path, MAX_CHECKPOINT_BYTES))
        version, content = checkpoint["tonewire_project"], checkpoint["content"]
        files = {
            name: base64.b64decode(text) for name, text in checkpoint.get("assets", {}).items()
        }
        is_intact = checkpoint["sha256"] == _digest(content) and all(
            digest_of(file) == name for name, file in files.items()
        )
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError) as fault:
        raise UnreadableFileError(f"{path} is not a whole Tonewire project") from fault
    if version != FORMAT_VERSION:
        raise UnsupportedError(
            f"{path} has format {version!r}, and this Tonewire reads format {FORMAT_VERSION}",
            next_step="Upgrade Tonewire.",
        )
    if not is_intact:
        raise UnreadableFileError(f"{path} has been edited or damaged since it was saved")
    for file in files.values():
        assets.keep(file)
    return dict(content)
