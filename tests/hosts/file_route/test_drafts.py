"""Grid edits through the built extension and the stand-in for Bitwig."""

import hashlib
from pathlib import Path

import pytest

from tests import support
from tests.bitwig.stand_in import device_ids
from tests.formats.bitwig.independent import FILES, Parsed
from tests.hosts.file_route.conftest import GRID_TRACK
from tonewire import Client, errors
from tonewire.formats.bitwig.container import decode_document
from tonewire.formats.bitwig.nodes import Node
from tonewire.hosts.file_route.grids import Grid
from tonewire.hosts.file_route.host import FileRoute

USERS_CABLE = "CONTENTS/MODULES/1/CONTENTS/MOD_OUT>0/PITCH_IN"


@pytest.fixture
def client(bitwig_client, located):
    return bitwig_client


def chain(bitwig):
    return bitwig.state()["tracks"][GRID_TRACK]["devices"]


def step(client, verb, **arguments):
    revision = client.graph.read().revision
    return getattr(client.graph, verb)(expected_revision=revision, confirm=True, **arguments)


def commit(client):
    return client.drafts.commit(expected_revision=client.graph.read().revision, confirm=True)


def add_filter(client):
    added = step(client, "insert_module", package_id="SVF").module_id
    step(
        client,
        "connect",
        source_module_id="0",
        source_port="OUT",
        target_module_id=added,
        target_port="IN",
    )
    return added


def add_users_cable(bitwig):
    bitwig.do("connect", GRID_TRACK, 0, "1", "MOD_OUT", "0", "PITCH_IN")


def test_a_grid_and_its_voices_are_read_from_the_saved_file(client, project):
    graph, voice = client.graph.read(), client.voice.state()
    assert [module.name for module in graph.modules.items] == ["Union", "ADSR", "Audio Out"]
    assert (voice.voice.voices, voice.evidence) == (1, graph.evidence)
    assert graph.evidence.model_dump() == {
        "source": "saved_file",
        "path": str(project),
        "sha256": hashlib.sha256(project.read_bytes()).hexdigest(),
    }


def test_steps_are_staged_and_leave_bitwig_alone(client, bitwig):
    before = bitwig.state()
    inserted = step(client, "insert_module", package_id="SVF")
    voice = client.voice.state()
    voiced = client.voice.set(
        parameter="voices",
        value=6,
        expected_project_token=voice.project_token,
        expected_selection_token=voice.selection_token,
        expected_voice_revision=voice.voice_revision,
        confirm=True,
    )
    unchanged = step(client, "set_parameter", module_id="svf", parameter_id="TYPE", value=0)
    for receipt in (inserted, voiced, unchanged):
        assert (receipt.outcome, receipt.evidence.source) == ("staged", "draft")
    assert bitwig.state() == before
    with pytest.raises(errors.StaleStateError):
        client.graph.insert_module(
            package_id="AD", expected_revision=inserted.revision, confirm=True
        )


@pytest.mark.parametrize("face", ["sdk", "cli", "mcp"])
def test_the_workflow_replaces_a_saved_device_and_keeps_its_modulators(client, bitwig, face):
    with support.connect_agent(host="bitwig") as agent:
        faces = {"sdk": support.SdkFace(client), "cli": support.CliFace("bitwig"), "mcp": agent}
        call = faces[face].call
        revision = call("get_grid_graph")["revision"]
        call("grid_insert_module", package_id="Noise", expected_revision=revision, confirm=True)
        assert call("grid_patch_render", selected=True, hold_seconds=0.1, tail_seconds=0)["path"]
        drawing = call("grid_patch_draw", selected=True)["svg_path"]
        review = call("grid_draft_review")
        with pytest.raises(errors.NotAuthorizedError):
            call("grid_draft_commit", expected_revision=review["revision"])
        receipt = call("grid_draft_commit", expected_revision=review["revision"], confirm=True)
    assert "Noise" in Path(drawing).read_text(encoding="utf-8")
    assert (review["placement"], len(review["changes"])) == ("replace", 1)
    assert (receipt["outcome"], receipt["load"]["placement"]) == ("requires_observation", "replace")
    assert "contents" in receipt["load"]["not_verified"][0]
    new, effect = chain(bitwig)
    assert new["modules"] == ["Union", "ADSR", "Audio Out", "Noise"]
    assert (new["modulators"], effect["name"]) == (["Vibrato", "Expressions"], "FX Grid")


def test_256_steps_without_a_save_add_one_device(client, bitwig):
    step(client, "insert_module", package_id="Value")
    bitwig.do("set_volume", 0, 0.3)
    revision = client.graph.read().revision
    for number in range(255):
        if number % 4:
            receipt = client.graph.set_parameter(
                module_id="value",
                parameter_id="VALUE",
                value=number / 256,
                expected_revision=revision,
                confirm=True,
            )
        else:
            receipt = client.graph.insert_module("Add", expected_revision=revision, confirm=True)
        assert receipt.outcome == "staged"
        revision = receipt.revision
    assert len(chain(bitwig)) == 2
    client.drafts.commit(expected_revision=revision, confirm=True)
    assert [(len(each["modules"]), each["enabled"]) for each in chain(bitwig)] == [
        (3, False),
        (68, True),
        (2, True),
    ]


def test_a_cable_that_the_user_added_and_saved_midway_is_in_the_new_device(client, bitwig):
    added = add_filter(client)
    reviewed = client.drafts.review().revision
    add_users_cable(bitwig)
    bitwig.do("save")
    with pytest.raises(errors.StaleStateError):
        client.drafts.commit(expected_revision=reviewed, confirm=True)
    step(client, "set_parameter", module_id=added, parameter_id="CUTOFF", value="1 kHz")
    assert commit(client).load.placement == "replace"
    cables = chain(bitwig)[0]["cables"]
    assert {USERS_CABLE, "CONTENTS/MODULES/0/CONTENTS/OUT>3/IN"} <= set(cables)


def test_a_cable_that_the_user_has_not_saved_stays_in_the_old_device(client, bitwig):
    add_filter(client)
    add_users_cable(bitwig)
    assert "by hand" in client.graph.read().evidence.caveat
    load = commit(client).load
    old, new, _ = chain(bitwig)
    assert (load.placement, old["enabled"], new["enabled"]) == ("beside", False, True)
    assert USERS_CABLE in old["cables"]
    assert "not saved" in load.stays_with_old_device[0]
    assert client.graph.read().device_id == load.device_id


def test_a_change_by_hand_between_the_proof_and_the_write_stops_a_replacement(
    client, bitwig, monkeypatch
):
    add_filter(client)
    obstacles = Grid.obstacles
    monkeypatch.setattr(Grid, "obstacles", lambda g: (obstacles(g), add_users_cable(bitwig))[0])
    with pytest.raises(errors.StaleStateError) as refusal:
        commit(client)
    assert refusal.value.written == "no"
    assert USERS_CABLE in chain(bitwig)[0]["cables"]


def test_of_two_callers_with_one_revision_only_the_first_stages_its_step(client, monkeypatch):
    write = FileRoute.write

    def overtaken(route, *arguments):
        monkeypatch.setattr(FileRoute, "write", write)
        with Client(host="bitwig") as other:
            step(other, "insert_module", package_id="Noise")
        return write(route, *arguments)

    monkeypatch.setattr(FileRoute, "write", overtaken)
    with pytest.raises(errors.StaleStateError, match="just before the write"):
        step(client, "insert_module", package_id="SVF")
    assert [each.name for each in client.graph.read().modules.items[3:]] == ["Noise"]


def test_a_device_that_something_points_at_is_kept(bitwig_client, bitwig, project, located):
    document = decode_document(project.read_bytes())
    entry = next(node for node in document.nodes if node.class_id == 0xA3)
    document.root.fields[0x7777] = Node(0x65, {0x133A: "Attack", 0xEC: entry, 0xED: "CONTENTS/X"})
    project.write_bytes(document.encode())
    add_filter(bitwig_client)
    assert bitwig_client.drafts.review().placement == "beside"
    assert commit(bitwig_client).load.stays_with_old_device == ["automation or a mapping of Attack"]
    assert [each["enabled"] for each in chain(bitwig)] == [False, True, True]


def test_a_whole_patch_keeps_nested_chains_and_modulators(client, bitwig, shared):
    bitwig.do("load_preset", GRID_TRACK, FILES / "presets/Waldgeist.bwpreset")
    bitwig.do("select_device", GRID_TRACK, 2)
    bitwig.do("save")
    before = chain(bitwig)[2]
    preview = client.graph.preview(recipe="bass_sub", target="selected_grid")
    assert "replaced" in preview.cautions[-1]
    receipt = client.graph.apply(preview.preview_id, confirm=True)
    after = chain(bitwig)[2]
    assert (receipt.outcome, len(chain(bitwig)), after["preset"]) == (
        "requires_observation",
        3,
        "Bass Sub",
    )
    assert before["nested"]
    assert (after["nested"], after["modulators"]) == (before["nested"], before["modulators"])
    assert len(Parsed(receipt.load.previous_preset_path.read_bytes()).of(0x76F)) == 24


def test_a_nested_grid_is_found_and_replaced_in_its_slot(client, bitwig, shared):
    bitwig.do("load_preset", GRID_TRACK, FILES / "presets/PKick.bwpreset")
    bitwig.do("select_device", GRID_TRACK, 2, 0)
    bitwig.do("save")
    step(client, "insert_module", package_id="Pan")
    assert commit(client).load.placement == "replace"
    [inner] = chain(bitwig)[2]["nested"]
    assert (len(inner["modules"]), inner["modules"][-1]) == (6, "Pan")


def new_bass(client):
    preview = client.graph.preview(recipe="bass_reese", track_index=0)
    return client.graph.apply(preview.preview_id, confirm=True)


def test_a_new_device_can_be_edited_at_once_and_keeps_its_ids_after_a_save(client, bitwig):
    receipt = new_bass(client)
    assert (receipt.outcome, "cannot show" in receipt.detail) == ("requires_observation", True)
    bitwig.do("select_device", 0, 0)
    unsaved = client.graph.read()
    bitwig.do("save")
    saved = client.graph.read()
    assert (unsaved.evidence.source, saved.evidence.source) == ("draft", "saved_file")
    assert (saved.revision, saved.modules) == (unsaved.revision, unsaved.modules)
    assert "level" in [module.instance_id for module in saved.modules.items]


def test_a_value_on_a_remote_control_is_set_live(client, bitwig):
    new_bass(client)
    bitwig.do("select_device", 0, 0)
    receipt = step(client, "set_parameter", module_id="level", parameter_id="GAIN", value="-12 dB")
    assert (receipt.outcome, receipt.detail) == (
        "staged",
        "The remote control Level was set live, and read back.",
    )
    assert client.drafts.list().drafts == []
    bitwig.do("save")
    graph = client.graph.read(module_id="level")
    assert graph.evidence.source == "saved_file"
    assert graph.modules.items[0].parameters[0].value == pytest.approx(-12)


def test_a_knob_that_the_user_has_turned_is_left_alone(client, bitwig):
    new_bass(client)
    bitwig.do("select_device", 0, 0)
    bitwig.do("turn_knob", 0, 0, 3, 0.9)
    steps_before = bitwig.state()["undo_steps"]
    receipt = step(client, "set_parameter", module_id="level", parameter_id="GAIN", value="-12 dB")
    assert "not seen where it was expected" in receipt.detail
    assert (bitwig.state()["undo_steps"], len(client.drafts.list().drafts)) == (steps_before, 1)


def test_a_draft_outlives_both_programs_and_a_change_to_the_chain(client, bitwig):
    add_filter(client)
    bitwig.do("add_device", GRID_TRACK, device_ids()["Tool"])
    bitwig.do("save")
    bitwig.stop()
    bitwig.start()
    bitwig.do("select_device", GRID_TRACK, 0)
    with Client(host="bitwig") as later:
        assert commit(later).load.placement == "replace"
    assert chain(bitwig)[0]["modules"][-1] == "SVF"


def test_a_preset_that_bitwig_ignores_loses_neither_the_device_nor_the_draft(client, bitwig):
    add_filter(client)
    before = chain(bitwig)
    bitwig.do("quirks", "refuses_presets")
    with pytest.raises(errors.HostRefusedError, match="no new device"):
        commit(client)
    assert chain(bitwig) == before
    assert [draft.change_count for draft in client.drafts.list().drafts] == [2]


def test_a_discarded_draft_is_gone_from_the_grid_but_not_lost(client):
    add_filter(client)
    dropped = client.drafts.discard(client.graph.read().graph_id)
    graph = client.graph.read()
    assert (graph.modules.count, graph.evidence.source) == (3, "saved_file")
    assert len(client.design.analyze(patch_id=dropped.patch_id).modules) == 6
    with pytest.raises(errors.EmptyError):
        commit(client)


def test_another_kind_of_device_is_not_taken_for_a_grid(client, bitwig):
    bitwig.do("add_device", 0, device_ids()["Tool"])
    bitwig.do("select_device", 0, 0)
    with pytest.raises(errors.UnsupportedError, match="Tool is not a Grid"):
        client.graph.read()


def test_the_offline_host_has_no_drafts(home):
    with Client(host="offline") as offline, pytest.raises(errors.UnsupportedError, match="at once"):
        offline.drafts.review()


def test_a_patch_session_runs_on_the_draft(client, bitwig):
    recipe = {
        "musical_intent": "Vibrato",
        "nodes": [{"alias": "lfo", "package_id": "LFO"}, {"alias": "osc", "instance_id": "0"}],
        "connections": [
            {"source": "lfo", "source_port": "OUT", "target": "osc", "target_port": "PITCH_IN"}
        ],
    }
    session = client.patch_session.start(recipe=recipe)
    while session.status == "preview":
        session = client.patch_session.step(
            session_id=session.session_id, revision=session.revision, confirm=True
        )
        assert session.outcome == "staged"
    assert session.status == "completed"
    commit(client)
    assert "CONTENTS/MODULES/3/CONTENTS/OUT>0/PITCH_IN" in chain(bitwig)[0]["cables"]


def test_a_draft_follows_its_device_when_two_grids_change_places(client, bitwig, project):
    client.graph.apply(
        client.graph.preview(recipe="bass_sub", target="new_device").preview_id, confirm=True
    )
    bitwig.do("save")
    bitwig.do("select_device", GRID_TRACK, 0)
    add_filter(client)
    document = decode_document(project.read_bytes())
    entries = next(n.fields[0x144] for n in document.nodes if n.fields.get(0x144))
    entries[:2] = entries[1::-1]
    project.write_bytes(document.encode())
    bitwig.do("open", project)
    found = []
    for index in (0, 1):
        bitwig.do("select_device", GRID_TRACK, index)
        graph = client.graph.read()
        found.append((graph.name, graph.evidence.source))
    assert found == [("Bass Sub", "saved_file"), ("Poly Grid", "draft")]


def test_a_knob_on_another_page_is_set_live_and_the_page_is_turned_back(client, bitwig):
    design = {
        "modules": {f"v{n}": {"type": "Attenuate", "values": {"VALUE": 1}} for n in range(9)},
        "remote_controls": {f"Knob {n}": f"v{n}.VALUE" for n in range(9)},
    }
    client.graph.apply(client.graph.preview(design=design, track_index=0).preview_id, confirm=True)
    bitwig.do("select_device", 0, 0)
    receipt = step(client, "set_parameter", module_id="v8", parameter_id="VALUE", value=0.25)
    assert receipt.detail == "The remote control Knob 8 was set live, and read back."
    bitwig.do("turn_knob", 0, 0, 0, 0.5)
    bitwig.do("save")
    values = [module.parameters[0].value for module in client.graph.read().modules.items]
    assert values == [0.5, *[1] * 7, 0.25]


def test_the_graph_id_passes_to_the_new_device_and_the_old_one_starts_afresh(client, bitwig):
    graph_id = client.graph.read().graph_id
    add_filter(client)
    add_users_cable(bitwig)
    assert commit(client).graph_id == graph_id
    bitwig.do("save")
    bitwig.do("select_device", GRID_TRACK, 0)
    step(client, "insert_module", package_id="Noise")
    old = client.graph.read()
    bitwig.do("select_device", GRID_TRACK, 1)
    new = client.graph.read()
    assert old.graph_id != new.graph_id == graph_id
    assert [graph.modules.items[-1].name for graph in (old, new)] == ["Noise", "SVF"]


def test_a_role_is_built_in_the_draft_and_stays_bound_after_the_commit(client, bitwig):
    song = client.song.start("techno, 16 bars")
    role = {"session_id": song.session_id, "revision": song.revision, "role_id": "kick"}

    def guards():
        voice = client.voice.state()
        return {
            "expected_project_token": voice.project_token,
            "expected_selection_token": voice.selection_token,
        }

    assert len(step(client, "clear").before.modules.items) == 3
    for change in client.role.prepare(**role, **guards()).voice_changes:
        setting = {
            "value": change.value,
            "expected_voice_revision": client.voice.state().voice_revision,
        }
        client.voice.set(change.parameter, **setting, **guards(), confirm=True)
    session = client.role.prepare(**role, **guards()).patch
    while session.status == "preview":
        session = client.patch_session.step(
            session_id=session.session_id, revision=session.revision, confirm=True
        )
    bitwig.do("save")
    assert commit(client).load.placement == "replace"
    bitwig.do("save")
    observed = client.role.observe(**role)
    assert (observed.status, observed.evidence.source) == ("observed", "saved_file")


@pytest.mark.parametrize("proof", [None, "the path", "a save", "a save after our edit"])
def test_a_file_that_may_be_an_older_copy_authorizes_no_replacement(
    bitwig_client, bitwig, project, proof
):
    client = bitwig_client
    if proof == "a save after our edit":
        token = client.project.state().project_token
        client.transport.command("tempo", tempo_bpm=99, expected_project_token=token, confirm=True)
        bitwig.do("save")
    add_filter(client)
    if proof == "the path":
        client.saved_project.locate(path=project)
    elif proof == "a save":
        bitwig.do("set_tempo", 99)
        bitwig.do("save")
    load = commit(client).load
    assert load.placement == ("replace" if proof else "beside")
    assert any("older copy" in each for each in load.stays_with_old_device) == (not proof)


def test_an_old_draft_follows_a_save_that_is_no_longer_current(client, bitwig):
    step(client, "set_parameter", module_id="1", parameter_id="DECAY", value=0.5)
    client.drafts.discard(client.graph.read().graph_id)
    add_users_cable(bitwig)
    bitwig.do("save")
    bitwig.do("set_volume", 0, 0.3)
    inputs = client.graph.read().modules.items[0].inputs
    assert any(each.name == "PITCH_IN" and each.source for each in inputs)


def test_a_named_control_still_moves_after_a_commit(client, bitwig):
    control = {"name": "length", "units": "normalized", "minimum": 0, "maximum": 1, "neutral": 0}
    control["destinations"] = [{"alias": "amp", "parameter_id": "DECAY", "scale": 1, "offset": 0}]
    package_id = client.graph.read().modules.items[1].package_id
    recipe = {
        "musical_intent": "Shorter",
        "nodes": [{"alias": "amp", "instance_id": "1", "package_id": package_id}],
        "parameters": [{"alias": "amp", "parameter_id": "DECAY", "value": 0.25}],
        "controls": [control | {"polarity": "unipolar"}],
    }
    session = client.patch_session.start(recipe=recipe)
    session = client.patch_session.step(session_id=session.session_id, revision=1, confirm=True)
    receipt = commit(client)
    assert (receipt.outcome, bool(receipt.load.not_verified)) == ("requires_observation", True)
    moved = client.patch_session.control(
        session_id=session.session_id, revision=session.revision, control="length", value=0.5
    )
    assert moved.next_action.value == 0.5
