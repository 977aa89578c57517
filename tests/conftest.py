import os
import signal
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests import support
from tonewire import Client

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")
# A shell starts a background job with Ctrl-C ignored, and some tests send one.
signal.signal(signal.SIGINT, signal.default_int_handler)


@pytest.fixture(scope="session", autouse=True)
def _never_the_real_home(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TONEWIRE_HOME", str(tmp_path_factory.mktemp("home")))
        cache = os.environ.get("XDG_CACHE_HOME") or str(Path.home() / ".cache")
        patch.setenv("XDG_CACHE_HOME", cache)
        patch.setenv("HOME", str(tmp_path_factory.mktemp("user")))
        if os.name == "nt":
            _follow_the_home_variable(patch)
        yield


def _follow_the_home_variable(patch):
    """Tests move the user's folders by setting HOME. Windows would still use the real ones."""
    patch.setenv("APPDATA", os.environ["HOME"])
    patch.setattr(Path, "home", lambda: Path(os.environ["HOME"]))
    patch.setattr("winreg.ExpandEnvironmentStrings", lambda _: str(Path.home() / "Documents"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """A fresh TONEWIRE_HOME, which the client, the command line and the agent of a test share."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("TONEWIRE_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def shared():
    return support.require_shared()


@pytest.fixture
def client(home):
    with Client() as client:
        yield client


@pytest.fixture
def cli(home):
    return support.run_cli


@pytest.fixture
def agent(home):
    with support.connect_agent() as agent:
        yield agent


@pytest.fixture(params=["sdk", "cli", "mcp"])
def face(request, home):
    """`face.call(name, **arguments)` gives the JSON result or raises the typed error."""
    if request.param == "sdk":
        return support.SdkFace(request.getfixturevalue("client"))
    return support.CliFace() if request.param == "cli" else request.getfixturevalue("agent")
