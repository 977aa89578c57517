"""Pictures for a chat, small enough that no client refuses the reply."""

import base64
import io
from collections.abc import Iterable
from pathlib import Path

from mcp import types

PICTURES_BYTES = 300_000
"""For all of a reply's pictures. Base64 makes this 400 KB."""


def attached(paths: Iterable[Path]) -> list[types.ImageContent]:
    found = [path for path in paths if path.suffix.lower() == ".png" and path.is_file()]
    return [
        types.ImageContent(
            data=base64.b64encode(_within(path, PICTURES_BYTES // len(found))).decode(),
            mime_type="image/png",
        )
        for path in found
    ]


def _within(path: Path, limit_bytes: int) -> bytes:
    """Colours go before pixels do, so that labels stay legible. The file keeps both."""
    data = path.read_bytes()
    if len(data) <= limit_bytes:
        return data
    from PIL import Image

    with Image.open(path) as opened:
        picture = opened.convert("RGB")
    while len(data) > limit_bytes:
        smaller = io.BytesIO()
        picture.quantize(128, Image.Quantize.FASTOCTREE).save(smaller, "PNG")
        data = smaller.getvalue()
        picture.thumbnail((picture.width * 0.85, picture.height * 0.85))
    return data
