import json
import sys
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def _nothing_configured(tmp_path, monkeypatch):
    """`./keys.json` and the home folder are on the key's search path."""
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "user"))
    for name in ("IMAGE", "LIBRARY", "IMAGE_KEY", "KEYS", "CONFIG"):
        monkeypatch.delenv(f"BITWIG_NITRO_{name}", raising=False)
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setitem(sys.modules, "bitwig_nitro", None)


@pytest.fixture
def recorded(shared):
    """What the real parser made of each module in the image."""
    return json.loads((shared / "reference/nitro/expected.json").read_bytes())


@pytest.fixture
def image(shared, monkeypatch):
    path = shared / "reference/nitro/nitro-image.zip"
    monkeypatch.setenv("BITWIG_NITRO_IMAGE", str(path))
    return path


@pytest.fixture
def parser(recorded, tmp_path_factory, monkeypatch):
    """Install a stand-in for the parser, without importing it. Gives its folder."""
    folder = tmp_path_factory.mktemp("site")
    (folder / "bitwig_nitro.py").write_bytes(Path(__file__).with_name("double.py").read_bytes())
    (folder / "recorded.json").write_text(json.dumps(recorded["modules"]))
    (folder / "bitwig_nitro_tools.dist-info").mkdir()
    (folder / "bitwig_nitro_tools.dist-info/METADATA").write_text(
        "Name: bitwig-nitro-tools\nVersion: 0.2.0\n"
    )
    monkeypatch.syspath_prepend(folder)
    del sys.modules["bitwig_nitro"]
    yield folder
    sys.modules["bitwig_nitro"] = None


@pytest.fixture
def key(monkeypatch):
    text = bytes(range(99)).hex()
    monkeypatch.setenv("BITWIG_NITRO_IMAGE_KEY", text)
    return text
