import pytest

from tonewire import errors
from tonewire_protocol.operations import OPERATIONS


def test_the_overview_shows_what_was_put_there(daw, guard):
    daw.clips.create(scene_index=1, track_index=0, name="Riff", notation="C3 D3", **guard())
    daw.markers.create("Drop", position="9|1", **guard())
    daw.tracks.update(track_index=0, muted=True, **guard())
    overview = daw.project.overview()

    first = overview.tracks[0]
    assert (first.launcher, len(first.devices), overview.markers) == ("1: Riff", 1, ["9|1 Drop"])
    assert first.mix.endswith("muted")
    assert overview.tracks[-1].type == "Master"
    assert overview.project_token == daw.project.state().project_token


def test_undo_and_redo_move_through_the_shared_history(daw, user, guard, rejected):
    original = daw.project.state().tempo_bpm
    daw.transport.command("tempo", tempo_bpm=141, **guard())
    with rejected(errors.NotAuthorizedError):
        daw.project.undo()

    daw.project.undo(confirm=True)
    assert user.sees("project").tempo_bpm == original
    daw.project.redo(confirm=True)
    assert user.sees("project").tempo_bpm == 141


def test_only_a_listed_action_is_invoked_and_it_is_never_called_verified(daw, user, rejected):
    user.needs("actions")
    action = daw.actions.list().actions[-1]
    assert action in daw.actions.list(action.name.upper()).actions
    with rejected(errors.NotFoundError):
        daw.actions.invoke(action.action_id + " ", confirm=True)
    with rejected(errors.NotAuthorizedError):
        daw.actions.invoke(action.action_id)
    assert daw.actions.invoke(action.action_id, confirm=True).outcome == "requires_observation"


def test_capabilities_name_exactly_what_is_unsupported(daw, rig):
    capabilities = daw.host.capabilities()
    lacking = {each.operation: each for each in capabilities.unsupported}
    assert lacking.keys() <= OPERATIONS.keys()
    assert ("start_offline_project" in lacking) == (rig.host != "offline")
    if rig.host != "offline":
        with pytest.raises(errors.UnsupportedError, match="open_project") as caught:
            daw.offline.new(confirm=True)
        assert caught.value.next_step == lacking["start_offline_project"].instead


def test_a_restart_ends_a_daws_tokens_but_not_the_offline_hosts(daw, rig, guard):
    earlier = guard()
    rig.restart()
    if rig.host == "offline":
        daw.close()
        assert daw.transport.command("tempo", tempo_bpm=99, **earlier).outcome == "verified"
    else:
        with pytest.raises(errors.StaleStateError):
            daw.transport.command("tempo", tempo_bpm=99, **earlier)
        assert daw.transport.command("tempo", tempo_bpm=98, **guard()).outcome == "verified"


def test_the_results_have_the_fields_that_a_playbook_looks_for(client):
    state, selected = client.project.state(), client.devices.selected()
    identities = selected.properties
    assert (identities.instance_id, identities.package_id, identities.selection_token) == (
        selected.device.instance_id,
        selected.device.package_id,
        selected.selection_token,
    )
    assert identities.selection_guard_available and identities.selection_guard_reason is None
    saved = client.project.save(expected_project_token=state.project_token, confirm=True)
    assert (saved.ok, saved.error) == (True, None)
    assert client.graph.clear(expected_revision=client.graph.read().revision, confirm=True).ok

    client.offline.new(template="empty", confirm=True)
    assert client.project.state().context_epoch != state.context_epoch
    assert not client.devices.selected().properties.selection_guard_available
