from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tonewire.cli import audio_reports, support

if TYPE_CHECKING:
    from tonewire_protocol.models.audio import AudioMatch


@click.command()
@click.argument("first", type=support.PATH)
@click.argument("second", type=support.PATH)
@click.option(
    "--match",
    type=click.Choice(["rms", "loudness"]),
    default="rms",
    show_default=True,
    help="The level to make equal.",
)
@click.option(
    "--out", type=support.PATH, help="Write matched copies in a new folder under this one."
)
@support.json_option
def command(first: Path, second: Path, match: AudioMatch, out: Path | None, as_json: bool) -> None:
    """Match two audio files in level and say what still differs."""
    with support.connect() as client:
        comparison = client.audio.compare(first, second_path=second, match=match, output_dir=out)
    support.print_result(comparison, as_json, audio_reports.describe_comparison)
