"""Bitwig Grid patches: the catalogue, building, recipes, analysis and diagrams."""
