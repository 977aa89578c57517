"""Pitch, scales, meter, time and units. Pure: no files, no clock."""
