"""Patterns of sixteenth notes: fitting them to a meter, thinning or filling them, reading them."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tonewire.music import SIXTEENTH_TICKS

STEP_TICKS = SIXTEENTH_TICKS
STEPS_IN_PATTERN_BAR = 16

_HIT = re.compile(r"[^.\-]-*")
_OPTIONAL = "?,;!"


class Hit(NamedTuple):
    step: int
    steps: int
    symbol: str


@lru_cache(maxsize=256)
def hits(text: str) -> tuple[Hit, ...]:
    return tuple([Hit(hit.start(), len(hit[0]), hit[0][0]) for hit in _HIT.finditer(text)])


@lru_cache(maxsize=1024)
def fit(pattern: str, groups: tuple[int, ...], priority: tuple[int, ...] = (0, 3, 2, 1)) -> str:
    """Recast bars of 4/4 so that each of the meter's groups, in steps, gets one whole beat.

    A long group repeats its beat's second half, so an off-beat stays an off-beat. A pattern that
    is not whole bars is a cycle that runs across bar lines, and is left as it is.
    """
    if len(pattern) % STEPS_IN_PATTERN_BAR:
        return pattern
    beats = _source_beats(len(groups), priority)
    struck = [hit.step % STEPS_IN_PATTERN_BAR // 4 for hit in hits(pattern) if hit.symbol != "_"]
    if struck and set(struck).isdisjoint(beats):
        # A short bar must not lose the only beat that sounds.
        beats = _source_beats(len(groups), (struck[0], *priority))
    cells = []
    for bar in range(0, len(pattern), STEPS_IN_PATTERN_BAR):
        for beat, steps in zip(beats, groups, strict=True):
            cell = pattern[bar + 4 * beat : bar + 4 * beat + 4]
            cells.append((cell + cell[2:] * steps)[:steps])
    return "".join(cells)


def _source_beats(count: int, priority: tuple[int, ...]) -> list[int]:
    if count <= 4:
        return sorted(priority[:count])
    head = 3 if count == 5 else 4
    return _source_beats(head, priority) + _source_beats(count - head, priority)


def tile(text: str, steps: int) -> str:
    return (text * (steps // len(text) + 1))[:steps]


def overlay(text: str, patch: str, at_step: int) -> str:
    """Write `patch` over `text`, except where it says `_`."""
    under = text[at_step : at_step + len(patch)]
    merged = "".join(old if new == "_" else new for old, new in zip(under, patch, strict=False))
    return text[:at_step] + merged + text[at_step + len(merged) :]


@lru_cache(maxsize=256)
def decide(cell: str, dice: bytes, level: float, density: float, plain: str, filler: str) -> str:
    """Settle which steps sound. Each step keeps its die, so more density only ever adds notes.

    `level` is the share of optional hits that play. Away from the middle, `density` also drops
    fixed hits, or turns rests into `filler`. `plain` is what `?` becomes.
    """
    sounded = dict(zip(_OPTIONAL, (plain, "o", "r", "1"), strict=True))
    dropped = (0.4 - density) * 1.6 * 256
    added = (density - 0.6) * 1.6 * 256 if filler else 0
    first = len(cell) - len(cell.lstrip(".-" + _OPTIONAL))
    symbols = []
    for step, (symbol, die) in enumerate(zip(cell, dice, strict=False)):
        if symbol in sounded:
            symbols.append(sounded[symbol] if die < level * 256 else ".")
        elif symbol == ".":
            symbols.append(filler if die < added else ".")
        elif symbol in "-X_" or step == first or 255 - die >= dropped:
            symbols.append(symbol)
        else:
            symbols.append(".")
    return "".join(symbols)


@lru_cache(maxsize=64)
def step_ticks(bar_steps: int, bars: int, swing: float) -> tuple[int, ...]:
    """Each step's tick, and the tick after the last. Full swing delays by half a step."""
    delay = round(swing * STEP_TICKS / 2)
    return tuple(
        step * STEP_TICKS + step % bar_steps % 2 * delay for step in range(bar_steps * bars + 1)
    )


@lru_cache(maxsize=64)
def release_ticks(bar_steps: int, bars: int, swing: float, gate_ratio: float) -> tuple[int, ...]:
    """Where a note that ends on each step is released."""
    gate = round(gate_ratio * STEP_TICKS)
    ticks = step_ticks(bar_steps, bars, swing)
    return tuple(min(tick + gate, following) for tick, following in pairwise(ticks))
