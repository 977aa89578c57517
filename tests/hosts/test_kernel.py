"""What the kernel promises at moments that no real backend lets a test choose."""

from contextlib import nullcontext

import pytest

from tonewire.hosts.kernel import Kernel, random_id

PROJECT = {"kind": "project"}


class Backend:
    """Its documents all read alike, as two projects from one template do."""

    def __init__(self):
        self.document, self.now_ms, self.read_ms, self.written = "first", 1000, 0, []

    def describe(self):
        return {"reads": ["project"], "writes": ["play"], "atomic": True}

    def document_id(self):
        return self.document

    def read(self, query):
        self.now_ms += self.read_ms
        return {"tempo_bpm": 120}

    def write(self, write):
        self.written.append(write)

    def undo_step(self, writes):
        return nullcontext()


@pytest.fixture
def backend():
    return Backend()


@pytest.fixture
def play_as_first_seen(backend):
    kernel = Kernel(backend, clock_ms=lambda: backend.now_ms)

    def send(**fields):
        envelope = {"session": kernel.session, "request_id": random_id(), "budget_ms": 100}
        empty = {"expect": [], "writes": [], "observe": []}
        return kernel.exchange({**envelope, "sent_at_ms": backend.now_ms, **empty, **fields})

    expected = {"query": PROJECT, "digest": send(observe=[PROJECT])["observations"][0]["digest"]}
    return lambda: send(expect=[expected], writes=[{"kind": "play"}])["status"]


def test_a_write_whose_deadline_passes_during_its_checks_is_dropped(backend, play_as_first_seen):
    backend.read_ms = 100
    assert play_as_first_seen() == "applied"
    backend.read_ms = 101
    assert (play_as_first_seen(), len(backend.written)) == ("expired", 1)


def test_a_digest_does_not_hold_in_another_document_that_reads_alike(backend, play_as_first_seen):
    assert play_as_first_seen() == "applied"
    backend.document = "second"
    assert (play_as_first_seen(), len(backend.written)) == ("stale", 1)
