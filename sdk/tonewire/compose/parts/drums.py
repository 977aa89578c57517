"""The kick and the percussion kit."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import STEP_TICKS, fit, hits, overlay
from tonewire.compose.styles.model import DrumLine
from tonewire.music.drums import drums
from tonewire.music.notes import Note

# Short enough to end before the next step at any swing.
HIT_TICKS = STEP_TICKS // 2

_WEIGHTS = {"X": 1.0, "x": 0.85, "o": 0.55, "r": 0.75, "t": 0.7}
_STROKES = {"r": 2, "t": 3}
_FILL_VELOCITY = 100
_CRASH_VELOCITY = 104
# A roll is so dense that, any harder, it would be louder than the drop that it leads to.
_ROLL_VELOCITIES = (40, 92)
# Each roll's bars: all but the last four, two of those, the last but one, and the last.
_ROLLS = (
    ("x...x...x...x...", "x.x.x.x.x.x.x.x.", "xxxxxxxxxxxxxxxx", "xxxxrrrrrrrrrrrr"),
    ("x..x..x.x..x..x.", "x.xx.xx.x.xx.xx.", "xxxxxxxxxxxxxxxx", "xxxxxxxxrrrrrrrr"),
    ("....x.......x...", "x...x...x...x...", "x.x.x.x.x.x.x.x.", "xxxxxxxxxxxxrrrr"),
)
_PICKUPS = ("...............o", "...o.......o..,.", ".......o.....o.,", "...........o...o")
_BACKBEAT = ("snare", "clap")
# A section with less energy than this opens without an impact, unless it is a break.
_DROP_ENERGY = 0.75
_STILL_ENERGY = 0.4


def write_kick(frame: Frame) -> list[Note]:
    if frame.layer:
        # A second kick only leads into the first.
        text, _ = frame.groove(_PICKUPS)
        taken = {note.start_tick for note in frame.played_by("kick")}
        pickups = _play(frame, text, "kick", frame.velocity)
        return [note for note in pickups if note.start_tick not in taken] or pickups
    text, _ = frame.groove(frame.part.patterns)
    last_bar = frame.steps - frame.bar_steps
    if frame.part.turns and frame.phrase.bars >= 4 and _ends_long_phrase(frame):
        turn = frame.rhythm("turn", frame.phrase.id).choice(frame.part.turns)
        text = overlay(text, fit(turn, frame.backdrop.groups), last_bar)
    # The kick anchors the level, so it follows the energy less than other parts do.
    return _play(frame, text, "kick", (frame.velocity + frame.part.velocity) // 2)


def _ends_long_phrase(frame: Frame) -> bool:
    return frame.phrase.closes_section or frame.phrase.number % 2 == 0


def write_percussion(frame: Frame) -> list[Note]:
    part, last_bar = frame.part, frame.steps - frame.bar_steps
    lanes = _lanes(frame)
    rolls = part.roll and frame.leads_to_drop and not frame.layer
    roll = next((drum for drum in (part.roll, *_BACKBEAT) if rolls and _may_play(frame, drum)), "")
    fill = _fill(frame) if lanes and not roll and not frame.layer else {}
    if frame.groove_drums is not None:
        lanes = {k: lane for k, lane in lanes.items() if k in frame.groove_drums}
        lanes = {} if frame.section_kind == "break" else lanes
        fill = _fill(frame) if _ends_long_phrase(frame) and not roll else {}
    scale = frame.velocity / part.velocity
    notes: list[Note] = []
    for drum, lane in lanes.items():
        if drum == roll:
            continue
        text, _ = frame.groove(lane.patterns, drum, filler="o" if lane.fills_in else "")
        if cleared := fill.get(drum.removeprefix("open_")):
            text = overlay(text, "".join("_" if at == "_" else "." for at in cleared), last_bar)
        notes += _play(frame, text, drum, lane.velocity * scale, lane.late_ticks)
    for drum, bar in fill.items():
        notes += _play(frame, "." * last_bar + bar.replace("_", "."), drum, _FILL_VELOCITY * scale)
    if roll:
        notes += _roll(frame, roll)
    gap = frame.gap_tick()
    kept = [note for note in _one_hat_at_a_time(frame, notes) if note.start_tick < gap]
    if not frame.layer:
        kept += _signposts(frame, round(_CRASH_VELOCITY * scale))
    refused = {drums()[drum].note for drum, plays in frame.drums.items() if not plays}
    return [note for note in kept if note.pitch not in refused] if refused else kept


def _may_play(frame: Frame, drum: str) -> bool:
    return frame.drums.get(drum, True)


def _lanes(frame: Frame) -> Mapping[str, DrumLine]:
    """The drums that the energy calls for. In the body of a section they take turns to rest."""
    part, phrase = frame.part, frame.phrase
    lanes = part.lanes
    if frame.layer:
        lanes = part.extra_lanes[(frame.layer - 1) % len(part.extra_lanes)]
    lanes = {
        drum: lane
        for drum, lane in lanes.items()
        if _may_play(frame, drum)
        and (lane.chance == 1 or frame.rhythm(drum, "plays").chance(lane.chance))
    }
    for drum, plays in frame.drums.items():
        if plays and (asked := part.lanes.get(drum) or part.spare_lane(drum)):
            lanes[drum] = asked.model_copy(update={"from_energy": _STILL_ENERGY})
    energy = max(phrase.energy, min((lane.from_energy for lane in lanes.values()), default=0))
    if frame.section_kind == "break" and part.crash and not frame.layer:
        if phrase.number == 1 and phrase.energy < _STILL_ENERGY:
            return {}
        energy = phrase.energy
    playing = {drum: lane for drum, lane in lanes.items() if lane.from_energy <= energy}
    colours = [drum for drum in playing if drum not in _BACKBEAT]
    is_body = frame.section_kind in ("development", "peak") and not phrase.closes_section
    if is_body and frame.sentence and len(colours) > 1:
        turns = frame.rhythm("rests", phrase.section_id).shuffled(colours)
        for drum in turns[frame.sentence % 3 :: 3] if frame.sentence % 4 else ():
            del playing[drum]
    return playing


def _fill(frame: Frame) -> dict[str, str]:
    if not frame.part.fills or frame.phrase.bars < 4:
        return {}
    fill = frame.rhythm("fill", frame.phrase.id).choice(frame.part.fills)
    kept = 0 if _ends_long_phrase(frame) else 12
    if not all(_may_play(frame, drum) for drum in fill):
        return {}  # Half a fill would only be a hole.
    return {drum: fit("_" * kept + bar[kept:], frame.backdrop.groups) for drum, bar in fill.items()}


def _one_hat_at_a_time(frame: Frame, notes: list[Note]) -> Iterator[Note]:
    """A tied hat is an open one, and an open hat replaces a closed one."""
    closed, opened = drums()["hat"].note, drums()["open_hat"].note
    hats: dict[int, list[Note]] = defaultdict(list)
    for note in notes:
        is_tied = note.duration_ticks > STEP_TICKS + HIT_TICKS // 2
        if note.pitch == closed and is_tied and _may_play(frame, "open_hat"):
            hats[note.start_tick].insert(0, note._replace(pitch=opened))
        elif note.pitch == closed:
            hats[note.start_tick].append(note)
        elif note.pitch == opened:
            hats[note.start_tick].insert(0, note)
        else:
            yield note
    yield from (struck[0] for struck in hats.values())


def _signposts(frame: Frame, velocity: int) -> Iterator[Note]:
    """Crashes and impacts where a stretch begins, and a reversed cymbal into the next."""
    phrase, kind, transitions = frame.phrase, frame.section_kind, frame.backdrop.style.transitions
    ring, last_bar = frame.bar_steps * STEP_TICKS // 2, frame.ticks[frame.steps - frame.bar_steps]
    arrives = phrase.number == 1 and (kind == "break" or phrase.energy >= _DROP_ENERGY)
    opens = frame.first_bar % 16 == 0 and kind in ("development", "peak", "outro")
    if frame.part.crash and (arrives or opens):
        yield Note(0, ring, drums()["crash"].note, velocity)
    if frame.part.crash and frame.ends_song and last_bar:
        yield Note(last_bar, ring, drums()["crash"].note, velocity)
    if transitions.impacts and arrives and not frame.stands_alone:
        yield Note(0, ring, drums()["impact"].note, _CRASH_VELOCITY)
    turns = phrase.closes_section or (frame.first_bar + phrase.bars) % 16 == 0
    if turns and frame.next_kind and frame.rhythm(phrase.id).chance(transitions.reverses):
        start = frame.ticks[frame.steps - sum(frame.backdrop.groups[-2:])]
        # With no impact to arrive at, the swell would be the loudest thing in the song.
        swell = velocity if transitions.impacts else velocity // 2
        yield Note(start, frame.ticks[-1] - start, drums()["reverse"].note, swell)


def _roll(frame: Frame, drum: str) -> list[Note]:
    """Faster and louder all the way."""
    bars = frame.rhythm("roll", frame.phrase.section_id).choice(_ROLLS)
    text = "".join(
        fit(bars[3 - min(left.bit_length(), 3)], frame.backdrop.groups)
        for left in reversed(range(frame.phrase.bars))
    )
    soft, loud = _ROLL_VELOCITIES
    return [
        Note(start, length, pitch, soft + (loud - soft) * start // frame.ticks[-1])
        for start, length, pitch, _ in _play(frame, text, drum, loud)
    ]


def _play(frame: Frame, text: str, drum: str, velocity: float, late: int = 0) -> list[Note]:
    return list(strike(frame.ticks, text, drums()[drum].note, velocity, late))


@lru_cache(maxsize=64)
def strike(
    ticks: tuple[int, ...], text: str, pitch: int, velocity: float, late: int
) -> tuple[Note, ...]:
    levels = {symbol: round(velocity * weight) for symbol, weight in _WEIGHTS.items()}
    notes = []
    for step, steps, symbol in hits(text):
        start = ticks[step] + late
        if symbol in _STROKES:
            gap = (ticks[step + steps] - ticks[step]) // _STROKES[symbol]
            length = min(gap - 4, HIT_TICKS)
            notes += [
                Note(start + stroke * gap, length, pitch, levels[symbol] - 6 * stroke)
                for stroke in range(_STROKES[symbol])
            ]
        else:
            notes.append(Note(start, HIT_TICKS + (steps - 1) * STEP_TICKS, pitch, levels[symbol]))
    return tuple(notes)
