"""The manual's examples run, and its links and operation names are real."""

import re
import subprocess
import sys

import pytest

from tests.support import REPOSITORY
from tonewire import Client, models
from tonewire.dispatch.descriptors import tool_descriptors

PAGES = [*sorted(REPOSITORY.glob("*.md")), *sorted(REPOSITORY.glob("docs/**/*.md"))]


def examples(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.S | re.M)


def named(page):
    return page.relative_to(REPOSITORY).as_posix()


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python")], ids=named)
def test_python_examples_run(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scope = {"__name__": "__main__"}
    try:
        for example in examples(page, "python"):
            exec(compile(example, named(page), "exec"), scope)
    finally:
        for value in scope.values():
            if isinstance(value, Client):
                value.close()


@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "py")], ids=named)
def test_examples_that_need_a_daw_call_methods_that_exist(page):
    for example in examples(page, "py"):
        compile(example, named(page), "exec")
        for noun, verb in re.findall(r"\bclient\.(\w+)\.(\w+)\(", example):
            assert callable(getattr(getattr(Client(), noun), verb))


def test_the_examples_pass_mypy(tmp_path):
    for page in PAGES:
        if code := "\n".join(examples(page, "(?:python|py)")):
            (tmp_path / f"page_{page.stem.replace('-', '_')}.py").write_text(code, "utf-8")
    command = [sys.executable, "-m", "mypy", "--disable-error-code", "import-untyped", "."]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert report.returncode == 0, report.stdout


def test_links_lead_to_files_and_headings():
    broken = []
    for page in PAGES:
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / (target or page.name)
            if not path.exists() or (anchor and anchor not in anchors(path)):
                broken.append((named(page), target, anchor))
    assert broken == []


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text("utf-8"), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_operations_that_the_manual_names_exist():
    kinds = (getattr(models, name) for name in dir(models))
    known = {
        *tool_descriptors(),
        *(name for kind in kinds for name in getattr(kind, "model_fields", ())),
    }
    mentioned = {
        name for page in PAGES for name in re.findall(r"`(grid_[a-z_]+)`", page.read_text("utf-8"))
    }
    assert mentioned - known == set()


def test_ci_runs_the_readmes_commands():
    commands = examples(REPOSITORY / "README.md", "sh")[:2]
    script = (REPOSITORY / ".ci/run").read_text("utf-8")
    assert [command.strip() in script for command in commands] == [True, True]
