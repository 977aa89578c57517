"""Reading a shaping brief: which qualities it wants more of, less of, or kept."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import tomli

from tonewire_protocol.errors import ConflictError

_PLAIN_MOVE, _SLIGHT_MOVE, _STRONG_MOVE = 0.6, 0.3, 1.0


class Wish(NamedTuple):
    """A move from -1 to 1; 0 preserves the quality."""

    quality: str
    move: float
    source: str


@cache
def shaping_table() -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_name("shaping.toml").read_text(encoding="utf-8"))


def words_in(text: str) -> list[str]:
    plain = unicodedata.normalize("NFKC", text).casefold()
    return re.findall(r"[^\W\d_]+|[,;.!?\n]", re.sub(r"['’]", "", plain))


@cache
def _meanings() -> Mapping[str, tuple[str, int]]:
    return {
        word: (quality, sign)
        for quality, row in shaping_table()["qualities"].items()
        for sign, key in ((1, "more"), (-1, "less"))
        for word in row[key]
    }


def read_brief(brief: str, unresolved: list[str]) -> dict[str, Wish]:
    wishes: dict[str, Wish] = {}
    preserving = False
    for joint, clause in _clauses(brief):
        found, rest = _qualities_in(clause)
        roles = {
            role for role, words in shaping_table()["grammar"].items() if set(words) & set(rest)
        }
        # "Keep the bass and the width" protects both; "keep the bass and darken it" does not.
        preserving = "preserve" in roles or (preserving and joint == "and" and clause[0] == "the")
        source = repr(" ".join(clause))
        known = {word for words in shaping_table()["grammar"].values() for word in words}
        if unknown := [word for word in rest if word not in known]:
            unresolved.append(f"{source}: {', '.join(map(repr, unknown))} was not understood.")
        size = (
            _SLIGHT_MOVE
            if "slightly" in roles
            else _STRONG_MOVE
            if "strongly" in roles
            else _PLAIN_MOVE
        )
        for quality, sign in found.items():
            move = 0 if preserving else sign * size * (-1 if _is_lowered(rest) else 1)
            if (other := wishes.get(quality)) and (other.move > 0, other.move < 0) != (
                move > 0,
                move < 0,
            ):
                raise ConflictError(
                    f"{other.source} and {source} disagree about {quality}", fields=["brief"]
                )
            wishes[quality] = Wish(quality, move, source)
    return wishes


def _is_lowered(words: Sequence[str]) -> bool:
    """ "Not enough bass" asks for more; "not too bright" and "too bright" ask for less."""
    return "enough" not in words and any(
        word in shaping_table()["grammar"]["lower"] for word in words
    )


def _clauses(brief: str) -> Iterator[tuple[str, list[str]]]:
    """Each clause's words, after the word or mark that joins it to the one before."""
    joint, clause = "", list[str]()
    for word in [*words_in(brief), "."]:
        is_joint = not word.isalpha() or word in shaping_table()["grammar"]["between"]
        # "Darker less drive" is two wishes; "turn the drive down" is one.
        starts_anew = word in ("more", "less", "no", "without", "keep") and _qualities_in(clause)[0]
        if is_joint or starts_anew:
            if clause:
                yield joint, clause
            joint, clause = word, []
        if not is_joint:
            clause.append(word)


def _qualities_in(clause: Sequence[str]) -> tuple[dict[str, int], list[str]]:
    """The qualities that a clause names, and its other words."""
    found: dict[str, int] = {}
    rest, position = [], 0
    while position < len(clause):
        pair = " ".join(clause[position : position + 2])
        phrase = pair if pair in _meanings() else clause[position]
        if phrase in _meanings():
            # In "shorter tail", the first word gives the direction.
            found.setdefault(*_meanings()[phrase])
        else:
            rest.append(phrase)
        position += phrase.count(" ") + 1
    # "Slow movement" is about its speed, not its amount.
    if "speed" in found:
        found.pop("motion", None)
    return found, rest
