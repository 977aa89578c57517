"""Names as people type them."""

import re


def fold(name: str) -> str:
    """The same for `Open_Hat`, `open-hat` and `open  hat`."""
    return " ".join(re.split(r"[\s_-]+", name.strip().casefold()))
