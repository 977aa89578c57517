"""The manual's examples run, and its links, pictures and names are real."""

import re
import shutil
import subprocess
import sys

import pytest
from PIL import Image

from tests.bitwig.stand_in import StandIn as Bitwig
from tests.live.stand_in import StandIn as Live
from tests.manual.reader import commands, examples, make_first_song, type_in, write_own_files
from tests.support import REPOSITORY
from tonewire import Client, models
from tonewire.dispatch.descriptors import tool_descriptors

PAGES = [*sorted(REPOSITORY.glob("*.md")), *sorted(REPOSITORY.glob("docs/**/*.md"))]


def named(page):
    return page.relative_to(REPOSITORY).as_posix()


@pytest.fixture(scope="module")
def own_files(tmp_path_factory):
    folder = tmp_path_factory.mktemp("own")
    write_own_files(folder)
    return folder


@pytest.fixture
def _at_the_desk(own_files, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(own_files, tmp_path / "desk"))
    monkeypatch.setenv("HOME", str(tmp_path))


@pytest.mark.usefixtures("_at_the_desk")
@pytest.mark.parametrize("page", [page for page in PAGES if commands(page)], ids=named)
def test_commands_run_in_order(page, home, tmp_path, request):
    if page.stem != "tutorial":
        make_first_song()
    for line in commands(page):
        if line == "tonewire install live":
            # Live has no usual folder on Linux.
            type_in(f"{line} --folder 'User Library'")
            request.addfinalizer((live := Live(home, library=tmp_path / "desk/User Library")).close)
            live.do("live.start()").do("song.tracks[0].delete_device(0)")
            continue
        type_in(line)
        if line == "tonewire install bitwig":
            request.addfinalizer((bitwig := Bitwig(home)).close)
            bitwig.start()


@pytest.mark.usefixtures("_at_the_desk")
@pytest.mark.parametrize("page", [page for page in PAGES if examples(page, "python")], ids=named)
def test_python_examples_run(page):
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


def test_every_phrase_in_the_table_of_briefs_is_understood(client):
    table = (REPOSITORY / "docs/briefs.md").read_text("utf-8").partition("## ")[0]
    rows = re.findall(r"^\| (.*?) \| (`.*) \|$", table, re.M)
    assert len(rows) > 10
    for subject, cell in rows:
        for phrase in re.findall(r"`([^`]+)`", cell):
            brief = phrase if "Style" in subject else f"trance, {phrase}"
            assert client.song.plan(brief).unresolved_requests == [], brief


def test_every_picture_is_shown_and_small():
    text = "".join(page.read_text("utf-8") for page in PAGES)
    shown = set(re.findall(r"!\[[^]]+\]\((?:docs/)?pictures/([^)]+)\)", text))
    pictures = list(REPOSITORY.glob("docs/pictures/*"))
    assert shown == {path.name for path in pictures} != set()
    for path in pictures:
        with Image.open(path) as picture:
            picture.verify()
        assert path.stat().st_size < 250_000, path


def test_the_index_leads_to_every_page():
    index = (REPOSITORY / "docs/README.md").read_text("utf-8")
    pages = {page.name for page in REPOSITORY.glob("docs/*.md")} - {"README.md"}
    assert pages - set(re.findall(r"\]\(([^)#]+)", index)) == set()


def test_the_manual_stays_short():
    texts = [page.read_text("utf-8") for page in PAGES]
    assert sum(len(text.split()) for text in texts if not text.startswith("<!-- Gen")) < 20_000


def test_pages_that_the_code_names_exist():
    sources = [
        path
        for folder in ("sdk", "protocol", "extension")
        for path in (REPOSITORY / folder).rglob("*")
        if path.suffix in (".py", ".toml", ".yaml", ".java")
    ]
    pattern = r"\bdocs/[\w/-]+\.md"
    names = {name for path in sources for name in re.findall(pattern, path.read_text("utf-8"))}
    assert {name for name in names if not (REPOSITORY / name).exists()} == set()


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
    first_two = examples(REPOSITORY / "README.md", "sh")[:2]
    script = (REPOSITORY / ".ci/run").read_text("utf-8")
    assert [command.strip() in script for command in first_two] == [True, True]
