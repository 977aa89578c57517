import pytest

from tonewire import errors
from tonewire_protocol.models.host_project import Play, SetTempo


@pytest.fixture
def asked(daw):
    state = daw.project.state()
    return {
        "startBeats": 28,
        "endBeats": 56,
        "trackIds": [state.tracks[0].track_id],
        "expectedStateVersion": state.project_token,
    }


def confirmation(planned):
    ticket = planned.confirmation
    return {"confirmationToken": ticket.token, "planHash": ticket.planHash}


def test_a_dry_run_changes_nothing_and_its_confirmation_starts_the_loop_once(daw, user, asked):
    before = user.everything()
    planned = daw.audition.passage(**asked, confirm=True)
    assert (planned.status, planned.dryRun, user.everything()) == ("planned", True, before)
    assert "other tracks may sound" in planned.plan.warning

    done = daw.audition.passage(**asked, **confirmation(planned))
    assert (done.status, done.observed.returnedTrackIds) == ("started", asked["trackIds"])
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
        (errors.StaleStateError, {"endBeats": 60}),
        (errors.ConflictError, {"planHash": "0" * 64}),
        (errors.ConflictError, {"dryRun": True}),
        (errors.InvalidInputError, {"planHash": None}),
        (errors.InvalidInputError, {"planHash": None, "confirmationToken": None, "dryRun": False}),
        (errors.NotFoundError, {"confirmationToken": "guessed"}),
    ]:
        with rejected(kind):
            daw.audition.passage(**confirmed | change)
    user.does(SetTempo(tempo_bpm=99))
    with rejected(errors.StaleStateError):
        daw.audition.passage(**confirmed)


def test_a_passage_that_cannot_be_auditioned_is_refused(daw, user, asked, rejected):
    main_id = daw.tracks.list().tracks[-1].track_id
    for kind, change in [
        (errors.OutOfRangeError, {"endBeats": 28}),
        (errors.OutOfRangeError, {"endBeats": 540.5}),
        (errors.InvalidInputError, {"trackIds": []}),
        (errors.LimitExceededError, {"trackIds": [str(n) for n in range(65)]}),
        (errors.ConflictError, {"trackIds": asked["trackIds"] * 2}),
        (errors.NotFoundError, {"trackIds": ["Keys"]}),
        (errors.InvalidValueError, {"trackIds": [main_id]}),
        (errors.StaleStateError, {"expectedStateVersion": "0" * 64}),
    ]:
        with rejected(kind):
            daw.audition.passage(**asked | change)
    user.does(Play())
    with rejected(errors.PreconditionError, "playing"):
        daw.audition.passage(**asked)
