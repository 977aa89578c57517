"""A song's revisions after it, in a project that the user has left alone."""

import pytest

from tests.delivery.checks import assert_holds, subjects
from tests.operations.songs.studio import Song

REVISIONS = {
    "timbre": (("timbre", "bass"), {"drive": 0.9}, {"Bass"}),
    "recipe": (("timbre", "bass"), {"recipe": "bass_fm"}, {"Bass"}),
    "mix": (("mix", "pad"), {"gain_db": -20, "pan": 0.5, "duck_db": 0, "delay_send": 0.3}, {"Pad"}),
    "rhythm": (("rhythm", "percussion"), {"swing": 0.6}, {"Percussion"}),
    "melody": (("melody", "lead"), {"regenerate": True}, {"Lead"}),
    "tempo": (("tempo",), {"tempo_bpm": 118.5}, {"Project"}),
    "rename": (("arrangement",), {"section_id": "peak", "name": "Höhepunkt"}, None),
    "longer": (("arrangement",), {"section_id": "intro", "bars": 16}, None),
    "deleted": (("arrangement",), {"section_id": "intro", "bars": 0}, None),
    "copied": (("arrangement",), {"section_id": "peak", "copy_after": "intro"}, None),
    "new role": (("arrangement",), {"section_id": "peak", "add_roles": ["acid"]}, {"Acid"}),
}


@pytest.mark.parametrize(("scope", "changes", "touched"), REVISIONS.values(), ids=REVISIONS)
def test_a_revision_changes_only_what_differs(user, song, scope, changes, touched):
    song.deliver()
    before = {role.name: user.clips(role.name) for role in song.plan.roles}
    song.revise(*scope, **changes)
    preview = song.preview()
    assert (preview.kept, preview.collisions) == ([], [])
    song.deliver()
    assert_holds(user, song)
    if touched:
        assert subjects(preview.changes) == touched
        assert all(user.clips(name) == before[name] for name in before.keys() - touched)


def test_the_kick_can_leave_while_others_duck_under_it(client, user):
    song = Song(client, "deep house", sections=[{"kind": "peak", "bars": 4}])
    song.deliver()
    assert user.sees("mix", "Bass").ducking
    song.revise("arrangement", section_id="peak", remove_roles=["kick"])
    song.deliver()
    assert "Kick" not in user.track_names() and not user.sees("mix", "Bass").ducking


def test_a_role_leaves_together_with_the_kick_that_it_ducks_under(user, song):
    song.deliver()
    assert user.sees("mix", "Bass").ducking
    song.change(remove_roles=["kick", "bass"])
    song.deliver()
    assert {"Kick", "Bass"}.isdisjoint(user.track_names())
    assert_holds(user, song)
