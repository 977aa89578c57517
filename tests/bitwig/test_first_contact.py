"""What people meet first in a real Bitwig: its arming, its presets, its late notes and its log."""

from uuid import UUID

import pytest

from tests.bitwig.stand_in import device_ids
from tests.bitwig.test_notes import create, note
from tests.support import guard
from tonewire.errors import (
    HostRefusedError,
    HostUnavailableError,
    LimitExceededError,
    PreconditionError,
)
from tonewire.formats.bitwig import presets
from tonewire.formats.bitwig.reader import SavedFile
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.recipes import recipe


def load(client, path):
    token = client.devices.list().selection_token
    return client.devices.load_preset(
        path, position="end", expected_selection_token=token, confirm=True
    )


def armed(bitwig):
    return [track["name"] for track in bitwig.state()["tracks"] if track["armed"]]


def test_the_selected_track_is_armed_and_playing_it_is_not_recording(bitwig, bitwig_client, keys):
    client = bitwig_client
    bitwig.do("select_track", 1)
    bitwig.do("select_track", 2)
    assert armed(bitwig) == ["Bass"]
    played = client.transport.command("play", **guard(client))
    assert (played.playing, played.recording) == (True, False)

    bitwig.do("stop")
    bitwig.do("arm", 0, True)
    with pytest.raises(PreconditionError, match="armed"):
        client.transport.command("play", **guard(client))


@pytest.mark.parametrize("selected", [1, 2], ids=["a note track", "the master"])
@pytest.mark.parametrize("quirks", [(), ("keeps_preset_suffix",)])
def test_delivery_leaves_the_arming_and_knows_its_presets(
    bitwig, bitwig_client, keys, selected, quirks
):
    bitwig.do("quirks", *quirks)
    bitwig.do("arm", 0, True)
    bitwig.do("select_track", 1)
    bitwig.do("select_track", selected)
    song = bitwig_client.song.start(
        "house, 8 bars", roles=["kick", "lead"], sections=[{"kind": "peak", "bars": 8}]
    )
    bitwig_client.delivery.apply(
        bitwig_client.delivery.preview(song.session_id).preview_id, confirm=True
    )
    state = bitwig.state()
    assert armed(bitwig) == ["Keys", "Bass"]
    assert state["tracks"][state["selected_track"]]["name"] == ["Bass", "Master"][selected - 1]
    bitwig.stop()
    bitwig.start()
    assert bitwig_client.delivery.preview(song.session_id).changes == []


def test_a_large_clip_is_read_whole_although_its_notes_come_in_batches(bitwig, wire, keys):
    notes = [note(step / 8, 30 + key) for step in range(300) for key in range(4)]
    notes = [each.model_copy(update={"duration_beats": 0.125}) for each in notes]
    wire.write(create(keys, notes, length=40), create(keys, [note(0)], scene=1))
    assert len(wire.read("notes", track_id=keys, scene_index=0).notes) == 1200


def polymer(level_db=0):
    """A preset with a Polymer's id, its 19 modules and its last two."""
    builder = PatchBuilder()
    voice = (
        builder.add("Sawtooth") >> builder.add("Gain - dB", GAIN=level_db) >> builder.add("ADSR")
    )
    voice >> builder.add("Gain - Vol") >> builder.add("Audio Out")
    for _ in range(14):
        builder.add("Noise")
    ids = (UUID(device_ids()[name]).bytes for name in ("Poly Grid", "Polymer"))
    return presets.new_preset(builder.build()).content.replace(*ids)


def test_a_quiet_polymer_is_matched_to_the_mix_without_another_module(
    bitwig, bitwig_client, tmp_path
):
    def levels(level_db):
        (path := tmp_path / f"{level_db}.bwpreset").write_bytes(polymer(level_db))
        song = bitwig_client.song.start("house, 4 bars", roles=["bass"], sounds={"bass": str(path)})
        export = bitwig_client.song.export(song.session_id, output_dir=tmp_path, stems=True)
        return song, bitwig_client.audio.analyze(export.paths.stems[0]).integrated_lufs

    (_, usual_lufs), (song, quiet_lufs) = levels(0), levels(-24)
    assert quiet_lufs == pytest.approx(usual_lufs, abs=0.3)
    preview = bitwig_client.delivery.preview(song.session_id)
    bitwig_client.delivery.apply(preview.preview_id, confirm=True)
    assert (len(bitwig.track("Bass")["devices"][0]["modules"]), bitwig.state()["engine"]) == (
        19,
        True,
    )


def test_a_polymer_that_would_crash_the_engine_is_neither_written_nor_loaded(
    bitwig, bitwig_client, keys, tmp_path, monkeypatch
):
    def grown():
        saved = SavedFile.decode(polymer(), tmp_path)
        builder = PatchBuilder.editing(saved.patch(saved.grids[0]))
        builder.add("Noise")
        return presets.edited_preset(saved, 0, builder.build())

    with pytest.raises(LimitExceededError, match="20 modules would crash"):
        grown()
    with monkeypatch.context() as careless:
        careless.setattr(presets, "require_harmless", lambda saved: None)
        (path := tmp_path / "Big.bwpreset").write_bytes(grown().content)
    with pytest.raises(LimitExceededError, match="would crash"):
        load(bitwig_client, path)
    assert bitwig.state()["engine"]

    bitwig.do("load_preset", 0, path)
    with pytest.raises(PreconditionError, match=r"log says.*Communications with engine lost"):
        bitwig_client.transport.command("play", **guard(bitwig_client))


def test_the_log_is_quoted_for_a_refused_or_a_silent_preset(bitwig, bitwig_client, keys, tmp_path):
    content = presets.new_preset(recipe("acid_saw").patch()).content
    (path := tmp_path / "Acid.bwpreset").write_bytes(content[:-9])
    with pytest.raises(HostRefusedError, match=r"Error loading file.*EOFException"):
        load(bitwig_client, path)

    path.write_bytes(content)
    assert load(bitwig_client, path).detail is None
    bitwig.do("quirks", "drops_grids")
    assert "rejected from the network" in load(bitwig_client, path).detail


def test_a_controller_that_a_crash_has_cut_off_is_explained_to_a_new_caller(bitwig, face):
    face.call("set_default_host", host="bitwig")
    bitwig.do("lose_engine")
    bitwig.stop()
    with pytest.raises(HostUnavailableError, match="Communications with engine lost") as refusal:
        face.call("grid_song_state")
    assert refusal.value.message.count("log says") == 1
