import re

from tests.support import require_shared
from tonewire_protocol.operations import OPERATIONS

_TOOL = re.compile(r"\b(?:grid|get|set|search|save|apply|compare|inspect)_[a-z_]+")
_NOT_TOOLS = {"grid_graph"}


def specified_tools():
    pages = sorted((require_shared() / "spec").glob("00[01]_*.txt"))
    named = {name for page in pages for name in _TOOL.findall(page.read_text(encoding="utf-8"))}
    return named - _NOT_TOOLS


def test_every_bitwig_tool_that_the_specification_names_is_an_operation():
    tools = specified_tools()
    assert (len(tools), tools - OPERATIONS.keys()) == (85, set())
