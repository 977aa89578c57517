"""Pitch, scales, meter, time and units. Pure: no files, no clock."""

PPQ = 480
"""Ticks in a quarter note, in every song that Tonewire composes."""
SIXTEENTH_TICKS = PPQ // 4
PLAIN_ECHO_SEND = 0.3
"""How much of the delay goes into the reverb, in music that states no returns."""
