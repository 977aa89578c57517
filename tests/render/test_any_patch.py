"""Kernels check no indexes, so whatever a patch holds has to be safe by construction."""

import random

import numpy as np
import pytest

from tests.render.studio import Kept, render, score, track, wav
from tonewire.grid.catalogue import find_module_type
from tonewire.render.media import load_patch
from tonewire.render.modules import MODELS
from tonewire_protocol.errors import LimitExceededError
from tonewire_protocol.models.patch import (
    Cable,
    DrawnCurve,
    ModulationRoute,
    Patch,
    PatchAsset,
    PatchModule,
    SampleZone,
    VoiceSettings,
)

KINDS = [kind for kind in map(find_module_type, sorted(MODELS)) if kind]
EXTREMES = (0, -1, 1, 1e-30, -999_999, 1e300, 2**40)


def any_value(chance, parameter):
    if chance.random() < 0.1:
        return chance.choice(EXTREMES)
    if parameter.kind == "option":
        return chance.choice([value or 0 for value in parameter.options.values()])
    value = chance.uniform(parameter.minimum, parameter.maximum)
    return value if parameter.kind == "float" else round(value)


def any_patch(chance):
    """Every input has a cable, from anywhere, so loops of every kind are common."""
    kinds = [*map(find_module_type, ("Audio Out", "Sawtooth", "ADSR", "LFO", "Sampler"))]
    kinds += chance.choices(KINDS, k=8)
    modules = [
        PatchModule(
            id=str(index),
            package_id=kind.package_id,
            name=kind.name,
            x=index,
            y=0,
            values={name: any_value(chance, each) for name, each in kind.parameters.items()},
            curve=DrawnCurve(
                points=[[chance.choice((0, 0.3, 1, *EXTREMES)) for _ in "xyb"] for _ in range(4)],
                playback=chance.choice(("one_shot", "hold", "loop", "ping_pong")),
                loop_start_index=chance.randrange(-1, 6),
            ),
            arrays={"DATA": [chance.choice(EXTREMES) for _ in range(chance.randrange(70))]},
        )
        for index, kind in enumerate(kinds)
    ]
    numbered = [(str(index), kind) for index, kind in enumerate(kinds)]
    outputs = [(name, port) for name, kind in numbered for port in kind.outputs]
    cables = [
        Cable(source_module_id=source, source_port=output, target_module_id=name, target_port=port)
        for name, kind in numbered
        for port in kind.inputs
        for source, output in [chance.choice(outputs)]
    ]
    targets = [(name, parameter) for name, kind in numbered for parameter in kind.parameters]
    routes = [
        ModulationRoute(
            source_id=chance.choice("23"),
            source_output="LFO",
            target_id=name,
            target_parameter=parameter,
            amount=chance.choice((*EXTREMES, 0.3, 5)),
        )
        for name, parameter in chance.sample(targets, 8)
    ]
    voice = VoiceSettings(
        voices=chance.choice((1, 1, 3)),
        voice_stacking=chance.choice((1, 2)),
        glide_ms=chance.choice((0, 50)),
    )
    values = {name: chance.choice((1, 1, *EXTREMES)) for name in ("LENGTH", "TIMEBASE", "OFFSET")}
    patch = Patch(modules=modules, cables=cables, routes=routes, voice=voice, values=values)
    kept = Kept()
    wave = kept.keep(wav(np.sin(np.arange(2048) / 3)))
    assets = [
        PatchAsset(module_id=module.id, kind=kind, embedded=True, digest=wave, zone=zone)
        for module in modules
        for kind, zone in {
            "Wavetable": [("wavetable", None)],
            "Wavetable LFO": [("wavetable", None)],
            "Sampler": [("sample", any_zone(chance))],
        }.get(module.name, ())
    ]
    return load_patch(patch.model_copy(update={"assets": assets}), kept)


def any_zone(chance):
    numbers = (
        "key_tracking",
        "tune_semitones",
        "gain_db",
        "start_seconds",
        "loop_crossfade_seconds",
    )
    numbers += ("loop_start_seconds", "loop_end_seconds")
    values = {name: chance.choice((0, 0, 0.01, 0.03, *EXTREMES)) for name in numbers}
    loop = chance.choice(("none", "forward", "ping_pong"))
    return SampleZone(end_seconds=1, loop=loop, reverse=chance.random() < 0.5, **values)


@pytest.mark.parametrize("seed", range(4))
def test_any_wiring_with_any_values_gives_finite_audio(seed):
    chance, sounding = random.Random(seed), 0
    for _ in range(30):
        rows = [
            (chance.uniform(0, 0.1), chance.uniform(0, 0.1), chance.randrange(128))
            for _ in range(4)
        ]
        try:
            audio = render(score(track(any_patch(chance), *rows), seconds=0.2))
        except LimitExceededError:
            continue
        assert np.isfinite(audio).all()
        sounding += audio.any()
    assert sounding > 10
