"""Rules about a song's character: its genre and its moods."""

from tonewire.compose.brief.gist import Gist, Match, Rule, any_has
from tonewire.compose.brief.tokens import Token

_NEUTRAL = 0.5
_OFF_WHEN_NEUTRAL = ("swing",)
_PARTS = ("ROLE", "SECTION", "DETAIL", "SOUND", "CONTEXT", "PART")


def choose_style(gist: Gist) -> None:
    """Use the genre that the brief names most plainly; other families stay to be reported."""
    ranks: dict[int, tuple[bool, ...]] = {}

    def rank(match: Match) -> None:
        token, after = match.tokens[0], match.after()
        if not match.negated:
            borrowed = any_has(match.leading("DONE"), "REFERENCE", "with") or after.has(
                "REFERENCE", "ish", "elements", "inspired"
            )
            ranks[token.start] = (
                after.has(*_PARTS) and not after.has("NUM"),
                token.has("MOOD", "ROLE", "TIMBRE", "SECTION"),
                not match.corrects,
                borrowed,
                token.corrected,
                after.has("STYLE", "GENRE"),  # In "ambient techno" the last word is the genre.
                token.has("GENRE"),
            )

    gist.apply([("(STYLE|GENRE)", rank)])
    named = sorted((t for t in gist.tokens if t.start in ranks), key=lambda t: ranks[t.start])
    if not named:
        return
    best = named[0]
    if best.has("GENRE"):
        typed = gist.text[best.start : best.end]
        gist.inferences.append(f"“{typed}” is not one of the styles.")
        return
    family = best["STYLE"].family
    kin = [t for t in named if t.has("STYLE") and t["STYLE"].family == family]
    chosen = next((t["STYLE"] for t in kin if t["STYLE"].subgenre), best["STYLE"])
    # A word that only describes a part, or is also a mood, does not contradict a typed style.
    gist.styles += [chosen]
    gist.styles += [t["STYLE"] for t in named if t.has("STYLE") and not any(ranks[t.start][:2])]

    def claim(match: Match) -> Token | None:
        token = match.tokens[0]
        if token not in kin or token.has("ROLE"):
            return None
        return match.done() if token["STYLE"].subgenre in (None, chosen.subgenre) else None

    gist.apply([("STYLE", claim)])


def _control(match: Match) -> Token | None:
    name, written = match["control"]["CONTROL"], match["value"]
    above, _, below = written.word.partition("/")
    if written.has("FRACTION") and not (above.isdigit() and below == "10"):
        return None
    value = written["NUM"] if written.has("NUM") else int(above) / 10
    if match.holds("%"):
        if name == "swing":
            return match.becomes()  # Drum machines call 50% straight; others call 0% straight.
        value /= 100
    elif value > 1:
        return None
    match.state(f"controls.{name}", value)
    return match.done()


def _mood(match: Match) -> Token | None:
    described = [token for token in match.trailing() if not token.has("MOOD", "SIZE", "and")][:1]
    if any_has(described, *_PARTS) or match.before().has("CONTEXT"):
        return None
    if match.after().has("in", "on", "during") and any_has(match.trailing()[:3], *_PARTS):
        return None
    strength = 1.0
    refused = match.holds("NEG", "less") or (
        match.continues_refusal and match.before().has("REFUSED")
    )
    if refused:
        strength = -0.3 if match.holds("too", "VERY", "less") else -0.6
    elif match.negated:
        return None
    elif match.holds("VERY", "SLIGHTLY"):
        strength = 1.4 if match.holds("VERY") else 0.5
    for name, value in match["mood"]["MOOD"].items():
        neutral = 0.0 if name in _OFF_WHEN_NEUTRAL else _NEUTRAL
        if value == neutral and strength < 0:
            return match.becomes()
        scaled = min(max(neutral + strength * (value - neutral), 0.0), 1.0)
        match.gist.moods.append((name, scaled, match.text))
    return match.refused() if refused else match.done()


CONTROL_RULES: list[Rule] = [
    ("control=CONTROL (of|at|to)? value=(NUM|FRACTION) `%`? (?!BPM|BAR|MINUTES|SECONDS)", _control),
    ("value=NUM `%` control=CONTROL", _control),
]
MOOD_RULES: list[Rule] = [
    ("(NEG too?|less) (VERY|SLIGHTLY){0,2} mood=MOOD", _mood),
    ("((or|nor) too?)? (VERY|SLIGHTLY){0,2} mood=MOOD", _mood),
]
