"""The pipeline's own promises, and what every operation's contract must keep to."""

import sqlite3
import time
from contextlib import closing
from typing import get_args

import pytest

from tests.hosts.processes import FORKING, race
from tonewire import errors
from tonewire.dispatch.context import Context
from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.guard import Edit, guarded
from tonewire.guard.contracts import contract_of
from tonewire.hosts.exchange import STATES, ExchangeHost
from tonewire.system.progress import ignore_progress
from tonewire_protocol import models
from tonewire_protocol.base import Model
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_project import (
    CreateMarker,
    InvokeAction,
    MarkersFacet,
    Play,
    PositionProbe,
    Seek,
    SetMix,
    SetTempo,
)
from tonewire_protocol.operations import OPERATIONS

pytestmark = FORKING
HOSTED = [operation for operation in OPERATIONS.values() if operation.host]
APPLY = OPERATIONS["grid_create_marker"]._replace(
    name="apply_marker", host={"one_shot": "preview_id", "requires": ["stopped"]}
)


class Apply(Model):
    preview_id: str
    confirm: bool = True


@guarded
def apply_marker(edit, request):
    return edit.write(edit.plan(CreateMarker))


@pytest.fixture
def dispatcher(monkeypatch):
    monkeypatch.setitem(OPERATIONS, APPLY.name, APPLY)
    with closing(Dispatcher()) as dispatcher:
        yield dispatcher


def begin(dispatcher):
    return Edit(Context(dispatcher, OPERATIONS["grid_inspect_mix"], ignore_progress), Model())


def offer(dispatcher, applied_by=APPLY.name):
    plan = CreateMarker(name="Once", position_beats=0)
    return begin(dispatcher).offer(plan, applied_by=applied_by, lifetime_seconds=60)


def apply(dispatcher, preview_id, **arguments):
    return apply_marker(
        Context(dispatcher, APPLY, ignore_progress), Apply(preview_id=preview_id, **arguments)
    )


def test_every_contract_names_real_primitives_and_arguments():
    writes = {
        model.model_fields["kind"].default for model in get_args(get_args(HostWrite.__value__)[0])
    }
    for operation in HOSTED:
        contract, arguments = (
            contract_of(operation.name),
            getattr(models, operation.request_model).model_fields,
        )
        assert {
            *contract.reads,
            *contract.reads_if_able,
            *contract.tokens.values(),
        } <= STATES.keys()
        assert set(contract.needs) <= writes | STATES.keys(), operation.name
        names = {field.alias or name for name, field in arguments.items()}
        assert {*contract.tokens, contract.one_shot} - {None} <= names, operation.name
        assert "host" in getattr(models, operation.result_model).model_fields, operation.name


def test_a_preview_survives_refusals_and_is_then_used_once(dispatcher, client):
    preview_id = offer(dispatcher)
    with pytest.raises(errors.NotAuthorizedError):
        apply(dispatcher, preview_id, confirm=False)
    begin(dispatcher).write(Play())
    with pytest.raises(errors.PreconditionError):
        apply(dispatcher, preview_id)
    client.transport.stop()

    assert apply(dispatcher, preview_id) == "verified"
    with pytest.raises(errors.ConsumedError):
        apply(dispatcher, preview_id)
    assert len(client.markers.list().markers) == 1


def test_two_processes_cannot_both_consume_one_preview(dispatcher, client):
    preview_id = offer(dispatcher)
    dispatcher.close()
    assert race(lambda client: apply(client._dispatcher, preview_id)) == 1
    assert len(client.markers.list().markers) == 1


def test_a_preview_is_bound_to_what_was_read_its_project_its_operation_and_its_time(
    dispatcher, client, monkeypatch
):
    preview_id = offer(dispatcher)
    edit = begin(dispatcher)
    edit.write(SetMix(track_id=edit.project.selected_track_id, parameter_id="pan", value=0))
    with pytest.raises(errors.StaleStateError, match="since the preview: mix"):
        apply(dispatcher, preview_id)

    preview_id = offer(dispatcher)
    client.offline.new(confirm=True)
    with pytest.raises(errors.StaleStateError, match="another project"):
        apply(dispatcher, preview_id)
    with pytest.raises(errors.NotFoundError, match="another kind"):
        apply(dispatcher, offer(dispatcher, applied_by="something_else"))

    preview_id, later = offer(dispatcher), time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    with pytest.raises(errors.ExpiredError):
        apply(dispatcher, preview_id)


def test_someone_who_is_recording_is_not_told_to_stop(dispatcher):
    begin(dispatcher).write(InvokeAction(action_id="toggle_record"), Play())
    with pytest.raises(errors.PreconditionError, match="finish recording"):
        begin(dispatcher).require("stopped", "not_recording")


def test_a_precondition_is_checked_again_by_the_host(dispatcher):
    edit = begin(dispatcher)
    edit.require("stopped")
    begin(dispatcher).write(Play())
    with pytest.raises(errors.StaleStateError, match="activity"):
        edit.write(SetTempo(tempo_bpm=90))


def test_a_precondition_that_one_write_ends_stops_the_next(dispatcher, client):
    edit = begin(dispatcher)
    edit.require("stopped")
    edit.write(Play())
    with pytest.raises(errors.PreconditionError, match="playing"):
        edit.write(SetTempo(tempo_bpm=90))
    assert client.project.state().tempo_bpm != 90


def test_a_facet_that_was_read_guards_a_write_and_a_probe_does_not(dispatcher):
    edit = begin(dispatcher)
    edit.read(PositionProbe)
    edit.read(MarkersFacet)
    begin(dispatcher).write(Seek(position_beats=8))
    assert edit.write(SetTempo(tempo_bpm=90)) == "verified"
    begin(dispatcher).write(CreateMarker(name="Theirs", position_beats=0))
    with pytest.raises(errors.StaleStateError, match="markers"):
        edit.write(SetTempo(tempo_bpm=91))


@pytest.mark.parametrize("fault", [errors.CancelledError("Stop"), KeyError("bug"), MemoryError()])
@pytest.mark.parametrize("writes", [[], [SetTempo(tempo_bpm=90)]])
def test_any_failure_says_whether_something_was_written(dispatcher, fault, writes):
    @guarded
    def failing(edit, request):
        edit.write(*writes)
        raise fault

    with pytest.raises(errors.TonewireError) as caught:
        failing(Context(dispatcher, APPLY, ignore_progress), Apply(preview_id=offer(dispatcher)))
    assert caught.value.written == ("yes" if writes else "no")


def test_a_fault_while_a_write_is_under_way_leaves_it_unknown(dispatcher, monkeypatch):
    preview_id = offer(dispatcher)
    monkeypatch.setattr(ExchangeHost, "write", lambda *_: 1 / 0)
    with pytest.raises(errors.InternalError) as caught:
        apply(dispatcher, preview_id)
    assert caught.value.written == "unknown"
    with pytest.raises(errors.ConsumedError):
        apply(dispatcher, preview_id)


def test_an_expired_plan_is_not_kept_though_its_id_is_still_known(dispatcher, monkeypatch):
    preview_id, later = offer(dispatcher), time.time() + 61
    monkeypatch.setattr(time, "time", lambda: later)
    offer(dispatcher)
    with closing(sqlite3.connect(dispatcher.home / "store.sqlite")) as store:
        bodies = [body for (body,) in store.execute("SELECT body FROM entries")]
    assert sum(b"Once" in body for body in bodies) == 1
    with pytest.raises(errors.ExpiredError):
        apply(dispatcher, preview_id)


def test_an_operation_that_cannot_work_on_a_host_is_refused_there(dispatcher, monkeypatch):
    elsewhere = APPLY._replace(name="elsewhere", host={"hosts": ["live"], "instead": "Use Live."})
    monkeypatch.setitem(OPERATIONS, elsewhere.name, elsewhere)
    with pytest.raises(errors.UnsupportedError, match="Use Live"):
        Edit(Context(dispatcher, elsewhere, ignore_progress), Apply(preview_id=""))
