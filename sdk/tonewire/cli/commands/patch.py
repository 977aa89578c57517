from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypedDict, TypeVar

import click

from tonewire.cli import support
from tonewire_protocol.errors import UnreadableFileError

if TYPE_CHECKING:
    from tonewire_protocol.models.patch_source import PatchDesign

Command = TypeVar("Command", bound=Callable[..., None])

_PATCH_FORMS = (
    "PATCH is a .bwpreset, .bwclip or .bwproject, a design in a .json file, a recipe such as "
    "bass_reese, or the id of a stored patch."
)


class _Source(TypedDict, total=False):
    file: Path
    recipe: str
    patch_id: str
    grid_index: int | None
    design: PatchDesign


@click.group(epilog=_PATCH_FORMS)
def command() -> None:
    """Read, explain, draw, play and save Grid patches."""


def _names_a_patch(function: Command) -> Command:
    grid = click.option("--grid", type=int, help="Which Grid, when the file holds several.")
    design = click.option("--design", type=support.PATH, help="A JSON file of changes to make.")
    return click.argument("patch")(grid(design(support.json_option(function))))


@command.command()
@support.files_argument
@support.json_option
def show(paths: tuple[Path, ...], as_json: bool) -> None:
    """Tell what Bitwig presets, clips or projects hold. `explain` goes into one patch."""
    from tonewire.cli.commands.show import command as show_files

    if len(paths) == 1 and not paths[0].suffix and not paths[0].exists():
        raise UnreadableFileError(
            f"There is no file {paths[0]}",
            next_step=f"For a recipe or a patch id, use: tonewire patch explain {paths[0]}",
        )
    click.get_current_context().invoke(show_files, paths=paths, as_json=as_json)


@command.command(epilog=_PATCH_FORMS)
@_names_a_patch
def explain(patch: str, grid: int | None, design: Path | None, as_json: bool) -> None:
    """List a patch's modules, values and wiring, and warn of likely mistakes."""
    from tonewire.cli.file_reports import describe_analysis

    with support.connect() as client:
        analysis = client.design.analyze(**_source(patch, grid, design))
    support.print_result(analysis, as_json, describe_analysis)


@command.command(epilog=_PATCH_FORMS)
@_names_a_patch
@click.option("--out", type=support.PATH, default=".", help="A new folder is made under this one.")
def draw(patch: str, grid: int | None, design: Path | None, as_json: bool, out: Path) -> None:
    """Draw a patch as SVG and PNG."""
    with support.connect() as client:
        drawn = client.design.draw(**_source(patch, grid, design), output_dir=out)
    support.print_result(drawn, as_json, lambda _: f"{drawn.svg_path}\n{drawn.png_path}")


@command.command(epilog=_PATCH_FORMS)
@_names_a_patch
@click.option("--out", type=support.PATH, required=True, help="The new .bwpreset file.")
def save(patch: str, grid: int | None, design: Path | None, as_json: bool, out: Path) -> None:
    """Write a patch as a Bitwig preset.

    \b
      tonewire patch save bass_reese --out Reese.bwpreset
      tonewire patch save Mine.bwpreset --design darker.json --out Darker.bwpreset
    """
    with support.connect() as client:
        saved = client.files.save(**_source(patch, grid, design), output_path=out)
    lines = [str(saved.path), *(f"Needs, but does not hold: {n}" for n in saved.external_files)]
    support.print_result(saved, as_json, lambda _: "\n".join(lines))


@command.command(epilog=_PATCH_FORMS)
@_names_a_patch
@click.option("--out", type=support.PATH, required=True, help="The new WAV file.")
@click.option("--note", help="A name such as F#1 (C3 is 60), or a MIDI number.")
@click.option("--chord", help='A symbol such as Am7, or notes such as "C3 Eb3 G3".')
@click.option("--notes", help='A phrase such as "C2:1/8 . Eb2 G2".')
@click.option("--midi", "midi_path", type=support.PATH, help="A MIDI file to play.")
@click.option("--midi-track", type=int, help="One track of that file, from 0.")
@click.option("--audio", "audio_path", type=support.PATH, help="A file for Audio In to hear.")
@click.option("--velocity", type=int, help="From 1 to 127.")
@click.option("--hold", "hold_seconds", type=float, help="Seconds that a note or chord is held.")
@click.option("--tail", "tail_seconds", type=float, help="Seconds to go on after the last note.")
@click.option("--tempo", "tempo_bpm", type=float, help="In bpm.")
@click.option("--mod-wheel", type=float, help="From 0 to 1.")
@click.option("--picture", is_flag=True, help="Also draw the waveform and spectrogram.")
def render(
    patch: str, grid: int | None, design: Path | None, as_json: bool, out: Path, **playing: Any
) -> None:
    """Play a Poly or FX Grid into a WAV file. This is our model of the Grid, not Bitwig's sound.

    \b
      tonewire patch render Mine.bwpreset --out mine.wav
      tonewire patch render pad_warm --chord Am7 --out pad.wav --picture
      tonewire patch render Tape.bwpreset --audio loop.wav --out taped.wav
    """
    from tonewire.cli.file_reports import describe_rendering

    given = {name: value for name, value in playing.items() if value is not None}
    with support.connect() as client:
        rendered = client.sound.render(**_source(patch, grid, design), **given, output_path=out)
    support.print_result(rendered, as_json, describe_rendering)


def _source(patch: str, grid: int | None, design: Path | None) -> _Source:
    path = Path(patch)
    source = _Source(grid_index=grid)
    if path.suffix.lower() == ".json":
        if design:
            raise click.UsageError("PATCH is a design already.")
        design = path
    elif path.suffix or path.name != patch or path.is_file():
        source["file"] = path
    elif patch.startswith("patch-"):
        source["patch_id"] = patch
    else:
        from tonewire.grid.recipes import recipe_called

        # A full id is quicker to load than a search.
        found = None if "_" in patch else recipe_called(patch)
        source["recipe"] = found.id if found else patch
    if design:
        from tonewire.cli.json_input import read_json_object

        # The operation validates it, and names whatever is wrong.
        source["design"] = read_json_object(f"@{design}")  # type: ignore[typeddict-item]
    return source
