"""Bitwig's Grid: the module catalogue, the patch builder, recipes, analysis and diagrams."""

from tonewire.grid.builder import PatchBuilder, Port

__all__ = ["PatchBuilder", "Port"]
