"""From a brief to a song plan, and from one plan to its revision."""
