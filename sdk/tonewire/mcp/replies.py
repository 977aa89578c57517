"""A tool's reply: one page of its result, with its pictures and links to its audio."""

from mcp import types

from tonewire.dispatch.descriptors import Json
from tonewire.dispatch.wire import Reply, error_json
from tonewire.mcp.pages import paginate
from tonewire.mcp.pictures import attached
from tonewire.mcp.results import PagedResults
from tonewire.mcp.sizes import as_text, byte_count, token_count
from tonewire.mcp.sounds import Sounds
from tonewire_protocol.errors import TonewireError

REPLY_TOKENS = 20_000
GLANCE_BYTES = 8_000
"""For a reading whose size nobody chose, so that a large project does not flood an agent."""
_NOTICE_TOKENS, _NOTICE_BYTES = 200, 250
_LINK_TOKENS = 100


class Replies:
    def __init__(self) -> None:
        self.sounds = Sounds()
        self._results = PagedResults()

    def first(
        self, reply: Reply, *, is_glance: bool, takes_links: bool, page: int = 1
    ) -> types.CallToolResult:
        pictures = attached(reply.images)
        links = self.sounds.links(reply.sounds)
        if is_glance:
            pages = paginate(reply.content, byte_count, GLANCE_BYTES - _NOTICE_BYTES)
        else:
            spent = sum(each.tokens for each in pictures) + _LINK_TOKENS * len(links)
            pages = paginate(reply.content, token_count, _room(spent))
        result = _result(self._results.keep(pages, page))
        result.content += [*(each.block for each in pictures), *(links if takes_links else ())]
        return result

    def later(self, result_id: str, page: int) -> types.CallToolResult:
        return _result(self._results.page(result_id, page))

    def failure(self, error: TonewireError) -> types.CallToolResult:
        pages = paginate(error_json(error), token_count, _room(0))
        return _result(self._results.keep(pages, 1), is_error=True)


def _room(spent_tokens: int) -> int:
    """A result is sent twice, as text and as structure, and some clients show a model both."""
    return (REPLY_TOKENS - spent_tokens) // 2 - _NOTICE_TOKENS


def _result(content: Json, *, is_error: bool = False) -> types.CallToolResult:
    return types.CallToolResult(
        content=[types.TextContent(text=as_text(content))],
        structured_content=content,
        is_error=is_error,
    )
