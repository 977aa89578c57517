"""Large JSON as pieces named by their content, so that its versions share what they have in common.

Cuts fall after objects, and only an object's own text decides whether one follows it. A change to
one pattern or sound therefore makes a new piece or two, whatever fields the document has.
"""

import hashlib
import zlib
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tonewire.system.store.rows import Row

PIECE = "piece"
_PIECE_BYTES = 4096
_LIST_BYTES = 512
_DIGEST_CHARACTERS = 24


class Pieces(NamedTuple):
    lists: list[str]
    """The digests of the pieces that list the others, which is all that a version need keep."""
    contents: dict[str, bytes]


def cut(document: bytes) -> Pieces:
    contents: dict[str, bytes] = {}

    def named(piece: bytes) -> str:
        digest = hashlib.sha256(piece).hexdigest()[:_DIGEST_CHARACTERS]
        contents[digest] = piece
        return digest

    listing = " ".join(map(named, _parts(document, b"},", _PIECE_BYTES))).encode()
    return Pieces([*map(named, _parts(listing, b" ", _LIST_BYTES))], contents)


def piece_row(owner: str, digest: str, content: bytes) -> Row:
    """Owners share nothing, so that one bad piece costs only one of them."""
    return Row.of(PIECE, f"{owner}/{digest}", zlib.compress(content))


def joined(lists: Sequence[str], fetch: Callable[[Sequence[str]], list[bytes]]) -> bytes:
    """`fetch` gives the bodies of the rows with these digests."""
    listing = b"".join(map(zlib.decompress, fetch(lists)))
    return b"".join(map(zlib.decompress, fetch(listing.decode().split())))


def _parts(text: bytes, separator: bytes, usual_bytes: int) -> Iterator[bytes]:
    start = end = 0
    for item in text.split(separator):
        # A large item stands alone, so that a change to its neighbour does not copy it.
        if len(item) >= usual_bytes and start < end:
            yield text[start:end]
            start = end
        end += len(item) + len(separator)
        if zlib.crc32(item) % usual_bytes < len(item):
            yield text[start:end]
            start = end
    if start < len(text):
        yield text[start:]
