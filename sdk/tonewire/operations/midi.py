"""Read MIDI files."""

from tonewire.dispatch.context import Context
from tonewire.formats.midi.reader import read_midi
from tonewire.formats.midi.summary import summarize_midi
from tonewire_protocol.models.midi import MidiSummarizeRequest, MidiSummary


def summarize(context: Context, request: MidiSummarizeRequest) -> MidiSummary:
    return summarize_midi(read_midi(request.path))
