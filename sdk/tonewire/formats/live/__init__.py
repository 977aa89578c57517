"""Ableton Live Sets: reading them, and writing a song as one."""
