"""Someone who follows the manual: the files that its examples name, and a way to type them."""

import re
import shlex
import shutil
import tempfile
from pathlib import Path
from unittest import mock

import mido

from tests.support import REPOSITORY, run_cli
from tonewire import Client

CHORDS = [(57, 60, 64, 67), (53, 57, 60, 64), (50, 57, 60, 65), (52, 55, 59, 62)]
STEPS_BY_DRUM = {36: (0, 4, 8, 12), 39: (4, 12), 42: (2, 6, 10, 14)}
DRUM_FILES = {
    "BD 01": "kick_house",
    "BD 02": "kick_808",
    "Snare 01": "drum_snare_909",
    "Closed Hat": "drum_hat_909",
}


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def commands(page):
    """The page's `sh` lines. Those that install Tonewire are run by .ci/run instead."""
    lines = "".join(examples(page, "sh")).splitlines()
    return [line for line in lines if not line.startswith("python3 -m venv")]


def type_in(line):
    """Run one command, answer yes to its questions, and give what it printed."""
    program, *words = shlex.split(line, comments=True)
    assert program == "tonewire", line
    with mock.patch("webbrowser.open"):
        run = run_cli(*words, input="y\n")
    assert run.exit_code == 0, f"{line}\n{run.output}"
    return run.stdout


def make_first_song():
    """The tutorial's song, which the guides go on with."""
    first = commands(REPOSITORY / "docs/tutorial.md")[0]
    type_in(f"{first} --no-audio")


def write_own_files(folder):
    """Loops, samples, a preset and its design, a Live Set and a finished track."""
    stabs = [
        (bar * 16 + step, 2, note)
        for bar, chord in enumerate(CHORDS)
        for step in (0, 3, 6, 10, 14)
        for note in chord
    ]
    _write_midi(folder / "keys.mid", "Keys", 0, stabs)
    hits = [
        (bar * 16 + step, 1, note)
        for bar in range(4)
        for note, steps in STEPS_BY_DRUM.items()
        for step in steps
    ]
    _write_midi(folder / "drums.mid", "Drums", 9, hits)

    (design,) = examples(REPOSITORY / "docs/patches.md", "json")
    (folder / "echo.json").write_text(design, "utf-8")

    (drums := folder / "My Drums").mkdir()
    with tempfile.TemporaryDirectory() as home, Client("offline", home=home) as client:
        for name, recipe in DRUM_FILES.items():
            client.sound.render(recipe=recipe, output_path=drums / f"{name}.wav")
        shutil.copy(drums / "BD 01.wav", folder / "kick.wav")
        client.files.save(recipe="bass_reese", output_path=folder / "Growl.bwpreset")
        for name, brief in {
            "Keys 124bpm Am.wav": "4 bar house loop, 124 bpm, A minor, only chords",
            "break.wav": "2 bar breakbeat loop, 136 bpm, only drums",
            "favourite.mp3": "8 bar techno loop",
        }.items():
            client.song.render(client.song.start(brief).session_id, output_path=folder / name)
        idea = client.song.start("4 bar house loop, only kick and bass")
        exported = client.song.export(idea.session_id, audio=False, daw="live")
        shutil.copy(exported.paths.live_set, folder / "Idea.als")


def _write_midi(path: Path, name, channel, notes):
    """Each note is its start and length in sixteenths, and its key."""
    file = mido.MidiFile(ticks_per_beat=4)
    track, now = file.add_track(name), 0
    events = [(start, 100, key) for start, _, key in notes]
    events += [(start + length, 0, key) for start, length, key in notes]
    for step, velocity, key in sorted(events):
        timing = {"channel": channel, "time": step - now}
        track.append(mido.Message("note_on", note=key, velocity=velocity, **timing))
        now = step
    file.save(path)
