"""Reading Bitwig projects, and exporting a song."""

import tempfile
from pathlib import Path

import numpy as np

from tests.benchmarks.harness import TONEWIRE, Figure, best_seconds, process
from tests.formats.bitwig.independent import FILES
from tonewire import Client, TonewireError
from tonewire.formats.bitwig.container import decode_document
from tonewire.formats.dawproject.export import write_project
from tonewire.grid.recipes import recipe
from tonewire.music.notes import NOTE
from tonewire.music.score import Score, Span, Track

PROJECT = FILES / "projects" / "GenericHouse.bwproject"


def project_of(copies, folder):
    """The largest real project with its tracks repeated, and without its embedded files."""
    content = PROJECT.read_bytes()
    document = decode_document(content)
    document.archive, document.header = b"", document.header[:32] + b"0" * 10
    tracks = document.root.node(0x4DD).nodes(0x4DE)
    for _ in range(copies - 1):
        tracks += decode_document(content).root.node(0x4DD).nodes(0x4DE)
    path = folder / f"{copies}.bwproject"
    path.write_bytes(document.encode())
    return path


def song_of(bars):
    notes = np.zeros(bars * 16, NOTE)
    notes["start_tick"] = np.arange(len(notes)) * 120
    notes["duration_ticks"], notes["pitch"], notes["velocity"] = 100, 48, 100
    names = ["kit_909", "bass_reese", "acid_saw", "chords_dub", "pad_warm", "arp_pluck", "lead_saw"]
    tracks = [Track("kick", "Kick", notes[::4], recipe("kick_techno").patch())]
    tracks += [
        Track(n, n, notes, recipe(n).patch(), sends={"reverb": 0.2}, duck_db=6) for n in names
    ]
    sections = tuple(Span("Part", bar * 1920, (bar + 32) * 1920) for bar in range(0, bars, 32))
    return Score("Song", 468750, (4, 4), bars * 1920, tuple(tracks), sections, 480, "kick")


def run():
    with tempfile.TemporaryDirectory() as name, Client() as client:
        folder = Path(name)
        for copies in (2, 20):
            path = project_of(copies, folder)
            megabytes = path.stat().st_size / 1e6
            seconds = best_seconds(lambda path=path: client.files.read(path))
            name = f"Read a {megabytes:.1f} MB project"
            yield Figure(name, seconds * 1e3 / megabytes, "ms/MB", at_most=100)
        command = process(TONEWIRE, "patch", "show", PROJECT, "--json")
        yield Figure(
            "tonewire patch show, 0.8 MB, whole process", best_seconds(command) * 1e3, "ms"
        )

        (cut := folder / "cut.bwproject").write_bytes(path.read_bytes()[:-100_000] + bytes(4))

        def refuse():
            try:
                client.files.read(cut)
            except TonewireError:
                return
            raise AssertionError("a cut-off project was read")

        yield Figure(
            "Refuse the larger project, damaged at its end", best_seconds(refuse) * 1e3, "ms"
        )
        for bars in (192, 960):
            score = song_of(bars)
            seconds = best_seconds(
                lambda score=score: write_project(score, Path(tempfile.mkdtemp(dir=folder)))
            )
            count = sum(len(track.notes) for track in score.tracks)
            yield Figure(f"DAWproject and 8 presets, {count:,} notes", seconds * 1e3, "ms")
