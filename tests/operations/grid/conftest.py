"""An offline project whose selected Grid holds a small, known patch."""

import sqlite3
from contextlib import closing

import pytest

from tests.support import refused_whole
from tonewire.hosts.choice import open_host
from tonewire.hosts.offline.link import OfflineBackend, project_path
from tonewire_protocol.models.host_clips import HostAutomationPoint, SetAutomation

VOICE = {
    "name": "Voice",
    "modules": {
        "osc": {"type": "Sawtooth"},
        "filter": {"type": "SVF", "values": {"CUTOFF": "2 kHz"}},
        "amp": {"type": "ADSR"},
        "out": {"type": "Audio Out"},
    },
    "cables": ["osc > filter > amp > out"],
}


class Studio:
    def __init__(self, client, home, monkeypatch):
        self.client, self._home, self._monkeypatch = client, home, monkeypatch

    def load(self, **source):
        preview = self.client.graph.preview(target="selected_grid", **source)
        return self.client.graph.apply(preview.preview_id, confirm=True)

    @property
    def guard(self):
        return {"expected_revision": self.client.graph.read().revision, "confirm": True}

    @property
    def token(self):
        return self.client.project.state().project_token

    @property
    def patch(self):
        return self.client.design.build(selected=True).patch

    def module(self, module_id):
        return self.client.graph.read(module_id).modules.items[0]

    def parameter(self, module_id, parameter_id):
        return next(each for each in self.module(module_id).parameters if each.id == parameter_id)

    def add_track(self):
        """Add an empty track and select it."""
        self.client.tracks.create("Other", expected_project_token=self.token, confirm=True)
        index = next(t.index for t in self.client.tracks.list().tracks if t.name == "Other")
        self.client.tracks.select(index)
        return index

    def automate(self, module_id, parameter_id):
        graph = self.client.graph.read()
        write = SetAutomation(
            track_id=graph.track_id,
            instance_id=graph.device_id,
            module_id=module_id,
            parameter_id=parameter_id,
            start_beats=0,
            end_beats=4,
            points=[HostAutomationPoint(time_beats=0, normalized=0.5, interpolation="hold")],
        )
        with closing(open_host(self._home, "offline")) as host:
            host.write([], [write], [])

    def intercept(self, method, replacement):
        """Have the host call `replacement(proceed, message)` for each `read` or `write`."""
        original = getattr(OfflineBackend, method)
        self._monkeypatch.setattr(
            OfflineBackend,
            method,
            lambda backend, message: replacement(lambda m: original(backend, m), message),
        )

    def refuses(self, kind, match=None):
        return refused_whole(self._contents, kind, match)

    def _contents(self):
        with closing(sqlite3.connect(project_path(self._home))) as database:
            return list(database.iterdump())


@pytest.fixture
def studio(client, home, monkeypatch):
    studio = Studio(client, home, monkeypatch)
    studio.load(design=VOICE)
    return studio
