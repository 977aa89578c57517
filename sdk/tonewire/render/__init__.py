"""Patches and scores to audio."""
