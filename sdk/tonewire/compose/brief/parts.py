"""Rules about roles and sections: what plays, what does not, and where."""

from collections.abc import Iterable
from typing import Any, cast, get_args

from tonewire.compose.brief.model import RoleKind, SectionRequest
from tonewire.compose.brief.reading import Match, RoleWish, Rule, any_has
from tonewire.compose.brief.tokens import Token


def _kinds(names: str) -> list[RoleKind]:
    return cast(list[RoleKind], names.split())


def _listed(tokens: Iterable[Token]) -> tuple[RoleKind, ...]:
    return tuple(sorted({kind for t in tokens if t.has("ROLE") for kind in _kinds(t["ROLE"])}))


def _wish(match: Match, tokens: Iterable[Token], *, wanted: bool, tag: str = "ROLE") -> None:
    for token in tokens:
        kinds = _kinds(token[tag]) if token.has(tag) else []
        for kind in kinds:
            match.reading.roles.append(RoleWish(kind, wanted, match.text, len(kinds) == 1))


def _section(match: Match, **wishes: Any) -> Token | None:
    if match.negated or any_has(match.leading("JOIN"), "EXTERNAL", "amen"):
        return None
    ordinals = [int(token["ORDINAL"]) for token in match.tokens if token.has("ORDINAL")]
    if "size" in match:
        wishes["size"] = match["size"]["SIZE"]
    if "length" in match:
        length = match["length"]["LENGTH"]
        if length.low != length.high or length.low <= 0 or length.low > 1e6:
            return None
        if length.field == "bars" and length.low % 1:
            return None
        wishes[length.field] = int(length.low) if length.field == "bars" else length.low
    if "bar" in match:
        if not (1 <= match["bar"]["NUM"] < 1e6 and match["bar"]["NUM"] % 1 == 0):
            return None
        wishes["start_bar"] = int(match["bar"]["NUM"]) + match.holds("after")
    if "start" in match:
        start = match["start"]["LENGTH"]
        if not 0 <= start.low < 1e6:
            return None
        if start.field == "bars":
            wishes["start_bar"] = int(start.low) + 1
        else:
            wishes["start_seconds"] = start.low
    kind = next(token["SECTION"] for token in match.tokens if token.has("SECTION"))
    request = SectionRequest(kind, match.text, ordinals[0] if ordinals else None, **wishes)
    match.reading.sections.append(request)
    return match.becomes(DONE=None, PART=None)


def _suits_a_section(match: Match) -> bool:
    length = match["length"]["LENGTH"]
    return bool(length.low <= (64 if length.field == "bars" else 120))


def _length_before_section(match: Match) -> Token | None:
    """Read "16 bar intro", but not "6 minutes long intro" or "intro 16 bars drop 32 bars"."""
    if not match["length"]["LENGTH"].attributive and not match.holds("of"):
        alternates = match.after().has("LENGTH") and not match.after(2).has("SECTION")
        if alternates or match.before().has("SECTION") or not _suits_a_section(match):
            return None
    return _section(match)


def _length_after_section(match: Match) -> Token | None:
    """Read "intro 16 bars", but not "big drop 6 minutes"."""
    linked = match.holds("of", "for", "is", "be", "lasting", "lasts")
    return _section(match) if linked or _suits_a_section(match) else None


def _roles_in_section(match: Match) -> Token | None:
    roles = _listed(match.all("roles"))
    if match.holds("ONLY"):
        others = tuple(sorted(set(get_args(RoleKind)) - set(roles)))
        return _section(match, included_roles=roles, excluded_roles=others)
    if match.holds("WITHOUT"):
        return _section(match, excluded_roles=tuple(_kinds(match["without"]["WITHOUT"])))
    if "negation" in match:
        return _section(match, excluded_roles=roles)
    return _section(match, included_roles=roles)


def _is_confined(match: Match) -> bool:
    """Whether it holds only for a stretch, as in "no kick until bar 17"."""
    around = [*match.trailing("JOIN", "and", "DONE", "NEG")[:5], *match.leading("JOIN", "and")[:5]]
    places = (
        "SECTION",
        "WHEN",
        "BAR",
        "LENGTH",
        "during",
        "when",
        "middle",
        "end",
        "START",
        "half",
    )
    return any(token.has(*places) and not token.has("SIZE") for token in around)


def _is_qualified(match: Match) -> bool:
    """Whether only some of it is refused, as in "no bass below 30 Hz"."""
    after = match.after()
    action = after.word.endswith("ing") and not after.meanings
    kinds = ("DETAIL", "EXTERNAL", "AT_MOST", "AT_LEAST", "solo", "solos", "heavy", "that")
    return action or after.has(*kinds)


def _exclusion(match: Match) -> Token | None:
    if _is_confined(match) or _is_qualified(match):
        return match.becomes()
    removes = match.holds("REMOVE", "out", "off", "drop")
    negations = sum(token.has("NEG") for token in match.tokens) + removes
    if negations == 1 and match.holds("drop") and not match.holds("out") and match.holds("bass"):
        return match.becomes()  # "Drop the bass" asks for a drop.
    _wish(match, match.all("roles"), wanted=negations % 2 == 0)
    _wish(match, match.all("kept"), wanted=True)
    return match.done()


def _free_of(match: Match) -> Token:
    _wish(match, match.tokens, wanted=False)
    return match.done()


def _without(match: Match) -> Token | None:
    if match.negated or _is_confined(match):
        return None
    _wish(match, match.tokens, wanted=False, tag="WITHOUT")
    return match.done()


def _only(match: Match) -> Token | None:
    named = [token for token in match.tokens if token.has("ROLE")]
    if match.negated or _is_confined(match) or (match.holds("just") and len(named) < 2):
        return None
    if not match.after().has("BREAK", "JOIN", "FILLER", "DONE", "STYLE") or match.after().has(
        "and"
    ):
        return None
    _wish(match, named, wanted=True)
    for kind in set(get_args(RoleKind)) - set(_listed(named)):
        match.reading.roles.append(RoleWish(kind, False, match.text, by_name=False))
    return match.done()


def _doubtful_list(match: Match) -> Token | None:
    """In "no vocals, pads" the pads may be wanted or not, so neither is assumed."""
    previous = match.before(2)
    refused = match.before().has(",") and previous.has("DONE")
    wishes = match.reading.roles
    text = match.reading.text[previous.start : previous.end]
    if refused and any(wish.text == text and not wish.wanted for wish in wishes):
        return match.becomes() if " " in text and match.after().has("BREAK") else None
    return None


def _inclusion(match: Match) -> Token | None:
    phrase = [*match.leading("JOIN", "DONE", "and"), *match.trailing("JOIN", "DONE", "and", "NEG")]
    if any_has(phrase, "EXTERNAL", "NEG", "REMOVE", "LESS", "EXCEPT") or match.negated:
        return None
    sound = match["sound"].meanings if "sound" in match else {}
    recipes: dict[RoleKind, str] = sound.get("SOUND") or sound.get("TIMBRE") or {}
    kinds = _listed(match.all("role")) or tuple(recipes)[:1]
    if "role" not in match and match.after().has("DETAIL") and "percussion" not in kinds:
        return None
    chosen = {kind: recipes[kind] for kind in kinds if kind in recipes}
    taken = match.reading.recipes
    clashes = any(taken.setdefault(kind, recipe) != recipe for kind, recipe in chosen.items())
    for kind in kinds:
        match.reading.roles.append(RoleWish(kind, True, match.text, len(kinds) == 1))
    if clashes or (recipes and not chosen):
        return match.becomes()
    # An unknown word beside a role is reported with it: "female vocals".
    return match.becomes(CONTEXT=None)


_ITEM = "(the|any)? ROLE"
_LAST_ITEM = f"((`,`|`/`) {_ITEM}){{0,8}} `,`? ((or|nor) (a|an)?|and) {_ITEM}"
_LIST = f"roles=(ROLE ({_LAST_ITEM}|`/` ROLE){{0,8}})"
_WISHING = "(you|dare|ever|want|need|use|add|put|include|have|like|in|to|be|i|please){0,4}"
_NEGATION = f"(NEG {_WISHING} (NEG|REMOVE|drop)?|REMOVE) (the|any|a|an|all){{0,2}}"
_SECTION = "ORDINAL? SECTION"
_START = (
    "(should|ARRIVES|in){0,3} (at|on|from|after|ABOUT|`@`){1,2} the?"
    " (BAR bar=NUM|start=LENGTH mark?)"
)
_IN = "(in|during|for|on|from|through) the?"

SECTION_RULES: list[Rule] = [
    (f"ORDINAL? (length=LENGTH|size=SIZE)? {_SECTION} {_START}", _section),
    (f"length=LENGTH (of|long)? size=SIZE? {_SECTION}", _length_before_section),
    (
        f"size=SIZE? {_SECTION} (of|for|is|should|be|LENGTH_LABEL|ABOUT|`(`){{0,3}}"
        " length=LENGTH long?",
        _length_after_section,
    ),
    (f"(negation=({_NEGATION})|ONLY)? {_LIST} (?!ONLY) {_IN} {_SECTION}", _roles_in_section),
    (f"{_SECTION} (with|has|is)? (negation=({_NEGATION})|ONLY) {_LIST}", _roles_in_section),
    (f"without=WITHOUT {_SECTION}", _roles_in_section),
    (f"(no|without|REMOVE) (the|a|an|any)? {_SECTION}", lambda m: _section(m, omitted=True)),
    (f"size=SIZE {_SECTION}", _section),
]
ROLE_RULES: list[Rule] = [
    (f"({_NEGATION}|drop the) {_LIST} (out|off)? (EXCEPT (the|a)? kept=ROLE)?", _exclusion),
    (f"(NEG {_WISHING})? (leave|take|keep) the? {_LIST} (out|off)", _exclusion),
    ("roles=ROLE (none|no|off) (?!ANY)", _exclusion),
    ("roles=ROLE free", _free_of),
    ("WITHOUT", _without),
    (f"ONLY (a|the)? {_LIST}", _only),
    (f"{_LIST} only", _only),
    ("ROLE", _doubtful_list),
    ("sound=(SOUND|TIMBRE)? role=ROLE", _inclusion),
    ("sound=SOUND", _inclusion),
]
