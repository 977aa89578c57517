"""A rule's pattern: a regular expression over tokens.

`NUM` matches a tag, `bar` matches a word, `ANY` matches any token of the clause, `UNKNOWN` one
without a tag, and `low=NUM` or `low=(...)` names what matched.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache

from tonewire.compose.brief.tokens import Token

_PIECE = re.compile(
    r"(?P<item>\(\?[!=]|\(|\)|\||`.`|\w+(?![\w=]))(?P<repeat>[?*]|\{[\d,]+\})?|\w+="
)


def render(tokens: Sequence[Token]) -> tuple[str, dict[int, int]]:
    """One line for the patterns to search, and the token that starts at each offset."""
    cells = [f" ,{','.join(token.meanings)},\t{token.word}\n" for token in tokens]
    indexes, offset = {0: 0}, 0
    for index, cell in enumerate(cells, 1):
        offset += len(cell)
        indexes[offset] = index
    return "".join(cells), indexes


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    def translate(piece: re.Match[str]) -> str:
        name, atom = piece["name"], piece["atom"]
        if atom is None:
            return piece[0].strip()
        if atom == "(":
            return f"(?P<{name}>" if name else "(?:"
        if atom == "ANY":
            cell = r" (?!\S*,BREAK,)\S*\t.*\n"
        elif atom == "UNKNOWN":
            cell = r" ,,\t.*\n"
        elif atom.isupper():
            cell = rf" \S*,{atom},\S*\t.*\n"
        else:
            cell = rf" \S*\t{re.escape(atom.strip('`'))}\n"
        return f"(?P<{name}>{cell})" if name else f"(?:{cell})"

    pieces = r"\(\?!|\(\?=|\{[\d,]+\}|\s+|(?:(?P<name>\w+)=)?(?P<atom>\(|`.`|\w+)"
    return re.compile(re.sub(pieces, translate, pattern))


@cache
def needs(pattern: str) -> list[set[str]]:
    """Sets of tags and words, of each of which a match holds one.

    Most rules can so be passed over, and compiling them is the slow part of reading a brief.
    """
    return _needs(_PIECE.finditer(pattern))[0]


def _needs(pieces: Iterator[re.Match[str]]) -> tuple[list[set[str]], str]:
    """As far as the end of a group; and what follows its bracket."""
    branches: list[list[set[str]]] = [[]]
    repeat = ""
    for piece in pieces:
        item, repeat = piece["item"], piece["repeat"] or ""
        if item == ")":
            break
        if item == "|":
            branches.append([])
        elif item and item not in ("ANY", "UNKNOWN"):
            found, repeat = _needs(pieces) if item[0] == "(" else ([{item.strip("`")}], repeat)
            is_optional = repeat.startswith(("?", "*", "{0")) or item == "(?!"
            branches[-1] += [] if is_optional else found
    if len(branches) == 1:
        return branches[0], repeat
    return [set().union(*(each[0] for each in branches))] if all(branches) else [], repeat
