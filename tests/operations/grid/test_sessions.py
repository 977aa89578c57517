import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from tonewire import Client, errors
from tonewire.grid.recipes import recipe
from tonewire.grid.steps import session_recipe
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.kernel import HostError

FILTER = {"alias": "tone", "instance_id": "filter"}
AMP = {"alias": "amp", "instance_id": "amp"}
CUTOFF = {"alias": "tone", "parameter_id": "CUTOFF"}
OPENING = {"name": "open", "units": "normalized", "polarity": "unipolar", "minimum": 0}
OPENING |= {"maximum": 1, "neutral": 0.5, "destinations": [CUTOFF | {"scale": 48, "offset": 60}]}
SAW_TO_FILTER = {"source_module_id": "osc", "source_port": "OUT"}
SAW_TO_FILTER |= {"target_module_id": "filter", "target_port": "IN"}
WOBBLE = {
    "musical_intent": "Make the filter wobble.",
    "nodes": [{"alias": "osc", "package_id": "LFO", "x": 0, "y": 9}, FILTER],
    "parameters": [
        {"alias": "osc", "parameter_id": "RATE", "display_value": "3 Hz"},
        {"alias": "osc", "parameter_id": "TIMEBASE", "value": 0},
        {"alias": "tone", "parameter_id": "CUTOFF_MOD", "display_value": "24 st"},
    ],
    "connections": [
        {"source": "osc", "source_port": "OUT", "target": "tone", "target_port": "MOD_IN"}
    ],
    "protected_routes": [SAW_TO_FILTER],
    "controls": [OPENING],
}
DARKER = {
    "musical_intent": "Darker.",
    "nodes": [FILTER],
    "parameters": [
        CUTOFF | {"display_value": "300 Hz"},
        {"alias": "tone", "parameter_id": "RESONANCE", "value": 0.1},
    ],
}
INTO_FILTER = WOBBLE["connections"][0] | {"target_port": "IN"}
LOOP = {"source": "amp", "source_port": "OUT", "target": "tone", "target_port": "MOD_IN"}


def step(client, session):
    return client.patch_session.step(
        session_id=session.session_id, revision=session.revision, confirm=True
    )


def finish(client, session):
    while session.status == "preview":
        session = step(client, session)
    return session


def test_each_step_makes_one_change_and_a_new_module_gets_its_own_id(studio):
    client, before = studio.client, studio.patch
    session = client.patch_session.start(WOBBLE)
    assert (session.status, session.bindings) == ("preview", {"tone": "filter"})
    assert session.before == before == studio.patch
    kinds = []
    while session.status == "preview":
        kinds.append(session.next_action.kind)
        session = step(client, session)
        assert session.graph_revision == client.graph.read().revision
    assert kinds == ["insert", "set_parameter", "set_parameter", "set_parameter", "connect"]
    assert (session.status, session.completed_steps, session.remaining_steps) == ("completed", 5, 0)
    assert session.bindings == {"tone": "filter", "osc": "osc_2"}
    assert studio.parameter("osc_2", "RATE").display == "3 Hz"
    with studio.refuses(errors.ConsumedError):
        step(client, session)
    for _ in kinds:
        client.project.undo(confirm=True)
    assert studio.patch == before


def test_a_recipe_built_in_steps_is_that_recipe(studio):
    client, acid = studio.client, recipe("acid_saw")
    client.graph.clear(**studio.guard)
    planned = session_recipe(acid.sound, acid.patch(), role_id="acid")
    session = finish(client, client.patch_session.start(planned))
    assert client.design.build().modules == client.design.build(recipe="acid_saw").modules
    assert set(studio.patch.cables) == set(acid.patch().cables)
    assert studio.patch.remote_controls == acid.patch().remote_controls
    moved = client.patch_session.control(
        session_id=session.session_id, revision=session.revision, control="drive", value=1
    )
    finish(client, moved)
    wanted = client.design.build(recipe="acid_saw", controls={"drive": 1})
    assert client.design.build().modules == wanted.modules


def test_a_step_needs_permission_and_the_current_revision(studio):
    sessions = studio.client.patch_session
    first = sessions.start(WOBBLE)
    with studio.refuses(errors.NotAuthorizedError):
        sessions.step(session_id=first.session_id, revision=first.revision)
    step(studio.client, first)
    with studio.refuses(errors.StaleStateError):
        step(studio.client, first)
    assert sessions.status(first.session_id).status == "preview"


def test_a_step_with_nothing_to_do_advances_without_a_write(studio):
    same = DARKER | {"parameters": [CUTOFF | {"display_value": "2 kHz"}]}
    session = studio.client.patch_session.start(same)
    studio.intercept("write", lambda proceed, write: pytest.fail("It wrote."))
    done = step(studio.client, session)
    assert (done.status, done.graph_revision) == ("completed", session.graph_revision)


@pytest.mark.parametrize(
    ("changes", "error", "says"),
    [
        ({"nodes": [FILTER, FILTER]}, errors.ConflictError, "alias twice"),
        ({"nodes": [FILTER, FILTER | {"alias": "osc"}]}, errors.ConflictError, "module twice"),
        ({"nodes": [FILTER | {"instance_id": "SVF"}]}, errors.NotFoundError, "no module"),
        ({"nodes": [FILTER | {"package_id": "Comb"}]}, errors.ConflictError, "is a SVF"),
        ({"nodes": [FILTER | {"x": 9, "y": 9}]}, errors.InvalidInputError, "does not move"),
        ({"nodes": [{"alias": "osc"}]}, errors.InvalidInputError, "needs a package_id"),
        ({"nodes": [FILTER]}, errors.NotFoundError, "no node 'osc'"),
        ({"nodes": [FILTER] * 65}, errors.InvalidInputError, "64"),
        ({"parameters": [CUTOFF | {"value": 60}] * 255}, errors.LimitExceededError, "257 steps"),
        ({"parameters": [CUTOFF]}, errors.InvalidInputError, "exactly one"),
        (
            {"parameters": [CUTOFF | {"value": 60, "display_value": "1 kHz"}]},
            errors.InvalidInputError,
            "exactly one",
        ),
        ({"parameters": [CUTOFF | {"value": 200}]}, errors.OutOfRangeError, "15 to 144"),
        (
            {"connections": [INTO_FILTER], "protected_routes": []},
            errors.ConflictError,
            "allow_replace",
        ),
        (
            {"connections": [INTO_FILTER | {"allow_replace": True}]},
            errors.ConflictError,
            "protected",
        ),
        ({"connections": WOBBLE["connections"] * 2}, errors.ConflictError, "input twice"),
        (
            {"protected_routes": [SAW_TO_FILTER | {"target_port": "MOD_IN"}]},
            errors.NotFoundError,
            "protect",
        ),
        ({"controls": [OPENING | {"maximum": 2}]}, errors.OutOfRangeError, "CUTOFF"),
        ({"controls": [OPENING | {"neutral": 2}]}, errors.InvalidValueError, "neutral"),
        ({"controls": [OPENING | {"polarity": "bipolar"}]}, errors.InvalidValueError, "signs"),
        ({"controls": [OPENING | {"role_id": "kick"}]}, errors.ConflictError, "another role"),
        (
            {"nodes": [{"alias": "s", "package_id": "Sampler"}], "source_policy": "native-only"},
            errors.ConflictError,
            "native-only",
        ),
    ],
)
def test_a_faulty_recipe_is_refused_whole(studio, changes, error, says):
    with studio.refuses(error, says):
        studio.client.patch_session.start(WOBBLE | changes)


def test_a_reviewed_replacement_names_the_cable_that_is_lost(studio):
    changes = {"connections": [INTO_FILTER | {"allow_replace": True}], "protected_routes": []}
    session = studio.client.patch_session.start(WOBBLE | changes)
    assert session.actions[-1].replaces.source_module_id == "osc"
    finish(studio.client, session)
    assert studio.module("filter").inputs[0].source.module_id == "osc_2"


def test_feedback_must_be_acknowledged_and_explained(studio):
    loop = {"musical_intent": "Growl.", "nodes": [FILTER, AMP], "connections": [LOOP]}
    for half in ({}, {"acknowledge_feedback": True}, {"feedback_reason": "Filter FM."}):
        with studio.refuses(errors.InvalidInputError, "feedback"):
            studio.client.patch_session.start(loop | half)
    reviewed = loop | {"acknowledge_feedback": True, "feedback_reason": "Filter FM."}
    assert finish(studio.client, studio.client.patch_session.start(reviewed)).status == "completed"
    assert studio.client.patch_session.start(DARKER).status == "preview"


def test_an_automated_parameter_is_refused_at_the_start(studio):
    studio.automate("filter", "CUTOFF")
    with studio.refuses(errors.PreconditionError, "automation"):
        studio.client.patch_session.start(DARKER)


@pytest.mark.parametrize("noticed_by", ["status", "step"])
def test_an_outside_edit_freezes_the_session_for_good(studio, noticed_by):
    client = studio.client
    session = step(client, client.patch_session.start(WOBBLE))
    client.graph.insert_module("Noise", **studio.guard)
    if noticed_by == "status":
        assert client.patch_session.status(session.session_id).status == "frozen"
    else:
        with studio.refuses(errors.FrozenError, "outside") as raised:
            step(client, session)
        assert raised.value.evidence.completed_steps == 1
    client.project.undo(confirm=True)
    with studio.refuses(errors.FrozenError):
        step(client, session)


def test_another_project_freezes_the_session(studio):
    session = studio.client.patch_session.start(WOBBLE)
    studio.client.offline.new(confirm=True)
    with studio.refuses(errors.FrozenError, "reopened"):
        step(studio.client, session)


def test_a_step_waits_for_its_grid_to_be_selected_again(studio):
    session = studio.client.patch_session.start(WOBBLE)
    studio.add_track()
    with studio.refuses(errors.StaleStateError, "selected"):
        step(studio.client, session)
    studio.client.tracks.select(0)
    assert step(studio.client, session).completed_steps == 1


def test_collateral_change_freezes_the_session(studio):
    def losing_a_cable(proceed, write):
        return proceed(write | {"patch": write["patch"] | {"cables": write["patch"]["cables"][1:]}})

    session = studio.client.patch_session.start(WOBBLE)
    studio.intercept("write", losing_a_cable)
    session = step(studio.client, session)
    assert (session.status, session.outcome) == ("frozen", "requires_observation")
    assert (session.completed_steps, session.next_action) == (0, None)


@pytest.mark.parametrize("fault", [HostError("internal", "No."), KeyboardInterrupt()])
def test_a_step_that_fails_or_is_cut_off_is_never_taken_again(studio, fault):
    def fail(proceed, write):
        raise fault

    session = studio.client.patch_session.start(WOBBLE)
    studio.intercept("write", fail)
    with pytest.raises((errors.TonewireError, KeyboardInterrupt)):
        step(studio.client, session)
    session = studio.client.patch_session.status(session.session_id)
    with studio.refuses(errors.FrozenError):
        step(studio.client, session)


def test_of_several_clients_only_one_takes_a_step(studio):
    session = studio.client.patch_session.start(WOBBLE)

    def attempt(_):
        with Client() as client:
            try:
                return step(client, session).completed_steps
            except (errors.StaleStateError, errors.FrozenError):
                return 0

    with ThreadPoolExecutor(6) as pool:
        assert sum(pool.map(attempt, range(6))) == 1
    assert studio.client.graph.read().modules.count == 5
    assert studio.client.patch_session.status(session.session_id).status == "preview"


@pytest.mark.parametrize("sees_the_step", [True, False])
def test_a_client_that_is_overtaken_neither_repeats_the_step_nor_freezes_the_session(
    studio, monkeypatch, sees_the_step
):
    session = studio.client.patch_session.start(WOBBLE)
    read = ExchangeHost.read

    def overtaken(host, queries):
        if queries[0].kind != "grid":
            return read(host, queries)
        monkeypatch.setattr(ExchangeHost, "read", read)
        earlier = read(host, queries)
        with Client() as other:
            step(other, session)
        return read(host, queries) if sees_the_step else earlier

    monkeypatch.setattr(ExchangeHost, "read", overtaken)
    with pytest.raises(errors.StaleStateError, match="Another client"):
        step(studio.client, session)
    now = studio.client.patch_session.status(session.session_id)
    assert (now.status, now.completed_steps) == ("preview", 1)


def test_restore_previews_the_exact_earlier_values(studio):
    client, before = studio.client, studio.patch
    done = finish(client, client.patch_session.start(DARKER))
    changed = studio.patch
    back = client.patch_session.restore(session_id=done.session_id, revision=done.revision)
    assert studio.patch == changed != before
    assert (back.actions[-1].before_display, back.actions[-1].display) == ("300 Hz", "2 kHz")
    finish(client, back)
    assert studio.patch == before


def test_restore_takes_back_only_the_steps_that_were_taken(studio):
    session = step(studio.client, studio.client.patch_session.start(DARKER))
    back = studio.client.patch_session.restore(
        session_id=session.session_id, revision=session.revision
    )
    assert [action.parameter_id for action in back.actions] == ["CUTOFF"]


def test_a_session_that_added_modules_cannot_be_restored(studio):
    done = finish(studio.client, studio.client.patch_session.start(WOBBLE))
    with studio.refuses(errors.PreconditionError, "nothing but parameters"):
        studio.client.patch_session.restore(session_id=done.session_id, revision=done.revision)


def test_a_control_keeps_to_its_range_its_name_and_its_modules(studio):
    def move(session, name, value):
        sessions = studio.client.patch_session
        return sessions.control(
            session_id=session.session_id, revision=session.revision, control=name, value=value
        )

    session = studio.client.patch_session.start(WOBBLE)
    with studio.refuses(errors.PreconditionError, "steps left"):
        move(session, "open", 1)
    session = finish(studio.client, session)
    with studio.refuses(errors.OutOfRangeError):
        move(session, "open", 1.1)
    with studio.refuses(errors.InvalidValueError, "Choose from: open"):
        move(session, "close", 1)
    preview = move(session, "open", 0.25)
    assert (preview.parameter_only, preview.next_action.value) == (True, 72)
    studio.client.graph.remove_module("filter", **studio.guard)
    with studio.refuses(errors.NotFoundError, "filter"):
        move(session, "open", 1)


def test_sessions_last_an_hour_and_the_latest_32_are_kept(studio, monkeypatch):
    sessions = studio.client.patch_session
    ids = [sessions.start(DARKER).session_id for _ in range(33)]
    with studio.refuses(errors.NotFoundError):
        sessions.status(ids[0])
    step(studio.client, sessions.status(ids[1]))
    later = time.time() + 3601
    monkeypatch.setattr(time, "time", lambda: later)
    with studio.refuses(errors.ExpiredError):
        sessions.status(ids[1])
