"""What Bitwig is handed when a song has the user's own sample and preset."""

import shutil

from tests.formats.bitwig.independent import Parsed
from tests.songs.test_own_sounds import BRIEF, ROLES, own  # noqa: F401


def test_bitwig_loads_the_sample_and_the_whole_preset(bitwig, bitwig_client, home, own):  # noqa: F811
    client, theirs = bitwig_client, Parsed(own["bass"].read_bytes())
    sounds = {role_id: str(path) for role_id, path in own.items()}
    song = client.song.start(BRIEF, roles=ROLES, sounds=sounds)
    shutil.rmtree(own["kick"].parent)
    preview = client.delivery.preview(song.session_id)
    assert client.delivery.apply(preview.preview_id, confirm=True).outcome == "verified"
    assert client.delivery.preview(song.session_id).changes == []
    assert [bitwig.track(name)["devices"][0]["preset"] for name in ("Kick", "Bass")] == [
        "Kick 1",
        "Bass",
    ]
    loaded = {path.stem: Parsed(path.read_bytes()) for path in home.rglob("*.bwpreset")}
    assert loaded["Kick 1"].archive
    assert [each[0x9A] for each in loaded["Bass"].of(0x40)] == [
        each[0x9A] for each in theirs.of(0x40)
    ]
