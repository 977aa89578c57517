"""Asking the user before something is changed or lost."""

import click

from tonewire_protocol.errors import NotAuthorizedError

yes_option = click.option("--yes", "-y", is_flag=True, help="Do not ask.")


def ask(question: str, refusal: str) -> None:
    try:
        if click.confirm(question, err=True):
            return
    except click.Abort:
        click.echo(err=True)
    raise NotAuthorizedError(refusal, next_step="Answer y, or pass --yes.")
