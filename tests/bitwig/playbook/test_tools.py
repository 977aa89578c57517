"""No tool of the specification is a dead end, and the workflows here use them all."""

import re
from pathlib import Path

from tests.test_specification import specified_tools

OF_OTHER_HOSTS = {
    *("capture_midi_session", "get_midi_capture_context"),
    *("grid_read_clip_envelope", "grid_write_clip_envelope"),
    *("open_offline_project", "start_offline_project"),
    *("grid_read_scale", "grid_set_scale"),
}
EDITS_IN_THE_ARRANGER = {"grid_place_clip", "grid_split_clip", "grid_set_audio_clip"}
NEED_WRITING = {
    *("grid_track_import", "grid_track_apply_notes", "grid_track_preview_automation"),
    *("grid_automation_preview", "grid_automation_apply"),
}


def test_a_proved_build_lacks_nothing_and_another_names_the_way_round(call):
    lacking = {
        each["operation"]: each["instead"] for each in call("get_grid_capabilities")["unsupported"]
    }
    assert all(lacking.values())
    ours = lacking.keys() - OF_OTHER_HOSTS
    assert ours == (set() if call.build == "proved" else NEED_WRITING | EDITS_IN_THE_ARRANGER)
    assert all("grid_delivery_preview" in lacking[name] for name in ours & NEED_WRITING)


def test_the_workflows_call_every_tool_but_nitros_which_need_no_host():
    text = "".join(path.read_text() for path in Path(__file__).parent.glob("*.py"))
    called = set(re.findall(r'(?:call\(|self\(|edit\(call,)\s*"(\w+)"', text))
    assert specified_tools() - called == {
        *("grid_nitro_status", "search_grid_nitro", "inspect_grid_nitro")
    }
