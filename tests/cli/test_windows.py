"""What Windows leaves to a program that a Unix shell or terminal does for it."""

import subprocess
import sys

import pytest

# Click looks at `os.name`, which cannot be changed for pathlib's sake, so it gets its own `os`.
AS_ON_WINDOWS = """
import os, sys, types
import click.core
import tonewire.cli
from tonewire.cli import support
sys.stdout.reconfigure(encoding="cp1252")
click.core.os = types.SimpleNamespace(**vars(os) | {"name": "nt"})
tonewire.cli.sys = support.sys = types.SimpleNamespace(**vars(sys) | {"platform": "win32"})
tonewire.cli.main()
"""


@pytest.fixture
def on_windows(tmp_path):
    def run(*arguments):
        command = [sys.executable, "-c", AS_ON_WINDOWS, *arguments]
        return subprocess.check_output(command, cwd=tmp_path).decode("utf-8")

    return run


def test_wildcards_expand_brackets_do_not_and_output_is_utf8(on_windows, cli, tmp_path):
    for name in ("take [1]", "take 1", "音 a", "音 b"):
        cli("patch", "save", "bass_sub", "--out", tmp_path / f"{name}.bwpreset")
    printed = on_windows("patch", "show", "take [1].bwpreset", "音*.bwpreset")
    names = ("take [1].", "take 1.", "音 a.", "音 b.")
    assert [name in printed for name in names] == [True, False, True, True]
