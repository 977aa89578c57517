"""The `tonewire` command. Each module in `commands` is one subcommand, imported when needed."""

import atexit
import difflib
import gc
import io
import os
import pkgutil
import signal
import sys
from importlib import import_module

import click

from tonewire.cli import commands, support
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.operations import OPERATIONS


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return [module.name for module in pkgutil.iter_modules(commands.__path__)]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = import_module(f"{commands.__name__}.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        typed, names = args[0], self.list_commands(ctx)
        if typed not in names and not (typed.startswith("-") or ctx.resilient_parsing):
            ctx.fail(f"No such command {typed!r}. {_hint(typed, names)}".rstrip())
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> None:
        try:
            super().invoke(ctx)
        except click.NoSuchOption as refusal:
            if refusal.option_name.lstrip("-")[:1].isdigit():
                advice = "Join a value to its name, as in gain_db=-3 or gain_db-=3."
                raise click.UsageError(advice, refusal.ctx) from None
            raise
        except (TonewireError, KeyboardInterrupt) as stop:
            support.print_error(support.as_error(stop))
            ctx.exit(1)


def _hint(typed: str, names: list[str]) -> str:
    if typed in OPERATIONS:
        return f"Did you mean `tonewire call {typed}`?"
    if " " in typed:
        return "To compose it, put `song` before it."
    similar = difflib.get_close_matches(typed, names, n=1)
    return f"Did you mean {similar[0]}?" if similar else ""


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="tonewire")
def tonewire() -> None:
    """Make electronic music for Bitwig Studio and Ableton Live.

    \b
    Start with:
      tonewire song "dark warehouse techno, 132 bpm, F# minor, 6 minutes" --out out
      tonewire play last
      tonewire revise last --role bass brightness=0.7
      tonewire export last --for live
    """


def main() -> None:
    # Windows would give a pipe an old code page, which loses most scripts' letters.
    in_utf8 = sys.platform == "win32" and "PYTHONIOENCODING" not in os.environ
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8" if in_utf8 else None, errors="backslashreplace")
    # No work here is large linear algebra, and starting its threads costs tens of milliseconds.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Plugins are for servers, and looking for them reads every installed package's metadata.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")
    # On a virtual machine a fresh huge page can cost five times as much as its small ones.
    os.environ.setdefault("NUMPY_MADVISE_HUGEPAGE", "0")
    # Once it has freed a large block, glibc reuses freed memory instead of faulting in new pages.
    bytes(31 * 2**20)
    # A core that comes back from a kernel would wait 5 ms for another that runs Python.
    sys.setswitchinterval(0.0002)
    # Imports make many objects and little garbage; collecting less often saves about 0.1 s.
    gc.set_threshold(200_000)
    # Unwinding on SIGTERM, as on Ctrl-C, removes half-written files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    # Otherwise the interpreter's exit spends tens of milliseconds collecting those objects.
    atexit.register(gc.freeze)
    # On Windows click would expand %NAME%, $NAME and [a] inside briefs, JSON and file names.
    tonewire(prog_name="tonewire", windows_expand_args=False)
