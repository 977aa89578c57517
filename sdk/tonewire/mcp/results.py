"""Results that came in pages, kept so that reading on never runs an operation again."""

import json
import secrets
import threading

from tonewire.dispatch.descriptors import Json
from tonewire.mcp.pages import Page
from tonewire.mcp.sizes import as_text
from tonewire_protocol.errors import ExpiredError, OutOfRangeError

KEPT_CHARACTERS = 32_000_000
"""For all results together. The oldest go first, and the latest always stays."""


class PagedResults:
    def __init__(self) -> None:
        self._pages: dict[str, list[str]] = {}
        self._lock = threading.Lock()

    def keep(self, pages: list[Page], number: int) -> Json:
        """Page `number` of a new result."""
        _require_page(number, len(pages))
        if len(pages) == 1:
            return dict(pages[0].content)
        result_id = secrets.token_hex(4)
        texts = [
            as_text({"partial": _notice(result_id, pages, at), **page.content})
            for at, page in enumerate(pages, 1)
        ]
        with self._lock:
            self._pages[result_id] = texts
            while len(self._pages) > 1 and self._characters() > KEPT_CHARACTERS:
                del self._pages[next(iter(self._pages))]
        return dict(json.loads(texts[number - 1]))

    def page(self, result_id: str, number: int) -> Json:
        if not (texts := self._pages.get(result_id)):
            raise ExpiredError(
                f"The result {result_id[:60]!r} is not kept, or no longer",
                fields=["result_id"],
                next_step="Read the state afresh. Do not repeat a change for its result.",
            )
        _require_page(number, len(texts))
        return dict(json.loads(texts[number - 1]))

    def _characters(self) -> int:
        return sum(len(text) for texts in self._pages.values() for text in texts)


def _require_page(number: int, count: int) -> None:
    if number > count:
        raise OutOfRangeError(f"The last page is {count}", fields=["page"])


def _notice(result_id: str, pages: list[Page], number: int) -> Json:
    shown = pages[number - 1].shown
    notice = {"result_id": result_id, "page": number, "pages": len(pages), "shown": shown}
    if number < len(pages):
        asked = f'"result_id": "{result_id}", "page": {number + 1}'
        notice["to_continue"] = f"This is only a part. Call read_page with {asked}."
    return notice
