"""Pitch, scales, meter, time and units. Pure: no files, no clock."""

PPQ = 480
"""Ticks in a quarter note, in every song that Tonewire composes."""
