"""Words for messages."""


def counted(count: int, noun: str) -> str:
    """Such as `1 clip` or `1,285 notes`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
