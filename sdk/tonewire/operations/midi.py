"""Read MIDI files."""

from tonewire.compose.loops.summary import summarize_loop
from tonewire.dispatch.context import Context
from tonewire_protocol.models.midi import MidiSummarizeRequest, MidiSummary


def summarize(context: Context, request: MidiSummarizeRequest) -> MidiSummary:
    return summarize_loop(request.path)
