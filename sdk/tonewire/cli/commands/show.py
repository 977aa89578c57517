from __future__ import annotations

from pathlib import Path

import click

from tonewire.cli import support


@click.command()
@support.files_argument
@support.json_option
def command(paths: tuple[Path, ...], as_json: bool) -> None:
    """Tell what a project, Live Set, clip or preset holds.

    \b
      tonewire show Song.als
      tonewire show Song.bwproject Song.dawproject --json
    """
    from tonewire.cli.file_reports import describe_file

    support.print_each_file(
        paths, as_json, lambda client, path: client.files.read(path), describe_file
    )
