import pytest

from tonewire import errors
from tonewire_protocol.models.host_project import Play, SetTempo


@pytest.fixture
def asked(daw):
    state = daw.project.state()
    return {
        "start_beats": 28,
        "end_beats": 56,
        "track_ids": [state.tracks[0].track_id],
        "expected_state_version": state.project_token,
    }


def confirmation(planned):
    ticket = planned.confirmation
    return {"confirmation_token": ticket.token, "plan_hash": ticket.plan_hash}


def test_a_dry_run_changes_nothing_and_its_confirmation_starts_the_loop_once(daw, user, asked):
    before = user.everything()
    planned = daw.audition.passage(**asked, confirm=True)
    assert (planned.status, planned.dry_run, user.everything()) == ("planned", True, before)
    assert "other tracks may sound" in planned.plan.warning

    done = daw.audition.passage(**asked, **confirmation(planned))
    assert (done.status, done.observed.returned_track_ids) == ("started", asked["track_ids"])
    project = user.sees("project")
    assert (project.loop_enabled, project.loop_start_beats, project.loop_duration_beats) == (
        True,
        28,
        28,
    )
    assert user.sees("activity").playing
    assert 28 <= user.sees("position").position_beats < 56
    daw.transport.stop()
    with pytest.raises(errors.ConsumedError):
        daw.audition.passage(**asked, **confirmation(planned))


def test_only_the_unchanged_plan_is_carried_out(daw, user, asked, rejected):
    confirmed = asked | confirmation(daw.audition.passage(**asked))
    for kind, change in [
        (errors.NotAuthorizedError, {"confirm": False}),
        (errors.StaleStateError, {"end_beats": 60}),
        (errors.ConflictError, {"plan_hash": "0" * 64}),
        (errors.ConflictError, {"dry_run": True}),
        (errors.InvalidInputError, {"plan_hash": None}),
        (
            errors.InvalidInputError,
            {"plan_hash": None, "confirmation_token": None, "dry_run": False},
        ),
        (errors.NotFoundError, {"confirmation_token": "guessed"}),
    ]:
        with rejected(kind):
            daw.audition.passage(**confirmed | change)
    user.does(SetTempo(tempo_bpm=99))
    with rejected(errors.StaleStateError):
        daw.audition.passage(**confirmed)


def test_a_passage_that_cannot_be_auditioned_is_refused(daw, user, asked, rejected):
    main_id = daw.tracks.list().tracks[-1].track_id
    for kind, change in [
        (errors.OutOfRangeError, {"end_beats": 28}),
        (errors.OutOfRangeError, {"end_beats": 540.5}),
        (errors.InvalidInputError, {"track_ids": []}),
        (errors.LimitExceededError, {"track_ids": [str(n) for n in range(65)]}),
        (errors.ConflictError, {"track_ids": asked["track_ids"] * 2}),
        (errors.NotFoundError, {"track_ids": ["Keys"]}),
        (errors.InvalidValueError, {"track_ids": [main_id]}),
        (errors.StaleStateError, {"expected_state_version": "0" * 64}),
    ]:
        with rejected(kind):
            daw.audition.passage(**asked | change)
    user.does(Play())
    with rejected(errors.PreconditionError, "playing"):
        daw.audition.passage(**asked)
