from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.cli.json_input import read_json_object
from tonewire.operations.dispatcher import Dispatcher

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName


@click.command()
@click.argument("tool")
@click.argument("arguments", metavar="[JSON]", default="{}")
@support.host_option
def command(tool: str, arguments: str, host: HostName | None) -> None:
    """Run any operation by its MCP name.

    The result or error is printed as JSON. The argument JSON is an object, or @FILE to read one
    from a file, or - for standard input.

    \b
      tonewire call find_operations '{"query": "mixer"}'
      tonewire call describe_operation '{"name": "grid_song_state"}'
    """
    from tonewire.operations.wire import call_with_json

    support.answer_in_json()
    parsed = read_json_object(arguments)
    with (
        support.progress_display() as progress,
        closing(Dispatcher(host_name=host, ends_with_call=True)) as dispatcher,
    ):
        reply = call_with_json(dispatcher, tool, parsed, "full", progress)
    support.print_json(reply.content)
