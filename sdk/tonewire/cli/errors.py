"""A refusal in the command line's own terms: its commands and its options."""

import re

import click

from tonewire.dispatch.wording import at_the_shell
from tonewire_protocol.errors import InvalidInputError, NotFoundError, TonewireError

_CHANGES = {"no": "", "yes": " Something was changed.", "unknown": " Something may have changed."}
_JUDGED = re.compile(r"(?:^|(?<=; ))([\w.]+): (?:Input|String|List) should ")
_OPTIONS = {
    "parts.role": "roles",
    "parts.bars": "lengths",
    "parts.tempo_bpm": "tempos",
    "lock.aspect": "lock",
    "unlock.aspect": "unlock",
    "number": "restore",
    "round": "round_id",
    "grid_index": "grid",
}
"""The arguments that a command's parameter of another name may stand for."""


def describe_error(error: TonewireError, command: click.Command | None) -> str:
    message = _JUDGED.sub(lambda judged: f"{_typed_as(judged[1], command)} should ", error.message)
    # The usual advice for bad input is for a program, and a person needs none.
    is_plain = isinstance(error, InvalidInputError | NotFoundError) and error.code != "locked"
    advice = "" if is_plain and error.next_step == type(error).next_step else f" {error.next_step}"
    return f"Error: {at_the_shell(message.rstrip('.') + '.' + advice)}{_CHANGES[error.written]}"


def _typed_as(argument: str, command: click.Command | None) -> str:
    if command is None or any(each.name == "tool" for each in command.params):
        return argument
    path = re.sub(r"\.\d+", "", argument)
    name = path.removeprefix("export.").removeprefix("render.").removeprefix("parts.")
    for parameter in command.params:
        if parameter.name in (_OPTIONS.get(path), name):
            is_option = isinstance(parameter, click.Option)
            return parameter.opts[0] if is_option else parameter.human_readable_name
    return path.removeprefix("also.").removeprefix("changes.")
