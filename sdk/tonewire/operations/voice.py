"""Read and set how the selected Grid turns notes into voices."""

from tonewire.guard import Edit, guarded
from tonewire.project.grids import voice
from tonewire_protocol.models.graph import (
    VoiceReceipt,
    VoiceSetRequest,
    VoiceState,
    VoiceStateRequest,
)


@guarded
def state(edit: Edit, request: VoiceStateRequest) -> VoiceState:
    return voice.state(edit, request)


@guarded
def set(edit: Edit, request: VoiceSetRequest) -> VoiceReceipt:
    return voice.set_one(edit, request)
