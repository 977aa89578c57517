"""The Remote Script for Ableton Live, and the User Library that it goes into."""

import hashlib
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path
from xml.etree import ElementTree

from tonewire.hosts.setup.extension import Extension, documents_folder

SCRIPT_NAME = "Tonewire"
_SCRIPTS = "Remote Scripts"
_HOSTS = Path(__file__).parents[1]
_SHARED_WITH_THE_OFFLINE_HOST = ("kernel.py", "loopback.py")


def extension() -> Extension:
    sources = [*_script_folder().glob("*.py"), *map(_HOSTS.joinpath, _SHARED_WITH_THE_OFFLINE_HOST)]
    contents = {path.name: path.read_bytes() for path in sorted(sources, key=lambda p: p.name)}
    digest = hashlib.sha256(b"\0".join(contents.values())).hexdigest()
    script_version = f"{version('tonewire')}+{digest[:12]}"
    contents["version.txt"] = f"{script_version}\n".encode()
    return Extension(
        daw="live",
        title="Ableton Live",
        version=script_version,
        usual_folder=user_library() / _SCRIPTS,
        name=SCRIPT_NAME,
        files={f"{SCRIPT_NAME}/{name}": content for name, content in contents.items()},
        process_pattern=r"Ableton Live \d|Live$",
        enabling_steps=(
            "Restart Live, which must be 12.1 or later.",
            "In Settings, on the MIDI page, choose Tonewire as a Control Surface. Leave its input "
            "and output at None.",
        ),
        reloading_steps=("Restart Live.",),
        required_folder_name=_SCRIPTS,
        home_file=f"{SCRIPT_NAME}/home.txt",
        runs_here=sys.platform in ("darwin", "win32"),
    )


def user_library() -> Path:
    """Where the newest Live says that its User Library is, or else where Live puts a new one."""
    if sys.platform == "win32":
        roaming = Path(os.environ.get("APPDATA") or Path.home() / "AppData" / "Roaming")
        settings = (roaming / "Ableton").glob("Live */Preferences/Library.cfg")
        usual = documents_folder()
    else:
        settings = (Path.home() / "Library/Preferences/Ableton").glob("Live */Library.cfg")
        usual = Path.home() / "Music"
    recorded = map(_recorded_library, sorted(settings, key=_release, reverse=True))
    return next(filter(None, recorded), usual / "Ableton" / "User Library")


def _script_folder() -> Path:
    """A wheel has the script among its data; a checkout has it beside `sdk`."""
    packaged = _HOSTS / "data" / "remote_script"
    return packaged if packaged.is_dir() else _HOSTS.parents[2] / "extension/live/remote_script"


def _release(settings: Path) -> tuple[int, ...]:
    folder = next(each for each in settings.parents if each.name.startswith("Live "))
    return tuple(map(int, re.findall(r"[0-9]+", folder.name)))


def _recorded_library(settings: Path) -> Path | None:
    try:
        project = ElementTree.parse(settings).find(".//UserLibrary/LibraryProject")
    except (OSError, ElementTree.ParseError):
        return None
    values = {each.tag: each.get("Value") for each in (() if project is None else project)}
    parent = values.get("ProjectPath")
    return Path(parent, values.get("ProjectName") or "User Library") if parent else None
