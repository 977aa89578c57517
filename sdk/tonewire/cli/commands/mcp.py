from __future__ import annotations

from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.mcp.toolsets import TOOLSETS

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
@support.host_option
def command(toolsets: tuple[str, ...], host: HostName | None) -> None:
    """Serve an MCP client on standard input and output."""
    from tonewire.mcp.server import serve_stdio

    serve_stdio(toolsets, host)
