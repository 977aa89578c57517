"""The record of each capture, which any process can read, even after the capturing one has died."""

from __future__ import annotations

import time

from tonewire.system.store import Store
from tonewire_protocol.base import Model
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.capture import CaptureAttempt

HEARTBEAT_SECONDS = 0.25
SILENCE_SECONDS = 20
"""With no heartbeat for this long, the capturing process is taken to be dead."""
OBSERVE_FIRST = (
    "Keep the files. Read grid_song_state, since the transport may still be running, "
    "and make a new proposal if you want another attempt."
)
_KIND = "capture"


class _Stored(Model):
    attempt: CaptureAttempt
    alive_at: float


def keep(store: Store, attempt: CaptureAttempt) -> None:
    store.put(_KIND, attempt.capture_id, _Stored(attempt=attempt, alive_at=time.time()))


def find(store: Store, capture_id: str) -> CaptureAttempt:
    stored = store.find(_KIND, capture_id, _Stored)
    if stored is None:
        raise NotFoundError(
            f"No capture {capture_id!r} has been started",
            fields=["capture_id"],
            next_step="A proposal has no status until grid_audio_capture uses it.",
        )
    attempt = stored.attempt
    if attempt.status != "capturing" or time.time() - stored.alive_at < SILENCE_SECONDS:
        return attempt
    lost = {
        "status": "requires_observation",
        "failure": "The process that was capturing has ended.",
        "next_step": OBSERVE_FIRST,
        "audio_path": next(attempt.directory.glob("*.wav"), None),
    }
    return attempt.model_copy(update=lost)
