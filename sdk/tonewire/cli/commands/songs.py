from __future__ import annotations

import difflib
from pathlib import Path
from typing import TYPE_CHECKING

import click

from tonewire.cli import song_reports, support
from tonewire.cli.asking import ask, yes_option
from tonewire.system.wording import counted
from tonewire_protocol.errors import NotAuthorizedError, UnreadableFileError

if TYPE_CHECKING:
    from tonewire.client import Client
    from tonewire_protocol.models.song import SongEntry

_title_option = click.option("--title", help="Default: its own, with a number if that is taken.")


class _ListByDefault(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        is_command = bool(args) and args[0] in (*self.commands, *ctx.help_option_names)
        return super().parse_args(ctx, args if is_command else ["list", *args])


@click.group(cls=_ListByDefault)
def command() -> None:
    """List, find, rename, fork, delete and import songs.

    SONG is its id, the start of that, its title or `last`.

    \b
      tonewire songs
      tonewire songs night bus
      tonewire songs rename last "Night Bus"
      tonewire songs fork "Night Bus" --revision 3
      tonewire songs import out/night-bus
    """


@command.command("list")
@click.argument("words", nargs=-1)
@click.option("--limit", default=50, show_default=True, help="How many to show.")
@click.option("--offset", default=0, help="How many of the latest to pass over.")
@support.json_option
def list_songs(words: tuple[str, ...], limit: int, offset: int, as_json: bool) -> None:
    """The latest songs, or those with WORDS in their title or at the start of their id."""
    query = " ".join(words)
    with support.connect() as client:
        if query:
            found = client.library.find(query, limit=limit, offset=offset)
        else:
            found = client.song.list(limit=limit, offset=offset)
    if query and not found.total and not as_json:
        meant = difflib.get_close_matches(words[0], command.commands, n=1, cutoff=0.75)
        hint = (
            f"Did you mean `tonewire songs {meant[0]}`?"
            if meant
            else "See `tonewire songs --help`."
        )
        click.echo(f"No song fits {query!r}. {hint}")
    else:
        support.print_result(found, as_json, song_reports.describe_songs)


command.add_command(list_songs, "find")


@command.command()
@click.argument("song")
@click.argument("title")
@support.json_option
def rename(song: str, title: str, as_json: bool) -> None:
    """Give a song another title."""
    with support.connect() as client:
        entry = client.library.rename(song, title=title)
    support.print_result(entry, as_json, lambda _: f"{entry.session_id} is now {entry.title}.")


@command.command()
@click.argument("song")
@click.argument("name", metavar="[TITLE]", required=False)
@_title_option
@click.option("--revision", "number", type=int, metavar="N", help="Default: the current one.")
@support.json_option
def fork(song: str, name: str | None, title: str | None, number: int | None, as_json: bool) -> None:
    """Copy a song, to take it in another direction."""
    with support.connect() as client:
        entry = client.library.fork(song, title=title or name, number=number)
    support.print_result(entry, as_json, _describe_new)


@command.command("import")
@click.argument("folder", type=support.PATH)
@_title_option
@support.json_option
def import_song(folder: Path, title: str | None, as_json: bool) -> None:
    """Take in a song from its exported folder."""
    with support.connect() as client:
        entry = client.library.import_folder(folder, title=title)
    support.print_result(entry, as_json, _describe_new)


@command.command()
@click.argument("song")
@yes_option
@support.json_option
def delete(song: str, yes: bool, as_json: bool) -> None:
    """Delete a song and all of its revisions. Its exports and deliveries stay."""
    with support.connect() as client:
        session_id, revision = _address(client, song)
        try:
            deleted = client.library.delete(session_id, revision=revision, confirm=yes)
        except NotAuthorizedError as refusal:
            ask(f"{refusal.message}. Delete it?", "Nothing was deleted")
            deleted = client.library.delete(session_id, revision=revision, confirm=True)
    revisions = counted(deleted.revision_count, "revision")
    what = f"{deleted.title or deleted.session_id} and its {revisions}"
    support.print_result(deleted, as_json, lambda _: f"Deleted {what}.")


def _address(client: Client, song: str) -> tuple[str, str | None]:
    """The history can be read even if the song cannot."""
    try:
        history = client.song.history(song, limit=1)
    except UnreadableFileError:
        return song, None
    return history.session_id, history.revisions[0].revision


def _describe_new(entry: SongEntry) -> str:
    return f"{entry.title} is stored. Change it with: tonewire revise {entry.session_id}"
