# Generated from protocol/ by `python -m codegen`. Do not edit.

from __future__ import annotations

from tonewire_protocol.base import Model


class LeftBehind(Model):
    """Something in the music that does not arrive with `song.dawproject` alone."""

    track_id: str | None = None
    """Left out when it concerns the whole song."""
    what: str
    """What it is."""
    reason: str
    """Why, and how to get it back."""
