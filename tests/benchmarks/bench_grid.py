"""Building, explaining and editing Grid patches."""

import itertools
import tempfile
from pathlib import Path

from tests.benchmarks.harness import Figure, best_seconds
from tonewire import Client
from tonewire.grid.recipes import recipe
from tonewire.grid.steps import session_recipe


def chain(length):
    modules = {f"m{index}": {"type": "Low-pass"} for index in range(length)}
    cables = [f"m{index} > m{index + 1}" for index in range(length - 1)]
    return {"modules": modules, "cables": cables}


def guarded_write(client, recipe_id):
    preview = client.graph.preview(recipe=recipe_id, target="selected_grid")
    revision = client.graph.apply(preview.preview_id, confirm=True).revision
    gains = itertools.cycle((-6, -7))

    def write_100():
        nonlocal revision
        for gain in itertools.islice(gains, 100):
            guard = {"expected_revision": revision, "confirm": True}
            receipt = client.graph.set_parameter("level", parameter_id="GAIN", value=gain, **guard)
            revision = receipt.revision

    return best_seconds(write_100) * 10


def build_in_steps(client, recipe_id):
    client.graph.clear(expected_revision=client.graph.read().revision, confirm=True)
    found = recipe(recipe_id)
    session = client.patch_session.start(session_recipe(found.sound, found.patch()))
    while session.status == "preview":
        at = {"session_id": session.session_id, "revision": session.revision}
        session = client.patch_session.step(**at, confirm=True)


def run():
    with tempfile.TemporaryDirectory() as folder, Client(home=Path(folder)) as client:
        name = "Guarded Grid write"
        yield Figure(f"{name}, 10 modules", guarded_write(client, "acid_saw"), "ms", at_most=2)
        yield Figure(f"{name}, 56 modules", guarded_write(client, "kit_909"), "ms", at_most=2)
        jobs = {
            "A drum kit in a patch session": lambda: build_in_steps(client, "kit_909"),
            "Analyse a drum kit": lambda: client.design.analyze(recipe="kit_909"),
            "Draw a drum kit": lambda: client.design.draw(recipe="kit_909"),
            "Build 100 modules": lambda: client.design.build(design=chain(100)),
            "Build 1,000 modules": lambda: client.design.build(design=chain(1000)),
        }
        for name, job in jobs.items():
            yield Figure(name, best_seconds(job, runs=2) * 1e3, "ms")
