"""Measuring, comparing and capturing audio."""
