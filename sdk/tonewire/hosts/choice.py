"""Which host a call goes to. A closed DAW is an error, never a reason to use another."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, get_args

from tonewire.system.files import reading, replace_file, writing
from tonewire_protocol.errors import UnreadableFileError
from tonewire_protocol.models.common import HostName

if TYPE_CHECKING:
    from tonewire.hosts.host import Host

HOST_NAMES: tuple[HostName, ...] = get_args(HostName.__value__)


def default_host(home: Path) -> HostName:
    """The DAW that was installed last, or else the offline host."""
    path = _default_file(home)
    if not path.exists():
        return "offline"
    with reading(path):
        text = path.read_text(encoding="utf-8-sig", errors="replace").strip().lower()
    for name in HOST_NAMES:
        if name == text:
            return name
    raise UnreadableFileError(
        f"{path} names no host", next_step="Choose one with `set_default_host`."
    )


def set_default_host(home: Path, name: HostName) -> None:
    path = _default_file(home)
    with writing(path):
        home.mkdir(mode=0o700, parents=True, exist_ok=True)
    replace_file(path, f"{name}\n".encode())


def open_host(home: Path, name: HostName) -> Host:
    from tonewire.hosts.exchange import ExchangeHost

    if name == "offline":
        from tonewire.hosts.offline.link import OfflineLink

        return ExchangeHost(OfflineLink(home))
    if name == "live":
        from tonewire.hosts.http_link import HttpLink
        from tonewire.hosts.paced import PacedHost

        return PacedHost(HttpLink(home, name))
    from tonewire.hosts.file_route.host import FileRoute
    from tonewire.hosts.logged_extension import LoggedExtension

    return FileRoute(LoggedExtension(home), home)


def _default_file(home: Path) -> Path:
    return home / "default-host"
