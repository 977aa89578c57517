"""Bitwig's presets, clips and projects, read and written from the evidence of real files."""
