"""The effects that a chain can hold, each as a `Processor`."""

from collections.abc import Mapping
from typing import Any

from tonewire.render.effects.ambience import Delay, Reverb
from tonewire.render.effects.colour import Bitcrush, Saturation, Tape
from tonewire.render.effects.dynamics import Compressor, Limiter
from tonewire.render.effects.filters import Eq, Filter
from tonewire.render.effects.fx_grid import FxGrid
from tonewire.render.effects.motion import Chorus, Phaser, Width
from tonewire.render.effects.processor import Processor

PROCESSORS: Mapping[str, type[Processor[Any]]] = {
    "eq": Eq,
    "filter": Filter,
    "compressor": Compressor,
    "saturation": Saturation,
    "chorus": Chorus,
    "phaser": Phaser,
    "width": Width,
    "bitcrush": Bitcrush,
    "tape": Tape,
    "delay": Delay,
    "reverb": Reverb,
    "limiter": Limiter,
    "grid": FxGrid,
}
