"""The envelopes of a Session clip."""

from __future__ import annotations

from tonewire.guard import Edit, guarded
from tonewire.project import envelopes
from tonewire_protocol.models.clip_envelopes import (
    ClipEnvelope,
    ClipEnvelopeReceipt,
    EnvelopesReadRequest,
    EnvelopesWriteRequest,
)


@guarded
def read(edit: Edit, request: EnvelopesReadRequest) -> ClipEnvelope:
    return envelopes.read(edit, request)


@guarded
def write(edit: Edit, request: EnvelopesWriteRequest) -> ClipEnvelopeReceipt:
    return envelopes.write(edit, request)
