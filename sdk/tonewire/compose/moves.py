"""Changes of sound and mix that hold in one place, and the lanes that they make."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache

import numpy as np
from numpy.typing import NDArray

from tonewire.compose.automation import curve_for
from tonewire.compose.knobs import Knob, find_knob, put_effect, sends_of, set_send
from tonewire.compose.places import Window, runs
from tonewire.compose.sketch import Passage, Sketch, role_of
from tonewire.music import PPQ
from tonewire.music.effects import changed_effect
from tonewire_protocol.errors import InvalidInputError
from tonewire_protocol.models.song_mix import SongMove
from tonewire_protocol.models.song_plan import SongCurve

SILENT_DB = -120.0
"""Where a fader stands while its strip is muted in one place."""

# A move has arrived by its first tick, so that the note struck there has it whole.
_GLIDE_TICKS = 5
_DECIMALS = 6


def add_moves(
    windows: Sequence[Window], strip_id: str, control: str, first: float, last: float, *, adds: bool
) -> None:
    """Hold or ramp a control across each unbroken run of the windows."""
    for run in runs(windows):
        origin, end = run[0].span[0], run[-1].span[1]
        whole = SongMove(
            strip_id=strip_id,
            control=control,
            start_tick=origin,
            end_tick=end,
            first=first,
            last=last,
            adds=adds,
        )
        for window in run:
            _put_move(window.passage, piece(whole, *window.span, window.passage.phrase.start_tick))


def is_mute(move: SongMove) -> bool:
    return move.control == "gain_db" and move.first == SILENT_DB


def _put_move(passage: Passage, move: SongMove) -> None:
    """What it hides is dropped, and a repeated nudge joins the one before, so few are kept.

    Mutes stay last, so that they lie over the fader's other moves and lose none of them.
    """
    moves = list(passage.phrase.moves or ())
    own = [each for each in moves if (each.strip_id, each.control) == (move.strip_id, move.control)]
    same = [each for each in own if is_mute(each) == is_mute(move)]
    over = [] if is_mute(move) else [*filter(is_mute, own)]
    if not move.adds:
        window = Window(passage, move.start_tick, move.end_tick)
        moves = without_moves(window, same.__contains__)
    elif same and _is_level(same[-1], move):
        moves.pop(len(moves) - 1 - moves[::-1].index(same[-1]))
        sums = {
            name: round(getattr(same[-1], name) + getattr(move, name), 9)
            for name in ("first", "last")
        }
        move = same[-1].model_copy(update=sums)
    is_void = move.adds and not (move.first or move.last)
    under = [each for each in moves if each not in over]
    passage.update(moves=[*under, *[move] * (not is_void), *over] or None)


def _is_level(earlier: SongMove, move: SongMove) -> bool:
    is_straight = not _is_geometric(earlier) or earlier.first == earlier.last
    return is_straight and (earlier.start_tick, earlier.end_tick) == (
        move.start_tick,
        move.end_tick,
    )


def without_moves(window: Window, is_meant: Callable[[SongMove], bool]) -> list[SongMove]:
    """The phrase's moves, with the window cut out of those that are meant."""
    kept = []
    for move in window.passage.phrase.moves or ():
        if not is_meant(move):
            kept.append(move)
            continue
        before = move.start_tick, min(move.end_tick, window.start_tick)
        after = max(move.start_tick, window.end_tick), move.end_tick
        kept += [piece(move, start, end) for start, end in (before, after) if start < end]
    return kept


def piece(move: SongMove, start_tick: int, end_tick: int, origin_tick: int = 0) -> SongMove:
    """Part of a move, counted from `origin_tick`."""
    shares = (np.array([start_tick, end_tick]) - move.start_tick) / (
        move.end_tick - move.start_tick
    )
    first, last = _along(move, shares).round(9).tolist()
    ticks = {"start_tick": start_tick - origin_tick, "end_tick": end_tick - origin_tick}
    return move.model_copy(update={**ticks, "first": first, "last": last})


def _is_geometric(move: SongMove) -> bool:
    """A frequency is heard to move evenly when it moves by octaves."""
    return move.control.endswith("_hz") and not move.adds and min(move.first, move.last) > 0


def _along(move: SongMove, shares: NDArray[np.float64]) -> NDArray[np.float64]:
    if _is_geometric(move):
        return move.first * (move.last / move.first) ** shares
    return move.first + (move.last - move.first) * shares


def moves_in_song_time(sketch: Sketch) -> Iterator[tuple[int, int, SongMove]]:
    for passage in sketch.passages():
        origin, end = passage.phrase.start_tick, passage.phrase.end_tick
        for move in passage.phrase.moves or ():
            if origin + move.start_tick < end:
                yield origin + move.start_tick, min(origin + move.end_tick, end), move


def resting_value(sketch: Sketch, strip_id: str, knob: Knob, tick: int) -> float:
    """Where the moves leave a control at a tick, apart from its motion and from mutes."""
    value = knob.value
    for start, end, move in moves_in_song_time(sketch):
        is_own = (move.strip_id, move.control) == (strip_id, knob.name)
        if is_own and start <= tick < end and not is_mute(move):
            value = (
                value * move.adds + piece(move, tick - start + move.start_tick, move.end_tick).first
            )
    return min(max(value, knob.state.minimum), knob.state.maximum)


def drop_loose_ends(sketch: Sketch) -> None:
    """A route, move, send or sidechain goes when what it names has gone."""
    mixes = sketch.mixes()

    @cache
    def exists(strip_id: str, control: str) -> bool:
        with suppress(InvalidInputError):
            return strip_id in mixes and find_knob(sketch, strip_id, control).name == control
        return False

    for role_id in sketch.roles:
        sketch.routes[role_id] = [e for e in sketch.routes[role_id] if exists(role_id, e.control)]
    for passage in sketch.passages():
        moves = passage.phrase.moves or []
        if (kept := [each for each in moves if exists(each.strip_id, each.control)]) != moves:
            passage.update(moves=kept or None)
    for strip_id, mix in mixes.items():
        for return_id, level in sends_of(mix).items():
            if level and return_id not in sketch.returns:
                set_send(sketch, strip_id, return_id, 0.0)
        for effect in mix.effects or ():
            if effect.kind == "compressor" and effect.sidechain not in (None, *mixes):
                put_effect(sketch, strip_id, changed_effect(effect, sidechain=None, enabled=False))


def curves(sketch: Sketch) -> list[SongCurve]:
    """One for each control that has a route or a move."""
    found = {
        (role_id, route.control): curve_for(sketch, route)
        for role_id in sketch.roles
        for route in sketch.routes[role_id]
    }
    placed: dict[tuple[str, str], list[tuple[int, int, SongMove]]] = {}
    for each in moves_in_song_time(sketch):
        placed.setdefault((each[2].strip_id, each[2].control), []).append(each)
    duration_ticks = sketch.last_passage.phrase.end_tick
    for (strip_id, control), moves in placed.items():
        knob, motion = find_knob(sketch, strip_id, control), found.get((strip_id, control))
        base = straightened(motion) if motion and motion.points else [(0, knob.value)]
        found[strip_id, control] = SongCurve(
            role_id=strip_id,
            control=control,
            interpolation="linear",
            points=_moved(base, moves, knob, duration_ticks),
        )
    order = [*sketch.roles, *sketch.mixes()]
    return sorted(found.values(), key=lambda curve: order.index(role_of(curve.role_id)))


def straightened(curve: SongCurve) -> list[tuple[int, float]]:
    """Its points, with each step of a held curve as a ramp of one tick."""
    if curve.interpolation == "linear":
        return list(curve.points)
    steps = zip(curve.points, curve.points[1:], strict=False)
    held = {tick - 1: value for (_, value), (tick, _) in steps}
    return sorted((held | dict(curve.points)).items())


def _moved(
    base: Sequence[tuple[int, float]],
    moves: Sequence[tuple[int, int, SongMove]],
    knob: Knob,
    duration_ticks: int,
) -> list[tuple[int, float]]:
    edges = {0, *(tick for tick, _ in base)}
    for start, end, move in moves:
        edges.update((start - _GLIDE_TICKS, start, end - _GLIDE_TICKS, end))
        if _is_geometric(move) and move.first != move.last:
            edges.update(range(start, end, PPQ))
    ticks = np.array(sorted(tick for tick in edges if 0 <= tick < duration_ticks))
    values = np.interp(ticks, [tick for tick, _ in base], [value for _, value in base])
    for start, end, move in moves:
        inside = slice(*np.searchsorted(ticks, (start, end)))
        shares = ((ticks[inside] - start) / max(end - start - _GLIDE_TICKS, 1)).clip(max=1)
        values[inside] = values[inside] * move.adds + _along(move, shares)
    lowest = SILENT_DB if knob.name == "gain_db" else knob.state.minimum
    values = values.clip(lowest, knob.state.maximum).round(_DECIMALS)
    is_flat = np.diff(values) == 0
    is_needed = np.ones(len(ticks), np.bool_)
    is_needed[1:-1] = ~(is_flat[:-1] & is_flat[1:])
    return list(zip(ticks[is_needed].tolist(), values[is_needed].tolist(), strict=True))
