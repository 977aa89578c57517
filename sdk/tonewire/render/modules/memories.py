"""Modules that record a signal and give it back."""

from tonewire.render.circuit import Model, Unit
from tonewire.render.dsp import arithmetic, delays
from tonewire.render.idioms import held, high, rises, summed
from tonewire.render.modules.logic import modulo
from tonewire.render.modules.oscillators import whole
from tonewire.render.signals import Line, Value, at_least, clamp, floor, rate_of, run, wrap

_RECORDER_SECONDS = 10
_ARRAY_CELLS = 1024


def _array(unit: Unit) -> Value:
    cells = clamp(whole(unit["COUNT"]), 1.0, _ARRAY_CELLS)

    def cell(port: str) -> Value:
        x = unit.input(port)
        # A counter's phase lands exactly on a cell, give or take rounding.
        return modulo(floor((wrap(x) * cells if unit.setting("NORMALIZE") else x) + 1e-4), cells)

    operands = rises(unit.input("GATE_IN")), unit.input(), cell("WRITE_POS"), cell("READ_POS")
    return run(delays.cells, *operands, attached=Line(_ARRAY_CELLS), smooth=False)


def _recorder(unit: Unit) -> Value:
    x, records, plays = unit.input(), high(unit.input("REC")), high(unit.input("PLAY"))
    if x == 0 or records == 0 or plays == 0:
        return 0.0
    rate = rate_of(x, records, plays, unit.voice.age)
    most = round(_RECORDER_SECONDS / rate.seconds)

    def samples_since(gate: Value) -> Value:
        gate = run(arithmetic.add, gate, 0.0, rate=rate)
        return summed(1.0, rises(gate)) - 1.0

    written, played = samples_since(records), samples_since(plays)
    records = at_least(written, float(most), 0.0, records)
    length = held(written + 1.0, records)
    heard = run(delays.cells, records, x, written, played, attached=Line(most), smooth=False)
    return at_least(played, length, 0.0, heard * plays)


MODELS = {
    "Array": Model(_array, "it starts empty, and writes when its trigger rises", remembers=True),
    "Recorder": Model(
        _recorder,
        f"it starts empty, holds {_RECORDER_SECONDS} s, and plays them once while PLAY is high",
        remembers=True,
    ),
}
