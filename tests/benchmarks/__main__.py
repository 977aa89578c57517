"""`python -m tests.benchmarks [AREA...]` prints each figure beside its target, as Markdown."""

import os
import sys
import tempfile
from importlib import import_module
from pathlib import Path

# An installed package has its bytecode, so the processes that are timed should have it too.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

areas = sys.argv[1:] or sorted(
    path.stem.removeprefix("bench_") for path in Path(__file__).parent.glob("bench_*.py")
)
for area in areas:
    print(f"\n### {area}\n\n| Figure | Measured | Target | From |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as home:
        os.environ["TONEWIRE_HOME"] = home
        for figure in import_module(f"tests.benchmarks.bench_{area}").run():
            digits = 0 if figure.value >= 100 else 1 if figure.value >= 10 else 2
            measured = f"{figure.value:,.{digits}f} {figure.unit}"
            target = figure.target + (" (**missed**)" if figure.missed else "")
            print(f"| {figure.name} | {measured} | {target} | {figure.note} |", flush=True)
