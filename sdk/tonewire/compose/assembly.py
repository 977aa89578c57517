"""Turning a sketch into a plan: laying it out in time, and working out its figures."""

import hashlib
import struct
from collections import Counter
from itertools import chain
from math import ceil

from tonewire.compose.articulation import kick_overlaps
from tonewire.compose.automation import DEPTH_FACTORS
from tonewire.compose.instruments import add_missing_pads, plays_samples
from tonewire.compose.limits import (
    MAX_SECTIONS,
    check_length,
    check_note_count,
)
from tonewire.compose.moves import curves, drop_loose_ends
from tonewire.compose.role_kinds import BASS_KINDS
from tonewire.compose.sketch import Section, Sketch
from tonewire.compose.writing import kick_ticks, write_cell
from tonewire.music import PPQ
from tonewire.music.notes import Note
from tonewire.music.section_names import SectionNames
from tonewire.system.wording import FEW, listing
from tonewire_protocol.errors import ConflictError, LimitExceededError
from tonewire_protocol.models.song_plan import (
    SongEvidence,
    SongIntent,
    SongLowEnd,
    SongMeter,
    SongPattern,
    SongPlacement,
    SongPlan,
    SongResolution,
    SongSection,
    SongSynthesis,
)

_TARGET_HEADROOM_DB = 6

_CHORDS_SHOWN = 16
_PROGRESSIONS_SHOWN = 4
_CUT_REMARK = "Your notes are released early where the song ends or a repeat strikes their key"


def lay_out(sketch: Sketch) -> int:
    """Place the phrases end to end and return where they end. Only the last may stop mid-bar."""
    passages, bar_ticks, tick = list(sketch.passages()), sketch.bar_ticks, 0
    for passage in passages:
        whole = passage.phrase.bars * bar_ticks
        end = tick + (passage.length_ticks if passage is passages[-1] else whole)
        if (passage.phrase.start_tick, passage.phrase.end_tick) != (tick, end):
            passage.update(start_bar=tick // bar_ticks + 1, start_tick=tick, end_tick=end)
        tick = end
    check_length(sketch, tick)
    return tick


def assemble(sketch: Sketch) -> SongPlan:
    if len(sketch.sections) > MAX_SECTIONS:
        raise LimitExceededError(f"A song has at most {MAX_SECTIONS} sections")
    duration_ticks = lay_out(sketch)
    _repeat_loops(sketch)
    _release_ringing(sketch, duration_ticks)
    _count_notes(sketch)
    add_missing_pads(sketch)
    drop_loose_ends(sketch)
    patterns, placements = _placed_patterns(sketch)
    factors = {section.id: DEPTH_FACTORS[section.kind] for section in sketch.sections}
    routes = [
        route.model_copy(update={"section_depth_factors": factors})
        for role_id in sketch.roles
        for route in sketch.routes[role_id]
    ]
    key, meter = sketch.key, sketch.meter
    phrases = [passage.phrase for passage in sketch.passages()]
    last = sketch.last_passage
    last_chord = last.phrase.chords[-1]
    return SongPlan(
        format="bitwig-track/2",
        title=sketch.title,
        brief=sketch.brief,
        style=sketch.style.id,
        family=sketch.style.family,
        seed=sketch.seed,
        controls=sketch.controls,
        negative_constraints=sketch.negative_constraints,
        tempo_bpm=sketch.tempo_bpm,
        tempo_microseconds=sketch.tempo_microseconds,
        meter=SongMeter(
            numerator=meter.numerator, denominator=meter.denominator, groups=list(meter.groups)
        ),
        ppq=PPQ,
        key=key.root_name,
        root_pitch_class=key.root_pitch_class,
        scale=key.scale.id,
        scale_pitch_classes=list(key.pitch_classes),
        phrase_bars=sketch.phrase_bars,
        bar_ticks=sketch.bar_ticks,
        bars=-(-duration_ticks // sketch.bar_ticks),
        duration_ticks=duration_ticks,
        duration_seconds=sketch.seconds(duration_ticks),
        requested_duration_seconds=sketch.requested_duration_seconds,
        final_bar_partial=duration_ticks % sketch.bar_ticks != 0,
        note_count=sum(role.note_count for role in sketch.roles.values()),
        roles=list(sketch.roles.values()),
        sections=[_section(sketch, section) for section in sketch.sections],
        phrases=phrases,
        patterns=patterns,
        placements=placements,
        synthesis_spec=SongSynthesis(
            target_headroom_db=_TARGET_HEADROOM_DB,
            voices=[sketch.voices[role_id] for role_id in sketch.roles],
        ),
        returns=list(sketch.returns.values()),
        master=sketch.master,
        lufs=sketch.lufs,
        modulation_routes=routes,
        automation_spec=curves(sketch),
        low_end_interaction=_low_end(sketch),
        loop_analysis=sketch.loop_analysis,
        resolution=SongResolution(
            final_chord=last_chord.symbol,
            on_tonic=last_chord.root_pitch_class == sketch.key_in(last).root_pitch_class,
        ),
        intent=_intent(sketch),
        source_policy="own-samples" if plays_samples(sketch) else "native-only",
        locks=sketch.locks,
        inferences=sketch.inferences,
        unresolved_requests=sketch.unresolved_requests,
        evidence=SongEvidence(
            planned="complete",
            applied="not_recorded",
            readback="not_recorded",
            audio="not_recorded",
            listening="not_recorded",
        ),
    )


def _count_notes(sketch: Sketch) -> None:
    """Also drop silent roles, and put the rest in track order.

    A cell that its edits have emptied stays, so that they can be taken back.
    """
    counts = dict.fromkeys(sketch.roles, 0)
    for passage in sketch.passages():
        passage.cells = {k: cell for k, cell in passage.cells.items() if cell.notes or cell.edits}
        for role_id, cell in passage.cells.items():
            counts[role_id] += len(cell.notes)
    check_note_count(sum(counts.values()))
    sketch.roles = {
        role.id: role.model_copy(update={"note_count": counts[role.id]})
        for role in sketch.roles_in_track_order()
        if counts[role.id]
    }
    for passage in sketch.passages():
        passage.cells = {k: cell for k, cell in passage.cells.items() if k in sketch.roles}
    if not sketch.roles:
        raise ConflictError("No role would play a note", fields=["roles", "excluded_roles"])


def _repeat_loops(sketch: Sketch) -> None:
    for passage in sketch.passages():
        for role_id, cell in passage.cells.items():
            if sketch.roles[role_id].loop:
                passage.cells[role_id] = write_cell(sketch, passage, role_id, None, cell.edits)


def _release_ringing(sketch: Sketch, duration_ticks: int) -> None:
    """The user's notes may ring past their phrase. Say how many have no room to."""
    cut: Counter[str] = Counter()
    backwards = list(sketch.passages())[::-1]
    for role_id in sketch.roles:
        cells = [(each, each.cells[role_id]) for each in backwards if role_id in each.cells]
        if all(cell.take and not cell.edits for _, cell in cells):
            continue
        free_until = [duration_ticks] * 128
        for passage, cell in cells:
            origin, notes = passage.phrase.start_tick, list(cell.notes)
            for index in reversed(range(len(notes))):
                start, length, pitch, velocity = notes[index]
                if (room := free_until[pitch] - origin - start) < length:
                    notes[index] = Note(start, room, pitch, velocity)
                    cut[role_id] += 1
                free_until[pitch] = origin + start
            passage.cells[role_id] = cell._replace(notes=tuple(notes))
    sketch.inferences = [line for line in sketch.inferences if not line.startswith(_CUT_REMARK)]
    if cut:
        counts = ", ".join(f"{count} in the {role_id}" for role_id, count in cut.items())
        sketch.inferences.append(f"{_CUT_REMARK}: {counts}.")


def _placed_patterns(sketch: Sketch) -> tuple[list[SongPattern], list[SongPlacement]]:
    patterns, placements = [], []
    for role_id in sketch.roles:
        pattern_ids: dict[tuple[Note, ...], str] = {}
        for passage in sketch.passages():
            if (cell := passage.cells.get(role_id)) is None:
                continue
            if (pattern_id := pattern_ids.get(cell.notes)) is None:
                pattern_id = pattern_ids[cell.notes] = f"{role_id}.{_digest(cell.notes)}"
                patterns.append(SongPattern(id=pattern_id, role_id=role_id, notes=list(cell.notes)))
            phrase = passage.phrase
            placements.append(
                SongPlacement(
                    role_id=role_id,
                    pattern_id=pattern_id,
                    phrase_id=phrase.id,
                    section_id=phrase.section_id,
                    start_tick=phrase.start_tick,
                    end_tick=phrase.end_tick,
                    take=cell.take,
                    edits=list(cell.edits) or None,
                )
            )
    return patterns, placements


def _digest(notes: tuple[Note, ...]) -> str:
    packed = struct.pack(f"<{4 * len(notes)}i", *chain.from_iterable(notes))
    return hashlib.blake2b(packed, digest_size=6).hexdigest()


def mean_energy(section: Section) -> float:
    thousandths = sum(round(passage.phrase.energy * 1000) for passage in section.passages)
    return round(thousandths / len(section.passages) / 1000, 2)


def _section(sketch: Sketch, section: Section) -> SongSection:
    first, last = section.passages[0].phrase, section.passages[-1].phrase
    playing = {
        role_id
        for passage in section.passages
        for role_id, cell in passage.cells.items()
        if cell.notes
    }
    return SongSection(
        id=section.id,
        name=section.name,
        kind=section.kind,
        start_bar=first.start_bar,
        bars=section.bars,
        start_tick=first.start_tick,
        end_tick=last.end_tick,
        start_seconds=sketch.seconds(first.start_tick),
        end_seconds=sketch.seconds(last.end_tick),
        energy=mean_energy(section),
        phrase_count=len(section.passages),
        role_ids=[role_id for role_id in sketch.roles if role_id in playing],
        key=str(sketch.key_in(section.passages[0])) if first.key else None,
    )


def _low_end(sketch: Sketch) -> SongLowEnd:
    overlaps, allowed_ms = [], sketch.max_overlap_ms
    if by_style := sketch.low_end_policy == "bounded" and allowed_ms is None:
        allowed_ms = ceil(sketch.seconds(sketch.style.overlap_beats * PPQ) * 1000)
    for role in sketch.roles.values():
        if role.kind not in BASS_KINDS:
            continue
        ticks = [
            overlap
            for passage in sketch.passages()
            if role.id in passage.cells
            for overlap in kick_overlaps(passage.cells[role.id].notes, kick_ticks(sketch, passage))
        ]
        longest_ms = sketch.seconds(max(ticks, default=0)) * 1000
        bounded = sketch.low_end_policy == "clear" or allowed_ms is not None
        if role.gate_requested and bounded and longest_ms > (allowed_ms or 0):
            raise ConflictError(
                f"With gate_ratio {role.gate_ratio:g} the {role.id} runs {longest_ms:.1f} ms into "
                f"a kick, and {allowed_ms or 0:g} ms is allowed",
                fields=["gate_ratio", "max_kick_overlap_ms"],
                next_step="Use a shorter gate, or allow the overlap with max_kick_overlap_ms.",
            )
        overlaps += ticks
    return SongLowEnd(
        policy=sketch.low_end_policy,
        max_overlap_ms=allowed_ms,
        bound_by_style=by_style or None,
        overlapping_notes=len(overlaps),
        longest_overlap_ms=round(sketch.seconds(max(overlaps, default=0)) * 1000, 1),
    )


def _intent(sketch: Sketch) -> SongIntent:
    return SongIntent(
        rhythm=sketch.style.summary,
        harmony=_harmony(sketch),
        timbre=", ".join(sketch.voices[role_id].recipe for role_id in sketch.roles),
        arrangement=", ".join(f"{section.name} {section.bars}" for section in sketch.sections),
    )


def _harmony(sketch: Sketch) -> str:
    """The progressions, the longest played first, and where each is unless there is only one."""
    places: dict[str, list[Section]] = {}
    for section in sketch.sections:
        opening = section.passages[0]
        symbols = [chord.symbol for chord in opening.phrase.chords[:_CHORDS_SHOWN]]
        period = next(n for n in range(1, len(symbols) + 1) if symbols[n:] == symbols[:-n])
        key = f"{sketch.key_in(opening)}, " if opening.phrase.key else ""
        places.setdefault(key + " ".join(symbols[:period]), []).append(section)
    ranked = sorted(places, key=lambda text: -sum(section.bars for section in places[text]))
    if len(ranked) > 1:
        named = SectionNames(sketch.sections)
        ranked = [
            f"{text} in {listing((named(each.id) for each in places[text]), FEW)}"
            for text in ranked
        ]
    return f"{sketch.key}: {'; '.join(ranked[:_PROGRESSIONS_SHOWN])}"
