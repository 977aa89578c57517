import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner
from syrupy.extensions.single_file import SingleFileSnapshotExtension, WriteMode

from codegen.__main__ import main
from tests.bitwig.stand_in import javac

FIXTURE = Path(__file__).with_name("fixture")
TARGETS = {
    "models": "generated/*/models/*.py",
    "client": "generated/*/client/*.py",
    "tables": "generated/tonewire_protocol/*.py",
    "handler_index": "sdk/**/*.py",
    "mcp": "generated/*/tools.json",
    "java": "generated/java/**/*.java",
    "docs": "docs/**/*.md",
}


class PlainText(SingleFileSnapshotExtension):
    file_extension = "txt"
    _write_mode = WriteMode.TEXT


def generator(root, *options):
    return CliRunner().invoke(main, ["--root", str(root), *options], catch_exceptions=False)


@pytest.fixture(scope="module")
def generated(tmp_path_factory):
    root = tmp_path_factory.mktemp("generated")
    shutil.copytree(FIXTURE, root / "protocol")
    assert generator(root).exit_code == 0
    return root


@pytest.mark.parametrize("target", TARGETS)
def test_output(generated, snapshot, target):
    text = "".join(
        f"==> {path.relative_to(generated).as_posix()}\n{path.read_text('utf-8')}"
        for path in sorted(generated.glob(TARGETS[target]))
    )
    assert text
    assert text == snapshot(extension_class=PlainText)


def test_the_java_compiles_without_a_warning(generated, tmp_path):
    javac(
        sorted(generated.glob(TARGETS["java"])),
        tmp_path,
        "--release",
        "17",
        "-Xlint:all",
        "-Werror",
    )
    assert (tmp_path / "tonewire/protocol/HostPrimitives.class").exists()


def test_check_names_exactly_the_edited_missing_and_stray_files(generated, tmp_path):
    root = shutil.copytree(generated, tmp_path / "copy")
    (root / "generated/tonewire_protocol/errors.py").write_text("edited")
    (root / "generated/stray.py").touch()
    (root / "docs/reference/lamp.md").unlink()
    run = generator(root, "--check")
    assert run.exit_code == 1
    assert run.stderr.split()[-4:] == [
        "date:",
        "docs/reference/lamp.md",
        "generated/stray.py",
        "generated/tonewire_protocol/errors.py",
    ]


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("x-effect: write", "x-effect: maybe", "x-effect"),
        ("x-positional: colour", "x-positional: color", "names no argument: color"),
        ("body#/watts", "body#/volts", "Lamp.dim takes volts"),
        ("{colour: $request", "{color: $request", "lamp_set lacks color"),
        ("dim: {operationId: lamp_set", "dim: {operationId: lamp_dim", "links to no operation"),
        ("dim: {", "watts: {", "already has something named watts"),
        ("x-detail: true", "x-detial: true", "x-detial"),
        ("lamp_set\n      summary", "lamp.set\n      summary", "operationId"),
        ("schemas/Degrees", "schemas/Radians", "Radians"),
        ("Degrees: {", "Authorization: {", "more than one schema"),
        ("{type: number}, x-detail", "{type: object}, x-detail", "named component"),
        ("          description: The lamp.\n", "", "lamp.yaml"),
    ],
)
def test_a_faulty_protocol_is_refused_by_name(tmp_path, old, new, complaint):
    document = shutil.copytree(FIXTURE, tmp_path / "protocol") / "lamp.yaml"
    document.write_text(document.read_text("utf-8").replace(old, new), "utf-8")
    run = generator(tmp_path, "--check")
    assert run.exit_code == 1
    assert complaint in run.stderr
    assert "out of date" not in run.stderr
