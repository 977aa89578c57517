"""Guesses at what a patch is for, each tied to the modules that suggest it."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from tonewire.grid.analysis.wiring import AUDIO_INPUTS, Wiring
from tonewire_protocol.models.design import IntentHypothesis

_BY_NAME = (
    ("audio effect", "Audio from outside is processed.", AUDIO_INPUTS),
    ("note generator or processor", "Notes are sent out.", {"Note Out"}),
    ("sample player", "A Sampler is a source.", {"Sampler"}),
    ("wavetable voice", "A Wavetable is a source.", {"Wavetable"}),
    ("vocal or formant sound", "Audio passes through vowel formants.", {"Vowels"}),
    ("tuned resonator", "Audio excites a comb filter.", {"Comb"}),
    ("unison stack", "Detuned copies of one wave are summed.", {"Swarm"}),
    ("echo or space", "Audio is delayed.", {"Long Delay", "Mod Delay", "All-pass Delay"}),
)
_STEP_SEQUENCERS = {"Steps", "Gates", "Pitches", "Triggers", "Probabilities", "Accents", "Slopes"}


def intents(wiring: Wiring) -> list[IntentHypothesis]:
    return [
        IntentHypothesis(intent=intent, evidence=evidence, module_ids=list(dict.fromkeys(ids)))
        for intent, evidence, ids in _candidates(wiring)
        if ids
    ]


def _candidates(wiring: Wiring) -> Iterator[tuple[str, str, list[str]]]:
    def where(test: Callable[[str], object]) -> list[str]:
        return [id for id in wiring.modules if id in wiring.influential and test(id)]

    def fed(id: str, port: str, category: str) -> bool:
        cable = wiring.incoming.get((id, port))
        return cable is not None and wiring.category(cable.source_module_id) == category

    def compares_the_key(id: str) -> bool:
        cables = (wiring.incoming.get((id, port)) for port in ("IN", "IN2"))
        sources = {wiring.name(cable.source_module_id) for cable in cables if cable}
        return wiring.name(id) == "=" and sources == {"Pitch In", "Pitch"}

    oscillators = where(lambda id: wiring.category(id) == "Oscillator")
    pitched = [id for id in oscillators if wiring.value(id, "KEYTRACK")]
    selectors = where(lambda id: compares_the_key(id) or wiring.name(id) == "Key On")
    if len(selectors) > 1:
        yield "drum kit", "Single keys are picked out to fire separate sounds.", selectors
        return
    if oscillators and not pitched:
        fixed = [id for id in oscillators if (id, "PITCH_IN") in wiring.incoming]
        struck = where(lambda id: wiring.name(id) == "AD" and wiring.value(id, "GATE"))
        evidence = "An oscillator ignores the key, and notes fire a one-shot envelope."
        yield "drum voice", evidence, fixed + struck if fixed and struck else []
    filters = where(lambda id: wiring.category(id) == "Filter" and wiring.signal_sources[id])
    evidence = "Oscillators follow the key, and audio is filtered."
    yield "subtractive voice", evidence, pitched + filters if pitched and filters else []
    audio_rate = ("Oscillator", "Envelope", "Level", "Math")
    carriers = [
        id
        for id in oscillators
        if wiring.value(id, "PHASE_MOD") and any(fed(id, "PHASE_IN", c) for c in audio_rate)
    ]
    yield (
        "FM voice",
        "An oscillator's phase is modulated.",
        carriers if len(oscillators) > 1 else [],
    )
    sines = [id for id in oscillators if wiring.name(id) in ("Sine", "Triangle")]
    if len(sines) > 2 and not carriers:
        yield "additive voice", "Several pure tones are combined.", sines
    steps = where(lambda id: wiring.name(id) in _STEP_SEQUENCERS)
    yield "sequenced", "Step sequencers drive it.", steps
    chance = where(lambda id: wiring.category(id) == "Random" and wiring.name(id) != "Noise")
    yield "generative", "Random values drive it.", chance
    for intent, evidence, names in _BY_NAME:
        ids = (id for id in wiring.modules if id in wiring.active)
        yield intent, evidence, [id for id in ids if wiring.name(id) in names]
