"""The arguments and results of every operation. Each is imported on first use."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire_protocol.models import *  # noqa: F403
else:
    from tonewire_protocol.models import __all__, __dir__, __getattr__  # noqa: F401
