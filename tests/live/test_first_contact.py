"""What sources say that a real Live does, and a first stand-in did not."""

from contextlib import closing

import httpx
import numpy as np
import pytest
import soundfile

from tests.live.stand_in import StandIn
from tonewire import Client, errors
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.http_link import HttpLink
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_live import CreateAudioClip

CUES = "{cue.name: cue.time for cue in song.cue_points}"
USERS_LOCATOR = """
    song._insert_marker = {0}; song.set_or_delete_cue()
    mine = song.cue_points[0]; mine.name = 'Mine'; world.grid_beats = {1}
"""


@pytest.mark.parametrize("is_fixed", [False, True])
@pytest.mark.parametrize(("grid_beats", "beats"), [(4, 31), (32, 20), (1, 32.25)])
def test_a_toggle_never_lands_on_a_neighbour(live, daw, guard, grid_beats, beats, is_fixed):
    live.do(USERS_LOCATOR.format(32.0, grid_beats))
    live.do(f"world.ignored.update(['zoom_view'] * {is_fixed})")
    outcome = daw.markers.create("Ours", position_beats=beats, **guard()).outcome
    assert (outcome == "verified") != is_fixed
    assert live.do("pass").see(CUES) == {"Mine": 32} | ({} if is_fixed else {"Ours": beats})
    assert live.see("[mine != None, 'undo' in dict(map(reversed, world.calls))]") == [True, False]
    assert len(live.see("[live.log.pop() for _ in live.log]")) == is_fixed


@pytest.mark.parametrize("has_undo", [True, False])
def test_a_locator_that_a_very_wide_grid_reaches_is_back_in_the_same_tick(
    live, daw, guard, has_undo
):
    live.do(USERS_LOCATOR.format(128.0, 128))
    live.do(f"world.ignored.update(['undo', 'redo'] * {not has_undo})")
    (before,) = daw.markers.list().markers
    assert daw.markers.create("Ours", position_beats=96, **guard()).outcome == "verified"
    assert daw.markers.list().markers[1] == before
    assert live.see("mine != None") == has_undo


def test_deleting_a_locator_off_the_grid_spares_the_one_on_it(live, daw, guard):
    live.do(USERS_LOCATOR.format(32.0, 16))
    live.do("song._insert_marker = 31.0; song.set_or_delete_cue()")
    assert (
        daw.markers.delete(daw.markers.list().markers[0].marker_id, **guard()).outcome == "verified"
    )
    assert live.do("pass").see(f"[{CUES}, mine != None]") == [{"Mine": 32}, True]


def test_odd_displays_are_understood_and_a_missing_one_costs_only_itself(live, daw, home):
    live.do("""
        from standin.devices import _pan
        *_, broken, ratio, pan, rate = song.tracks[0].devices[0].parameters
        broken._show, pan._show, pan._min = None, _pan, -1.0
        ratio._show = lambda value: f'{1 / (1 - value):.2f} : 1' if value < 1 else 'inf : 1'
        rate._show = lambda value: f'1/{2 ** round(5 - 5 * value)}'
    """)
    with closing(ExchangeHost(HttpLink(home, "live"))) as host:
        (listed,) = host.read([HostQuery(kind="device_parameters")])
        assert [each.display for each in listed.state.parameters[-4:-2]] == ["", "2.00 : 1"]
        asked = [("11", "4.00 : 1"), ("11", "4"), ("12", "C"), ("12", "25L"), ("13", "1/8")]
        found = host.read(
            [HostQuery(kind="parameter_value", parameter_id=id, text=text) for id, text in asked]
        )
    values = [each.state.value for each in found]
    assert values == pytest.approx([0.75, 0.75, 0.5, 0.25, 0.4], abs=0.01)


def test_a_song_that_is_too_large_for_lite_is_refused_in_the_preview(live, daw):
    live.do("world.variant = 'Lite'; [song.create_audio_track(-1) for _ in range(6)]")
    live.do("live.stop(); live.start()")
    song = daw.song.start("techno, 16 bars, only kick and bass")
    with pytest.raises(errors.LimitExceededError, match="room for 1 in Live Lite"):
        daw.delivery.preview(song.session_id)


@pytest.mark.parametrize("version", ["12.1.0"])
def test_a_stem_is_whole_only_once_live_has_read_its_file(live, daw, home, tmp_path):
    soundfile.write(path := tmp_path / "stem.wav", np.zeros(96_000), 48_000)
    live.do("song.create_audio_track(-1); world.lag_ticks = 10")
    track_id = daw.tracks.list().tracks[1].track_id
    write = CreateAudioClip(track_id=track_id, start_beats=0, name="Stem", path=str(path))
    look = [HostQuery(kind="arranger_clips", track_id=track_id)]
    with closing(ExchangeHost(HttpLink(home, "live"))) as host:
        assert not host.write([], [write], look).readings[0].state.clips[0].audio.is_whole
        live.do("pass")
        (clip,) = host.read(look)[0].state.clips
    assert (clip.audio.is_whole, clip.length_beats) == (True, 4)


def test_a_leading_hash_becomes_the_tracks_number_and_still_verifies(live, daw, guard):
    assert daw.tracks.create("# Bass", **guard()).outcome == "verified"
    assert live.see("song.tracks[1].name") == "2 Bass"
    live.do("song.tracks[1].name = 'Low'")
    assert daw.tracks.list().tracks[1].name == "Low"


def test_a_live_that_is_started_without_variables_finds_the_home_of_the_install(home):
    with closing(StandIn(home, has_variables=False)) as live, Client("live") as daw:
        live.do("live.start()")
        assert daw.project.state().tempo_bpm == 120


@pytest.mark.parametrize("is_greeted", [False, True])
def test_a_stop_gives_up_on_a_frozen_live(live, daw, monkeypatch, is_greeted):
    if is_greeted:
        daw.project.state()
    monkeypatch.setattr("tonewire.operations.transport._STOP_SECONDS", 0.2)
    waits, send = [], httpx.HTTPTransport.handle_request

    def noted(transport, request):
        waits.append(request.extensions["timeout"]["read"])
        return send(transport, request)

    monkeypatch.setattr(httpx.HTTPTransport, "handle_request", noted)
    live.do("live.is_paused = True")
    with pytest.raises(errors.HostUnavailableError, match="not answering"):
        daw.transport.stop()
    assert 0 < sum(waits) <= 0.2
