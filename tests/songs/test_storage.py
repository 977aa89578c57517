"""What a song's history costs, and the names that a song answers to."""

import json
import shutil
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.songs.conditions import run_all
from tonewire import errors
from tonewire.grid import recipes
from tonewire.system.store import Store

MOST_BYTES_PER_REVISION = 30e6 / 2000


def test_a_small_revision_takes_little_room(client, home):
    def bytes_stored():
        client.close()
        return sum(path.stat().st_size for path in home.iterdir())

    song = client.song.start("techno, 6 minutes", seed=1)
    before = bytes_stored()
    for number in range(10):
        song = client.song.revise(
            "last",
            revision=song.revision,
            scope="mix",
            target={"role_id": "bass"},
            changes={"gain_db": -20 - number},
        )
    assert bytes_stored() - before < 10 * MOST_BYTES_PER_REVISION / 2
    assert client.song.review("last").plan == song.plan


def test_any_document_comes_back_as_it_went_in(home):
    store = Store(home)
    items = st.sampled_from([b"},", b"}", b" ", b'{"a":1},' * 900, b"7" * 5000]) | st.binary()

    @given(st.lists(items).map(b"".join))
    def comes_back(document):
        assert store.document("song", store.put_document("song", document)) == document

    comes_back()
    large = json.dumps([{"n": str(number) * 900} for number in range(2000)]).encode()
    assert store.document("song", store.put_document("song", large)) == large
    store.close()


def test_a_song_is_named_by_its_id_its_start_or_its_title(face, client):
    cafe = client.song.start("house, 4 bars", title="Café Noir").session_id
    twins = [client.song.start("house, 4 bars", title="Twin").session_id for _ in range(2)]
    for name in (cafe, cafe[:6].upper(), unicodedata.normalize("NFD", " café  noir")):
        assert face.call("grid_track_history", session_id=name)["session_id"] == cafe
    with pytest.raises(errors.ConflictError, match=", ".join(reversed(twins))):
        face.call("grid_track_history", session_id="twin")
    with pytest.raises(errors.NotFoundError, match="no song 'Café'"):
        face.call("grid_track_history", session_id="Café")


@pytest.mark.parametrize("change", ["retuned", "renamed"])
def test_a_song_outlives_a_change_to_its_recipes(client, tmp_path, change):
    song = client.song.start("dnb, 4 bars", roles=["kick", "percussion", "bass"], title="kept")
    name = next(each.recipe for each in song.plan.synthesis_spec.voices if each.role_id == "bass")
    client.delivery.apply(client.delivery.preview("kept").preview_id, confirm=True)
    before = client.song.render("kept").path.read_bytes()

    data = shutil.copytree(recipes.LEVELS_PATH.parent, tmp_path / "data")
    if change == "retuned":
        levels = {each: {"gain": -21} for each in recipes.recipes()}
        (data / "levels.json").write_text(json.dumps(levels))
    else:
        bass = data / "recipes" / "bass.toml"
        bass.write_text(bass.read_text("utf-8").replace(name, "bass_renamed"), "utf-8")
    setup = f"""import pathlib, tonewire.grid.recipes as recipes
recipes._DATA = pathlib.Path({str(data)!r})
recipes.LEVELS_PATH = recipes._DATA / 'levels.json'"""
    commands = [
        ["call", "grid_patch_build", json.dumps({"recipe": name})],
        ["revise", "kept", "--hear", tmp_path / "after.wav"],
        ["deliver", "kept", "--dry-run", "--json"],
        ["revise", "kept", "--role", "bass", "brightness=0.123", "--out", tmp_path],
    ]
    (_, built), _, (_, preview), (revised, said) = run_all(commands, setup=setup)
    assert client.design.build(recipe=name).patch_id not in built
    assert (tmp_path / "after.wav").read_bytes() == before
    assert '"changes": [], "kept": [], "collisions": []' in preview
    assert revised == 0, said
