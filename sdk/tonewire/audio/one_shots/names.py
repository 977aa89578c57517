"""What a sample's name says that it is."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import Any

import tomli

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")


def is_no_hit(name: str) -> bool:
    """Whether it is called a loop, a fill or the like."""
    return re.search(_table()["other"], _words(name)) is not None


def is_soft(name: str) -> bool:
    return re.search(_table()["soft"], _words(name)) is not None


def drums_said(names: Iterable[str]) -> tuple[str, ...]:
    """The drums that a file may be, from its own name and then those of its folders."""
    texts = [_words(name) for name in names]
    for text in texts:
        for rule in _table()["rules"]:
            if re.search(rule["says"], text):
                which = rule.get("which", {}).items()
                exact = (drum for each in texts for drum, says in which if re.search(says, each))
                return (drum,) if (drum := next(exact, None)) else tuple(rule["drums"])
    return ()


def _words(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode()
    # A plural's `s` would otherwise take the last capital of `HHs` into a word of its own.
    return f" {' '.join(_WORD.findall(re.sub(r'(?<=[A-Z]{2})s', '', plain))).lower()} "


@cache
def _table() -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
