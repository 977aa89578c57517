"""Turn nodes back into Bitwig's object grammar."""

from __future__ import annotations

from collections.abc import Mapping
from struct import pack

from tonewire.formats.bitwig.decoder import END_OF_LIST, ITEM_BYTES, REFERENCE, WIDE_BIT
from tonewire.formats.bitwig.nodes import (
    FieldValue,
    Float32,
    InnerLink,
    Int16,
    Int32,
    Int64,
    NarrowText,
    Node,
    Packed,
    WideText,
)

_INTEGER_TYPES: Mapping[type, int] = {Int16: 2, Int32: 3, Int64: 4}


def encode_metadata(entries: Mapping[str, FieldValue]) -> bytes:
    encoder = _Encoder()
    encoder.word(4)
    encoder.text("meta")
    for key, value in entries.items():
        encoder.word(1)
        encoder.text(key)
        encoder.value(value)
    encoder.word(0)
    return bytes(encoder.output)


def encode_object(root: Node) -> bytes:
    encoder = _Encoder()
    encoder.object(root)
    return bytes(encoder.output)


class _Encoder:
    """Writes an object where it is first mentioned and its number from then on, as Bitwig does."""

    def __init__(self) -> None:
        self.output = bytearray()
        self.numbers: dict[Node, int] = {}

    def word(self, number: int) -> None:
        self.output += number.to_bytes(4)

    def text(self, text: str) -> None:
        if isinstance(text, NarrowText) or (text.isascii() and not isinstance(text, WideText)):
            self.word(len(text))
            self.output += text.encode("latin-1")
        else:
            units = text.encode("utf-16-be", "surrogatepass")
            self.word(WIDE_BIT | len(units) // 2)
            self.output += units

    def object(self, node: Node) -> None:
        if node in self.numbers:
            self.word(REFERENCE)
            self.word(self.numbers[node])
            return
        self.numbers[node] = len(self.numbers) + 1
        self.word(node.class_id)
        for field_id, value in node.fields.items():
            self.word(field_id)
            self.value(value)
        self.word(0)

    def value(self, value: FieldValue) -> None:
        output = self.output
        if isinstance(value, str):
            output.append(8)
            self.text(value)
        elif isinstance(value, bool):
            output += bytes((5, value))
        elif isinstance(value, int):
            type_code = _INTEGER_TYPES.get(type(value)) or _narrowest_type(value)
            output.append(type_code)
            output += value.to_bytes(1 << type_code - 1, signed=True)
        elif isinstance(value, float):
            output += pack(">Bf", 6, value) if isinstance(value, Float32) else pack(">Bd", 7, value)
        elif isinstance(value, Node):
            if value in self.numbers:
                output += pack(">BI", 0x0B, self.numbers[value])
            else:
                output.append(9)
                self.object(value)
        elif value is None:
            output.append(0x0A)
        elif isinstance(value, list):
            output.append(0x12)
            for item in value:
                self.object(item)
            self.word(END_OF_LIST)
        elif isinstance(value, Packed):
            output.append(value.type_code)
            if value.type_code in ITEM_BYTES:
                self.word(len(value.content) // ITEM_BYTES[value.type_code])
            output += value.content
        elif isinstance(value, dict):
            output.append(0x14)
            for key, item in value.items():
                output.append(1)
                self.text(key)
                self.object(item)
            output.append(0)
        elif isinstance(value, InnerLink):
            output.append(0x1A)
            self.object(value.owner)
            self.text(value.path)
        elif isinstance(value, bytes):
            output += pack(">BI", 0x0D, len(value)) + value
        else:
            output += pack(">BI", 0x19, len(value))
            for text in value:
                self.text(text)


def _narrowest_type(number: int) -> int:
    return 1 if -0x80 <= number < 0x80 else 2 if -0x8000 <= number < 0x8000 else 3
