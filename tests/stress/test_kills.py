"""Whenever a migration, an import or a clean-up is killed, nothing is lost."""

import json
import os
import subprocess
import sys

import pytest

from tests.released.home import SONGS, unpack_home
from tests.songs.test_library import aged, tone, written
from tests.support import REPOSITORY
from tonewire import Client

pytestmark = pytest.mark.skipif(os.name == "nt", reason="Windows has no SIGKILL")
STRIDE = 1 if int(os.environ.get("TONEWIRE_STRESS_ROUNDS", "1")) > 1 else 3


def after_each_kill(home, folder, noun, verb, **arguments):
    call = json.dumps([home, folder, noun, verb, arguments], default=str)
    subprocess.run([sys.executable, "-m", "tests.stress.kills", call], check=True, cwd=REPOSITORY)
    homes = sorted(folder.glob("killed-*"))
    assert len(homes) > 5
    for each in homes[::STRIDE]:
        with Client(home=each) as client:
            yield each, client
            assert client.setup.diagnose().storage.status == "ready"
            client.storage.clean()
            assert not [*each.rglob(".partial-*/new*")]


def test_a_migration(home, tmp_path):
    unpack_home(home)
    for _, client in after_each_kill(home, tmp_path, "song", "list"):
        listed = client.song.list().songs
        assert {e.title: e.revision for e in listed} == {
            title: song["entry"]["revision"] for title, song in SONGS.items()
        }


def test_an_import(home, tmp_path):
    pitches_hz = {"kick": 50, "bass": 110}
    sounds = {k: str(tone(tmp_path / f"{k}.wav", hertz, 0.3)) for k, hertz in pitches_hz.items()}
    with Client(home=tmp_path / "theirs") as client:
        song = client.song.start("techno, 1 bar", roles=[*sounds], sounds=sounds)
        folder = client.song.export("last", audio=False).paths.directory
    for _, client in after_each_kill(home, tmp_path, "library", "import_folder", path=folder):
        if not client.song.list().total:
            client.library.import_folder(folder)
        assert client.song.review("last").plan == song.plan


def test_a_clean_up(home, tmp_path):
    with Client() as client:
        for title, hertz in (("gone", 50), ("kept", 60)):
            sounds = {"kick": str(tone(tmp_path / "kick.wav", hertz, 0.3))}
            song = client.song.start("techno, 1 bar", title=title, roles=["kick"], sounds=sounds)
        client.song.vary("last", role_id="kick", count=1)
        client.library.delete("gone", revision=1, confirm=True)
    aged(*(home / "assets").iterdir())
    stem = written(home / "stems" / "Bus" / "kick.wav").relative_to(home)
    asked = {"remove": ["assets/unused"], "confirm": True}
    for killed, client in after_each_kill(home, tmp_path, "storage", "clean", **asked):
        assert client.song.review("kept").plan == song.plan
        assert (killed / stem).exists()
        left = {each.name for each in client.storage.clean().usage.kept}
        assert left <= {"stems/Bus", "assets/unused"}
