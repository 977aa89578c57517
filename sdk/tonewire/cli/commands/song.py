from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, cast

import click

from tonewire.cli import daw_options, file_options, loop_options, song_reports, support

if TYPE_CHECKING:
    from tonewire_protocol.models.song import SongExportOptions, SongPart


@click.command()
@click.argument("words", metavar="BRIEF", nargs=-1)
@click.option(
    "--out", type=support.PATH, default=".", help="Make the song's folder in here. Default: ."
)
@click.option("--seed", type=int, help="Another seed is another piece.")
@click.option("--title", help="Names the song and its folder.")
@loop_options.options
@click.option(
    "--sound",
    "sounds",
    multiple=True,
    metavar="ROLE=SOURCE",
    help="A recipe, patch, .bwpreset, audio file or folder of one-shots for a role or drum.",
)
@click.option(
    "--like",
    type=support.PATH,
    metavar="AUDIO",
    help="Take tempo, key, loudness and tonal balance from this track.",
)
@click.option("--stems", is_flag=True, help="Also write each role and return into stems/.")
@click.option("--pad-stems", is_flag=True, help="Stems, and each drum as stems/ROLE/DRUM.wav.")
@click.option("--lufs", type=float, help="The preview's loudness, from -30 to -6. Default: -14.")
@file_options.format_option
@file_options.seamless_option
@click.option("--no-audio", is_flag=True, help="Skip the preview.")
@daw_options.options
@support.json_option
def command(
    words: tuple[str, ...],
    out: Path,
    seed: int | None,
    title: str | None,
    parts: list[SongPart] | None,
    sounds: tuple[str, ...],
    like: Path | None,
    stems: bool,
    pad_stems: bool,
    lufs: float | None,
    audio_format: str | None,
    seamless: bool | None,
    no_audio: bool,
    daw: str | None,
    lite: bool,
    as_json: bool,
) -> None:
    """Compose a song, and write it into a new folder.

    \b
      tonewire song "dark warehouse techno, 132 bpm, F# minor, 6 minutes" --out out
      tonewire song "deep house, 5 minutes" --loop chords.mid
      tonewire song "techno" --sound kick=kick.wav --sound bass=Growl.bwpreset
    """
    options = {"output_dir": out, "audio": not no_audio, "stems": stems, "pad_stems": pad_stems}
    options |= daw_options.export_fields(daw, lite)
    export = cast(
        "SongExportOptions", options | file_options.audio_fields(audio_format, lufs, seamless)
    )
    with support.connect() as client:
        review = client.song.start(
            " ".join(words),
            seed=seed,
            title=title,
            parts=parts,
            like=like,
            sounds=_sources(sounds) or None,
            export=export,
        )
    assert review.manifest
    support.print_result(review.manifest, as_json, song_reports.describe_new_song)


def _sources(texts: tuple[str, ...]) -> dict[str, str]:
    sources = {}
    for text in texts:
        role, _, source = text.partition("=")
        if not (role and source):
            raise click.UsageError(f"Write --sound as ROLE=SOURCE, not {text!r}.")
        if role in sources:
            raise click.UsageError(f"--sound names {role} twice.")
        sources[role] = source
    return sources
