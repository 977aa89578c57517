"""Plans for live sets and soundscapes, built on the styles and the recipes."""
