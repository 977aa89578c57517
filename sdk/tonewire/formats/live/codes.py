"""How Live's files store colours, meters and silence."""

import math

_PALETTE = """
    ff94a6 ffa529 cc9927 f7f47c bffb00 1aff2f 25ffa8 5cffe8 8bc5ff 5480e4 92a7ff d86ce4 e553a0 ffffff
    ff3636 f66c03 99724b fff034 87ff67 3dc300 00bfaf 19e9ff 10a4ee 007dc0 886ce4 b677c6 ff39d4 d0d0d0
    e2675a ffa374 d3ad71 edffae d2e498 bad074 9bc48d d4fde1 cdf1f8 b9c1e3 cdbbe4 ae98e5 e5dce1 a9a9a9
    c6928b b78256 99836a bfba69 a6be00 7db04d 88c2ba 9bb3c4 85a5c2 8393cc a595b5 bf9fbe bc7196 7b7b7b
    af3333 a95131 724f41 dbc300 85961f 539f31 0a9c8e 236384 1a2f96 2f52a2 624bad a34bad cc2e6e 3c3c3c
"""  # noqa: E501 - the rows of Live's colour chooser
COLOURS = tuple(f"#{code}" for code in _PALETTE.split())
"""By the index in a `Color` element."""

SILENT_GAIN = 0.0003162277571
"""The foot of a fader or send, which Live shows as -inf."""
BEFORE_ALL_BEATS = -63072000
"""The time of the event that opens every envelope."""

_NUMERATORS = 99
_OTHER_SCALE_NAMES = {"blues": "Minor Blues", "double_harmonic": "Bhairav"}


def meter_code(numerator: int, denominator: int) -> int:
    return numerator - 1 + _NUMERATORS * (denominator.bit_length() - 1)


def meter_of(code: int) -> tuple[int, int]:
    if not 0 <= code <= meter_code(_NUMERATORS, 16):
        raise ValueError(f"{code} is no time signature")
    halvings, numerator = divmod(code, _NUMERATORS)
    return numerator + 1, 1 << halvings


def colour_index(colour: str) -> int:
    """The nearest of Live's."""
    wanted = bytes.fromhex(colour[1:])
    distances = [math.dist(wanted, bytes.fromhex(each[1:])) for each in COLOURS]
    return distances.index(min(distances))


def scale_name(scale_id: str) -> str:
    return _OTHER_SCALE_NAMES.get(scale_id) or scale_id.replace("_", " ").title()
