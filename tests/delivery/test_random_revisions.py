"""Random revisions and deliveries with no edit by the user, on every host and route."""

import random

import pytest

from tests.delivery.checks import differences
from tests.delivery.interruptions import WAYS, cut_off
from tests.delivery.places import ROUNDS
from tests.operations.songs.studio import Song
from tonewire import errors

STYLES = ("house", "techno", "drum and bass", "trance", "trap", "ambient")
SECTIONS = [{"kind": kind, "bars": 2} for kind in ("intro", "build", "peak")]
ROLES = ["kick", "percussion", "bass", "pad"]
EFFECTS = ("eq", "filter", "compressor", "chorus", "delay", "limiter")


def draw_revision(song, draw, *, in_place):
    """A target and changes. `in_place` keeps to what Bitwig can change in an opened DAWproject."""
    plan, one = song.plan, draw.choice
    role, section = one(plan.roles), one(plan.sections).id
    pads = [f"{v.role_id}.{pad.name}" for v in plan.synthesis_spec.voices for pad in v.pads or ()]
    buses = [*(bus.id for bus in plan.returns), "master"]
    strip = one([role.id, role.id, one(pads or [role.id]), one(buses)])
    level, name = round(draw.random(), 2), f"Part {draw.randrange(1000)}{song.review.number}"
    held = [effect.id for effect in role.mix.effects or ()]
    revisions = [
        (None, None, {"tempo_bpm": draw.randrange(90, 150)}),
        (role.id, None, {"pan": level - 0.5}),
        (role.id, None, {"muted": not role.mix.muted}),
        (role.id, None, {"name": name}),
    ]
    if in_place:
        return one(revisions)
    return one(
        [
            *revisions,
            (strip, None, {"gain_db": -draw.randrange(1, 20)}),
            (strip, section, {one(["gain_db", "duck_db"]): "+=2"}),
            (strip, None, {"parameters": {f"{one(buses[:-1])}_send": one([0, level])}}),
            (strip, None, {"add_effects": [one(EFFECTS)]}),
            (
                strip,
                section,
                {"add_effects": ["filter"], "parameters": {"filter.cutoff_hz": "200..9000"}},
            ),
            (role.id, None, {"effects": draw.sample(held, draw.randint(0, len(held))) or ["tape"]}),
            (
                role.id,
                None,
                {
                    "add_effects": ["compressor"],
                    "parameters": {"compressor.sidechain": one([*pads[:1], "kick"])},
                },
            ),
            (role.id, None, {"duck_db": one([0, 6])}),
            (role.id, one([None, section]), {"brightness": level}),
            (role.id, None, {"recipe": one(["bass_fm", "lead_saw", "kit_808", "pad_air"])}),
            (
                role.id,
                one([None, section]),
                one([{"transpose": 12}, {"swing": level}, {"thin": 0.5}, {"density": level}]),
            ),
            (role.id, None, {"duplicate": name}),
            (role.id, None, {"reset": True}),
            (one(pads or [role.id]), None, {"muted": one([True, False])}),
            (
                None,
                one([None, section]),
                {
                    "remove_roles": [
                        each.id for each in draw.sample(plan.roles, 1 + (len(plan.roles) > 3))
                    ]
                },
            ),
            (None, section, {"add_roles": [one(["kick", "bass", "lead", "counter", "sub"])]}),
            (None, section, {"bars": draw.randrange(5)}),
            (None, section, {"copy_after": one(plan.sections).id}),
            (None, section, {"name": name}),
            (None, section, {"key": "+=2"}),
            (None, None, {"add_return": name}),
        ]
    )


def revise_at_random(song, draw, **options):
    if song.review.number > 2 and draw.random() < 0.12:
        number = draw.randrange(1, song.review.number)
        song.restore(number)
        return f"restore {number}"
    for _ in range(50):
        role_id, place, changes = revision = draw_revision(song, draw, **options)
        try:
            song.change(role_id, place=place, **changes)
        except (errors.InvalidInputError, errors.NotFoundError, errors.UnsupportedError):
            continue
        return revision
    raise AssertionError("every revision was refused")


@pytest.mark.parametrize("seed", range(ROUNDS))
def test_no_collision_appears_and_the_project_ends_as_a_fresh_delivery_would(place, seed):
    draw = random.Random(f"{seed} {place.host} {place.route}")
    song = Song(place.client, draw.choice(STYLES), sections=SECTIONS, roles=ROLES, seed=seed)
    place.new_project(song)
    place.deliver(song)
    for _ in range(4 if ROUNDS == 1 else 10):
        for _ in range(draw.randint(1, 3)):
            print(revise_at_random(song, draw, in_place=place.route == "dawproject"))
        if draw.random() < 0.2:
            print("restart", place.restart())
        if draw.random() < 0.3:
            with cut_off(place, draw.choice(WAYS), draw.randint(1, 3)) as caught:
                print(place.deliver(song).changes)
            print(caught)
        else:
            print(place.deliver(song).changes)
    place.deliver(song)
    place.tidy(song)
    assert place.preview(song).changes == []
    revised = place.contents()
    place.new_project(song)
    place.deliver(song)
    assert not differences(revised, place.contents())
