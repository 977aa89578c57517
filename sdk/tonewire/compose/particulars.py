"""What a brief says of one role, one drum or one stretch, laid over what the style would do."""

from collections.abc import Mapping

from tonewire.compose.arranging import first_take
from tonewire.compose.brief.model import Brief, KeyChange
from tonewire.compose.casting import unit
from tonewire.compose.harmony import chords_in_key
from tonewire.compose.instruments import pitches_played
from tonewire.compose.role_kinds import DRUM_KINDS, TUNE_KINDS
from tonewire.compose.sketch import Cell, Passage, Sketch
from tonewire.music.drums import drums
from tonewire.music.scales import Key
from tonewire_protocol.models.song_plan import SongKey, SongRoleKind

# In the order in which they give way.
_YIELDING_KINDS: tuple[SongRoleKind, ...] = ("counter", "arpeggio", "acid", "pad", "chords")
_NEUTRAL = 0.5
_SOUND_CONTROLS = ("brightness", "drive", "decay")
_SOUND_REACH = 0.8
_LEVEL_REACH_DB = 20
# A dry part has no send to multiply, so a spacious one gets this much more.
_REVERB_REACH = 0.5
_TONE_SEMITONES = 2


def honour_particulars(sketch: Sketch, brief: Brief) -> None:
    """Once every role has its takes and every phrase its chords, and before notes are written."""
    _feature_what_was_asked(sketch, brief)
    for role in [*sketch.roles.values()]:
        _give_character(sketch, role.id, brief.characters.get(role.kind, {}))
        if role.kind == "percussion" and (chosen := _chosen_drums(sketch, brief)) and not role.loop:
            sketch.update_role(role.id, drums=chosen)
    if brief.key_change and not _change_key(sketch, brief.key_change):
        sketch.unresolved_requests.append(brief.key_change.text)


def report_drums(sketch: Sketch, brief: Brief) -> None:
    """The user's own loop may lack a drum that was asked for, or hold one that was refused."""
    kits = [role.id for role in sketch.roles.values() if role.kind == "percussion"]
    notes = {pitch for role_id in kits for pitch in pitches_played(sketch, role_id)}
    heard = {name for name, drum in drums().items() if drum.note in notes}
    sketch.unresolved_requests += [
        *(word for word, names in brief.included_drums.items() if heard.isdisjoint(names)),
        *(f"no {name}" for name in brief.excluded_drums if name in heard),
    ]


def _feature_what_was_asked(sketch: Sketch, brief: Brief) -> None:
    """Only so many parts fit in a phrase. In the body of the song, those asked for come first."""
    if any(wish.included_roles or wish.excluded_roles for wish in brief.sections):
        return
    composed = {role.id: role for role in sketch.roles.values() if not role.loop}
    body = [
        (section, passage)
        for section in sketch.sections
        for passage in section.passages
        if section.kind in ("development", "peak")
    ]
    for rivals in (TUNE_KINDS, _YIELDING_KINDS):
        asked = [kind for kind in rivals if kind in brief.included_roles and kind in composed]
        others = [kind for kind in rivals if kind in composed and kind not in asked]
        for kind in asked:
            wanting = len(body) // 2 - sum(kind in passage.cells for _, passage in body)
            for section, passage in sorted(body, key=lambda each: each[0].kind != "peak"):
                leaving = [each for each in others if each in passage.cells]
                if wanting > 0 and leaving and kind not in passage.cells:
                    if sum(leaving[0] in each.cells for each in sketch.passages()) > 1:
                        del passage.cells[leaving[0]]
                    elif rivals is TUNE_KINDS:
                        continue
                    passage.cells[kind] = Cell(first_take(sketch, section, composed[kind]))
                    wanting -= 1


def _chosen_drums(sketch: Sketch, brief: Brief) -> dict[str, bool]:
    """Of the drums that would answer a word, the style's own are preferred."""
    part = sketch.style.parts["percussion"]
    chosen = dict.fromkeys(brief.excluded_drums, False)
    for names in brief.included_drums.values():
        own = [name for name in names if name in part.lanes]
        chosen |= dict.fromkeys(own or [name for name in names if part.spare_lane(name)][:2], True)
    return chosen


def _give_character(sketch: Sketch, role_id: str, character: Mapping[str, float]) -> None:
    if not character:
        return
    shifts = {name: value - _NEUTRAL for name, value in character.items()}
    controls = {
        name: unit(value + _SOUND_REACH * shifts.get(name, 0)) if name in _SOUND_CONTROLS else value
        for name, value in sketch.voices[role_id].controls.items()
    }
    sketch.update_voice(role_id, controls=controls)
    mix, space = sketch.roles[role_id].mix, shifts.get("space", 0)
    sketch.update_mix(
        role_id,
        gain_db=round(mix.gain_db + _LEVEL_REACH_DB * shifts.get("level", 0), 1),
        reverb_send=unit(mix.reverb_send * (1 + 2 * space) + _REVERB_REACH * max(space, 0)),
        delay_send=unit(mix.delay_send * (1 + 2 * space)),
    )
    sketch.routes[role_id] = [
        route.model_copy(update={"depth": unit(route.depth * (1 + 2 * shifts.get("motion", 0)))})
        for route in sketch.routes[role_id]
    ]
    for passage in sketch.passages() if "density" in character else ():
        if (cell := passage.cells.get(role_id)) and cell.take:
            take = cell.take.model_copy(update={"density": character["density"]})
            passage.cells[role_id] = cell._replace(take=take)


def _change_key(sketch: Sketch, change: KeyChange) -> bool:
    home, passages = sketch.key, _changing_passages(sketch, change)
    root = change.root_pitch_class
    if root is None:
        root = (home.root_pitch_class + _TONE_SEMITONES * (not change.scale)) % 12
    key = Key.of(root, change.scale or home.scale.id)
    has_own_tune = any(role.loop and role.kind not in DRUM_KINDS for role in sketch.roles.values())
    if not passages or has_own_tune or key == home:
        return False
    for passage in passages:
        passage.update(
            key=SongKey(root_pitch_class=key.root_pitch_class, scale=key.scale.id),
            chords=chords_in_key(passage.phrase.chords, home, key),
        )
    sketch.inferences.append(f"The key moves to {key} at bar {passages[0].phrase.start_bar}.")
    return True


def _changing_passages(sketch: Sketch, change: KeyChange) -> list[Passage]:
    sections = [each for each in sketch.sections if each.kind == (change.kind or "peak")]
    if change.occurrence:
        sections = sections[-1:] if change.occurrence < 0 else sections[change.occurrence - 1 :][:1]
    if change.kind:
        return [passage for section in sections for passage in section.passages]
    passages = [*sketch.passages()]
    first = passages.index(sections[-1].passages[0]) if sections else 0
    # A song must be heard in its first key too.
    return passages[first or max(len(passages) // 2, 1) :]
