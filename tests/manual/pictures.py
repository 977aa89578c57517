"""`python -m tests.manual.pictures` draws the manual's pictures again, from its own commands."""

import base64
import contextlib
import io
import json
import os
import tempfile
from pathlib import Path

from PIL import Image

from tests.manual.reader import commands, examples, type_in, write_own_files
from tests.songs.browser import chromium
from tests.support import REPOSITORY

DOCS = REPOSITORY / "docs"
WIDTH_PIXELS = 1100


def keep(name, source):
    picture = Image.open(source).convert("RGB")
    picture.thumbnail((WIDTH_PIXELS, 2 * WIDTH_PIXELS), Image.Resampling.LANCZOS)
    few_colours = picture.quantize(256, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    few_colours.save(DOCS / "pictures" / f"{name}.png", optimize=True)


def result(line):
    return json.loads(type_in(f"{line} --json"))


def overview(line):
    type_in(f"{line} --out drawn")
    return max(Path("drawn").glob("*/overview.png"), key=lambda path: path.stat().st_mtime)


def screenshot(browser, page):
    browser.open(Path(page), width=WIDTH_PIXELS, height=900)
    browser.until("document.querySelector('#play').innerText == 'Play'")
    browser.click("#timeline", 0.4)
    height = browser.value("document.body.getBoundingClientRect().bottom")
    clip = {"x": 0, "y": 0, "width": WIDTH_PIXELS, "height": height, "scale": 1}
    shot = browser.send("Page.captureScreenshot", clip=clip, captureBeyondViewport=True)
    return io.BytesIO(base64.b64decode(shot["data"]))


def draw_all():
    write_own_files(Path.cwd())
    first_command = examples(REPOSITORY / "README.md", "sh")[0].strip()
    keep("overview", overview(first_command.rpartition(".venv/bin/")[2]))
    keep("loop", overview(commands(DOCS / "loops.md")[0]))
    keep("patch", result("tonewire patch draw acid_saw")["png_path"])

    type_in(commands(DOCS / "tutorial.md")[0])
    type_in("tonewire analyze night-bus/preview.wav --picture mix.png")
    keep("analysis", "mix.png")
    takes = next(line for line in commands(DOCS / "listening.md") if "--count" in line)
    with chromium(Path("profile").resolve()) as browser:
        keep("page", screenshot(browser, result("tonewire play last")["page"]))
        keep("takes", screenshot(browser, result(takes)["page"]))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as desk, contextlib.chdir(desk):
        os.environ["TONEWIRE_HOME"] = str(Path(desk, "home"))
        draw_all()
