"""Panels on one time axis, from which the pictures of songs and audio files are made."""
