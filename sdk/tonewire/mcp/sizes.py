"""How large a reply is, in bytes and in a model's tokens."""

import json
import re

_TOKEN = re.compile(
    rb" ?[A-Za-z]?[aeiouy][a-z]{0,4}| ?[A-Za-z][a-z][aeiouy][a-z]{0,3}| ?[A-Za-z][a-z]?"
    rb'|\d{1,3}|"[:,]"|[",:\[\]{}]{1,2}|.',
    re.DOTALL,
)
"""A short syllable or a few digits. Each byte of any other script counts as one."""


def as_text(content: object) -> str:
    return json.dumps(content, separators=(",", ":"), ensure_ascii=False)


def byte_count(content: object) -> int:
    return len(as_text(content).encode())


def token_count(content: object) -> int:
    """An estimate that errs high, since every model has a tokenizer of its own."""
    return _TOKEN.subn(b"", as_text(content).encode())[1]
