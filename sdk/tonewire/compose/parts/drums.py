"""The kick and the percussion kit."""

from collections import defaultdict

from tonewire.compose.parts.frame import Frame
from tonewire.compose.steps import STEP_TICKS, fit, hits, overlay
from tonewire.music.drums import drums
from tonewire.music.notes import Note

# Short enough to end before the next step at any swing.
HIT_TICKS = STEP_TICKS // 2

_WEIGHTS = {"X": 1.0, "x": 0.85, "o": 0.55, "r": 0.75, "t": 0.7}
_STROKES = {"r": 2, "t": 3}
_FILL_VELOCITY = 100
_CRASH_VELOCITY = 112
# A roll is so dense that, any harder, it would be louder than the drop that it leads to.
_ROLL_VELOCITIES = (40, 92)
_PICKUPS = ("...............o", "...o.......o..,.", ".......o.....o.,", "...........o...o")
_ROLL_BARS = ("x...x...x...x...", "x.x.x.x.x.x.x.x.", "xxxxxxxxxxxxxxxx", "xxxxrrrrrrrr....")


def write_kick(frame: Frame) -> list[Note]:
    if frame.layer:
        # A second kick only leads into the first.
        text, _ = frame.groove(_PICKUPS)
        taken = {note.start_tick for note in frame.played_by("kick")}
        pickups = _strike(frame, text, drums()["kick"].note, frame.velocity)
        return [note for note in pickups if note.start_tick not in taken] or pickups
    text, _ = frame.groove(frame.part.patterns)
    last_bar = frame.steps - frame.bar_steps
    if frame.part.turns and frame.phrase.bars >= 4 and _ends_long_phrase(frame):
        turn = frame.rhythm("turn", frame.phrase.id).choice(frame.part.turns)
        text = overlay(text, fit(turn, frame.setting.groups), last_bar)
    # The kick anchors the level, so it follows the energy less than other parts do.
    velocity = (frame.velocity + frame.part.velocity) // 2
    return _strike(frame, text, drums()["kick"].note, velocity)


def _ends_long_phrase(frame: Frame) -> bool:
    return frame.phrase.closes_section or frame.phrase.number % 2 == 0


def write_percussion(frame: Frame) -> list[Note]:
    part, phrase = frame.part, frame.phrase
    if frame.layer:
        lanes = part.extra_lanes[(frame.layer - 1) % len(part.extra_lanes)]
        part = part.model_copy(update={"lanes": lanes, "fills": (), "roll": "", "crash": False})
    last_bar = frame.steps - frame.bar_steps
    rolls = bool(part.roll) and frame.leads_to_drop
    fill: dict[str, str] = {}
    if part.fills and phrase.bars >= 4 and not rolls:
        fill = frame.rhythm("fill", phrase.id).choice(part.fills)
        if not _ends_long_phrase(frame):
            fill = {voice: "_" * 12 + bar[12:] for voice, bar in fill.items()}
    fill = {voice: fit(bar, frame.setting.groups) for voice, bar in fill.items()}

    voices: dict[str, dict[int, Note]] = defaultdict(dict)
    scale = frame.velocity / part.velocity
    quietest = min(lane.from_energy for lane in part.lanes.values())
    for voice, lane in part.lanes.items():
        if lane.from_energy > max(phrase.energy, quietest) or (rolls and voice == part.roll):
            continue
        text, _ = frame.groove(lane.patterns, voice, filler="o" if lane.fills_in else "")
        if voice in fill:
            gaps = "".join("_" if symbol == "_" else "." for symbol in fill[voice])
            text = overlay(text, gaps, last_bar)
        notes = _strike(frame, text, drums()[voice].note, lane.velocity * scale, lane.late_ticks)
        voices[voice].update({note.start_tick: note for note in notes})
    for voice, bar in fill.items():
        text = "." * last_bar + bar.replace("_", ".")
        notes = _strike(frame, text, drums()[voice].note, _FILL_VELOCITY * scale)
        voices[voice].update({note.start_tick: note for note in notes})
    if rolls:
        voices[part.roll] = {
            note.start_tick: note for note in _roll(frame, drums()[part.roll].note)
        }
    opens = phrase.number % 2 and frame.section_kind not in ("intro", "build")
    for step, crashes in ((0, opens), (last_bar, frame.ends_song)):
        if part.crash and crashes:
            start, ring = step * STEP_TICKS, frame.bar_steps * STEP_TICKS // 2
            ride = {at: note for at, note in voices["ride"].items() if not 0 <= at - start < ring}
            crash = Note(start, ring, drums()["ride"].note, round(_CRASH_VELOCITY * scale))
            voices["ride"] = ride | {start: crash}
    for start, note in list(voices["hat"].items()):
        if note.duration_ticks > STEP_TICKS or start in voices["open_hat"]:
            del voices["hat"][start]
            voices["open_hat"].setdefault(start, note._replace(pitch=drums()["open_hat"].note))
    return [note for notes in voices.values() for note in notes.values()]


def _roll(frame: Frame, pitch: int) -> list[Note]:
    """Quarters, eighths, sixteenths and a last rush, growing louder all the way."""
    bars_left = range(frame.phrase.bars - 1, -1, -1)
    text = "".join(
        fit(_ROLL_BARS[3 - min(left.bit_length(), 3)], frame.setting.groups) for left in bars_left
    )
    soft, loud = _ROLL_VELOCITIES
    return [
        Note(start, length, pitch, soft + (loud - soft) * start // frame.ticks[-1])
        for start, length, _, _ in _strike(frame, text, pitch, loud)
    ]


def _strike(frame: Frame, text: str, pitch: int, velocity: float, late: int = 0) -> list[Note]:
    ticks = frame.ticks
    levels = {symbol: round(velocity * weight) for symbol, weight in _WEIGHTS.items()}
    notes = []
    for step, steps, symbol in hits(text):
        start = ticks[step] + late
        if symbol in _STROKES:
            gap = (ticks[step + 1] - ticks[step]) // _STROKES[symbol]
            notes += [
                Note(start + stroke * gap, gap - 4, pitch, levels[symbol] - 6 * stroke)
                for stroke in range(_STROKES[symbol])
            ]
        else:
            notes.append(Note(start, HIT_TICKS + (steps - 1) * STEP_TICKS, pitch, levels[symbol]))
    return notes
