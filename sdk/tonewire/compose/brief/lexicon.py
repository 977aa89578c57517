"""Giving words and phrases their meanings, and mending small typing mistakes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any

import tomli

from tonewire.compose.brief.model import LEANINGS, StyleName, Vocabulary
from tonewire.compose.brief.tokens import Token, scan
from tonewire.music.drums import drums, drums_named
from tonewire.music.scales import scales

_LONGEST_PHRASE = 5
_SHORTEST_TYPO = 4
_SHORTEST_PHRASE_TYPO = 8
_CORRECTABLE = ("STYLE", "SCALE", "MINUTES", "SECONDS", "TEMPO_LABEL", "ROLE")


def read_table(name: str) -> dict[str, Any]:
    return tomli.loads(Path(__file__).with_name(f"{name}.toml").read_text("utf-8"))


def phrases_in(listing: str) -> list[str]:
    return [" ".join(phrase.split()) for phrase in listing.split(",") if phrase.strip()]


def _is_correctable(meanings: Mapping[str, Any]) -> bool:
    """Rare names are not guessed at: too many ordinary words lie near one."""
    is_rare = "DRUM" in meanings or ("STYLE" in meanings and meanings["STYLE"].fit != "exact")
    return not is_rare and not meanings.keys().isdisjoint(_CORRECTABLE)


def _squash(words: Iterable[str]) -> str:
    """One spelling for "drum and bass", "drum'n'bass" and "Drum & Bass"."""
    return "".join(words).replace("and", "n")


def _deletions(word: str) -> set[str]:
    return {word[:index] + word[index + 1 :] for index in range(1, len(word))}


class Lexicon:
    def __init__(self, vocabulary: Vocabulary) -> None:
        table = read_table("words") | read_table("qualities")
        self._words: dict[str, dict[str, Any]] = defaultdict(dict)
        self._genres: dict[str, dict[str, Any]] = {}
        for tag, phrase, value in _entries(table, vocabulary):
            if tag == "STYLE":
                is_plain = phrase.isascii() and phrase.replace(" ", "").isalpha()
                words = phrase.lower().split() if is_plain else (t.word for t in scan(phrase))
                self._genres[_squash(words)] = {tag: value}
            else:
                for spelling in (phrase, phrase.replace(" ", "")):
                    self._words[spelling][tag] = value
        for word in vocabulary.fillers:
            self._words[word] = {"FILLER": None}
        self._not_typos = frozenset(table["not_typos"].split())

    @cached_property
    def _near(self) -> dict[str, set[str]]:
        """Two words are one slip apart when deleting at most a letter from each equates them."""
        near: dict[str, set[str]] = defaultdict(set)
        for word, meanings in (*self._words.items(), *self._genres.items()):
            if len(word) > _SHORTEST_TYPO and word.isalpha() and _is_correctable(meanings):
                for form in {word, *_deletions(word)}:
                    near[form].add(word)
        return near

    def tag(self, tokens: Sequence[Token]) -> Iterator[Token]:
        index = 0
        while index < len(tokens):
            for size in range(min(_LONGEST_PHRASE, len(tokens) - index), 0, -1):
                phrase = tokens[index : index + size]
                if meanings := self._look_up([token.word for token in phrase]):
                    yield _join(phrase, meanings)
                    break
                if 1 < size <= 3 and (style := self._correct_style(phrase)):
                    yield style
                    break
            else:
                yield from self._split_key(tokens[index]) or [self._correct(tokens[index])]
            index += size

    def _look_up(self, words: Sequence[str]) -> dict[str, Any]:
        return self._words.get(" ".join(words), {}) | self._genres.get(_squash(words), {})

    def _split_key(self, token: Token) -> list[Token]:
        """Cut "Ebmaj" into a note and a scale."""
        for size in (2, 1):
            note, scale = token.word[:size], token.word[size:]
            if re.fullmatch("[a-g]b?", note) and "SCALE" in self._words.get(scale, {}):
                middle = token.start + size
                return [
                    Token(note, token.start, middle, {"GLUED": None}, token.written[:size]),
                    Token(scale, middle, token.end, self._words[scale], token.written[size:]),
                ]
        return []

    def _correct_style(self, phrase: Sequence[Token]) -> Token | None:
        """Mend a name of several words, such as "drum and base"."""
        known = [self._look_up([token.word]) for token in phrase]
        if all(known) or any(token.meanings for token in phrase):
            return None
        words = [token.word for token in phrase]
        joined = self._correct(replace(_join(phrase, {}), word=_squash(words)))
        if not joined.has("STYLE") or len(joined.word) < _SHORTEST_PHRASE_TYPO:
            return None
        # A stray letter beside a name is not a slip in it.
        return None if joined.word in (_squash(words[1:]), _squash(words[:-1])) else joined

    def _correct(self, token: Token) -> Token:
        word = token.word
        if not _SHORTEST_TYPO <= len(word) <= 24 or word in self._not_typos:
            return token
        near = {match for form in (word, *_deletions(word)) for match in self._near.get(form, ())}
        found = sorted(match for match in near - self._not_typos if _one_slip(word, match))
        readings = [
            {tag: value for tag, value in self._look_up([match]).items() if tag in _CORRECTABLE}
            for match in found
        ]
        if not found or any(each != readings[0] for each in readings):
            return token
        # Too many ordinary words are near a short role name: "load", "base", "cords".
        if "ROLE" in readings[0] and len(found[0]) < 6:
            return token
        return replace(token, word=found[0], meanings=readings[0], corrected=True)


def _one_slip(typed: str, word: str) -> bool:
    """For words known to be near: a letter added, lost, changed or swapped with the next."""
    if len(typed) != len(word):
        return True
    wrong = [index for index, letter in enumerate(typed) if letter != word[index]]
    return len(wrong) == 1 or (len(wrong) == 2 and sorted(typed) == sorted(word))


def _join(phrase: Sequence[Token], meanings: dict[str, Any]) -> Token:
    if len(phrase) == 1:
        return replace(phrase[0], meanings={**phrase[0].meanings, **meanings})
    word = "_".join(token.word for token in phrase)
    return Token(word, phrase[0].start, phrase[-1].end, meanings, word)


def _entries(table: dict[str, Any], vocabulary: Vocabulary) -> Iterator[tuple[str, str, Any]]:
    unused = () if vocabulary.is_song else ("EXTENT", "KEY_CHANGE", "STRICT")
    for tag, listing in table["classes"].items():
        yield from ((tag, phrase, None) for phrase in phrases_in(listing) if tag not in unused)
    for tag, rows in table["values"].items():
        for value, listing in rows.items() if tag not in unused else ():
            yield from ((tag, phrase, value) for phrase in phrases_in(listing))
    yield from (("NUMBER_WORD", word, value) for word, value in table["numbers"].items())
    described = [("SOUND", "sounds"), ("TIMBRE", "timbres")]
    if vocabulary.is_song:
        described += [
            ("SOUND", "nearest_sounds"),
            ("NEAREST", "nearest_sounds"),
            ("TRAIT", "traits"),
        ]
        yield from _drum_entries()
    for tag, name in described:
        for listing, value in table[name].items():
            yield from ((tag, phrase, value) for phrase in phrases_in(listing))
    known = vocabulary.controls.union(LEANINGS if vocabulary.is_song else ())
    for listing, controls in table["moods"].items():
        if usable := {name: controls[name] for name in controls if name in known}:
            yield from (("MOOD", phrase, usable) for phrase in phrases_in(listing))
    for control in vocabulary.controls:
        yield "CONTROL", control.replace("_", " "), control
    for scale in scales().values():
        yield from (("SCALE", name, scale.id) for name in scale.names)
    for family in {style.family for style in vocabulary.styles.values()}:
        yield "STYLE", family, StyleName(family)
    for name, style in vocabulary.styles.items():
        yield "STYLE", name, style


def _drum_entries() -> Iterator[tuple[str, str, Any]]:
    """A drum is a role of no kind, so that every way to ask for a role or refuse it applies."""
    words = {word for drum in drums().values() for word in (drum.name, *drum.words, *drum.groups)}
    for word in sorted(words - {"metal"}):
        singular = " ".join(re.split("[ _-]", word))
        plural = singular + ("es" if singular.endswith("sh") else "s")
        # Whoever refuses "the hi-hat" means the open one too.
        names = frozenset(drums_named(plural))
        for phrase in (singular, plural) if len(word) > 2 and "kick" not in min(names) else ():
            yield from (("DRUM", phrase, names), ("ROLE", phrase, ""), ("DETAIL", phrase, None))


@lru_cache(maxsize=4)
def lexicon_for(vocabulary: Vocabulary) -> Lexicon:
    return Lexicon(vocabulary)
