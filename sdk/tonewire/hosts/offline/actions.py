"""The offline host's own commands. Like a DAW's, they act on whatever is selected."""

from __future__ import annotations

from tonewire.hosts.kernel import HostError, Json
from tonewire.hosts.offline.project import WRITERS, Project, reads, writes
from tonewire.hosts.offline.transport import TRANSPORT, transport

_RECORD = "toggle_record"
_ACTIONS: dict[str, tuple[str, str, Json]] = {
    "play": ("Play", "Transport", {"kind": "play"}),
    "stop": ("Stop", "Transport", {"kind": "stop"}),
    "jump_to_start": ("Jump to start", "Transport", {"kind": "seek", "position_beats": 0.0}),
    _RECORD: ("Toggle arranger record", "Transport", {}),
    "create_instrument_track": (
        "Add instrument track",
        "Project",
        {"kind": "create_track", "type": "Instrument", "name": "Instrument"},
    ),
    "create_audio_track": (
        "Add audio track",
        "Project",
        {"kind": "create_track", "type": "Audio", "name": "Audio"},
    ),
    "create_effect_track": (
        "Add effect track",
        "Project",
        {"kind": "create_track", "type": "Effect", "name": "Effect"},
    ),
    "create_scene": ("Add scene", "Clip launcher", {"kind": "create_scene", "name": ""}),
    "stop_track_clips": (
        "Stop the selected track's clips",
        "Clip launcher",
        {"kind": "stop_clips"},
    ),
}


@reads("actions")
def read_actions(project: Project, query: Json) -> Json:
    actions = [
        {"action_id": action_id, "name": name, "category": category}
        for action_id, (name, category, _) in _ACTIONS.items()
    ]
    return {"actions": actions}


@writes("invoke_action")
def invoke_action(project: Project, write: Json) -> None:
    if write["action_id"] not in _ACTIONS:
        raise HostError("not_found", f"There is no action {write['action_id']!r}.")
    if write["action_id"] == _RECORD:
        project.update(TRANSPORT, arranger_record=not transport(project)["arranger_record"])
    else:
        *_, command = _ACTIONS[write["action_id"]]
        WRITERS[command["kind"]](project, command)
