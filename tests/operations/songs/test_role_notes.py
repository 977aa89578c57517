"""Binding a role to clips, and revising its notes in place."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.operations.songs.studio import BEND, Song
from tonewire import errors
from tonewire.delivery.clips import merged_edits
from tonewire.hosts.offline.project import READERS
from tonewire.music.note_diff import LIKENESSES, as_host_note, as_note, first_overlap, pair
from tonewire.music.notes import Note
from tonewire_protocol.models import host_clips, host_project


@pytest.fixture
def bind(client, user, song):
    song.deliver()

    def bind(role_id="bass", name=None, **more):
        index = user.track(name or role_id.title()).index
        return client.role.bind_notes(**song.role(role_id), track_index=index, **more)

    return bind


@pytest.fixture
def apply(client, token):
    def apply(preview, **changes):
        arguments = {"preview_id": preview.preview_id, "revision": preview.revision}
        return client.role.apply_notes(**arguments | token() | {"confirm": True} | changes)

    return apply


def test_a_revision_keeps_ids_and_expressions_across_several_clips(client, user, song, bind, apply):
    for content in user.clips("Percussion"):
        user.bends(content, content.notes)
    before = [note.note_id for content in user.clips("Percussion") for note in content.notes]
    assert len(bind("percussion").native_clip_ids) > 1
    for swing in (0.6, 0.1):
        song.revise("rhythm", "percussion", swing=swing)
        preview = client.role.preview_notes(**song.role("percussion"))
        assert 0 < preview.update_count == len(preview.operations) < len(before)
        assert len(preview.unchanged_note_ids) == len(before) - preview.update_count
        assert apply(preview).status == "applied"
        assert user.notes("Percussion") == song.notes("percussion")
    after = [note for content in user.clips("Percussion") for note in content.notes]
    assert sorted(note.note_id for note in after) == sorted(before)
    assert all(note.model_dump()["expressions"] == [BEND] for note in after)


def test_plain_notes_may_be_rewritten_and_undo_ends_the_binding(client, user, song, bind, apply):
    earlier = song.notes("lead")
    bind("lead")
    song.revise("melody", "lead", regenerate=True)
    receipt = apply(client.role.preview_notes(**song.role("lead")))
    assert user.notes("Lead") == song.notes("lead") != earlier
    assert receipt.unchanged_count == (earlier & song.notes("lead")).total()
    client.project.undo(confirm=True)
    assert user.notes("Lead") == earlier
    with user.sees_refused(errors.StaleStateError, "since it was bound"):
        client.role.preview_notes(**song.role("lead"))


AMBIGUOUS = {
    "a chord": ("C3+E3+G3:1/1", "D3+F3+A3:1/1"),
    "moved notes": ("C3:1/4 C3 . .", ".:1/4 . C3 C3"),
}


@pytest.mark.parametrize(("before", "after"), AMBIGUOUS.values(), ids=AMBIGUOUS)
def test_no_guess_is_made_about_whose_expression_to_lose(client, user, before, after):
    song = Song(client, "deep house, C major, 48 bars")
    song.revise("melody", "chords", notes=before)
    index = song.deliver().track_indexes["chords"]
    content = user.clips("Chords")[0]
    user.bends(content, content.notes[:1])
    client.role.bind_notes(**song.role("chords"), track_index=index)
    song.revise("melody", "chords", notes=after)
    with user.sees_refused(errors.ConflictError, "several of the new notes"):
        client.role.preview_notes(**song.role("chords"))


def test_what_may_not_be_bound(client, user, song, bind, monkeypatch):
    def refused(kind, match, *role, **more):
        with user.sees_refused(kind, match):
            bind(*role, **more)

    clips = user.clips("Bass")
    ids, first = [int(each.clip.clip_id) for each in clips], clips[0]
    refused(errors.ConflictError, "not the bass's notes", "bass", "Kick")
    refused(errors.ConflictError, "not the bass's notes", native_clip_id=ids[0])
    refused(errors.InvalidValueError, "earliest first", native_clip_ids=ids[::-1])
    refused(errors.NotFoundError, "no note clip", native_clip_id=-5)
    refused(errors.TonewireError, "tuba", "tuba", "Bass")
    place = {"track_id": first.track_id, "clip_id": first.clip.clip_id, "length_beats": 1.0}
    note_id = first.notes[0].note_id
    for spoil, cause in (
        (lambda: user.updates(first, loop_enabled=True), "loops"),
        (lambda: user.updates(first, muted=True), "muted"),
        (lambda: user.does(host_clips.PlaceClip(**place, start_beats=0.0)), "cuts off"),
        (lambda: user.edits(first, update=[{"note_id": note_id, "velocity": 1}]), "first differ"),
        (lambda: user.edits(first, update=[{"note_id": note_id, "channel": 3}]), "channels"),
    ):
        spoil()
        refused(errors.TonewireError, cause)
        client.project.undo(confirm=True)
    bind()
    refused(errors.ConflictError, "bass's notes are bound", "kick", "Bass")
    song.revise("melody", "bass", octave=1)
    refused(errors.ConflictError, "not the bass's notes")
    read = READERS["notes"]
    monkeypatch.setitem(READERS, "notes", lambda *asked: read(*asked) | {"complete": False})
    refused(errors.UnsupportedError, "does not show all", "kick")


def test_what_may_not_be_previewed(client, user, song, bind, token):
    def refused(kind, match):
        with user.sees_refused(kind, match):
            client.role.preview_notes(**song.role("bass"))

    refused(errors.PreconditionError, "not bound")
    bind()
    song.revise("arrangement", section_id="peak", bars=64)
    refused(errors.UnsupportedError, "fits in no bound clip")
    song.restore(1)
    checkpoint = client.project.save(**token(), confirm=True).project_file
    user.bends(user.clips("Bass")[0], user.clips("Bass")[0].notes[:1])
    refused(errors.StaleStateError, "since it was bound")
    client.offline.open(checkpoint, confirm=True)
    refused(errors.PreconditionError, "not bound")


def test_what_may_not_be_applied(client, user, song, bind, apply):
    def preview():
        return client.role.preview_notes(**song.role("bass"))

    def refused(kind, match, reviewed, **changes):
        with user.sees_refused(kind, match):
            apply(reviewed, **changes)

    bind()
    song.revise("melody", "bass", octave=1)
    reviewed = preview()
    refused(errors.NotAuthorizedError, None, reviewed, confirm=False)
    refused(errors.StaleStateError, "revision", reviewed, revision=song.review.revision)
    refused(errors.StaleStateError, "token", reviewed, expected_project_token="0" * 64)
    user.does(host_project.Play())
    refused(errors.PreconditionError, "playing", reviewed)
    user.does(host_project.Stop())
    song.revise("mix", "bass", pan=0.1)
    refused(errors.StaleStateError, "current revision", reviewed)
    reviewed = preview()
    user.updates(user.clips("Bass")[-1], name="Mine")
    refused(errors.StaleStateError, "since the preview", reviewed)
    client.project.undo(confirm=True)
    apply(reviewed)
    refused(errors.ConsumedError, None, reviewed)


def test_a_preview_ends_once_the_role_is_bound_to_other_clips(client, user, song, bind, apply):
    bind()
    song.revise("melody", "bass", octave=1)
    track_id = user.does(host_project.CreateTrack(type="Instrument", name="Other"))
    notes = [as_host_note(Note(*note)) for note in song.notes("bass")]
    clip = {"start_beats": 0, "length_beats": song.plan.bars * 4, "notes": notes}
    user.does(host_clips.CreateArrangerClip(track_id=track_id, name="Revised", **clip))
    reviewed = client.role.preview_notes(**song.role("bass"))
    bind(name="Other")
    with user.sees_refused(errors.StaleStateError, "bound anew"):
        apply(reviewed)


def test_an_edit_that_does_not_show_ends_the_binding(like_a_daw, client, user, song, bind, apply):
    bind()
    song.revise("melody", "bass", octave=1)
    like_a_daw.ignored = lambda write: True
    assert apply(client.role.preview_notes(**song.role("bass"))).status == "requires_observation"
    with user.sees_refused(errors.PreconditionError, "not bound"):
        client.role.preview_notes(**song.role("bass"))


parts = st.dictionaries(
    st.tuples(st.integers(0, 7).map(lambda step: step * 60), st.integers(60, 62)),
    st.tuples(st.sampled_from([30, 60, 120]), st.sampled_from([64, 100])),
).map(lambda notes: sorted(Note(s, d, p, v) for (s, p), (d, v) in notes.items()))
playable = parts.filter(lambda notes: not first_overlap(notes))


@given(parts, parts)
def test_a_pairing_accounts_for_every_note_once(before, after):
    changes, same = pair(before, after, LIKENESSES), [note for note in before if note in after]
    assert sorted([*same, *changes.removed, *(old for old, _ in changes.changed)]) == before
    assert sorted([*same, *changes.added, *(new for _, new in changes.changed)]) == after


@given(playable, playable, playable)
def test_a_merge_loses_no_note_of_the_users_and_makes_no_overlap(earlier, wanted, theirs):
    def merged(notes):
        held = {str(n): as_host_note(note) for n, note in enumerate(notes)}
        present = [note.model_copy(update={"note_id": id}) for id, note in held.items()]
        if (edits := merged_edits(present, earlier, wanted)) is None:
            return None
        for update in edits.update:
            held[update.note_id] = held[update.note_id].model_copy(update=update.model_dump())
        kept = [note for id, note in held.items() if id not in edits.remove]
        return sorted(map(as_note, [*kept, *edits.insert]))

    assert merged(earlier) == wanted
    if (result := merged(theirs)) is not None:
        places = {(start, pitch) for start, _, pitch, _ in earlier}
        assert {note for note in theirs if (note.start_tick, note.pitch) not in places} <= set(
            result
        )
        assert not first_overlap(result)
