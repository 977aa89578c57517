"""The installed script and the stand-in's surface, against `ableton-live-stubs`."""

import ast
import inspect
import os
import shutil
import subprocess
import sys
from importlib.metadata import distribution
from pathlib import Path

import pytest

from tests.live.standin import clips, core, devices, song, tracks

STUBS = Path(distribution("ableton-live-stubs").locate_file("Live-stubs"))
FRAMEWORK_STUBS = Path(__file__).parents[2] / "extension" / "live" / "typing"
SELF_IMPORT = "from Live.Base import Vector"
CANARY = "import Live\n\nLive.Application.get_application().get_document().tracks[0].nmae\n"


@pytest.fixture
def script(client, tmp_path):
    return client.setup.install("live", folder=tmp_path / "scripts").path


def test_the_script_passes_strict_mypy_even_behind_lives_collections(script, tmp_path):
    # `Base.pyi` imports Vector from itself, which would make every collection `Any`.
    base = shutil.copytree(STUBS, tmp_path / "typing" / "Live") / "Base.pyi"
    base.write_text(base.read_text("utf-8").replace(SELF_IMPORT, "pass"), "utf-8")
    (script / "canary.py").write_text(CANARY)
    settings = tmp_path / "mypy.ini"
    settings.write_text("[mypy]\nstrict = True\n[mypy-Live.*]\nignore_errors = True\n")
    options = ["--config-file", settings, "--no-site-packages", "--python-version", "3.11"]
    found = subprocess.run(
        [sys.executable, "-m", "mypy", *options, "--no-error-summary", script.name],
        cwd=script.parent,
        env=os.environ | {"MYPYPATH": f"{tmp_path / 'typing'}{os.pathsep}{FRAMEWORK_STUBS}"},
        capture_output=True,
        text=True,
    )
    only, *others = found.stdout.splitlines() or [found.stderr]
    assert not others, found.stdout
    assert "canary.py" in only and '"Track" has no attribute "nmae"' in only


def test_the_entry_point_loads_in_the_python_of_an_older_live(script):
    tree = ast.parse((script / "__init__.py").read_bytes(), feature_version=(3, 7))
    assert not [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.level]


def declared_classes(nodes, prefix=""):
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield prefix + node.name, node
            yield from declared_classes(node.body, f"{node.name}.")


DECLARED = {
    name: node
    for path in STUBS.glob("*.pyi")
    for name, node in declared_classes(ast.parse(path.read_bytes()).body)
}
OURS = {
    each.__qualname__: each
    for module in (core, clips, devices, song, tracks)
    for outer in vars(module).values()
    if inspect.isclass(outer) and outer.__module__ == module.__name__
    for each in (outer, getattr(outer, "View", outer))
    if each not in (core.World, core.Member, core.LimitationError, devices.BrowserItemVector)
}


def declarations(class_name, member):
    node = DECLARED[class_name]
    own = [
        each
        for each in node.body
        if member in (getattr(each, "name", None), getattr(getattr(each, "target", 0), "id", None))
    ]
    bases = [name for base in node.bases if (name := ast.unparse(base).split("[")[0]) in DECLARED]
    return own or [each for base in bases for each in declarations(base, member)]


def differences(name, ours):
    for member in dir(ours):
        value = inspect.getattr_static(ours, member)
        is_built = member == "__init__" and name in ("Timer", "MidiNoteSpecification")
        if member.startswith("_") and member != "_live_ptr" and not is_built:
            continue
        if not (declared := declarations(name, member)):
            yield f"{member} is not in Live"
        elif isinstance(value, core.Member):
            kind = value.kind if isinstance(value.kind, str) else value.kind.__name__
            if kind != ast.unparse(declared[0].returns):
                yield f"{member} is a {ast.unparse(declared[0].returns)}"
            if value.writable and len(declared) == 1:
                yield f"{member} is read-only"
        elif inspect.isfunction(value):
            arguments = declared[0].args
            wanted = [*arguments.posonlyargs, *arguments.args]
            taken = inspect.signature(value).parameters
            if list(taken) != [each.arg for each in wanted]:
                yield f"{member} takes {[each.arg for each in wanted]}"
            for each, given in zip(wanted, taken.values(), strict=False):
                kind = given.annotation
                if kind is not given.empty and kind.__name__ != ast.unparse(each.annotation):
                    yield f"{member}'s {each.arg} is a {ast.unparse(each.annotation)}"


def test_the_stand_in_offers_nothing_that_live_lacks():
    assert {"Song", "Song.View", "Track", "Clip", "Browser", "Timer"} <= OURS.keys()
    assert [f"{name}.{each}" for name in OURS for each in differences(name, OURS[name])] == [
        # The stubs end at 12.3.6.
        "Envelope.create_event is not in Live",
        "SimplerDevice.replace_sample is not in Live",
    ]


def test_that_comparison_sees_each_kind_of_mistake():
    class Track:
        freeze = core.Member(bool)
        is_frozen = core.Member(bool, writable=True)
        name = core.Member(int)

        def delete_device(self, index: str): ...
        def stop_all_clips(self): ...

    assert len(list(differences("Track", Track))) == 5
