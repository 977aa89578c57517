"""Reading Live Sets, against the other readers in Python."""

import gzip
import os
import tempfile
from contextlib import chdir, suppress
from functools import partial
from pathlib import Path

from lxml import etree

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process, speedup
from tests.formats.saved_files import SETS
from tonewire import Client
from tonewire.errors import LimitExceededError

NAMES = ("live11.3-song", "live11.3-notes-drumrack", "live12.3-song", "live12.4-racks-sidechain")


def lxml_open(path):
    """All that the fastest reader, buildable, does. It pins an lxml that ours conflicts with."""
    with gzip.open(path) as file:
        return etree.parse(file)


def lxml_read(path):
    """The least that it would add to give a Set's notes and points as numbers."""
    root = lxml_open(path)
    fields = ("Time", "Duration", "Velocity", "OffVelocity")
    notes = [[float(note.get(e, 0)) for e in fields] for note in root.iter("MidiNoteEvent")]
    events = root.iter("FloatEvent", "PerNoteEvent")
    return notes, [
        (float(e.get("Time") or e.get("TimeOffset")), float(e.get("Value"))) for e in events
    ]


def repeated(copies, folder):
    text = gzip.decompress((SETS / "live11.3-song.als").read_bytes())
    first, last = text.index(b"<Tracks>") + len(b"<Tracks>"), text.index(b"<ReturnTrack ")
    text = text[:first] + text[first:last] * copies + text[last:]
    (path := folder / f"{copies}.als").write_bytes(gzip.compress(text, 1))
    return path, len(text) / 1e6


def each(read):
    return lambda: [read(SETS / f"{name}.als") and None for name in NAMES]


def refusal(client, path):
    with suppress(LimitExceededError):
        client.files.read(path)
        raise AssertionError("a bomb was read")


def run():
    from pyableton import Ableton

    with tempfile.TemporaryDirectory() as name, Client() as client, chdir(name):
        folder, read = Path(name), client.files.read
        for title, peer in (("only opening them", lxml_open), ("reading notes", lxml_read)):
            title = f"Four real Sets, against lxml {title}"
            yield speedup(title, each(read), each(peer), at_least=2, runs=9)
        for path in (SETS / f"{each}.als" for each in NAMES):
            ours, peer = partial(read, path), partial(lxml_read, path)
            yield speedup(
                f"{path.name}, against lxml reading notes", ours, peer, at_least=2, runs=9
            )
        path = SETS / "live11.3-notes-drumrack.als"
        ours, peer = partial(read, path), partial(Ableton, os.fspath(path))
        yield speedup(f"{path.name}, against pyableton", ours, peer, at_least=2)
        for copies in (2, 20):
            path, megabytes = repeated(copies, folder)
            seconds = best_seconds(partial(read, path))
            yield Figure(f"Read {megabytes:.0f} MB of XML", seconds * 1e3 / megabytes, "ms/MB")
        command = process(TONEWIRE, "show", SETS / "live11.3-song.als")
        yield Figure("tonewire show, 5 MB of XML, whole process", best_seconds(command) * 1e3, "ms")
        with gzip.open(bomb := folder / "bomb.als", "wb") as file:
            for _ in range(1024):
                file.write(bytes(1 << 20))
        yield Figure(
            "Refuse a bomb of 1 GiB", best_seconds(partial(refusal, client, bomb)) * 1e3, "ms"
        )
