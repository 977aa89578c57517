import pytest

from tonewire import errors
from tonewire.hosts.kernel import HostError

WRITES = {
    "insert_module": {"package_id": "Sine"},
    "insert_modulator": {"package_id": "LFO"},
    "remove_module": {"module_id": "osc"},
    "connect": {
        "source_module_id": "amp",
        "source_port": 0,
        "target_module_id": "filter",
        "target_port": 1,
    },
    "disconnect": {"target_module_id": "out", "target_port": 0},
    "set_parameter": {"module_id": "filter", "parameter_id": "CUTOFF", "value": 60},
    "set_modulator_parameter": {"module_id": "amp", "parameter_id": "ATTACK", "value": 1},
    "clear": {},
}
WRITES["connect_modulator"] = WRITES["connect"]


def test_the_graph_shows_ports_cables_and_native_values(studio):
    graph = studio.client.graph.read()
    assert (graph.host, graph.name, graph.modules.count) == ("offline", "Voice", 4)
    module = studio.module("filter")
    assert [(port.name, port.source and port.source.module_id) for port in module.inputs] == [
        ("IN", "osc"),
        ("MOD_IN", None),
    ]
    cutoff = studio.parameter("filter", "CUTOFF")
    assert (cutoff.value, cutoff.display) == (pytest.approx(95.21, abs=0.01), "2 kHz")
    assert (cutoff.minimum, cutoff.maximum, cutoff.editable) == (15, 144, True)
    assert studio.parameter("amp", "MODEL").options == {"Analog": 1, "Relative": 0, "Digital": 2}


@pytest.mark.parametrize("verb", WRITES)
def test_each_write_is_verified_guarded_and_one_undo_step(studio, verb):
    client, before, guard = studio.client, studio.patch, studio.guard

    def write(**arguments):
        return getattr(client.graph, verb)(**WRITES[verb], **arguments)

    with studio.refuses(errors.NotAuthorizedError):
        write(expected_revision=guard["expected_revision"])
    receipt = write(**guard)
    assert receipt.outcome == "verified"
    assert receipt.changes
    assert receipt.revision == client.graph.read().revision != guard["expected_revision"]
    with studio.refuses(errors.StaleStateError):
        write(**guard)
    client.project.undo(confirm=True)
    assert studio.patch == before


def test_a_revision_does_not_fit_another_device_with_the_same_patch(studio):
    guard, patch = studio.guard, studio.patch
    studio.add_track()
    studio.client.graph.apply(studio.client.graph.preview(patch=patch).preview_id, confirm=True)
    assert studio.patch == patch
    with studio.refuses(errors.StaleStateError):
        studio.client.graph.clear(**guard)


@pytest.mark.parametrize(
    ("verb", "arguments", "error", "says"),
    [
        ("insert_module", {"package_id": "Sinus"}, errors.NotFoundError, "Closest: Sine"),
        ("insert_module", {"x": 4097, "y": 0}, errors.InvalidInputError, "x"),
        ("insert_module", {"x": 1, "y": 1}, errors.ConflictError, "overlap 'osc'"),
        ("insert_module", {"x": 40}, errors.InvalidInputError, "both"),
        ("insert_modulator", {"package_id": "SVF"}, errors.InvalidValueError, "not a modulator"),
        ("remove_module", {"module_id": "lfo"}, errors.NotFoundError, "osc, filter"),
        ("connect", {"target_port": 2}, errors.InvalidValueError, r"1 \(MOD_IN\)"),
        ("connect", {"target_port": -1}, errors.InvalidValueError, "no port"),
        ("connect", {"source_port": "ENV"}, errors.InvalidValueError, "MOD_OUT, OUT"),
        ("connect", {"target_port": 0}, errors.ConflictError, "from osc"),
        ("connect_modulator", {"source_module_id": "osc"}, errors.InvalidValueError, "modulator"),
        ("disconnect", {"target_module_id": "osc"}, errors.NotFoundError, "no cable"),
        ("set_parameter", {"value": 2000}, errors.OutOfRangeError, "15 to 144"),
        ("set_parameter", {"value": True}, errors.InvalidValueError, "not a boolean"),
        ("set_parameter", {"value": "3 ms"}, errors.InvalidValueError, "in Hz"),
        ("set_parameter", {"parameter_id": "FREQ"}, errors.InvalidValueError, "CUTOFF, RES"),
        ("set_parameter", {"parameter_id": "TYPE", "value": 4}, errors.InvalidValueError, "Notch"),
        ("set_modulator_parameter", {"module_id": "x"}, errors.NotFoundError, "no module"),
    ],
)
def test_a_wrong_edit_is_refused_with_the_choices(studio, verb, arguments, error, says):
    with studio.refuses(error, says):
        getattr(studio.client.graph, verb)(**{**WRITES[verb], **arguments}, **studio.guard)


def test_a_cable_is_replaced_only_when_that_is_allowed(studio):
    receipt = studio.client.graph.connect(
        source_module_id="osc",
        source_port="OUT",
        target_module_id="out",
        target_port="IN",
        allow_replace=True,
        **studio.guard,
    )
    assert receipt.changes == ["remove cable amp.OUT > out.IN", "add cable osc.OUT > out.IN"]


def test_options_use_backing_values_and_ids_may_hold_punctuation(studio):
    graph = studio.client.graph
    lfo = graph.insert_modulator("LFO", x=0, y=20, **studio.guard).module_id
    graph.set_parameter(lfo, parameter_id="TIMEBASE", value=10, **studio.guard)
    assert studio.parameter(lfo, "TIMEBASE").display == "Dotted half note"
    with studio.refuses(errors.InvalidValueError):
        graph.set_parameter(lfo, parameter_id="TIMEBASE", value=8, **studio.guard)
    scale = graph.insert_module("Pitch Quantize", **studio.guard).module_id
    wanted = not studio.parameter(scale, "C#").value
    graph.set_parameter(scale, parameter_id="C#", value=wanted, **studio.guard)
    assert studio.parameter(scale, "C#").value is wanted


def test_a_value_whose_stored_form_is_unknown_is_not_editable(studio):
    module = studio.client.graph.insert_module("CV In", **studio.guard).module_id
    assert not studio.parameter(module, "MODE").editable
    with studio.refuses(errors.UnsupportedError, "not known"):
        studio.client.graph.set_parameter(module, parameter_id="MODE", value="DC", **studio.guard)


def test_an_automated_parameter_takes_no_static_value(studio):
    studio.automate("filter", "CUTOFF")
    assert not studio.parameter("filter", "CUTOFF").editable
    with studio.refuses(errors.PreconditionError, "automation"):
        studio.client.graph.set_parameter(**WRITES["set_parameter"], **studio.guard)


def test_setting_what_is_so_already_writes_nothing(studio):
    guard = studio.guard
    receipt = studio.client.graph.set_parameter("filter", parameter_id="TYPE", value=0, **guard)
    assert (receipt.changes, receipt.revision) == ([], guard["expected_revision"])


@pytest.mark.parametrize(
    ("module", "parameter", "text", "native", "unit"),
    [
        ("amp", "DECAY", "200 ms", 0.585, "s"),
        ("amp", "DECAY", "8 s", 2, "s"),
        ("filter", "CUTOFF", "1 kHz", 83.21, "Hz"),
        ("filter", "CUTOFF_MOD", "2 oct", 0.2, "st"),
        ("filter", "DRIVE", "-6 dB", 0.794, "dB"),
        ("osc", "PITCH_MOD", "24 st", 0.585, "st"),
        ("osc", "PITCH", "-50 cents", -0.5, "st"),
        ("amp", "SUSTAIN", "40 %", 0.4, "%"),
    ],
)
def test_musical_values_resolve_without_a_write(studio, module, parameter, text, native, unit):
    revision = studio.client.graph.read().revision
    found = studio.client.graph.resolve_value(module, parameter_id=parameter, display_value=text)
    assert (found.value, found.display_unit) == (pytest.approx(native, abs=0.005), unit)
    assert (found.requested_display, found.mutates_project) == (text, False)
    assert found.revision == revision == studio.client.graph.read().revision


@pytest.mark.parametrize(
    ("parameter", "text"),
    [
        ("CUTOFF", "1e3 Hz"),
        ("CUTOFF", "1000"),
        ("CUTOFF", "7 st"),
        ("CUTOFF", "0 Hz"),
        ("TYPE", "1 %"),
    ],
)
def test_a_display_that_does_not_fit_is_refused(studio, parameter, text):
    with studio.refuses(errors.InvalidInputError):
        studio.client.graph.resolve_value("filter", parameter_id=parameter, display_value=text)


def test_clearing_keeps_evidence_and_voice_settings(studio):
    studio.load(recipe="pad_warm")
    count = studio.client.graph.read().modules.count
    cleared = studio.client.graph.clear(**studio.guard)
    assert (cleared.before.modules.count, cleared.state.modules.count) == (count, 0)
    assert (studio.patch.remote_controls, studio.patch.voice.voices) == ([], 16)


def test_a_failed_clear_still_reports_what_was_there(studio):
    def refuse(proceed, write):
        raise HostError("internal", "Out of memory.")

    studio.intercept("write", refuse)
    with pytest.raises(errors.TonewireError) as raised:
        studio.client.graph.clear(**studio.guard)
    assert raised.value.evidence.modules.count == 4


def test_a_write_that_does_not_show_is_never_called_verified(studio):
    studio.intercept("write", lambda proceed, write: None)
    receipt = studio.client.graph.insert_module("Sine", **studio.guard)
    assert (receipt.outcome, receipt.revision) == ("requires_observation", None)


def test_without_a_selected_grid_the_error_says_so(studio):
    studio.add_track()
    for read in (studio.client.graph.read, studio.client.design.analyze, studio.client.voice.state):
        with studio.refuses(errors.NotFoundError, "device"):
            read()


def test_device_modulators_are_listed_and_a_macro_can_be_set(studio):
    patch = studio.patch.model_dump()
    macro = {"id": "m", "name": "Macro", "package_id": "fe2f9584-cc26-4aef-bb4c-c52299b5b77e"}
    route = {"source_id": "m", "source_output": "SOURCE", "amount": 12}
    route |= {"target_id": "filter", "target_parameter": "CUTOFF"}
    studio.load(patch=patch | {"modulators": [macro], "routes": [route]})
    graph = studio.client.graph
    receipt = graph.set_modulator_parameter("m", parameter_id="VALUE", value="50 %", **studio.guard)
    assert receipt.changes == ["set m.VALUE from 'default' to 0.5"]
    found = graph.modulators()
    assert (found.modulators[0].values, found.routes[0].amount) == ({"VALUE": 0.5}, 12)
