"""Turn the bytes of Bitwig's object grammar into nodes. All numbers are big-endian."""

from __future__ import annotations

from struct import Struct
from struct import error as StructError

from tonewire.formats.bitwig.nodes import (
    COLOUR_TYPE,
    DOUBLES_TYPE,
    FLOATS_TYPE,
    INTEGERS_TYPE,
    UUID_TYPE,
    FieldValue,
    Float32,
    InnerLink,
    Int16,
    Int32,
    Int64,
    MalformedError,
    NarrowText,
    Node,
    Packed,
    WideText,
)

MAX_DEPTH = 256
"""The deepest real file at hand nests 31 objects."""
MAX_OBJECTS = 1_000_000
"""A real project holds about 11,000 objects in each megabyte. References count too."""
MAX_FIELDS = 1024

REFERENCE, END_OF_LIST = 1, 3
WIDE_BIT = 1 << 31
ITEM_BYTES = {INTEGERS_TYPE: 4, FLOATS_TYPE: 4, DOUBLES_TYPE: 8}

_word = Struct(">I").unpack_from
_field = Struct(">IBI").unpack_from
_double = Struct(">d").unpack_from
_float = Struct(">f").unpack_from
_long = Struct(">q").unpack_from
_SHORT_TEXT = 64
_FIELD_COUNTS = range(MAX_FIELDS + 1)
_SIGNED_BYTES = [*range(128), *range(-128, 0)]


class LimitError(MalformedError):
    """The file is deeper or larger than any that Bitwig writes."""


class Decoder:
    """Reads values from `content`. Each method takes an offset and returns the next one too."""

    def __init__(self, content: bytes) -> None:
        self.size = len(content)
        # A field's id, type and first four value bytes are read at once, even at the very end.
        self.content = content + bytes(8)
        self.nodes: list[Node] = []
        self._count = 0
        self._texts_met: dict[bytes, str] = {}

    def root(self, offset: int) -> tuple[Node, int]:
        try:
            node, offset = self._object(offset, 0)
        except (StructError, IndexError):
            raise MalformedError("it is cut off") from None
        return node, self._inside(offset)

    def metadata(self, offset: int) -> tuple[dict[str, FieldValue], int]:
        entries: dict[str, FieldValue] = {}
        try:
            name, offset = self._text(offset + 4)
            if name != "meta":
                raise MalformedError("its metadata is missing")
            while marker := _word(self.content, offset)[0]:
                key, offset = self._text(offset + 4)
                if marker != 1 or key in entries or len(entries) >= MAX_FIELDS:
                    raise MalformedError("its metadata is damaged")
                entries[key], offset = self._value(self.content[offset], offset + 1, 0)
        except (StructError, IndexError):
            raise MalformedError("it is cut off") from None
        return entries, self._inside(offset + 4)

    def _object(self, offset: int, depth: int) -> tuple[Node, int]:
        content, nodes, texts = self.content, self.nodes, self._texts_met
        class_id = _word(content, offset)[0]
        if class_id <= END_OF_LIST:
            if class_id != REFERENCE:
                raise MalformedError(f"an object is missing at byte {offset}")
            return self._referenced(offset + 4), offset + 8
        if depth > MAX_DEPTH:
            raise LimitError(f"it nests objects more than {MAX_DEPTH} deep")
        self._spend(1)
        fields: dict[int, FieldValue] = {}
        node = Node(class_id, fields)
        nodes.append(node)
        offset += 4
        # The commonest types are decoded in line: a call for each would double the time.
        for count in _FIELD_COUNTS:
            field_id, type_code, word = _field(content, offset)
            if not field_id:
                if count != len(fields):
                    raise MalformedError(f"an object of class {class_id:x} repeats a field")
                return node, offset + 4
            if type_code == 8 and not word:
                fields[field_id] = ""
                offset += 9
            elif type_code == 1:
                fields[field_id] = _SIGNED_BYTES[word >> 24]
                offset += 6
            elif type_code == 8:
                end = offset + 9 + word
                text = texts.get(content[offset + 9 : end]) if word < _SHORT_TEXT else None
                if text is None:
                    text, end = self._text(offset + 5)
                    if word < _SHORT_TEXT:
                        texts[content[offset + 9 : end]] = text
                fields[field_id], offset = text, end
            elif type_code == 5 and word < 2 << 24:
                fields[field_id] = word >= 1 << 24
                offset += 6
            elif type_code == 7:
                fields[field_id] = _double(content, offset + 5)[0]
                offset += 13
            elif type_code == 9 and word != REFERENCE:
                fields[field_id], offset = self._object(offset + 5, depth + 1)
            elif type_code == 0x0A:
                fields[field_id] = None
                offset += 5
            else:
                fields[field_id], offset = self._value(type_code, offset + 5, depth + 1)
        raise LimitError(f"an object has more than {MAX_FIELDS:,} fields")

    def _value(self, type_code: int, offset: int, depth: int) -> tuple[FieldValue, int]:
        content = self.content
        word: int = _word(content, offset)[0]
        if type_code == 0x12:
            items = []
            while word != END_OF_LIST:
                item, offset = self._object(offset, depth)
                items.append(item)
                word = _word(content, offset)[0]
            return items, offset + 4
        if type_code in (UUID_TYPE, COLOUR_TYPE):
            return Packed(type_code, content[offset : offset + 16]), offset + 16
        if type_code == 0x0B:
            return self._referenced(offset), offset + 4
        if type_code == 0x14:
            return self._entries(offset, depth)
        if type_code == 0x1A:
            owner, offset = self._object(offset, depth)
            path, offset = self._text(offset)
            return InnerLink(owner, path), offset
        if type_code == 0x0D or type_code in ITEM_BYTES:
            end = self._inside(offset + 4 + word * ITEM_BYTES.get(type_code, 1))
            block = content[offset + 4 : end]
            return (block if type_code == 0x0D else Packed(type_code, block)), end
        if type_code == 0x19:
            return self._texts(word, offset + 4)
        return self._scalar(type_code, offset)

    def _scalar(self, type_code: int, offset: int) -> tuple[FieldValue, int]:
        content = self.content
        if type_code in (1, 2, 3):
            size = 1 << type_code - 1
            number = int.from_bytes(content[offset : offset + size], signed=True)
            if size > 1 and -(1 << size * 4 - 1) <= number < 1 << size * 4 - 1:
                number = Int16(number) if size == 2 else Int32(number)
            return number, offset + size
        if type_code == 4:
            return Int64(_long(content, offset)[0]), offset + 8
        if type_code == 5 and content[offset] < 2:
            return content[offset] == 1, offset + 1
        if type_code == 6:
            return Float32(_float(content, offset)[0]), offset + 4
        if type_code == 7:
            return _double(content, offset)[0], offset + 8
        if type_code == 8:
            return self._text(offset)
        if type_code == 0x0A:
            return None, offset
        self._inside(offset)
        raise MalformedError(f"the value at byte {offset} (type {type_code:02x}) is not understood")

    def _text(self, offset: int) -> tuple[str, int]:
        length = _word(self.content, offset)[0]
        start = offset + 4
        wide = length >= WIDE_BIT
        end = start + ((length - WIDE_BIT) * 2 if wide else length)
        if end > self.size:
            raise MalformedError("it is cut off")
        if wide:
            text = self.content[start:end].decode("utf-16-be", "surrogatepass")
            return (WideText(text) if text.isascii() else text), end
        text = self.content[start:end].decode("latin-1")
        return (text if text.isascii() else NarrowText(text)), end

    def _texts(self, count: int, offset: int) -> tuple[tuple[str, ...], int]:
        self._inside(offset + 4 * count)
        self._spend(count)
        texts = []
        for _ in range(count):
            text, offset = self._text(offset)
            texts.append(text)
        return tuple(texts), offset

    def _entries(self, offset: int, depth: int) -> tuple[dict[str, Node], int]:
        entries: dict[str, Node] = {}
        while marker := self.content[offset]:
            key, offset = self._text(offset + 1)
            if marker != 1 or key in entries:
                raise MalformedError(f"the table at byte {offset} is damaged")
            entries[key], offset = self._object(offset, depth)
        return entries, offset + 1

    def _referenced(self, offset: int) -> Node:
        number: int = _word(self.content, offset)[0]
        if not 1 <= number <= len(self.nodes):
            raise MalformedError(f"the reference at byte {offset} leads nowhere")
        self._spend(1)
        return self.nodes[number - 1]

    def _spend(self, count: int) -> None:
        self._count += count
        if self._count > MAX_OBJECTS:
            raise LimitError(f"it holds more than {MAX_OBJECTS:,} objects")

    def _inside(self, offset: int) -> int:
        if offset > self.size:
            raise MalformedError("it is cut off")
        return offset
