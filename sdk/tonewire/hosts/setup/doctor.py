"""Telling apart the reasons why a DAW does not answer."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.http_link import HttpLink
from tonewire.hosts.kernel import PROTOCOL
from tonewire.hosts.loopback import discovery_path
from tonewire.hosts.setup.extension import Extension
from tonewire.hosts.setup.install import installed_files
from tonewire.hosts.setup.processes import is_running
from tonewire.system.files import DEFAULT_HOME
from tonewire_protocol.errors import HostUnavailableError
from tonewire_protocol.models.host import Discovery, Handshake
from tonewire_protocol.models.setup import DawDiagnosis, DawStatus

TURN_BUDGET_MS = 2000


def diagnose(extension: Extension, folder: Path, home: Path) -> DawDiagnosis:
    handshake, has_turns = _ask(extension, home)
    status, message, steps = _verdict(extension, folder, home, handshake, has_turns)
    return DawDiagnosis(
        daw=extension.daw,
        status=status,
        message=message,
        next_steps=list(steps),
        path=folder / extension.name,
        version=extension.version,
        running_version=handshake.extension_version if handshake else None,
        daw_version=handshake.host_version if handshake else None,
    )


def _verdict(
    extension: Extension, folder: Path, home: Path, handshake: Handshake | None, has_turns: bool
) -> tuple[DawStatus, str, Sequence[str]]:
    title, install = extension.title, f"Run `tonewire install {extension.daw}`"
    if handshake and handshake.extension_version == extension.version:
        if has_turns:
            return "ready", f"Tonewire answers in {title} {handshake.host_version}.", []
        busy = f"Tonewire runs in {title}, which is busy or has hung."
        return "not_answering", busy, [f"Close any dialog in {title}, or restart it."]

    present = installed_files(extension, folder)
    elsewhere = f"If {title} keeps its extensions in another folder, add `--folder FOLDER`."
    if not present and not handshake:
        return "not_installed", f"There is no extension in {folder}.", [f"{install}.", elsewhere]
    if present != extension.files_for(home):
        other = "The installed extension is not this Tonewire's, or was for another home."
        return "outdated", other, [f"{install}."]
    if not handshake and not is_running(extension.process_pattern):
        return "not_running", f"{title} is not running.", [f"Start {title}."]
    if handshake or _speaks_another_protocol(extension, home):
        older = f"{title} still runs another version than the one that is installed."
        return (
            "outdated",
            older,
            [*extension.reloading_steps, f"{install} if it stays so.", elsewhere],
        )
    if (
        home != DEFAULT_HOME.expanduser()
        and discovery_path(DEFAULT_HOME.expanduser(), extension.daw).exists()
    ):
        unshared = f"{title} does not know that TONEWIRE_HOME is {home}."
        return "not_enabled", unshared, [f"Start {title} with that variable set, or unset it here."]
    return "not_enabled", f"{title} runs, but has not started Tonewire.", extension.enabling_steps


def _ask(extension: Extension, home: Path) -> tuple[Handshake | None, bool]:
    """The extension's handshake, and whether the DAW's own thread answers too."""
    handshake = None
    with closing(ExchangeHost(HttpLink(home, extension.daw), budget_ms=TURN_BUDGET_MS)) as host:
        try:
            handshake = host.handshake()
            host.read([])
        except HostUnavailableError:
            return handshake, False
    return handshake, True


def _speaks_another_protocol(extension: Extension, home: Path) -> bool:
    try:
        found = Discovery.model_validate_json(discovery_path(home, extension.daw).read_bytes())
    except (OSError, ValueError):
        return False
    return found.protocol != PROTOCOL
