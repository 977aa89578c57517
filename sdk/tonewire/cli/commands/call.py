from __future__ import annotations

from contextlib import closing
from typing import TYPE_CHECKING

import click

from tonewire.cli import support
from tonewire.cli.json_input import read_json_object
from tonewire.dispatch.descriptors import argument_schema, tool_descriptors
from tonewire.dispatch.dispatcher import Dispatcher, find_operation
from tonewire_protocol.operations import OPERATIONS

if TYPE_CHECKING:
    from tonewire.dispatch.descriptors import Json
    from tonewire_protocol.models.common import HostName


@click.command(add_help_option=False)
@click.argument("tool", required=False)
@click.argument("words", metavar="[JSON | NAME=VALUE...]", nargs=-1)
@support.host_option
@click.option("-h", "--help", "wants_help", is_flag=True, help="Show this, or TOOL's arguments.")
@click.pass_context
def command(
    context: click.Context,
    tool: str | None,
    words: tuple[str, ...],
    host: HostName | None,
    wants_help: bool,
) -> None:
    """Run any operation by its MCP name, or list them all.

    The result or error is printed as JSON. The argument JSON is an object, or @FILE to read one
    from a file, or - for standard input.

    \b
      tonewire call find_operations query=fader
      tonewire call grid_set_mix --help
      tonewire call grid_track_start '{"brief": "electro, 32 bars"}'
    """
    if tool and tool not in OPERATIONS and tool in tool_descriptors():
        raise click.UsageError(f"Only MCP needs {tool}. Here, give the operation's own name.")
    if wants_help or tool is None:
        click.echo(_help(context, tool, wants_help))
        return
    from tonewire.dispatch.wire import call_with_json

    support.answer_in_json()
    arguments = _arguments(tool, words)
    with (
        support.progress_display() as progress,
        closing(Dispatcher(host_name=host, ends_with_call=True)) as dispatcher,
    ):
        reply = call_with_json(dispatcher, tool, arguments, "full", progress)
    support.print_json(reply.content)


def _help(context: click.Context, tool: str | None, wants_help: bool) -> str:
    from tonewire.cli.operation_help import describe_arguments, describe_operations

    if tool is not None:
        return describe_arguments(tool, context.make_formatter())
    return context.get_help() if wants_help else describe_operations(context.make_formatter())


def _arguments(tool: str, words: tuple[str, ...]) -> Json:
    from tonewire.cli.assignments import ASSIGNMENT, read_assignments

    if words and not ASSIGNMENT.fullmatch(words[0]):
        # JSON that a shell has split at its spaces is judged whole, and gets advice on quoting.
        return read_json_object(" ".join(words))
    return read_assignments(words, argument_schema(find_operation(tool).name))
