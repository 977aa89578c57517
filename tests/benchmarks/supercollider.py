"""Just enough of SuperCollider's file formats to have scsynth render a score."""

import struct
from dataclasses import dataclass

CONTROLS = ("freq", "amp", "hold")
KR, AR = 1, 2
_ADD, _MULTIPLY = 0, 2


@dataclass(frozen=True, eq=False)
class UGen:
    name: str
    rate: int
    inputs: tuple = ()
    special: int = 0
    outputs: int = 1

    def _operator(self, special, other):
        return UGen(
            "BinaryOpUGen", max(self.rate, getattr(other, "rate", 0)), (self, other), special
        )

    def __add__(self, other):
        return self._operator(_ADD, other)

    def __mul__(self, other):
        return self._operator(_MULTIPLY, other)


def ar(name, *inputs):
    return UGen(name, AR, inputs)


def control(name):
    return UGen("Control", KR, special=CONTROLS.index(name))


def envelope(*segments, frees=False):
    """At control rate, from zero, through (level, seconds, curve) segments."""
    shape = [value for level, seconds, curve in segments for value in (level, seconds, 5, curve)]
    return UGen("EnvGen", KR, (1, 1, 0, 1, 2 * frees, 0, len(segments), -99, -99, *shape))


def exp2(x):
    return UGen("BinaryOpUGen", KR, (2, x), 25)


def softclip(x):
    return UGen("UnaryOpUGen", AR, (x,), 43)


def _text(text):
    return bytes([len(text)]) + text.encode()


def synthdef(name, left, right):
    constants, order = {}, {}

    def place(unit):
        if not isinstance(unit, UGen):
            return -1, constants.setdefault(float(unit), len(constants))
        if unit not in order:
            wires = [place(source) for source in unit.inputs]
            order[unit] = len(order), wires
        return order[unit][0], 0

    place(UGen("Out", AR, (0, left, right), outputs=0))
    body = _text(name) + struct.pack(f">i{len(constants)}f", len(constants), *constants)
    body += struct.pack(f">i{len(CONTROLS)}fii", len(CONTROLS), *[0] * len(CONTROLS), 0, len(order))
    for unit, (_, wires) in order.items():
        body += _text(unit.name) + struct.pack(
            ">biih", unit.rate, len(wires), unit.outputs, unit.special
        )
        body += b"".join(struct.pack(">ii", *wire) for wire in wires) + bytes(
            [unit.rate] * unit.outputs
        )
    return b"SCgf" + struct.pack(">ih", 2, 1) + body + bytes(2)


def _padded(content):
    return content + bytes(-len(content) % 4)


def bundle(seconds, address, *arguments):
    tags, values = ",", b""
    for argument in arguments:
        if isinstance(argument, str):
            tags, values = tags + "s", values + _padded(argument.encode() + b"\0")
        elif isinstance(argument, bytes):
            tags, values = tags + "b", values + struct.pack(">i", len(argument)) + _padded(argument)
        else:
            tag = "i" if isinstance(argument, int) else "f"
            tags, values = tags + tag, values + struct.pack(f">{tag}", argument)
    message = _padded(address.encode() + b"\0") + _padded(tags.encode() + b"\0") + values
    content = b"#bundle\0" + struct.pack(">Qi", round(seconds * 2**32), len(message)) + message
    return struct.pack(">i", len(content)) + content


def write_score(path, synthdefs, notes, seconds):
    """`notes` holds a start, a synthdef's name and the values of `CONTROLS`."""
    bundles = [bundle(0, "/d_recv", definition) for definition in synthdefs]
    for start, name, *values in sorted(notes):
        settings = [item for pair in enumerate(values) for item in pair]
        bundles.append(bundle(start, "/s_new", name, -1, 0, 0, *settings))
    path.write_bytes(b"".join([*bundles, bundle(seconds, "/c_set", 0, 0.0)]))


def command(score_path, wav_path):
    return "scsynth", "-o", 2, "-n", 4096, "-N", score_path, "_", wav_path, 48_000, "WAV", "float"
