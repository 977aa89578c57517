"""Timing, and the figures that benchmarks report."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

TONEWIRE = str(Path(sys.executable).with_name("tonewire"))


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_least: float | None = None
    at_most: float | None = None
    note: str = ""
    """What the figure was made from, such as the two times behind a ratio."""

    @property
    def target(self):
        if self.at_least is not None:
            return f"at least {self.at_least:g}"
        return "" if self.at_most is None else f"at most {self.at_most:g}"

    @property
    def missed(self):
        return (self.at_least is not None and self.value < self.at_least) or (
            self.at_most is not None and self.value > self.at_most
        )


def seconds_of(job):
    start = time.perf_counter()
    job()
    return time.perf_counter() - start


def best_seconds(*jobs, runs=3):
    """Each job's best wall time after one warm-up. The jobs take turns, so load hits all alike."""
    times = [[] for _ in jobs]
    for _ in range(runs + 1):
        for job, record in zip(jobs, times, strict=True):
            record.append(seconds_of(job))
    best = [min(record[1:]) for record in times]
    return best[0] if len(jobs) == 1 else best


def process(*command, **options):
    """A job that runs a whole command."""
    words = [str(word) for word in command]
    return lambda: subprocess.run(words, check=True, capture_output=True, **options)


def speedup(name, ours, peer, *, at_least, runs=3):
    our_seconds, peer_seconds = best_seconds(ours, peer, runs=runs)
    note = f"{our_seconds * 1e3:,.1f} ms against {peer_seconds * 1e3:,.0f} ms"
    return Figure(name, peer_seconds / our_seconds, "x", at_least=at_least, note=note)


def peak_megabytes(*command, **options):
    """A command's peak resident memory."""
    # A child's figure starts from its parent's, so a small Python stands between us and it.
    probe = (
        "import resource, subprocess, sys;"
        "subprocess.run(sys.argv[1:], check=True, capture_output=True);"
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    run = process(sys.executable, "-c", probe, *command, **options)()
    return int(run.stdout) * (1 if os.uname().sysname == "Darwin" else 1024) / 1e6
