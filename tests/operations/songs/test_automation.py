"""Curves go into empty spans, and replace only themselves."""

import pytest

from tonewire import errors
from tonewire.hosts.offline.project import READERS
from tonewire_protocol.models import host_clips, host_project
from tonewire_protocol.models.patch import ModulationRoute

PAN = {"track_index": 0, "kind": "mix", "parameter_id": "pan"}


def curve(*points):
    return [dict(zip(("time", "normalized", "interpolation"), p, strict=True)) for p in points]


def hump(start=8, end=16, neutral=0.5, peak=1.0):
    middle = (start + end) / 2
    return curve((start, neutral, "linear"), (middle, peak, "linear"), (end, neutral, "hold"))


@pytest.fixture
def preview(client, token):
    return lambda points, target=PAN: client.automation.preview(**target, **token(), points=points)


@pytest.fixture
def apply(client, token):
    def apply(review, **changes):
        arguments = {"automation_id": review.automation_id, "revision": review.revision}
        return client.automation.apply(**arguments | token() | {"confirm": True} | changes)

    return apply


def draw(user, *points):
    rows = [
        dict(zip(("time_beats", "normalized", "interpolation"), p, strict=True)) for p in points
    ]
    span = {"start_beats": points[0][0], "end_beats": points[-1][0], "points": rows}
    track_id = user.track("Keys").track_id
    user.does(host_clips.SetAutomation(track_id=track_id, parameter_id="pan", **span))


def test_a_curve_is_written_and_owned_through_each_face(face, token):
    review = face.call("grid_automation_preview", **PAN, **token(), points=hump())
    assert face.call("grid_automation_inspect", **PAN)["has_automation"] is False
    handle = {"automation_id": review["automation_id"]}
    receipt = face.call("grid_automation_apply", **handle, revision=1, **token(), confirm=True)
    assert (receipt["status"], receipt["outcome"]) == ("applied", "verified")
    assert face.call("grid_automation_status", **handle) == receipt
    lane = face.call("grid_automation_inspect", **PAN)
    assert [(p["time"], p["native_value"]) for p in lane["points"]] == [(8, 0), (12, 1), (16, 0)]
    assert lane["owned_spans"] == [{**handle, "start_beats": 8, "end_beats": 16, "point_count": 3}]
    assert (lane["base_normalized"], lane["automation_revision"]) == (
        0.5,
        receipt["automation_revision"],
    )


def test_a_line_is_straight_in_native_values(client, user, preview, apply):
    gain = PAN | {"parameter_id": "gain"}
    unity = client.automation.normalize(**gain, native_value=1)
    assert (unity.normalized_value, unity.roundtrip_native_value) == pytest.approx(
        (2 ** (-1 / 3), 1)
    )
    apply(preview(hump(neutral=unity.normalized_value, peak=0), gain))
    user.does(host_project.Seek(position_beats=10.0))
    lane = client.automation.inspect(**gain)
    values = (lane.base_native_value, lane.automation_native_value, lane.modulated_native_value)
    assert values == pytest.approx((1, 0.5, 0.5))
    with user.sees_refused(errors.OutOfRangeError, "0 to 2"):
        client.automation.normalize(**gain, native_value=-6)


def test_points_outside_the_span_stay_and_set_its_neutral(client, user, preview, apply):
    draw(user, (0.0, 0.9, "linear"), (4.0, 0.2, "hold"), (32.0, 0.7, "hold"))
    before = client.automation.inspect(**PAN).points
    with user.sees_refused(errors.InvalidValueError, r"0\.2"):
        preview(hump())
    review = preview(hump(neutral=0.2))
    apply(review)
    after = client.automation.inspect(**PAN).points
    assert ([*after[:2], after[-1]], review.outside_point_count) == (before, 3)


def test_only_the_exact_untouched_span_can_be_replaced(client, user, preview, apply, token):
    apply(preview(hump()))
    for start, end in ((8, 20), (9, 11), (16, 20)):
        with user.sees_refused(errors.ConflictError, "overlaps our curve"):
            preview(hump(start, end))
    assert apply(preview(hump(peak=0.0))).replaces_owned_span
    client.project.undo(confirm=True)
    assert preview(hump(peak=0.1)).replaces_owned_span

    checkpoint = client.project.save(**token(), confirm=True).project_file
    draw(user, (12.0, 1.0, "linear"))
    with user.sees_refused(errors.ConflictError, "not ours"):
        preview(hump())
    client.offline.open(checkpoint, confirm=True)
    lane = client.automation.inspect(**PAN)
    assert (lane.point_count, lane.owned_spans) == (3, [])
    with user.sees_refused(errors.ConflictError, "not ours"):
        preview(hump())


BAD_CURVES = {
    "one point": (hump()[:1], None),
    "too many": (curve(*((n, 0.5, "hold") for n in range(8193))), None),
    "past the end": (hump(8, 24_577), None),
    "over 1": (hump(peak=1.1), None),
    "backwards": (hump(16, 8), "not later"),
    "closer than the quantum": (hump(8, 8 + 1e-7), "not later"),
    "no return": (curve((8, 0.5, "linear"), (9, 0.6, "hold")), "first and last"),
    "no hold": (curve((8, 0.5, "linear"), (9, 0.5, "linear")), "must hold"),
    "cuts a ramp": (hump(40, 44), "cut the ramp"),
    "covers a point": (hump(30, 32), "not ours"),
}


@pytest.mark.parametrize(("points", "cause"), BAD_CURVES.values(), ids=BAD_CURVES)
def test_a_curve_that_breaks_the_rules_is_refused(user, preview, points, cause):
    draw(user, (32.0, 0.5, "linear"), (64.0, 1.0, "hold"))
    with user.sees_refused(errors.InvalidInputError, cause):
        preview(points)


def test_a_destination_must_be_exact_and_continuous(client, user, monkeypatch):
    def refused(kind, match, target):
        with user.sees_refused(kind, match):
            client.automation.inspect(**target)

    grid = user.grid("Keys")
    ids = {"device_id": grid.instance_id, "module_id": "osc"}
    target = PAN | ids | {"kind": "grid", "parameter_id": "PHASE_MOD"}
    assert client.automation.inspect(**target).modulated_normalized is not None
    route = {"source_id": "osc", "source_output": "OUT", "target_id": "osc", "amount": 0.1}
    routes = [ModulationRoute(**route, target_parameter="PHASE_MOD")]
    user.sets_patch(grid, grid.patch.model_copy(update={"routes": routes}))
    assert client.automation.inspect(**target).modulated_normalized is None

    refused(errors.InvalidInputError, "neither", PAN | ids)
    refused(errors.InvalidInputError, "both", target | {"module_id": None})
    refused(errors.NotFoundError, "gain, pan", PAN | {"parameter_id": "send:7"})
    refused(errors.UnsupportedError, "continuous", target | {"parameter_id": "KEYTRACK"})
    user.does(host_project.SelectTrack(track_id=user.track("Reverb").track_id))
    refused(errors.StaleStateError, "selected", target)

    def with_sends_off(*asked, read=READERS["mix"]):
        mix = read(*asked)
        return mix | {"controls": [each | {"enabled": False} for each in mix["controls"]]}

    monkeypatch.setitem(READERS, "mix", with_sends_off)
    refused(errors.PreconditionError, "switched off", PAN | {"parameter_id": "send:0"})


def test_what_may_not_be_applied(user, preview, apply):
    review = preview(hump())
    for kind, changes in (
        (errors.NotAuthorizedError, {"confirm": False}),
        (errors.StaleStateError, {"revision": 2}),
        (errors.StaleStateError, {"expected_project_token": "0" * 64}),
    ):
        with user.sees_refused(kind):
            apply(review, **changes)
    user.does(host_project.Play())
    for attempt in (lambda: apply(review), lambda: preview(hump())):
        with user.sees_refused(errors.PreconditionError, "playing"):
            attempt()
    user.does(host_project.Stop())
    other = preview(hump(20, 24))
    apply(review)
    with user.sees_refused(errors.ConsumedError):
        apply(review)
    with user.sees_refused(errors.StaleStateError, "since the preview"):
        apply(other)


def test_a_curve_that_does_not_show_is_not_owned_or_repeated(
    like_a_daw, client, user, preview, apply
):
    like_a_daw.ignored = lambda write: True
    review = preview(hump())
    assert apply(review).status == "requires_observation"
    assert client.automation.status(review.automation_id).status == "requires_observation"
    assert client.automation.inspect(**PAN).owned_spans == []
    with user.sees_refused(errors.ConsumedError):
        apply(review)
