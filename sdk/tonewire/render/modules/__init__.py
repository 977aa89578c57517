"""How each kind of Grid module and modulator is played, written in the algebra of `signals`.

A model is found by `Unit.name`.
"""

from tonewire.render.circuit import Model
from tonewire.render.modules import (
    curves,
    delays,
    envelopes,
    filters,
    io,
    level,
    lfos,
    logic,
    mathematics,
    memories,
    mixing,
    modulators,
    oscillators,
    phase,
    pitch,
    quadrature,
    sampler,
    sequencers,
    shapers,
)

MODELS: dict[str, Model] = {
    name: model
    for family in (
        *(curves, delays, envelopes, filters, io, level, lfos, logic, mathematics, memories),
        *(mixing, modulators, oscillators, phase, pitch, quadrature, sampler, sequencers, shapers),
    )
    for name, model in family.MODELS.items()
}
