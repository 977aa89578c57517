import numpy as np
import pytest

from tonewire import errors
from tonewire.grid.recipes import recipe
from tonewire.grid.sound_lanes import Movement, sound_lanes
from tonewire.grid.sounds import find_setting, sound_patch, with_setting

ACID = recipe("acid_saw").sound


def changed(settings, name, value):
    setting = find_setting(ACID, name, settings)
    return with_setting(ACID, settings, setting, setting.resolve(value))


@pytest.mark.parametrize(
    ("name", "value", "shown"),
    [
        ("filter.cutoff", "800 Hz", "800 Hz"),
        ("Low-pass LD.Cutoff", "1.2 kHz", "1.2 kHz"),
        ("osc.pitch", "-3 st", "-3 st"),
        ("filter.poles", "24", "24"),
        ("osc.retrigger", "on", "on"),
        ("device.output", "-6 dB", "-6 dB"),
        ("Brightness", "80 %", "0.8"),
        ("brightness", "380 Hz", "0.5"),
    ],
)
def test_a_value_reads_back_as_it_was_typed(name, value, shown):
    settings = changed({"brightness": 0.7}, name, value)
    assert find_setting(ACID, name, settings).display() == shown


def test_a_control_still_moves_a_parameter_that_was_set():
    settings = changed(changed({"brightness": 0.7}, "filter.cutoff", "440 Hz"), "brightness", 1)
    assert find_setting(ACID, "filter.cutoff", settings).display() == "880 Hz"
    assert sound_patch(ACID) == ACID.patch != sound_patch(ACID, settings)


@pytest.mark.parametrize(
    ("name", "amount", "shown"),
    [
        ("filter.cutoff", "120 Hz", "500 Hz"),
        ("filter.cutoff", "-12 st", "190 Hz"),
        ("filter.cutoff", "-5 kHz", "19.4 Hz"),
        ("brightness", 0.9, "1"),
        ("brightness", "-10 %", "0.4"),
        ("brightness", "10 st", "0.75"),
    ],
)
def test_a_relative_change_is_in_the_same_units_and_stops_at_a_limit(name, amount, shown):
    setting = find_setting(ACID, name)
    assert setting.display(setting.shifted(amount)) == shown


@pytest.mark.parametrize(
    ("name", "value", "words"),
    [
        ("warmth", 1, "brightness, decay, drive.*filter"),
        ("filtre.cutoff", 1, "It has: osc.*filter"),
        ("filter.cut", 1, "CUTOFF"),
        ("filter.cutoff", "3 dB", "in Hz, not dB"),
        ("filter.poles", "13", "6, 12, 18, 24"),
        ("brightness", 1.2, "from 0 to 1"),
        ("brightness", "nan", "from 0 to 1"),
        ("velo mult.depth", 1, "accent, velocity"),
    ],
)
def test_a_wrong_name_or_value_is_refused_with_the_choices(name, value, words):
    with pytest.raises(errors.InvalidInputError, match=words):
        changed({}, name, value)


def test_movements_that_reach_one_parameter_add():
    rest = find_setting(ACID, "filter.cutoff").value
    ramp = Movement(np.array([0, 100]), np.array([0.5, 1.0]), np.array([False, False]))
    jump = Movement(np.array([0, 50]), np.array([rest, rest - 12]), np.array([True, True]))
    [lane] = sound_lanes(ACID, {}, {"brightness": ramp, "filter.CUTOFF": jump})
    heard = np.interp([0, 49, 50, 100], lane.ticks, lane.values) - rest
    assert heard == pytest.approx([0, 9.8, -2, 8])
