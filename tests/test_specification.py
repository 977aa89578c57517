import re

from tonewire_protocol.operations import OPERATIONS

_TOOL = re.compile(r"\b(?:grid|get|set|search|save|apply|compare|inspect)_[a-z_]+")
_NOT_TOOLS = {"grid_graph"}


def test_every_bitwig_tool_that_the_specification_names_is_an_operation(shared):
    pages = sorted((shared / "spec").glob("00[01]_*.txt"))
    named = {name for page in pages for name in _TOOL.findall(page.read_text(encoding="utf-8"))}
    assert len(named) > 80
    assert named - _NOT_TOOLS - OPERATIONS.keys() == set()
