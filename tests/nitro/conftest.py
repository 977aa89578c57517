import sys

import pytest

from tests.nitro.installation import IMAGE, KEY, install_parser, recording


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
    return recording(shared)


@pytest.fixture
def image(shared, monkeypatch):
    path = shared / IMAGE
    monkeypatch.setenv("BITWIG_NITRO_IMAGE", str(path))
    return path


@pytest.fixture
def parser(shared, tmp_path_factory, monkeypatch):
    """Install a stand-in for the parser, without importing it. Gives its folder."""
    folder = install_parser(tmp_path_factory.mktemp("site"), shared)
    monkeypatch.syspath_prepend(folder)
    del sys.modules["bitwig_nitro"]
    yield folder
    sys.modules["bitwig_nitro"] = None


@pytest.fixture
def key(monkeypatch):
    monkeypatch.setenv("BITWIG_NITRO_IMAGE_KEY", KEY)
    return KEY
