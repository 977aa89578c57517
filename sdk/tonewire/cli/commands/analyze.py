from __future__ import annotations

from pathlib import Path

import click

from tonewire.cli import audio_reports, support


@click.command()
@support.files_argument
@click.option(
    "--manifest", type=support.PATH, help="Measure by the sections of this song manifest."
)
@click.option("--picture", type=support.PATH, help="Also draw the one FILE to this new PNG file.")
@click.option("--masking", is_flag=True, help="Take the files, or one folder, as stems of a mix.")
@click.option("--music", is_flag=True, help="Also hear the tempo and the key.")
@support.json_option
def command(
    paths: tuple[Path, ...],
    manifest: Path | None,
    picture: Path | None,
    masking: bool,
    music: bool,
    as_json: bool,
) -> None:
    """Measure loudness, peaks, bands, width and clipping.

    \b
      tonewire analyze mix.wav --picture mix.png
      tonewire analyze loop.wav --music
      tonewire analyze --masking stems
    """
    if masking and (manifest or picture):
        raise click.UsageError("--masking goes with neither --manifest nor --picture.")
    if music and (masking or picture):
        raise click.UsageError("--music goes with neither --masking nor --picture.")
    if picture and len(paths) > 1:
        raise click.UsageError("--picture takes one FILE.")
    if masking:
        with support.connect() as client:
            found = client.audio.masking(list(paths))
        support.print_result(found, as_json, audio_reports.describe_masking)
    elif picture:
        with support.connect() as client:
            drawn = client.audio.draw(paths[0], manifest_path=manifest, picture_path=picture)
        if as_json:
            # The measurements keep their place at the top level.
            measured = drawn.measurement.model_dump(mode="json")
            support.print_json(measured | {"picture_path": str(drawn.picture_path)})
        else:
            click.echo(audio_reports.describe_picture(drawn))
    else:
        support.print_each_file(
            paths,
            as_json,
            lambda client, path: client.audio.analyze(path, manifest_path=manifest, music=music),
            audio_reports.describe_measurement,
        )
