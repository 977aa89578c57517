"""Host ticks that Grid reads and edits take on the stand-in for Bitwig."""

import os
import tempfile
from pathlib import Path
from unittest import mock

from tests.benchmarks.harness import Figure
from tests.bitwig.stand_in import StandIn
from tonewire import Client


def run():
    with tempfile.TemporaryDirectory() as name:
        bitwig = StandIn(Path(name))
        variables = {"TONEWIRE_HOME": name, "TONEWIRE_BITWIG_PROJECTS": str(bitwig.projects)}
        bitwig.start().open()
        bitwig.do("select_device", 2, 0)
        try:
            with mock.patch.dict(os.environ, variables), Client(host="bitwig") as client:
                revision = client.graph.read().revision
                ticks = bitwig.ticks_for(client.graph.read)
                yield Figure("Read a Grid from the saved project", ticks, "ticks", at_most=1)
                ticks = bitwig.ticks_for(
                    lambda: client.graph.insert_module(
                        "SVF", expected_revision=revision, confirm=True
                    )
                )
                yield Figure("Stage a Grid step", ticks, "ticks", at_most=4)
                staged = client.graph.read().revision
                ticks = bitwig.ticks_for(
                    lambda: client.drafts.commit(expected_revision=staged, confirm=True)
                )
                yield Figure("Commit a draft", ticks, "ticks", note="mostly the insertion's delay")
        finally:
            bitwig.close()
