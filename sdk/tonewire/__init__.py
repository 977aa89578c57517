"""Make electronic music with Bitwig Studio and Ableton Live. Start with `Client`."""

from typing import TYPE_CHECKING

from tonewire import errors, models
from tonewire.client import Client
from tonewire.errors import TonewireError
from tonewire.music.amounts import by, ramp

if TYPE_CHECKING:
    from tonewire_protocol.arrays import Audio
else:

    def __getattr__(name):
        # Its module imports pydantic, which `import tonewire` does not wait for.
        if name != "Audio":
            raise AttributeError(f"module 'tonewire' has no attribute {name!r}")
        from tonewire_protocol.arrays import Audio

        return Audio


__version__ = "0.1.0"
__all__ = ["Audio", "Client", "TonewireError", "by", "errors", "models", "ramp"]
