"""Kill a call at each of its steps in turn. It forks, so it runs in a process of its own."""

import json
import os
import shutil
import signal
import sqlite3
import sys
from itertools import count
from pathlib import Path

from tonewire import Client

FILE_STEPS = {"os.mkdir", "os.rename", "os.remove", "os.rmdir", "os.utime", "os.truncate"}


def die_at(step):
    """A step is a change to a file, or an SQL statement that is unlike the one before it."""
    steps, connect, latest = count(1), sqlite3.connect, [""]

    def advance():
        if next(steps) == step:
            os.kill(os.getpid(), signal.SIGKILL)

    def on_statement(text):
        if not text.startswith(("SELECT", latest[0] or "SELECT")):
            latest[0] = text[:12]
            advance()

    def on_event(name, arguments):
        if name in FILE_STEPS or (name == "open" and arguments[2] & os.O_CREAT):
            advance()

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        # So small that a transaction spills to the disk before it ends.
        connection.execute("PRAGMA cache_size = 5")
        connection.set_trace_callback(on_statement)
        return connection

    sqlite3.connect = traced
    sys.addaudithook(on_event)


def run(home, noun, verb, arguments):
    with Client(home=home) as client:
        getattr(getattr(client, noun), verb)(**arguments)


def main(before, folder, *call):
    """Leaves in `folder` the home as each kill left it."""
    shutil.copytree(before, whole := Path(folder, "whole"))
    # This also loads the code, once for all the children.
    run(whole, *call)
    for step in count(1):
        shutil.copytree(before, home := Path(folder, f"killed-{step:03}"))
        if not (child := os.fork()):
            die_at(step)
            run(home, *call)
            os._exit(0)
        if (status := os.waitpid(child, 0)[1]) != signal.SIGKILL:
            shutil.rmtree(home)
            break
    return bool(status)


if __name__ == "__main__":
    sys.exit(main(*json.loads(sys.argv[1])))
