"""From a request to a whole song."""

from tonewire.compose.arranging import TUNE_KINDS, empty_passages, enter_roles
from tonewire.compose.assembly import assemble, check_length, check_note_count, lay_out
from tonewire.compose.brief.model import ROLE_KINDS, Brief
from tonewire.compose.brief.parser import describes
from tonewire.compose.casting import cast
from tonewire.compose.draft import Draft, Section
from tonewire.compose.form import SHORT_PHRASE_BARS, Slot, choose_form, shape
from tonewire.compose.harmony import (
    Progression,
    chord_on,
    chord_tones,
    chords_across,
    song_chord,
    style_progressions,
    typed_progression,
)
from tonewire.compose.loops import Loops, hear_chords, read_loops
from tonewire.compose.wishes import open_draft, read_brief, vocabulary
from tonewire.compose.writing import write_passage
from tonewire.music import PPQ
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import ConflictError
from tonewire_protocol.models.song import SongRequest
from tonewire_protocol.models.song_plan import SongLock, SongPlan

_LOOP_BARS = 8
_MAX_ALIGNED_LOOP_BARS = 16
_CLOSING_BARS = 2
_FIGURE_KINDS = ("acid", "arpeggio", *TUNE_KINDS)


@collector_resting()
def compose_song(request: SongRequest) -> SongPlan:
    brief = read_brief(request)
    loops = read_loops(request.parts or (), brief.meter, brief.excluded_roles)
    draft = open_draft(request, brief, loops)
    is_loop = request.form == "loop" or (brief.loop and not request.form and not request.sections)
    duration_ticks = _length(draft, request, brief, loops, is_loop=is_loop)
    form, slots = _form(draft, request, brief, -(-duration_ticks // draft.bar_ticks), is_loop)
    _cast_roles(draft, brief, loops, is_loop=form == "loop")
    given = _given_progression(draft, request, brief, loops)
    _arrange(draft, slots, given, everyone=form == "loop")

    last = draft.sections[-1].passages[-1]
    last.update(end_tick=last.length_ticks - -duration_ticks % draft.bar_ticks)
    lay_out(draft)
    if loops.roles:
        _follow_loops(draft, given if not brief.progression else None)
    if not given and form != "loop":
        _end_on_tonic(draft)
    last.update(chords=[each for each in last.phrase.chords if each.start_tick < last.length_ticks])

    setting, note_count = draft.setting(), 0
    for passage in draft.passages():
        write_passage(draft, setting, passage)
        note_count += sum(len(cell.notes) for cell in passage.cells.values())
        check_note_count(note_count)
    _report_roles(draft, brief)
    if draft.low_end_policy == "duck" and {"kick", "bass"} <= draft.roles.keys():
        bass = draft.roles["bass"]
        reason = (
            "Your bass keeps its notes" if bass.loop else "In this style the bass meets the kick"
        )
        draft.inferences.append(f"{reason}, and dips {bass.mix.duck_db:g} dB under each kick.")
    return assemble(draft)


def _length(
    draft: Draft, request: SongRequest, brief: Brief, loops: Loops, *, is_loop: bool
) -> int:
    """The song's length in ticks. Also fit the phrases to it and to the user's loops."""
    bar_ticks, loop_bars = draft.bar_ticks, loops.length_ticks // draft.bar_ticks
    if not request.phrase_bars and 0 < loop_bars <= _MAX_ALIGNED_LOOP_BARS:
        draft.phrase_bars = max(round(draft.phrase_bars / loop_bars), 1) * loop_bars
    ticks_per_second = PPQ * 1_000_000 / draft.tempo_microseconds
    if brief.bars:
        ticks = brief.bars * bar_ticks
    elif brief.duration_seconds:
        ticks = round(brief.duration_seconds * ticks_per_second)
        # A rounded tempo must not leave a sliver of a bar, nor take one away.
        nearest_bar = round(ticks / bar_ticks) * bar_ticks
        ticks = (
            nearest_bar if abs(ticks - nearest_bar) <= ticks / draft.tempo_microseconds else ticks
        )
    else:
        unit = max(draft.phrase_bars, loop_bars) * bar_ticks
        usual = (
            _LOOP_BARS * bar_ticks if is_loop else draft.style.default_seconds * ticks_per_second
        )
        ticks = max(round(usual / unit), 1) * unit
        draft.inferences.append(f"The length is {ticks // bar_ticks} bars.")
    check_length(draft, ticks)
    if ticks < loops.length_ticks:
        raise ConflictError(
            f"Your {loop_bars}-bar part is longer than the song",
            fields=["parts", "bars" if brief.bars else "duration_seconds"],
        )
    return ticks


def _form(
    draft: Draft, request: SongRequest, brief: Brief, bars: int, is_loop: bool
) -> tuple[str, list[Slot]]:
    if request.sections:
        draft.unresolved_requests += [wish.text for wish in brief.sections]
        return "custom", [
            Slot(
                kind=each.kind,
                name=each.name or each.kind,
                bars=each.bars,
                energy=each.energy,
                only_roles=None if each.roles is None else tuple(each.roles),
            )
            for each in request.sections
        ]
    # With one phrase for each section, the peak would be no longer than the intro.
    fewest = min(len(form.split()) for form in draft.style.forms)
    cramped = bars // draft.phrase_bars < fewest + (0 if request.form or request.parts else 2)
    if cramped and not request.phrase_bars and draft.phrase_bars % SHORT_PHRASE_BARS == 0:
        whole_loop = is_loop or (not request.form and bars <= _MAX_ALIGNED_LOOP_BARS)
        draft.phrase_bars = draft.phrase_bars if whole_loop else SHORT_PHRASE_BARS
    stream = draft.setting().stream("form")
    wanted = "loop" if is_loop else request.form
    form, slots = choose_form(draft.style, wanted, bars, draft.phrase_bars, stream)
    bar_seconds = float(draft.meter.bar_beats) * 60 / draft.tempo_bpm
    slots, refused = shape(slots, brief.sections, bars, draft.phrase_bars, bar_seconds)
    draft.unresolved_requests += refused
    if not request.form and not is_loop:
        named = {"style": "the style's own", "loop": "one loop"}.get(form, form.replace("_", "-"))
        draft.inferences.append(f"The form is {named}, in phrases of {draft.phrase_bars} bars.")
    return form, slots


def _cast_roles(draft: Draft, brief: Brief, loops: Loops, *, is_loop: bool) -> None:
    for kind, loop in loops.roles:
        if kind in brief.excluded_roles:
            raise ConflictError(
                f"Your part would be the {kind}, which is excluded",
                fields=["parts", "roles"],
                next_step="Give the part a role, or allow that one.",
            )
        role_id = cast(draft, kind, brief.recipes.get(kind), loop)
        draft.locks.append(SongLock(aspect="notes", role_id=role_id))
    asked = {*brief.included_roles, *(k for wish in brief.sections for k in wish.included_roles)}
    setting, parts = draft.setting(), draft.style.parts
    usual = {kind for kind in parts if setting.stream(kind, "plays").chance(parts[kind].chance)}
    # Whatever the dice say, a song needs one figure to remember it by.
    figure = max(_FIGURE_KINDS, key=lambda kind: parts[kind].chance)
    if parts[figure].chance and {*usual, *asked, *draft.roles}.isdisjoint(_FIGURE_KINDS):
        usual.add(figure)
    if is_loop and {*usual, *asked, *draft.roles}.issuperset(TUNE_KINDS):
        # In a loop two tunes cannot take turns.
        usual.discard(min(reversed(TUNE_KINDS), key=lambda kind: parts[kind].gain_db))
    for kind in ROLE_KINDS:
        if kind not in (*draft.roles, *brief.excluded_roles) and kind in usual | asked:
            cast(draft, kind, brief.recipes.get(kind))


def _given_progression(
    draft: Draft, request: SongRequest, brief: Brief, loops: Loops
) -> Progression | None:
    heard = hear_chords(loops, draft.key)
    if heard:
        draft.loop_analysis = heard[1]
    if brief.progression:
        text = " ".join(brief.progression)
        progression = typed_progression(text, draft.key, draft.meter, request.bars_per_chord)
        scale = set(draft.key.pitch_classes)
        if foreign := [held.chord for held in progression if set(held.chord.pitch_classes) - scale]:
            symbols = dict.fromkeys(chord.symbol(flats=draft.key.uses_flats) for chord in foreign)
            draft.inferences.append(f"Under {', '.join(symbols)} the parts leave {draft.key}.")
        return progression
    if request.bars_per_chord:
        raise ConflictError("bars_per_chord needs a chord_progression", fields=["bars_per_chord"])
    if heard:
        draft.inferences.append(
            f"The chords follow your loop (confidence {heard[1].chord_confidence:.2f})."
        )
    return heard[0] if heard else None


def _arrange(draft: Draft, slots: list[Slot], given: Progression | None, *, everyone: bool) -> None:
    stream = draft.setting().stream("harmony")
    usual = style_progressions(draft, stream)
    for slot in slots:
        section = Section(draft.unused_section_id(slot.kind), slot.name, slot.kind)
        draft.sections.append(section)
        progression = given or usual[slot.kind]
        section.passages = empty_passages(draft, section, slot.bars or 0, slot.energy, progression)
        enter_roles(draft, section, slot, everyone=everyone)


def _follow_loops(draft: Draft, progression: Progression | None) -> None:
    """The user's loops run on through the sections, and the chords heard in them do too."""
    for passage in draft.passages():
        offset = passage.phrase.start_tick
        passage.update(loop_offset_ticks=offset)
        if progression:
            chords = chords_across(progression, offset, passage.length_ticks, draft.key)
            passage.update(chords=chords)


def _end_on_tonic(draft: Draft) -> None:
    last = draft.sections[-1].passages[-1]
    tick = max(last.phrase.bars - _CLOSING_BARS, 0) * draft.bar_ticks
    tonic = song_chord(chord_on(draft.key, 1, chord_tones(draft)), tick, draft.key)
    chords = [chord for chord in last.phrase.chords if chord.start_tick < tick]
    last.update(chords=chords if chords and chords[-1].symbol == tonic.symbol else [*chords, tonic])


def _report_roles(draft: Draft, brief: Brief) -> None:
    heard = {
        draft.roles[role_id].kind
        for passage in draft.passages()
        for role_id, cell in passage.cells.items()
        if cell.notes
    }
    draft.unresolved_requests += [kind for kind in brief.included_roles if kind not in heard]
    own = {role.kind for role in draft.roles.values() if role.loop}
    # Another meter cuts the patterns anew, so what is true of them may no longer be.
    if str(draft.meter) == "4/4":
        traits = {kind: draft.style.parts[kind].honours for kind in heard - own}
        draft.unresolved_requests = [
            text for text in draft.unresolved_requests if not describes(text, traits, vocabulary())
        ]
    if chosen := [k for k in ROLE_KINDS if k in heard - own and k not in brief.included_roles]:
        draft.inferences.append(f"The style adds these roles: {', '.join(chosen)}.")
