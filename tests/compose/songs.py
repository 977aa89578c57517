"""Reading plans the way a user of the SDK would, without the compiler's own helpers."""

from functools import cache

from tonewire import Client
from tonewire.compose.styles.catalogue import subgenres

FAMILIES = (
    "afro_house", "ambient", "breakbeat", "chiptune", "dance_pop", "disco", "dnb", "downtempo",
    "dubstep", "edm", "electro", "eurodance", "future_bass", "hardstyle", "hip_hop", "house", "idm",
    "lofi_hip_hop", "psytrance", "synthwave", "techno", "trance", "trap", "uk_garage",
)  # fmt: skip
STYLE_IDS = [each for family in FAMILIES for each in (family, *subgenres(family))]
KICK, RIM, SNARE, CLAP, HAT, OPEN_HAT = 36, 37, 38, 39, 42, 46
STEP = 120
UNPITCHED = ("kick", "percussion")


@cache
def song(style, seed=1, bars=96, **fields):
    return Client().song.plan(style=style, seed=seed, bars=bars, **fields)


def cells(plan):
    """Notes by (role id, phrase id), counted from the phrase's start."""
    patterns = {pattern.id: pattern.notes for pattern in plan.patterns}
    return {(each.role_id, each.phrase_id): patterns[each.pattern_id] for each in plan.placements}


def notes(plan, role_id, section_id=None):
    """A role's notes in song time."""
    patterns = {pattern.id: pattern.notes for pattern in plan.patterns}
    return [
        (placement.start_tick + start, length, pitch, velocity)
        for placement in plan.placements
        if placement.role_id == role_id and section_id in (None, placement.section_id)
        for start, length, pitch, velocity in patterns[placement.pattern_id]
    ]


def section(plan, section_id):
    return next(each for each in plan.sections if each.id == section_id)


def role(plan, role_id):
    return next(each for each in plan.roles if each.id == role_id)


def voice(plan, role_id):
    return next(each for each in plan.synthesis_spec.voices if each.role_id == role_id)


def chord_at(phrase, tick):
    return [chord for chord in phrase.chords if chord.start_tick <= tick][-1]


def steps(plan, role_id, *pitches, louder_than=0, bar=1):
    """The sixteenths that are struck in one bar of the peak, counting its bars from 0."""
    origin = section(plan, "peak").start_tick + bar * plan.bar_ticks
    return {
        (start - origin) // STEP
        for start, _, pitch, velocity in notes(plan, role_id, "peak")
        if 0 <= start - origin < plan.bar_ticks
        and (not pitches or pitch in pitches)
        and velocity > louder_than
    }


def assert_sound_plan(plan):
    """What must hold for any plan, however it came about."""
    assert [each.start_tick for each in plan.sections] == [0] + [
        each.end_tick for each in plan.sections[:-1]
    ]
    assert [each.start_tick for each in plan.phrases[1:]] == [
        each.end_tick for each in plan.phrases[:-1]
    ]
    assert plan.sections[-1].end_tick == plan.phrases[-1].end_tick == plan.duration_ticks
    assert sum(each.bars for each in plan.sections) == plan.bars
    for each in (*plan.sections, *plan.phrases):
        assert each.start_tick == (each.start_bar - 1) * plan.bar_ticks
    for ids in (plan.sections, plan.phrases, plan.roles, plan.patterns):
        assert len({each.id for each in ids}) == len(ids)
    channels = [each.channel for each in plan.roles if each.kind != "percussion"]
    assert len(set(channels)) == min(len(channels), 15)
    for each in plan.roles:
        free_from = {}
        played = notes(plan, each.id)
        assert len(played) == each.note_count > 0
        assert played == sorted(played, key=lambda note: (note[0], note[2]))
        for start, length, pitch, velocity in played:
            assert free_from.get(pitch, 0) <= start < start + length <= plan.duration_ticks
            assert 0 <= pitch <= 127
            assert 1 <= velocity <= 127
            free_from[pitch] = start + length
    for curve in plan.automation_spec:
        ticks = [tick for tick, _ in curve.points]
        assert ticks == sorted(set(ticks))
        assert 0 <= ticks[0] <= ticks[-1] <= plan.duration_ticks
        if curve.control in ("brightness", "vowel", "reverb_send"):
            assert all(0 <= value <= 1 for _, value in curve.points)
    for route in plan.modulation_routes:
        assert list(route.section_depth_factors) == [each.id for each in plan.sections]
