from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.system.mcp_clients import known_clients

if TYPE_CHECKING:
    from tonewire_protocol.models.setup import Installation


@click.command(epilog=f"The clients are {', '.join(known_clients())}.")
@click.argument(
    "target",
    metavar="DAW|CLIENT",
    type=click.Choice([*support.DAWS, *known_clients()], case_sensitive=False),
)
@click.option(
    "--folder",
    type=support.PATH,
    help="Where the DAW looks for extensions, if not in its usual place.",
)
@support.json_option
def command(target: str, folder: Path | None, as_json: bool) -> None:
    """Set up a DAW, or print an MCP client's settings.

    \b
      tonewire install bitwig
      tonewire install live
      tonewire install claude-desktop
    """
    daw = next((each for each in support.DAWS if each == target), None)
    if folder and not daw:
        raise click.UsageError("--folder goes only with a DAW.")
    with support.connect() as client:
        if daw:
            support.print_result(client.setup.install(daw, folder=folder), as_json, _describe)
            return
        configuration = client.mcp.configuration(target)
    support.print_result(configuration, as_json, lambda each: each.settings)
    click.echo(f"Add this to {configuration.location}", err=True)


def _describe(installation: Installation) -> str:
    verb = "Installed" if installation.changed else "Already installed:"
    lines = [f"{verb} {installation.path} ({installation.version})"]
    if installation.backup_path:
        lines.append(f"The one that it replaced is kept as {installation.backup_path}")
    lines.append(f"Calls now go to {installation.daw}, unless they name another host.")
    lines += [f"{number}. {step}" for number, step in enumerate(installation.next_steps, 1)]
    return "\n".join(lines)
