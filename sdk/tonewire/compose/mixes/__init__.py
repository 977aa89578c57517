"""How each style is mixed, as data."""
