from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.cli.asking import ask, yes_option
from tonewire.system.wording import sized
from tonewire_protocol.errors import NotAuthorizedError

if TYPE_CHECKING:
    from tonewire_protocol.models.storage import StorageCleaning, StorageItem, StorageUsage


@click.command()
@click.option("--dry-run", "only_shows", is_flag=True, help="Only show what takes the space.")
@click.option(
    "--remove",
    "names",
    multiple=True,
    metavar="NAME",
    help="Also remove this, which is otherwise kept: a name from the list, or its folder.",
)
@yes_option
@support.json_option
def command(only_shows: bool, names: tuple[str, ...], yes: bool, as_json: bool) -> None:
    """Show what takes the space, and remove what can be made again.

    \b
      tonewire clean
      tonewire clean --remove backups --remove stems/Night-Bus
    """
    if only_shows and names:
        raise click.UsageError("--dry-run does not go with --remove, which asks first.")
    with support.connect() as client:
        if only_shows:
            support.print_result(client.storage.usage(), as_json, _describe_usage)
            return
        try:
            cleaning = client.storage.clean(list(names), confirm=yes)
        except NotAuthorizedError as refusal:
            ask(f"{refusal.message} Remove them?", "Nothing was removed")
            cleaning = client.storage.clean(list(names), confirm=True)
    support.print_result(cleaning, as_json, _describe_cleaning)


def _describe_cleaning(cleaning: StorageCleaning) -> str:
    lines = [f"Freed {sized(cleaning.freed_bytes)}."]
    lines += [f"Removed {name}." for name in cleaning.removed]
    lines += [f"Warning: {warning}" for warning in cleaning.warnings]
    return "\n".join([*lines, _describe_usage(cleaning.usage)])


def _describe_usage(usage: StorageUsage) -> str:
    lines = [f"{usage.path} holds {sized(usage.byte_count)}.", *map(_line, usage.areas)]
    if usage.remakeable_bytes:
        size, cap = sized(usage.remakeable_bytes), sized(usage.cap_bytes)
        lines.append(f"{size} can be made again; past {cap}, the oldest of that goes by itself.")
    if usage.kept:
        lines += ["These go only with --remove NAME:", *map(_line, usage.kept)]
    if more := usage.kept_count - len(usage.kept):
        lines.append(f"  … and {more} smaller")
    return "\n".join(lines)


def _line(item: StorageItem) -> str:
    return f"{sized(item.byte_count):>10}  {item.name:<13} {item.description}"
