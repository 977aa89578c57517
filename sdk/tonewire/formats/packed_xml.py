"""XML as DAWs save it, in gzip, in a ZIP or plain, opened within limits."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeAlias

from isal import igzip, isal_zlib
from pugixml import pugi
from pydantic import ValidationError

from tonewire.formats.saved_rows import MAX_ITEMS, LimitError
from tonewire.system.files import read_limited, reading
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import LimitExceededError, UnreadableFileError

MAX_XML_BYTES = 512 << 20
MAX_TAGS = 12_000_000
MAX_PACKING_RATIO = 200
"""Real Sets unpack to at most 25 times their size."""

Element: TypeAlias = Any
"""A pugixml node. One that is missing is false, and so is all that is looked up in it."""
NO_ELEMENT: Element = pugi.XMLNode()

_ANY_RATIO_BYTES = 8 << 20
_GZIP, _ZIP = b"\x1f\x8b", b"PK"
_ITEM_TAGS = (b"<MidiNoteEvent ", b"<FloatEvent ", b"<PerNoteEvent ", b"<Note ", b"<RealPoint ")
_PACKING_FAULTS: Any = (
    isal_zlib.error,
    zlib.error,
    zipfile.BadZipFile,
    igzip.BadGzipFile,
    EOFError,
    RuntimeError,
)
_OPTIONS = pugi.PARSE_DEFAULT | pugi.PARSE_DOCTYPE


@contextmanager
def opened(path: Path) -> Iterator[tuple[Element, Element]]:
    """The root, and that of a ZIP's metadata. A fault that the block meets names the file."""
    document, metadata = pugi.XMLDocument(), pugi.XMLDocument()
    try:
        with collector_resting():
            for each, content in zip((document, metadata), _unpacked(path), strict=False):
                _parse(content, each)
            del content
            yield document.document_element(), metadata.document_element()
    except LimitError as fault:
        raise LimitExceededError(f"Cannot read {path}: {fault}") from None
    except ValidationError as fault:
        first = fault.errors(include_input=False)[0]
        raise _damaged(path, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
    except UnicodeError:
        raise _damaged(path, "its text is not in the encoding that it states") from None
    except (ValueError, OverflowError) as fault:
        raise _damaged(path, str(fault)[:200]) from None


def _damaged(path: Path, cause: str) -> UnreadableFileError:
    return UnreadableFileError(
        f"Cannot read {path}: {cause}", next_step="Save it again from its DAW, or use a backup."
    )


def _unpacked(path: Path) -> list[bytes]:
    with reading(path), path.open("rb") as file:
        opening = file.read(2)
    try:
        if opening == _ZIP:
            return _unzipped(path)
        content = read_limited(path, MAX_XML_BYTES)
        return [_gunzipped(content) if opening == _GZIP else content]
    except _PACKING_FAULTS:
        raise ValueError("it is cut off or damaged") from None


def _gunzipped(packed: bytes) -> bytes:
    stream, most_bytes = isal_zlib.decompressobj(16 + 15), _most_bytes(len(packed))
    stated_bytes = int.from_bytes(packed[-4:], "little")
    if stated_bytes > most_bytes:
        # A file that is cut off ends in any four bytes. Which it is can be told keeping nothing.
        with igzip.open(io.BytesIO(packed)) as file:  # type: ignore[no-untyped-call]
            if file.seek(most_bytes + 1) > most_bytes:
                raise _too_large()
    content = stream.decompress(packed, min(stated_bytes, most_bytes) + 1)
    if not stream.eof or stream.unused_data:
        raise EOFError
    return content


def _unzipped(path: Path) -> list[bytes]:
    with reading(path), zipfile.ZipFile(path) as archive:
        members = {member.filename: member for member in archive.infolist()}
        if "project.xml" not in members:
            raise ValueError("it is a ZIP file without a project.xml")
        # The metadata is optional, so an empty one is none.
        extra = members.get("metadata.xml")
        found = [members["project.xml"], *([extra] if extra and extra.file_size else [])]
        return [_member(archive, each, path.stat().st_size) for each in found]


def _member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, archive_bytes: int) -> bytes:
    if member.file_size > _most_bytes(min(member.compress_size, archive_bytes)):
        raise _too_large()
    if (
        member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
        or member.flag_bits & 1
    ):
        raise ValueError("it is encrypted, or packed in a way that no DAW uses")
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def packed_names(path: Path) -> set[str]:
    """Those of the files in a ZIP; none for any other file."""
    with reading(path), suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as archive:
        return {*archive.namelist()}
    return set()


def packed_file(path: Path, name: str) -> bytes:
    try:
        with reading(path) as status, zipfile.ZipFile(path) as archive:
            return _member(archive, archive.getinfo(name), status.st_size)
    except (*_PACKING_FAULTS, LimitError, ValueError, KeyError):
        raise _damaged(path, f"its {name} is damaged or too large") from None


def _most_bytes(packed_bytes: int) -> int:
    return min(max(MAX_PACKING_RATIO * packed_bytes, _ANY_RATIO_BYTES), MAX_XML_BYTES)


def _too_large() -> LimitError:
    return LimitError(
        f"it unpacks to more than {MAX_XML_BYTES >> 20} MiB, "
        f"or to more than {MAX_PACKING_RATIO} times its size"
    )


def _parse(content: bytes, document: Element) -> None:
    if len(content) > MAX_TAGS:
        if content.count(b"<") > MAX_TAGS or content.count(b"=") > 2 * MAX_TAGS:
            raise LimitError(f"it has more than {MAX_TAGS:,} tags, or twice as many attributes")
        if len(content) > 32 * MAX_ITEMS and sum(map(content.count, _ITEM_TAGS)) > MAX_ITEMS:
            raise LimitError
    if not content:
        raise ValueError("it is empty")
    if not (outcome := document.load_buffer(content, len(content), _OPTIONS)):
        raise ValueError(f"it is not whole XML ({outcome.description()} at {outcome.offset:,})")
    # The parser expands no entity, and would leave one as text.
    if any(node.type() == pugi.NODE_DOCTYPE for node in document.children()):
        raise ValueError("it has a DOCTYPE, which no DAW writes")
