"""The packaged extension against its sources and against Bitwig's API."""

import hashlib
import re
import subprocess
import zipfile

import pytest

from tests import support
from tests.bitwig import class_files, controller_api
from tests.bitwig.stand_in import EXTENSION, QUICK_JVM, javac, whole_api_classes
from tonewire.hosts.setup import bitwig

REBUILD = "Run `java extension/bitwig/Build.java` and commit the archive."


def classes_in(archive_path):
    with zipfile.ZipFile(archive_path) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.endswith(".class")}


def faults(api, classes):
    """Every reference that Bitwig's API lacks, has with another descriptor, or has deprecated."""
    found, checked = set(), set()
    for data in classes:
        types, members = class_files.references(data)
        found |= {name for name in types if name not in api or is_suspect(api[name])}
        for owner, name, descriptor in members:
            declared = [
                member
                for entry in controller_api.ancestry(api, owner)
                for member in declarations(entry)
                if (member["name"], member["descriptor"]) == (name, descriptor)
            ]
            if not declared or is_suspect(declared[0]):
                found.add(f"{owner}.{name}{descriptor}")
        checked |= members
    return found, checked


def declarations(entry):
    own = f"L{entry['name'].replace('.', '/')};"
    implied = [{"name": name, "descriptor": own} for name in entry.get("enum_constants", ())]
    if implied:
        implied += [
            {"name": "valueOf", "descriptor": f"(Ljava/lang/String;){own}"},
            {"name": "name", "descriptor": "()Ljava/lang/String;"},
        ]
    return [*entry.get("constructors", ()), *entry["methods"], *implied]


def is_suspect(entry):
    return any(entry.get(mark) for mark in ("deprecated", "beta", "inferred"))


def build(output, *options):
    command = [support.require_tool("java"), *QUICK_JVM, "extension/bitwig/Build.java"]
    run = subprocess.run(
        [*command, "--out", output, *options],
        cwd=support.REPOSITORY,
        capture_output=True,
        text=True,
    )
    assert run.returncode == 0, run.stderr
    return output


def test_it_was_built_from_these_sources():
    folders = [support.REPOSITORY / each for each in ("extension/bitwig/src", "generated/java")]
    sources = {
        path.relative_to(support.REPOSITORY).as_posix(): path.read_bytes()
        for folder in folders
        for path in folder.rglob("*.java")
    }
    for name in sources:
        if name.startswith("generated"):
            sources[name] = re.sub(rb"(?ms)^ */\*\*.*?\*/\n", b"", sources[name])
    digest = hashlib.sha256(b"".join(name.encode() + sources[name] for name in sorted(sources)))
    assert bitwig.extension().version.endswith(f"+{digest.hexdigest()[:12]}"), REBUILD


@pytest.mark.parametrize("against", ["our declarations", "the whole API"])
def test_the_build_gives_the_same_bytes(tmp_path, against):
    compiler = subprocess.run(
        [support.require_tool("javac"), "-version"], capture_output=True, text=True
    )
    if not compiler.stdout.startswith("javac 17"):
        support.missing("JDK 17, which built the committed archive,")
    options = ["--api-jar", whole_api_classes()] if against == "the whole API" else []
    is_same = build(tmp_path / "built", *options).read_bytes() == EXTENSION.read_bytes()
    assert is_same, REBUILD


def test_it_holds_only_our_own_java_17_classes():
    classes = classes_in(EXTENSION)
    assert {name.split("/")[0] for name in classes} == {"tonewire"}
    assert {data[6:8] for data in classes.values()} == {(61).to_bytes(2)}


def test_every_reference_to_bitwig_is_declared_there_and_not_deprecated(shared):
    found, checked = faults(controller_api.load(shared), classes_in(EXTENSION).values())
    assert found == set()
    assert len(checked) > 200


def test_that_check_finds_a_wrong_descriptor_and_a_deprecated_call(shared, tmp_path):
    sources = {
        "Track": "package com.bitwig.extension.controller.api; public interface Track {"
        " int position(); SettableBooleanValue getArm(); SettableBooleanValue arm(); }",
        "Careless": "class Careless { void use(com.bitwig.extension.controller.api.Track track) {"
        " track.position(); track.getArm(); track.arm(); } }",
    }
    for name, text in sources.items():
        (tmp_path / f"{name}.java").write_text(text)
    javac(list(tmp_path.glob("*.java")), tmp_path, "-cp", whole_api_classes())
    found, _ = faults(controller_api.load(shared), [(tmp_path / "Careless.class").read_bytes()])
    assert {each.split("(")[0].rsplit(".", 1)[1] for each in found} == {"position", "getArm"}
