import pytest

from tonewire import errors


def guards(studio):
    state = studio.client.voice.state()
    return {
        "expected_project_token": state.project_token,
        "expected_selection_token": state.selection_token,
        "expected_voice_revision": state.voice_revision,
        "confirm": True,
    }


@pytest.mark.parametrize(
    ("parameter", "value"),
    [
        ("voices", 64),
        ("voice_stacking", 16),
        ("mono_mode", "digi_mono"),
        ("retrigger_mode", "never"),
        ("note_priority", "low"),
        ("legato_glide", True),
        ("glide_ms", 500),
    ],
)
def test_one_setting_changes_and_nothing_else(studio, parameter, value):
    voice, patch = studio.client.voice, studio.patch
    before = voice.state().voice
    receipt = voice.set(parameter, value=value, **guards(studio))
    assert receipt.outcome == "verified"
    assert (
        voice.state().voice == receipt.state.voice == before.model_copy(update={parameter: value})
    )
    assert (studio.patch.modules, studio.patch.cables) == (patch.modules, patch.cables)
    studio.client.project.undo(confirm=True)
    assert voice.state().voice == before


@pytest.mark.parametrize(
    ("parameter", "value"),
    [
        ("voices", 0),
        ("voices", 65),
        ("voices", 2.5),
        ("voices", True),
        ("voice_stacking", 17),
        ("retrigger_mode", 1),
        ("note_priority", "Lowest"),
        ("legato_glide", 1),
        ("glide_ms", 501),
        ("glide_ms", -1),
        ("steal_fade_ms", 5),
    ],
)
def test_an_unsupported_value_is_refused(studio, parameter, value):
    with studio.refuses(errors.InvalidInputError):
        studio.client.voice.set(parameter, value=value, **guards(studio))


@pytest.mark.parametrize("token", ["project_token", "selection_token", "voice_revision"])
def test_each_token_must_be_current(studio, token):
    stale = guards(studio) | {f"expected_{token}": "0" * 64}
    with studio.refuses(errors.StaleStateError, token):
        studio.client.voice.set("voices", value=4, **stale)


def test_a_change_needs_permission_and_a_fresh_revision(studio):
    first = guards(studio)
    with studio.refuses(errors.NotAuthorizedError):
        studio.client.voice.set("voices", value=4, **first | {"confirm": False})
    studio.client.voice.set("voices", value=4, **first)
    with studio.refuses(errors.StaleStateError, "voice_revision"):
        studio.client.voice.set("voices", value=8, **first)


@pytest.mark.parametrize("activity", ["playing", "recording"])
def test_the_transport_must_be_idle(studio, activity):
    client, arguments = studio.client, {"expected_project_token": studio.token, "confirm": True}
    if activity == "playing":
        client.transport.command("play", **arguments)
    else:
        client.actions.invoke("toggle_record", **arguments)
    with studio.refuses(errors.PreconditionError, activity):
        client.voice.set("voices", value=4, **guards(studio))


def test_automated_glide_takes_no_static_value(studio):
    def with_a_glide_lane(proceed, query):
        lane = {"module_id": "device", "parameter_id": "GLIDE_TIME"}
        return proceed(query) | ({"automated": [lane]} if query["kind"] == "grid" else {})

    studio.intercept("read", with_a_glide_lane)
    assert studio.client.voice.state().glide_automated
    with studio.refuses(errors.PreconditionError, "automation"):
        studio.client.voice.set("glide_ms", value=50, **guards(studio))


def test_a_glide_time_resolves_without_a_write(studio):
    state = studio.client.voice.state(glide_ms=125)
    assert (state.resolved_glide_native, state.voice.glide_ms) == (pytest.approx(0.5), 0)
