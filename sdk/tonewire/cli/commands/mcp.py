from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.mcp.toolsets import PERMISSIONS, TOOLSETS

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName


@click.command()
@click.option(
    "--toolset",
    "toolsets",
    type=click.Choice(TOOLSETS),
    multiple=True,
    default=["default"],
    help="Which tools to list; may be repeated. Unlisted ones can still be found and called.",
)
@click.option(
    "--allow",
    "permission",
    type=click.Choice(PERMISSIONS),
    default="all",
    show_default=True,
    help="Refuse whatever does more. Edits add and change, but delete nothing.",
)
@support.host_option
def command(toolsets: tuple[str, ...], permission: str, host: HostName | None) -> None:
    """Serve an MCP client on standard input and output."""
    from tonewire.mcp.server import serve_stdio

    serve_stdio(toolsets, permission, host)
