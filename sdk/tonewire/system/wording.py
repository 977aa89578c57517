"""Words for messages."""

from collections.abc import Iterable

FEW = 6
"""How many names a sentence can list in passing."""


def listing(choices: Iterable[object], most: int | None = None, separator: str = ", ") -> str:
    """What is past the `most` is counted."""
    every = [*map(str, choices)]
    more = len(every[most:]) if most else 0
    return separator.join(every[:most]) + f" and {more} more" * bool(more)


def counted(count: int, noun: str) -> str:
    """Such as `1 clip` or `1,285 notes`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def sized(byte_count: int) -> str:
    """Such as `12 kB` or `1.4 GB`."""
    if byte_count < 10**6:
        return f"{-(-byte_count // 1000)} kB"
    return f"{byte_count / 1e6:.1f} MB" if byte_count < 10**9 else f"{byte_count / 1e9:.1f} GB"


def clock(seconds: float) -> str:
    """A time as minutes and seconds."""
    return "{}:{:02}".format(*divmod(round(seconds), 60))
