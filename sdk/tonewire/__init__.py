"""Make electronic music with Bitwig Studio and Ableton Live. Start with `Client`."""

from tonewire import errors, models
from tonewire.client import Client
from tonewire.errors import TonewireError
from tonewire.music.amounts import by, ramp

__version__ = "0.1.0"
__all__ = ["Client", "TonewireError", "by", "errors", "models", "ramp"]
