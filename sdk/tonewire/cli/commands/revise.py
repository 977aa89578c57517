from __future__ import annotations

import re
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

import click

from tonewire.cli import song_reports, support

if TYPE_CHECKING:
    from tonewire_protocol.models.song import (
        SongChanges,
        SongExportOptions,
        SongManifest,
        SongRender,
        SongRenderOptions,
        SongScope,
    )
    from tonewire_protocol.models.song_plan import SongLock, SongTarget

_SONG = re.compile(r"last|[0-9a-f]+")
_LOCK = re.compile(r"([^:@]*)(?::([^@]+))?(?:@(.+))?")
_LOCK_FORM = "ROLE[:ASPECT][@PLACE]"


@click.command()
@click.argument("song", required=False)
@click.argument("words", metavar="[SCOPE] [NAME=VALUE]...", nargs=-1)
@click.option("--role", help="The role to change or hear, such as bass.")
@click.option("--in", "place", metavar="PLACE", help="A section or phrase: peak, or peak.2.")
@click.option("--regenerate", is_flag=True, help="Draw new material.")
@click.option(
    "--lock",
    multiple=True,
    metavar=_LOCK_FORM,
    help="Hold notes (the default), rhythm, tuning, sound or arrangement. ROLE may be `all`.",
)
@click.option("--unlock", multiple=True, metavar=_LOCK_FORM, help="Remove a lock.")
@click.option("--restore", type=int, metavar="N", help="Bring revision N back.")
@click.option("--hear", type=support.PATH, metavar="WAV", help="Render the role and place.")
@click.option("--out", type=support.PATH, help="Export into a new folder in here.")
@support.json_option
def command(
    song: str | None,
    words: tuple[str, ...],
    role: str | None,
    place: str | None,
    regenerate: bool,
    lock: tuple[str, ...],
    unlock: tuple[str, ...],
    restore: int | None,
    hear: Path | None,
    out: Path | None,
    as_json: bool,
) -> None:
    """Change one thing in a stored song, and keep the rest.

    SONG is its id, or `last`. Alone it shows the song and its history; without it, the songs.
    SCOPE may be left out when the names imply it.

    \b
      tonewire revise last --role bass brightness=0.7 drive=0.8
      tonewire revise last melody --role lead --in peak --regenerate --hear lead.wav
      tonewire revise last --lock bass --lock all:arrangement@intro
      tonewire revise last --in break bars=32 add_roles=vocal,pad --out out

    \b
    Scopes and their names:
      timbre        recipe brightness decay drive vowel tune motion
      mix           gain_db pan reverb_send delay_send duck_db
      articulation  gate_ratio max_kick_overlap_ms
      rhythm        density swing notes
      melody        octave notes
      harmony       key chord_progression bars_per_chord
      arrangement   bars energy name add_roles remove_roles copy_after
      tempo         tempo_bpm
    """
    if song is None:
        with support.connect() as client:
            songs = client.song.list()
        support.print_result(songs, as_json, song_reports.describe_songs)
        return
    if not _SONG.fullmatch(song) and (words or role or regenerate):
        raise click.UsageError("Give the SONG first: its id, or `last`.")
    if restore is not None and (words or regenerate or lock):
        raise click.UsageError("--restore goes with no other change.")
    if not words and (regenerate or ((role or place) and not hear)):
        raise click.UsageError("Name a SCOPE, such as timbre, rhythm or melody.")
    target = _target(role, place)
    render = cast("SongRenderOptions", hear and target | {"output_path": hear})
    export = cast("SongExportOptions", out and {"output_dir": out})
    if restore is None and not (words or lock or unlock):
        _show(song, target, hear, out, as_json)
        return
    with support.connect() as client:
        review = client.song.review(song)
        if restore is not None:
            review = client.song.restore(
                review.session_id,
                revision=review.revision,
                number=restore,
                unlock=_locks(unlock),
                render=render,
                export=export,
            )
        else:
            scope, changes = _scope_and_changes(words)
            review = client.song.revise(
                review.session_id,
                revision=review.revision,
                scope=scope,
                target=cast("SongTarget", target if words else None),
                changes=changes,
                regenerate=regenerate,
                lock=_locks(lock),
                unlock=_locks(unlock),
                render=render,
                export=export,
            )
    revision = review.model_copy(update={"render": None, "manifest": None})
    support.print_result(revision, as_json, song_reports.describe_revision)
    _print_files(review.render, review.manifest, as_json)


def _show(
    song: str, target: dict[str, Any], hear: Path | None, out: Path | None, as_json: bool
) -> None:
    """The song as it is: in files if any are asked for, and otherwise in words."""
    if hear:
        export = cast("SongExportOptions", out and {"output_dir": out})
        with support.connect() as client:
            heard = client.song.render(song, output_path=hear, export=export, **target)
        _print_files(heard.model_copy(update={"manifest": None}), heard.manifest, as_json)
    elif out:
        with support.connect() as client:
            manifest = client.song.export(song, output_dir=out)
        _print_files(None, manifest, as_json)
    else:
        with support.connect() as client:
            review = client.song.review(song)
            history = client.song.history(review.session_id)
        support.print_result(review, as_json, lambda _: song_reports.describe_song(review, history))


def _print_files(heard: SongRender | None, manifest: SongManifest | None, as_json: bool) -> None:
    if heard:
        support.print_result(heard, as_json, song_reports.describe_render)
    if manifest:
        support.print_result(manifest, as_json, song_reports.describe_export)
    if written := heard or manifest:
        for warning in written.warnings or ():
            click.echo(f"Warning: {warning}", err=True)


def _target(role: str | None, place: str | None) -> dict[str, Any]:
    return {"role_id": role, "phrase_id" if "." in (place or "") else "section_id": place}


def _locks(texts: tuple[str, ...]) -> list[SongLock]:
    locks = []
    for text in texts:
        if not (match := _LOCK.fullmatch(text)):
            raise click.UsageError(f"Write a lock as {_LOCK_FORM}, not {text!r}.")
        role, aspect, place = match.groups()
        lock = _target(None if role in ("", "all") else role, place) | {"aspect": aspect or "notes"}
        locks.append(cast("SongLock", lock))
    return locks


def _scope_and_changes(words: tuple[str, ...]) -> tuple[SongScope, SongChanges]:
    """The operation validates these, and so words any error."""
    from tonewire.cli.assignments import read_assignments
    from tonewire.compose.revision.reviser import SCOPES
    from tonewire.dispatch.descriptors import argument_schema

    named = next((word for word in words[:1] if "=" not in word), None)
    schema = argument_schema("grid_track_revise")["properties"]["changes"]
    changes = read_assignments(words[1:] if named else words, schema)
    if named or not words:
        return cast("SongScope", named or "locks"), cast("SongChanges", changes)
    known = changes.keys() & schema["properties"].keys()
    fitting = [name for name, scope in SCOPES.items() if known <= set(scope.changes)]
    if known and len(fitting) != 1:
        advice = f"Name the SCOPE: {' or '.join(fitting)}."
        raise click.UsageError(advice if fitting else "Make one revision for each scope.")
    return fitting[0], cast("SongChanges", changes)
