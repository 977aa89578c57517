"""`--format` and `--seamless`, which every command that writes a song's audio takes."""

import click

format_option = click.option(
    "--format",
    "audio_format",
    type=click.Choice(["wav", "flac", "mp3"], case_sensitive=False),
    help="The audio's format. Default: wav.",
)
seamless_option = click.option(
    "--seamless/--tail",
    default=None,
    help="End exactly on the bar, with the tail wrapped round; or ring out. Default: as the form.",
)


def audio_fields(
    audio_format: str | None, lufs: float | None, seamless: bool | None
) -> dict[str, object]:
    given = {"format": audio_format, "lufs": lufs, "loop": seamless}
    return {name: value for name, value in given.items() if value is not None}
