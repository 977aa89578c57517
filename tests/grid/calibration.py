"""Measure the recipes and write their levels: `python -m tests.grid.calibration [PREFIX...]`."""

import json
import sys
from dataclasses import replace

import numpy as np

from tonewire.grid.recipes import LEVELS_PATH, level_terms, recipes
from tonewire.grid.sounds import sound_patch
from tonewire.render.calibration import PHRASES, excess_db, phrase_score, play_part

_TRIAL_GAIN_DB = -12.0
_DRAWS_PER_TERM = 3


def play_phrase(patch, phrase, assets=None, velocity=100):
    return play_part(patch, phrase_score(phrase, velocity), assets)


def calibrate(recipe):
    def excess(patch):
        return excess_db(play_phrase(patch, PHRASES[recipe.role]), recipe.role)

    recipe = replace(recipe, levels={"gain": _TRIAL_GAIN_DB})
    clean, plain, driven = (excess(recipe.patch({"drive": drive})) for drive in (0, 0.5, 1))
    terms = list(level_terms(dict.fromkeys(recipe.traits, 0)))
    draws = np.random.default_rng(0).uniform(
        -1, 1, (_DRAWS_PER_TERM * len(terms), len(recipe.traits))
    )
    draws = np.sin(draws * np.pi / 2)
    positions = [dict(zip(recipe.traits, draw, strict=True)) for draw in draws.tolist()]
    changes = [excess(sound_patch(recipe.shaped(each))) - plain for each in positions]
    sizes = [list(level_terms(each).values()) for each in positions]
    fitted = np.linalg.lstsq(sizes, changes)[0]
    levels = {"gain": _TRIAL_GAIN_DB - plain, "drive_control": clean - driven}
    levels |= {term: -size for term, size in zip(terms, fitted, strict=True) if abs(size) >= 0.05}
    return {name: round(float(value), 2) for name, value in levels.items()}


def main(prefixes):
    levels = json.loads(LEVELS_PATH.read_bytes())
    for id, recipe in recipes().items():
        if recipe.traits and id.startswith(tuple(prefixes) or ""):
            levels[id] = calibrate(recipe)
    rows = [f'  "{id}": {json.dumps(levels[id])}' for id in recipes() if id in levels]
    LEVELS_PATH.write_text("{\n" + ",\n".join(rows) + "\n}\n", encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
