"""An error about an argument says what would have been right."""

import pytest

from tonewire import errors

REVISION = {"session_id": "abc", "revision": "0" * 64, "scope": "mix"}
CLIP = {"track_index": 0, "expected_project_token": "0" * 64}


@pytest.mark.parametrize(
    ("name", "arguments", "says"),
    [
        ("grid_track_start", {"bpm": 120}, "did you mean tempo_bpm?"),
        ("grid_track_start", {"genre": "house"}, "It takes brief, seed, title, style"),
        ("grid_track_revise", REVISION | {"gain_db": -3}, "did you mean changes.gain_db?"),
        ("grid_track_revise", REVISION | {"target": {"role": "bass"}}, "did you mean role_id?"),
        ("grid_track_revise", REVISION | {"changes": {"volume": 1}}, "changes takes sound, "),
        ("grid_track_revise", REVISION | {"target": "bass"}, "must be an object (role_id, "),
        ("grid_create_clip", CLIP | {"notes": [{"start": 0}]}, "did you mean start_beats?"),
        ("grid_create_clip", {"track_index": 0}, "expected_project_token: The `project_token` of"),
        ("grid_patch_render", {"note": []}, "note takes integer or string, not []."),
        ("grid_patch_build", {"patch": {"modules": 1}}, "patch.modules: Input should be"),
    ],
)
def test_the_error_names_the_way_out(agent, name, arguments, says):
    with pytest.raises(errors.InvalidInputError) as refusal:
        agent.call(name, **arguments)
    assert says in str(refusal.value)
