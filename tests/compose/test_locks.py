"""A lock holds what it names, no less and no more."""

import pytest

from tests.compose.desk import Desk, changed
from tests.compose.songs import FAMILIES, assert_sound_plan, notes
from tonewire import by, errors

HATS = (42, 44, 46)


@pytest.fixture
def desk(client):
    return Desk.of_two_drops(client)


def in_bars(plan, role_id, first, last):
    return [note for note in notes(plan, role_id) if first <= note[0] // 1920 + 1 <= last]


@pytest.mark.parametrize(
    ("aspect", "refused", "allowed"),
    [
        ("notes", ("articulation", {"gate_ratio": 0.3}), ("timbre", {"drive": 0.9})),
        ("rhythm", ("rhythm", {"density": 1.0}), ("melody", {"regenerate": True})),
        ("tuning", ("melody", {"octave": 1}), ("rhythm", {"regenerate": True})),
        ("sound", ("mix", {"pan": 1.0}), ("melody", {"octave": 1})),
    ],
)
def test_a_lock_holds_its_aspect_only_until_it_is_removed(client, aspect, refused, allowed):
    desk = Desk(client)
    lock = {"aspect": aspect, "role_id": "lead"}
    desk.revise("locks", lock=[lock])
    with pytest.raises(errors.LockedError, match=f"{aspect} of lead"):
        desk.revise(refused[0], "lead", **refused[1])
    desk.revise(allowed[0], "lead", **allowed[1])
    assert desk.revise(refused[0], "lead", unlock=[lock], **refused[1]).locks == []


def test_an_arrangement_lock_holds_one_section(client):
    desk = Desk(client)
    desk.revise("locks", lock=[{"aspect": "arrangement", "section_id": "peak"}])
    for changes in ({"bars": 8}, {"bars": 0}, {"remove_roles": ["pad"]}, {"energy": 0.5}):
        with pytest.raises(errors.LockedError):
            desk.revise("arrangement", place="peak", **changes)
    desk.revise("arrangement", place="intro", bars=4)
    desk.revise("rhythm", "bass", "peak", regenerate=True)


def test_regenerating_works_round_a_narrower_lock_and_says_so(client):
    desk = Desk(client)
    before = desk.revise(
        "locks", lock=[{"aspect": "notes", "role_id": "lead", "phrase_id": "peak.1"}]
    )
    touched = changed(before, desk.revise("melody", "lead", regenerate=True))
    assert any(phrase_id.startswith("peak.") for _, phrase_id in touched)
    assert ("lead", "peak.1") not in touched
    assert "Kept the locked notes of lead in peak.1." in desk.review.diff.lines


def test_locks_take_drums_and_places_by_name(desk):
    locks = [
        {"aspect": "sound", "role_id": "clap"},
        {"aspect": "notes", "role_id": "hat", "place": "last drop"},
    ]
    plan = desk.change(lock=locks)
    assert [(each.role_id, each.section_id) for each in plan.locks] == [
        ("percussion.clap", None),
        ("percussion.hat", "peak-2"),
    ]
    for role_id, place, changes in (
        ("clap", "peak", {"pan": 1}),
        ("percussion", None, {"gain_db": by(1)}),
        ("hats", "45", {"velocity": 5}),
    ):
        with pytest.raises(errors.LockedError):
            desk.change(role_id, place, **changes)
    desk.change("hats", gain_db=by(-1))
    desk.change("clap", velocity=50)
    assert desk.change(unlock=locks).locks == []


def test_unlocking_takes_the_locks_of_that_aspect_that_lie_within_it(desk):
    def left(**named):
        plan = desk.change(unlock=[{"aspect": "notes", **named}])
        return {(each.aspect, each.role_id, each.section_id) for each in plan.locks}

    held = [("hat", "last drop"), ("bass", "intro"), ("bass", "build"), ("lead", None)]
    locks = [{"aspect": "notes", "role_id": role_id, "place": place} for role_id, place in held]
    desk.change(lock=[*locks, {"aspect": "sound", "role_id": "bass"}])
    lasting = {("sound", "bass", None), ("notes", "lead", None), ("notes", "bass", "build")}
    assert left(place="intro") == {*lasting, ("notes", "percussion.hat", "peak-2")}
    assert left(role_id="percussion") == lasting
    assert left() == {("sound", "bass", None)}
    with pytest.raises(errors.NotFoundError, match="no lock"):
        left(role_id="bass")


def test_a_tuning_lock_holds_the_chords_even_where_the_notes_would_stay(client):
    desk = Desk.of_two_drops(client)
    desk.change("lead", notes="A3:1/1", lock=[{"aspect": "tuning", "role_id": "lead"}])
    with pytest.raises(errors.LockedError, match="pitches of lead"):
        desk.change(place="peak", chord_progression="Bb")


@pytest.mark.parametrize(
    ("aspect", "role_id", "changes"),
    [
        ("notes", "bass", {"velocity": 9}),
        ("rhythm", "bass", {"thin": 0.9}),
        ("tuning", "bass", {"transpose": 1}),
        ("tuning", None, {"chord_progression": "F#"}),
        ("sound", "bass", {"pan": 1}),
        ("arrangement", None, {"remove_roles": ["bass"]}),
    ],
)
def test_a_lock_on_bars_holds_just_those(desk, aspect, role_id, changes):
    desk.change("bass", "peak", pan="-1..0")
    desk.change(lock=[{"aspect": aspect, "role_id": "bass", "place": "19-20"}])
    assert desk.review.diff.lines == [f"Locked the {aspect} of bass in bars 19-20."]
    for place in ("19-20", "17-24"):
        with pytest.raises(errors.LockedError, match="bars 19-20"):
            desk.change(role_id, place, **changes)
    for place in ("17-18", "21-23"):
        assert desk.change(role_id, place, **changes)
        assert "Nothing changed." not in desk.review.diff.lines


def test_a_lock_on_bars_moves_with_its_phrase_and_is_shown_as_it_can_be_typed(desk, cli):
    desk.change(lock=[{"aspect": "notes", "role_id": "bass", "place": "23-26"}])
    desk.change(place="intro", bars=by(4))
    shown = cli("revise", "last").stdout
    assert "bass:notes@27-28" in shown and "bass:notes@29-30" in shown
    with pytest.raises(errors.LockedError):
        desk.change("bass", "27", velocity=9)
    with pytest.raises(errors.LockedError):
        desk.change(place="peak", bars=4)
    with pytest.raises(errors.NotFoundError, match="Name the whole of a lock"):
        desk.change(unlock=[{"role_id": "bass", "place": "27"}])
    assert desk.change(unlock=[{"role_id": "bass", "place": "27-30"}]).locks == []


def test_a_lock_on_bars_holds_a_note_that_rings_through_them(desk):
    desk.change("pad", notes="A3:4", lock=[{"aspect": "notes", "role_id": "pad", "place": "19"}])
    with pytest.raises(errors.LockedError):
        desk.change("pad", "17", transpose=1)


@pytest.mark.parametrize(("seed", "family"), [*enumerate(FAMILIES)][::3])
def test_regenerating_works_round_locked_bars(client, seed, family):
    desk = Desk(client, f"{family}, 16 bars", seed=seed)
    before = desk.change(lock=[{"aspect": "notes", "place": "3-5"}])
    after = desk.change(regenerate=True)
    assert_sound_plan(after)
    assert all(in_bars(before, e.id, 3, 5) == in_bars(after, e.id, 3, 5) for e in before.roles)
    assert any(in_bars(before, e.id, 6, 8) != in_bars(after, e.id, 6, 8) for e in before.roles)
    assert "Kept the locked notes of bars 3-5." in desk.review.diff.lines


def test_regenerating_works_round_a_locked_drum(desk):
    def hats(plan):
        return [note for note in notes(plan, "percussion") if note[2] in HATS]

    before = desk.change(lock=[{"aspect": "notes", "role_id": "hats"}])
    for _ in range(3):
        after = desk.revise("rhythm", "percussion", regenerate=True)
        assert hats(after) == hats(before) and changed(before, after)
    with pytest.raises(errors.LockedError, match=r"notes of percussion\.hat"):
        desk.change("hats", regenerate=True)


def test_a_copy_of_the_kit_is_no_way_round_the_lock_on_a_drums_sound(desk):
    desk.change(lock=[{"aspect": "sound", "role_id": "clap"}])
    for name in ("clap", "percussion"):
        with pytest.raises(errors.LockedError, match=r"sound of percussion\.clap"):
            desk.change(name, "peak", sound="kit_808")
    desk.change("hats", "peak", sound="kit_808")


def test_unlocking_without_an_aspect_takes_every_lock_that_it_covers(desk, cli):
    def left(*options):
        assert cli("revise", "last", *options).exit_code == 0
        return {(e.role_id, e.aspect) for e in desk.client.song.review("last").plan.locks}

    held = ("bass", "bass:sound@drop", "clap:rhythm", "lead:tuning", "lead")
    assert len(left(*(f"--lock={each}" for each in held))) == 5
    assert left("--unlock=bass", "--unlock=drums", "--unlock=lead:notes") == {("lead", "tuning")}
    assert left("key+=2", "--unlock=all") == left("key+=1", "--unlock=all") == set()


def test_a_return_has_no_notes_to_lock(desk):
    with pytest.raises(errors.InvalidInputError, match="Lock its sound"):
        desk.change(lock=[{"aspect": "notes", "role_id": "reverb"}])


@pytest.mark.parametrize(
    ("lock", "role_id", "changes", "what"),
    [
        (("rhythm", "percussion"), "percussion", {"notes": "clap=x..."}, "percussion in"),
        (("sound", "pad"), "pad", {"motion": 1}, "sound of pad"),
        (("tuning", "clap"), "clap", {"tune": 3}, "tuning of percussion.clap"),
    ],
)
def test_a_lock_holds_what_no_note_start_shows(desk, lock, role_id, changes, what):
    desk.change("percussion", notes="snare=x...")
    desk.change(lock=[{"aspect": lock[0], "role_id": lock[1]}])
    with pytest.raises(errors.LockedError, match=what):
        desk.change(role_id, **changes)


def test_an_arrangement_lock_holds_the_order_of_the_sections(desk):
    moved = [
        {"target": {"place": "intro"}, "changes": {"copy_after": "build"}},
        {"target": {"section_id": "intro"}, "changes": {"bars": 0}},
        {"target": {"section_id": "intro-2"}, "changes": {"copy_after": "intro-2"}},
        {"target": {"section_id": "intro-2"}, "changes": {"bars": 0}},
    ]
    desk.change(lock=[{"aspect": "arrangement"}])
    with pytest.raises(errors.LockedError, match="order of the sections"):
        desk.change(also=moved)
