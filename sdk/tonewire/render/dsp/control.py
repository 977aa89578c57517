"""Envelopes, small memories, breakpoint curves, and the way from control rate to audio rate."""

from tonewire.render.dsp.arithmetic import two_to_the
from tonewire.render.dsp.instruction import State, Step, blockwise, stateful
from tonewire.render.dsp.lanes import (
    LANES,
    STEP_FRAMES,
    TINY,
    Lanes,
    Memory,
    any_lane,
    floor,
    gather,
    limit,
    load,
    read,
    store,
    where,
)
from tonewire.system.kernels import helper

_IDLE, _ATTACK, _DECAY, _RELEASE = 0.0, 1.0, 2.0, 3.0


@helper
def _bent(progress: Lanes, halvings: Lanes) -> Lanes:
    """From 0 to 1 along an exponential whose slope halves `halvings` times on the way."""
    halvings = where(abs(halvings) < 0.02, 0.02, halvings)
    return (1.0 - two_to_the(-halvings * progress)) / (1.0 - two_to_the(-halvings))


@stateful(5, outputs=2, passive=True)
def envelope(
    state: State,
    gate: Lanes,
    retrigger: Lanes,
    attack_step: Lanes,
    decay_step: Lanes,
    release_step: Lanes,
    attack_bend: Lanes,
    decay_bend: Lanes,
    release_bend: Lanes,
    sustain: Lanes,
    loops: Lanes,
) -> Step:
    """The level, and whether it is still running. Every stage arrives exactly on time.

    A step is the share of its stage that one sample takes. With no release step the gate's end
    is ignored.
    """
    stage, progress, origin, level, last_gate = state
    starts = (gate >= 0.5) & ((last_gate < 0.5) | (retrigger >= 0.5))
    stops = (gate < 0.5) & (release_step > 0.0) & ((stage == _ATTACK) | (stage == _DECAY))
    stage = where(starts, _ATTACK, where(stops, _RELEASE, stage))
    origin = where(starts | stops, level, origin)
    attacks, decays = stage == _ATTACK, stage == _DECAY

    step = where(attacks, attack_step, where(decays, decay_step, release_step))
    progress = limit(where(starts | stops, 0.0, progress) + step, 0.0, 1.0)
    bend = where(attacks, attack_bend, where(decays, decay_bend, release_bend))
    target = where(attacks, 1.0, where(decays, sustain, 0.0))
    arrived = progress >= 1.0
    level = where(arrived, target, origin + (target - origin) * _bent(progress, bend))

    again = decays & (loops >= 0.5) & (gate >= 0.5)
    holds = decays & (release_step > 0.0) & (gate >= 0.5)
    following = where(attacks, _DECAY, where(again, _ATTACK, where(holds, _DECAY, _IDLE)))
    stage = where(arrived, following, stage)
    origin = where(arrived, level, origin)
    progress = where(arrived, where(holds, 1.0, 0.0), progress)
    running = where((stage == _ATTACK) | (level > 0.0), 1.0, 0.0)
    return (level, running), (stage, progress, origin, level, gate)


@stateful(1, passive=True)
def previous(state: State, x: Lanes) -> Step:
    return (state[0],), (x,)


@stateful(1, passive=True)
def accumulate(state: State, x: Lanes, keep: Lanes) -> Step:
    """`x` plus `keep` times the last result: a counter, a timer, or a sample and hold."""
    total = x + keep * state[0]
    return (total,), (total,)


@stateful(1, passive=True)
def follow(state: State, x: Lanes, rise: Lanes, fall: Lanes, fastest: Lanes) -> Step:
    """Cover a share of the way to `x` in each sample, and no more than `fastest`."""
    gap = x + TINY - state[0]
    level = state[0] + limit(gap * where(gap > 0.0, rise, fall), -fastest, fastest)
    return (level,), (level,)


@blockwise(state=4)
def curve(
    memory: Memory,
    rows: int,
    output: int,
    start_at: int,
    end_at: int,
    value_at: int,
    slope_at: int,
    position: int,
    first: int,
    last: int,
    table: int,
) -> None:
    """Look a position up among rows `first` to `last` of a table of (start, value, slope).

    Each voice remembers its segment, so a search is rare. Row `last + 1` must exist.
    """
    start, end = load(memory, start_at), load(memory, end_at)
    value, slope = load(memory, value_at), load(memory, slope_at)
    for row in range(rows):
        x = read(memory, position, row)
        if any_lane((x < start) | (x >= end)):
            low, final = read(memory, first, 0), read(memory, last, 0)
            high = final
            while any_lane(low < high):
                middle = floor((low + high + 1.0) * 0.5)
                reached = gather(memory, table, 3.0 * middle) <= x
                high = where(reached | (low == high), high, middle - 1.0)
                low = where(reached, middle, low)
            start = gather(memory, table, 3.0 * low)
            value, slope = (
                gather(memory, table + 1, 3.0 * low),
                gather(memory, table + 2, 3.0 * low),
            )
            end = where(low < final, gather(memory, table + 3, 3.0 * low), 3e38)
        store(memory, output + row * LANES, value + slope * (x - start))
    store(memory, start_at, start)
    store(memory, end_at, end)
    store(memory, value_at, value)
    store(memory, slope_at, slope)


@blockwise()
def sample(
    memory: Memory, rows: int, output: int, offset: int, first: int, last: int, table: int
) -> None:
    """Interpolate a table of samples, going no further than the one after `last`."""
    for row in range(rows):
        x = read(memory, offset, row)
        at = limit(read(memory, first, row) + floor(x), 0.0, read(memory, last, 0))
        here, following = gather(memory, table, at), gather(memory, table + 1, at)
        store(memory, output + row * LANES, here + (x - floor(x)) * (following - here))


@blockwise(state=2)
def ramp(
    memory: Memory,
    rows: int,
    output: int,
    level_at: int,
    begun_at: int,
    x: int,
    control: int,
    offset: int,
    opening: int,
) -> None:
    """`x` times a control signal drawn as straight lines, plus `offset`.

    The first line starts from `opening` times the first value.
    """
    first = read(memory, opening, 0) * read(memory, control, 0)
    level = where(load(memory, begun_at) > 0.0, load(memory, level_at), first)
    for step in range(0, rows, STEP_FRAMES):
        target = read(memory, control, step)
        slope = (target - level) * (1 / STEP_FRAMES)
        for row in range(step, step + STEP_FRAMES):
            level += slope
            result = read(memory, x, row) * level + read(memory, offset, row)
            store(memory, output + row * LANES, result)
        level = target
    store(memory, level_at, level)
    store(memory, begun_at, 1.0)
