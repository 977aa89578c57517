"""The envelope of a Bitwig file: header, metadata, root object and an appended ZIP."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pydantic import ValidationError

from tonewire.formats.bitwig.decoder import Decoder, LimitError
from tonewire.formats.bitwig.encoder import encode_metadata, encode_object
from tonewire.formats.bitwig.nodes import FieldValue, MalformedError, Node
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import LimitExceededError, UnreadableFileError, UnsupportedError

MAX_FILE_BYTES = 512 * 2**20
MAX_OBJECT_BYTES = 64 * 2**20
"""The limit without the ZIP of samples and plug-in states."""

BITWIG_6 = 0xC1
"""The writer version of Bitwig 6.0.2 to 6.0.11."""

_HEADER = re.compile(rb"BtWg(\d{4})(\d{4})([0-9a-f]{4})([0-9a-f]{8})")
_HEADER_BYTES = {b"0001": 40, b"0002": 60, b"0003": 42}
_ROOT_OFFSET = slice(16, 24)
_ARCHIVE_OFFSET = slice(32, 40)
_ZIP_END, _ZIP_END_REACH = b"PK\x05\x06", 22 + 0xFFFF


def new_header(writer_version: int) -> bytes:
    return b"BtWg00030002%04x%026d" % (writer_version, 0)


@dataclass
class Document:
    """A whole file. Encoding an untouched one gives the bytes that it was decoded from."""

    root: Node
    metadata: dict[str, FieldValue]
    header: bytes = new_header(BITWIG_6)
    padding: bytes = b" " * 5000 + b"\n"
    archive: bytes = b""
    archive_offset: int = 0
    nodes: list[Node] = field(default_factory=list)
    """Every object as it was decoded, in stored order."""

    @property
    def writer_version(self) -> int:
        return int(self.header[12:16], 16)

    def text(self, key: str) -> str:
        """A metadata entry, or nothing."""
        return Node(0, {0: self.metadata.get(key, "")}).text(0)

    def encode(self) -> bytes:
        head = bytearray(self.header + encode_metadata(self.metadata) + self.padding)
        body = encode_object(self.root)
        head[_ROOT_OFFSET] = b"%08x" % len(head)
        archive_offset = len(head) + len(body)
        if self.archive and head[4:8] == b"0003":
            head[_ARCHIVE_OFFSET] = b"%08x" % archive_offset
        elif self.archive and archive_offset != self.archive_offset:
            raise UnsupportedError(
                f"No real file shows how container {head[4:8].decode()} locates embedded files",
                next_step="Save the preset again from Bitwig 3 or later, then edit that.",
            )
        return b"".join((head, body, self.archive))


@contextmanager
def understanding(name: object) -> Iterator[None]:
    """Report a fault in the file `name` that the block meets."""
    try:
        with collector_resting():
            yield
    except LimitError as fault:
        raise LimitExceededError(f"Cannot read {name}: {fault}") from None
    except (MalformedError, UnicodeError, OverflowError) as fault:
        raise UnreadableFileError(
            f"Cannot read {name}: {fault}", next_step="Save it again from Bitwig, or use a backup."
        ) from None
    except ValidationError as fault:
        first = fault.errors(include_input=False)[0]
        where = ".".join(map(str, first["loc"]))
        raise UnreadableFileError(f"Cannot read {name}: {where}: {first['msg']}") from None


def decode_document(content: bytes, name: object = "the file") -> Document:
    is_older = content[4:8] in (b"0001", b"0002")
    with understanding(f"{name} (older container {content[4:8].decode()})" if is_older else name):
        header, root_offset = _header(content, name)
        stated_end = int(header[_ARCHIVE_OFFSET], 16) if header[4:8] == b"0003" else 0
        if max(root_offset, stated_end) >= len(content):
            raise MalformedError("it is cut off")
        if (stated_end or len(content)) > MAX_OBJECT_BYTES:
            raise LimitError(f"its objects take more than {MAX_OBJECT_BYTES:,} bytes")
        # A file ends with its last object or with a ZIP, so most cuts show before any decoding.
        has_zip_end = content.rfind(_ZIP_END, -_ZIP_END_REACH, -18) >= 0
        if not has_zip_end and (stated_end or not content.endswith(bytes(4))):
            raise MalformedError("it is cut off, or has unexpected bytes at its end")
        metadata, metadata_end = Decoder(content[:root_offset]).metadata(len(header))
        decoder = Decoder(content[: stated_end or None])
        root, end = decoder.root(root_offset)
        archive = content[end:]
        if header[4:8] == b"0003" and end != (stated_end or len(content)):
            raise MalformedError(f"unexpected bytes follow its last object, at byte {end}")
        if archive and not has_zip_end:
            raise MalformedError("its embedded samples and plug-in states are cut off")
    padding = content[metadata_end:root_offset]
    return Document(root, metadata, header, padding, archive, end, decoder.nodes)


def decode_embedded(content: bytes) -> Node:
    """The root of a small document inside another, which has no metadata."""
    match = _HEADER.match(content)
    if not match:
        raise MalformedError("an embedded document has no header")
    return Decoder(content).root(int(match[4], 16))[0]


def _header(content: bytes, name: object) -> tuple[bytes, int]:
    if not content:
        raise MalformedError("it is empty")
    if not content.startswith(b"BtWg"):
        raise UnreadableFileError(
            f"Cannot read {name}: it is not a Bitwig preset, clip or project",
            next_step="Give a .bwpreset, .bwclip or .bwproject file.",
        )
    match = _HEADER.match(content)
    if not match:
        raise MalformedError("its header is cut off or damaged")
    container, encoding = match[1], match[2]
    if encoding == b"0004":
        raise UnsupportedError(
            f"{name} is one of Bitwig's opaque files, which Tonewire does not decode",
            next_step="Load it in Bitwig and save it as your own preset, then read that.",
        )
    if container not in _HEADER_BYTES or encoding != b"0002":
        raise UnsupportedError(
            f"{name} uses Bitwig's container {container.decode()} with encoding "
            f"{encoding.decode()}, which Tonewire does not read",
            next_step="Open it in Bitwig 3 to 6 and save it again.",
        )
    header = content[: _HEADER_BYTES[container]]
    if len(header) < _HEADER_BYTES[container] or not re.fullmatch(rb"[0-9a-f]+", header[4:]):
        raise MalformedError("its header is cut off or damaged")
    return header, int(match[4], 16)
