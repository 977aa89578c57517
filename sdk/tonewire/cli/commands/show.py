from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tonewire.audio.suffixes import READ_SUFFIXES
from tonewire.cli import support
from tonewire_protocol.errors import UnreadableFileError

if TYPE_CHECKING:
    from tonewire.client import Client
    from tonewire_protocol.models.bitwig_file import BitwigFile
    from tonewire_protocol.models.midi import MidiSummary


@click.command()
@support.files_argument
@support.json_option
def command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Tell what a project, Live Set, clip, preset or MIDI file holds.

    \b
      tonewire show Song.als
      tonewire show Song.bwproject Song.dawproject --json
    """
    support.print_each_file(paths, as_json, _read, _describe)


def _read(client: Client, path: Path) -> BitwigFile | MidiSummary:
    if path.suffix.lower() in READ_SUFFIXES:
        raise UnreadableFileError(f"{path} is audio", next_step="Call grid_audio_analyze.")
    if not path.suffix and not path.exists():
        raise UnreadableFileError(
            f"There is no file {path}", next_step="To see a stored song, call grid_track_review."
        )
    is_midi = path.suffix.lower() in (".mid", ".midi")
    return client.midi.summarize(path) if is_midi else client.files.read(path)


def _describe(file: BitwigFile | MidiSummary) -> str:
    from tonewire.cli.file_reports import describe_file, describe_midi
    from tonewire_protocol.models.midi import MidiSummary

    return describe_midi(file) if isinstance(file, MidiSummary) else describe_file(file)
