"""Which speaker each channel feeds, and how much it counts towards loudness."""

from __future__ import annotations

from collections.abc import Sequence

_WAVE_ORDERS = {
    1: "M",
    2: "L R",
    3: "L R C",
    4: "L R Ls Rs",
    5: "L R C Ls Rs",
    6: "L R C LFE Ls Rs",
    7: "L R C LFE Cb Ls Rs",
    8: "L R C LFE Lb Rb Ls Rs",
}
_OGG_ORDERS = _WAVE_ORDERS | {
    3: "L C R",
    5: "L C R Ls Rs",
    6: "L C R Ls Rs LFE",
    7: "L C R Ls Rs Cb LFE",
    8: "L C R Ls Rs Lb Rb LFE",
}
_MASK_BITS = ("L", "R", "C", "LFE", "Lb", "Rb", "Lc", "Rc", "Cb", "Ls", "Rs")
_WEIGHTS = {"LFE": 0.0, "Ls": 1.41, "Rs": 1.41}


def speakers(channels: int, container: str = "WAV", mask: int = 0) -> tuple[str, ...]:
    """Follow a WAV channel mask where there is one, and the container's usual order otherwise."""
    if channels > 2 and mask.bit_count() >= channels:
        named = [name for bit, name in enumerate(_MASK_BITS) if mask >> bit & 1]
        if "Ls" not in named:
            # With no side pair, the back pair are the surrounds.
            named = [{"Lb": "Ls", "Rb": "Rs"}.get(name, name) for name in named]
    else:
        named = (_OGG_ORDERS if container == "OGG" else _WAVE_ORDERS).get(channels, "").split()
    return (*named[:channels], *(str(index + 1) for index in range(len(named), channels)))


def loudness_weights(layout: Sequence[str]) -> list[float]:
    return [_WEIGHTS.get(speaker, 1.0) for speaker in layout]


def front_pair(layout: Sequence[str]) -> tuple[int, int]:
    """The channels that mid and side are taken from; the same one twice for mono."""
    if "L" in layout and "R" in layout:
        return layout.index("L"), layout.index("R")
    return 0, min(1, len(layout) - 1)
