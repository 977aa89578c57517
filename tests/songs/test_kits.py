"""A song's drums: the user's own folder of one-shots, and the notes that leave Tonewire."""

import shutil
from collections import Counter
from contextlib import closing
from pathlib import Path

import mido
import numpy as np
import pytest
import soundfile

from tests.delivery.places import LiveArranger
from tests.formats.bitwig.independent import FILES, Parsed
from tests.operations.songs.studio import Song
from tests.render.studio import spectrum
from tonewire import errors
from tonewire.formats.bitwig.reader import read_patches

BRIEF = "house with open hats and claps, 124 bpm, 8 bars"
ROLES = ["kick", "percussion"]
TONES_HZ = {"Kicks/01": 70, "Hats/CH 1": 5000, "Hats/OH 1": 7000, "Clap (dry)": 1500}


@pytest.fixture
def pack(tmp_path):
    """Each one-shot is a tone of its own, so that it can be found in the song."""
    time = np.arange(9600) / 48_000
    for name, hertz in TONES_HZ.items():
        path = tmp_path / f"My Pack/{name}.wav"
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, np.sin(2 * np.pi * hertz * time) * np.exp(-30 * time) / 3, 48_000)
    (tmp_path / "My Pack/ride.wav").write_text("Not audio.")
    return tmp_path / "My Pack"


def strongest_hz(path):
    hertz, sizes = spectrum(soundfile.read(path)[0][: 1 << 19, 0])
    return hertz[sizes.argmax()]


def test_a_folder_plays_the_kick_and_the_pads_after_it_is_gone(face, pack, tmp_path):
    song = face.call("grid_track_start", brief=BRIEF, roles=ROLES, sounds={"drums": str(pack)})
    said = " ".join(song["plan"]["inferences"])
    assert "open_hat is OH 1" in said
    assert "ride.wav" in said
    shutil.rmtree(pack)
    out = tmp_path / "out"
    face.call(
        "grid_track_export",
        session_id=song["session_id"],
        revision=song["revision"],
        output_dir=str(out),
        stems=True,
        pad_stems=True,
    )
    stems = {path.stem: path for path in out.rglob("*.wav")}
    heard = [strongest_hz(stems[name]) for name in ("kick", "open_hat", "clap")]
    assert heard == pytest.approx([70, 7000, 1500], abs=12)
    (kit,) = read_patches(next(out.rglob("percussion.bwpreset")))
    assert sum(asset.embedded for asset in kit.assets) == 3


def test_one_drum_takes_its_own_file_and_one_that_is_missing_is_refused(client, pack):
    song = client.song.start(BRIEF, roles=ROLES, sounds={"percussion.clap": str(pack)})
    (voice,) = (each for each in song.plan.synthesis_spec.voices if each.pads)
    assert [pad.sound.name for pad in voice.pads if pad.sound.origin == "sample"] == ["Clap (dry)"]
    with pytest.raises(errors.NotFoundError, match=r"no cowbell.*It has: .*clap"):
        client.song.start(BRIEF, roles=ROLES, sounds={"percussion.cowbell": str(pack)})


def test_a_folder_without_drums_is_refused(client, tmp_path):
    (tmp_path / "notes.txt").write_text("Nothing here.")
    with pytest.raises(errors.NotFoundError, match="no drums") as refusal:
        client.song.start(BRIEF, roles=ROLES, sounds={"percussion": str(tmp_path)})
    assert refusal.value.fields == ("sounds.percussion",)


@pytest.mark.parametrize(
    "name",
    [
        "SuperSaw",
        "Generative-2019-08-20",
        "Generative-2020-02-03-SimpleStuff",
        "Serum Bend Plus Minus",
    ],
)
def test_a_preset_on_a_pad_arrives_with_its_wavetables_and_its_older_settings(
    client, shared, tmp_path, name
):
    path = FILES / f"presets/{name}.bwpreset"
    song = client.song.start(BRIEF, roles=["percussion"], sounds={"percussion.clap": str(path)})
    export = client.song.export(song.session_id, output_dir=str(tmp_path), audio=False)
    written = Path(export.paths.presets[0])
    kit, own = read_patches(written)[0], read_patches(path)[0]

    def kinds(patch):
        return Counter(m.name for m in patch.modules if m.name != "Audio Out")

    def tables(patch):
        return [(a.name, a.digest, a.embedded) for a in patch.assets if a.kind == "wavetable"]

    def table_settings(file):
        return [(each[0x2C7C], each[0x2C34][0x2C33][0x2C15]) for each in Parsed(file).of(0xF38)]

    assert not kinds(own) - kinds(kit)
    assert tables(kit) == tables(own)
    assert table_settings(written.read_bytes()) == table_settings(path.read_bytes())
    assert [m.values["MODE"] for m in kit.modules if m.name == "Gates"] == [
        m.values["TRIGGER"] for m in own.modules if m.name == "Gates"
    ]


def test_open_hats_leave_on_46_and_are_choked_by_42(client, tmp_path):
    song = client.song.start(BRIEF, roles=ROLES, seed=1)
    (voice,) = (each for each in song.plan.synthesis_spec.voices if each.pads)
    chokes = {pad.note: pad.choke_group for pad in voice.pads}
    assert chokes[46] == chokes[42] is not None
    export = client.song.export(song.session_id, revision=song.revision, output_dir=str(tmp_path))
    messages = next(
        e for e in mido.MidiFile(Path(export.paths.midi)).tracks if e.name == "Percussion"
    )
    struck = {each.note for each in messages if each.type == "note_on" and each.channel == 9}
    assert {42, 46} <= struck <= set(chokes)


def test_open_hats_reach_a_core_kit_on_46_and_drums_that_it_lacks_are_named(home, monkeypatch):
    with closing(LiveArranger(home, monkeypatch, "12.3.0")) as place:
        song = Song(place.client, f"{BRIEF}, with congas", roles=["percussion"], seed=1)
        preview = place.deliver(song)
        clips = place.contents()[0]["Percussion"]["clips"].values()
    assert {42, 46} <= {note[0] for same in clips for clip in same for note in clip[-1]}
    assert any("high_conga" in line and "kit has no" in line for line in preview.left_behind)
