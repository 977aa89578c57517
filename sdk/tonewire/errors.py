"""The exceptions that operations raise. `TonewireError` catches them all."""

from tonewire_protocol.errors import *  # noqa: F403
