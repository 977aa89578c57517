from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire_protocol.errors import ConflictError, NotAuthorizedError, TonewireError

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName
    from tonewire_protocol.models.delivery import (
        CollisionPolicy,
        DeliveryPreview,
        DeliveryReceipt,
        DeliveryRoute,
    )


@click.command()
@click.argument("song", default="last")
@support.host_option
@click.option("--route", help="arranger, launcher, dawproject or stems. Default: the host's best.")
@click.option(
    "--on-collision",
    default="refuse",
    metavar="refuse|keep|overwrite",
    help="Where you and the song changed the same thing: stop, keep yours, or take the song's.",
)
@click.option("--new-tracks", is_flag=True, help="Leave earlier deliveries alone, and add a copy.")
@click.option("--dry-run", is_flag=True, help="Show the plan and stop.")
@click.option("--yes", "-y", is_flag=True, help="Do not ask.")
@support.json_option
def command(
    song: str,
    host: HostName | None,
    route: DeliveryRoute | None,
    on_collision: CollisionPolicy,
    new_tracks: bool,
    dry_run: bool,
    yes: bool,
    as_json: bool,
) -> None:
    """Put a stored song into the project, or bring it up to date there.

    SONG is its id; by default, the latest. The plan is shown first. Your own edits are kept.

    \b
      tonewire deliver
      tonewire deliver 3fa9c2d1 --host live --yes
    """
    if as_json and not (yes or dry_run):
        raise click.UsageError("--json cannot ask; add --yes or --dry-run.")
    with support.connect(host) as client:
        preview = client.delivery.preview(
            song,
            route=route,
            on_collision=on_collision,
            new_tracks=new_tracks,
        )
    if dry_run or not as_json:
        support.print_result(preview, as_json, _describe_preview)
    if dry_run:
        return
    if preview.collisions:
        raise ConflictError(
            f"You and the song have both changed: {'; '.join(preview.collisions)}",
            next_step="Choose with --on-collision keep or --on-collision overwrite.",
        )
    if preview.changes and not yes and not _agrees():
        raise NotAuthorizedError("Nothing was delivered", next_step="Answer y, or pass --yes.")
    try:
        with support.connect(host) as client:
            receipt = client.delivery.apply(preview.preview_id, confirm=True)
    except TonewireError as error:
        if error.evidence and not as_json:
            account = vars(error.evidence)
            titles = {"Done": "done", "Uncertain": "uncertain", "Not done": "not_done"}
            click.echo("\n".join(_lists({title: account[key] for title, key in titles.items()})))
        raise
    if preview.changes or as_json:
        support.print_result(receipt, as_json, _describe_receipt)


def _agrees() -> bool:
    try:
        return click.confirm("Deliver it?", err=True)
    except click.Abort:
        click.echo(err=True)
        return False


def _lists(lists: Mapping[str, Sequence[str]]) -> list[str]:
    return [
        line
        for title, items in lists.items()
        if items
        for line in (title, *(support.folded(f"  {item}", 4) for item in items))
    ]


def _describe_preview(preview: DeliveryPreview) -> str:
    lists = {
        "Changes": preview.changes,
        "Your edits, which stay": preview.kept,
        "Changed by both you and the song": preview.collisions,
        "Left behind": preview.left_behind,
    }
    heading = (
        f"{preview.title}, revision {preview.revision_number}, into {preview.project_name} "
        f"({preview.host}, {preview.route})"
    )
    is_current = not (preview.changes or preview.collisions)
    return "\n".join([heading, *_lists(lists), *["The project is up to date."] * is_current])


def _describe_receipt(receipt: DeliveryReceipt) -> str:
    line = " ".join(filter(None, ["Delivered, and read back.", receipt.detail]))
    if receipt.host == "offline":
        line += "\nThat is the offline project. For a DAW, run `tonewire install bitwig` or `live`."
    return line
