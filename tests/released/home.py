"""A home that commit 9ec0759 wrote, and what that release said of it."""

import json
import tarfile
from functools import cache
from pathlib import Path

ARCHIVE = Path(__file__).with_name("format_1.tar.xz")


@cache
def _files():
    with tarfile.open(ARCHIVE) as archive:
        return {each.name: archive.extractfile(each).read() for each in archive}


def released_file(name):
    return _files()[name]


def unpack_home(home):
    for name, content in _files().items():
        if name.startswith("home/"):
            path = home / name.removeprefix("home/")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


SAID = json.loads(released_file("said.json"))
SONGS = {song["entry"]["title"]: song for song in SAID["songs"]}
