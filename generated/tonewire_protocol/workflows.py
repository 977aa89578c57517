# Generated from protocol/ by `python -m codegen`. Do not edit.
"""Safe sequences of operations, offered as MCP prompts."""

from typing import NamedTuple


class Argument(NamedTuple):
    name: str
    description: str
    required: bool


class Workflow(NamedTuple):
    title: str
    description: str
    arguments: tuple[Argument, ...]
    steps: tuple[str, ...]


WORKFLOWS: dict[str, Workflow] = {}
