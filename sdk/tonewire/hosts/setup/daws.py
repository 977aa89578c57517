"""Every DAW that has an extension."""

from collections.abc import Callable

from tonewire.hosts.setup import bitwig, live
from tonewire.hosts.setup.extension import Extension
from tonewire_protocol.models.setup import DawName

EXTENSIONS: dict[DawName, Callable[[], Extension]] = {
    "bitwig": bitwig.extension,
    "live": live.extension,
}
