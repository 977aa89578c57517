"""`find_operations` understands the words that producers and models use."""

import pytest

from tonewire import errors
from tonewire.dispatch.search import search_words
from tonewire_protocol.operations import OPERATIONS

QUERIES = {
    "grid_set_mix": "set volume; turn the bass down 3 dB; change fader; pan left; reverb send",
    "grid_inspect_mix": "get track volume; show the mixer",
    "grid_song_transport": "set bpm; change tempo; play; time signature; move the playhead",
    "grid_track_revise": "sidechain; swing; change key; make the drop longer; lock the bassline",
    "grid_track_export": "export wav; export midi; stems",
    "grid_track_start": "make a song; write a bass under my MIDI loop; generate a techno beat",
    "grid_audio_analyze": "lufs; how loud is it; check clipping; measure a mix",
    "grid_audio_masking": "muddy mix; kick and bass clash",
    "grid_audio_compare": "compare with a reference",
    "grid_audio_draw": "spectrogram",
    "grid_create_track": "add a midi track; new return track",
    "grid_set_track": "mute; solo a track; rename track; track color",
    "grid_delete_track": "remove a track",
    "grid_list_tracks": "list tracks",
    "grid_create_clip": "create a midi clip; write a drum pattern",
    "grid_write_clip": "edit notes; add notes to a clip",
    "grid_transform_clip": "quantize; transpose a clip; humanise",
    "grid_read_clip": "get clip notes",
    "grid_launch_clip": "fire clip",
    "grid_project_undo": "undo; revert my last edit",
    "grid_track_restore": "go back to the previous version of the song",
    "grid_song_save": "save project",
    "grid_delivery_preview": "send the song to Ableton; redeliver; put it in Bitwig",
    "grid_insert_device": "add a compressor; insert plugin; add reverb effect",
    "grid_enable_device": "bypass",
    "grid_remove_device": "delete plugin",
    "grid_set_device_parameter": "set filter cutoff; change a device knob",
    "grid_automation_preview": "automate volume; filter sweep; fade out",
    "grid_patch_build": "design a synth sound",
    "grid_patch_render": "audition a patch; listen to a preset",
    "grid_patch_save": "export preset",
    "grid_connect_modules": "wire two modules",
    "grid_insert_modulator": "add lfo",
    "grid_set_voice_parameter": "glide; polyphony",
    "grid_midi_summarize": "what key is this midi file in",
    "grid_create_marker": "add locator",
    "grid_project_render": "bounce the project",
    "grid_track_styles": "genres",
    "capture_midi_session": "keep what I just played",
    "diagnose_daws": "bitwig is not connected",
    "transport_stop": "pause",
    "get_grid_graph": "show the grid patch",
    "grid_list_devices": "what plugins are on this track",
    "grid_delete_clip": "clear clip",
    "grid_write_clip_envelope": "clip automation",
    "grid_list_recipes": "what sounds are available",
    "grid_list_actions": "metronome",
}


def test_the_right_operation_is_among_the_first_three(client):
    missed = {
        query: found
        for wanted, queries in QUERIES.items()
        for query in queries.split("; ")
        if wanted not in (found := [each.name for each in client.help.find(query).operations[:3]])
    }
    assert missed == {}


def test_the_words_belong_to_operations_that_exist():
    assert search_words()["operations"].keys() <= OPERATIONS.keys()


def test_a_search_points_to_a_workflow_and_nonsense_finds_nothing(client):
    assert "balance-mix" in client.help.find("set the pan").workflows
    nothing = client.help.find("xyzzy")
    assert (nothing.total, nothing.workflows) == (0, None)
    assert "other words" in nothing.next_step


def test_a_name_that_was_made_up_leads_to_the_real_one(client):
    with pytest.raises(errors.NotFoundError, match="Did you mean 'grid_song_transport'"):
        client.help.describe("set_tempo")
    with pytest.raises(errors.NotFoundError, match="Did you mean balance-mix"):
        client.help.workflow("balance_mix")
