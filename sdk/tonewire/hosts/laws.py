"""How a control's position, from 0 to 1, maps to its value. The faders' laws are Bitwig's."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from tonewire_protocol.models.host_clips import AutomationScale


class Law(NamedTuple):
    """An `AutomationScale`."""

    minimum: float
    maximum: float
    exponent: float
    unit: str

    @classmethod
    def linear(cls, minimum: float, maximum: float) -> Law:
        """That of a Grid's parameter."""
        return cls(float(minimum), float(maximum), 1.0, "native")

    @classmethod
    def of(cls, scale: AutomationScale) -> Law:
        return cls(**dict(scale))

    def native(self, normalized: float) -> float:
        return self.minimum + (self.maximum - self.minimum) * math.pow(normalized, self.exponent)

    def normalized(self, native: float) -> float:
        return math.pow((native - self.minimum) / (self.maximum - self.minimum), 1 / self.exponent)


GAIN = Law(0.0, 2.0, 3.0, "amplitude")
SEND = Law(0.0, 1.0, 3.0, "amplitude")
DUCK = Law(0.0, 24.0, 1.0, "native")
PAN = Law(-1.0, 1.0, 1.0, "pan")
