"""MIDI files as DAWs and notation programs export them, read as loops."""

import struct

import mido
import pytest

from tonewire.formats.midi.loop import played_midi
from tonewire.formats.midi.reader import read_midi

BAR = 1920
EIGHTHS = list(range(0, 4 * BAR, 240))


def tempo(bpm):
    return mido.MetaMessage("set_tempo", tempo=mido.bpm2tempo(bpm))


def meter(numerator):
    return mido.MetaMessage("time_signature", numerator=numerator, denominator=4)


def export(folder, starts, *changes):
    events = list(changes)
    for tick in starts:
        events.append((tick, mido.Message("note_on", note=45, velocity=90)))
        events.append((tick + 200, mido.Message("note_off", note=45)))
    file, now = mido.MidiFile(type=0), 0
    track = file.add_track()
    for tick, message in sorted(events, key=lambda event: event[0]):
        track.append(message.copy(time=tick - now))
        now = tick
    file.save(folder / "loop.mid")
    return folder / "loop.mid"


def read_midi_loop(path):
    return played_midi(read_midi(path), path.name)


def starts(loop):
    return [note.start_tick for note in loop.tracks[0].notes]


def test_a_pickup_bar_sets_neither_the_meter_nor_the_downbeat(tmp_path):
    played = [0, *(tick + 480 for tick in EIGHTHS)]
    loop = read_midi_loop(export(tmp_path, played, (0, meter(1)), (480, meter(4))))
    assert loop.meter == (4, 4)
    assert starts(loop) == [BAR - 480, *(tick + BAR for tick in EIGHTHS)]


@pytest.mark.parametrize("tick", [0, 480])
def test_the_tempo_that_lasts_longest_is_taken(tmp_path, tick):
    loop = read_midi_loop(export(tmp_path, EIGHTHS, (0, tempo(120)), (tick, tempo(150))))
    assert loop.tempo_bpm == 150
    assert loop.remarks == ["The tempo changes; the one that lasts longest is taken."]
    assert starts(loop) == EIGHTHS


def test_a_summary_skips_a_default_that_is_replaced_at_once(client, tmp_path):
    changes = [(0, change) for change in (tempo(120), meter(4), tempo(150), meter(3))]
    summary = client.midi.summarize(path=export(tmp_path, EIGHTHS, *changes))
    assert (summary.tempo_bpm, summary.meter, summary.warnings) == (150, "3/4", [])


def test_a_riff_wrapper_may_put_its_tags_first(tmp_path):
    path = export(tmp_path, EIGHTHS)
    song = path.read_bytes()
    body = b"RMIDLIST\4\0\0\0INFOdata" + struct.pack("<I", len(song)) + song
    path.write_bytes(b"RIFF" + struct.pack("<I", len(body)) + body)
    assert starts(read_midi_loop(path)) == EIGHTHS
