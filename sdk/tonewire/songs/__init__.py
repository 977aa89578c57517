"""Stored songs, their assets and their exports."""
