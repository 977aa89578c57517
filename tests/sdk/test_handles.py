"""A result makes the calls that follow from it, and is guarded as strictly as the flat call."""

import pickle

import pytest

from tonewire import by, errors, models

YES = {"confirm": True}
RIFF = "C3:1/4 Eb3 G3 Bb3"


@pytest.fixture
def song(client):
    return client.song.start("deep house, 122 bpm, 48 bars", seed=3)


def hat_gain_db(song):
    (percussion,) = (each for each in song.plan.synthesis_spec.voices if each.pads)
    return next(pad.mix.gain_db for pad in percussion.pads if pad.name == "hat")


def test_a_song_is_revised_exported_and_delivered_without_an_id(client, song, tmp_path):
    quieter = song.revise(role="percussion.hat", gain_db=by(-3))
    assert hat_gain_db(quieter) == hat_gain_db(song) - 3
    song = quieter.revise(role="bass", place="drop", brightness=0.1)
    assert (song.number, song.diff.changed_role_ids) == (3, ["bass"])
    assert song.export(tmp_path, audio=False).revision == song.revision
    receipt = song.preview_delivery().apply(**YES)
    assert receipt.outcome == "verified"
    assert not song.preview_delivery().changes

    bound = song.bind_notes("bass", track_index=receipt.track_indexes["bass"])
    edits = song.revise(role="bass", transpose=12).preview_notes("bass")
    assert edits.apply(**YES).update_count == edits.update_count == bound.note_count


def test_a_song_that_has_moved_on_refuses_its_old_handle(song, tmp_path):
    later = song.revise(role="bass", pan=0.2)
    for call in (
        lambda: song.revise(role="bass", pan=-0.2),
        song.undo,
        lambda: song.restore(1),
        lambda: song.export(tmp_path),
        lambda: song.delete(**YES),
        lambda: song.vary("bass"),
        song.preview_delivery,
    ):
        with pytest.raises(errors.StaleStateError):
            call()
    assert song.reload().revision == later.revision
    assert song.render(bars=1).revision == song.notes("bass").revision == song.revision
    assert song.fork("Earlier").open().plan.roles == song.plan.roles


def test_a_songs_history_takes_and_library_entry(client, song):
    takes = song.vary("bass", count=2, bars=2)
    picked = takes.pick(2)
    assert picked.diff.changed_role_ids == ["bass"]
    assert picked.undo().plan.patterns == song.plan.patterns
    assert song.reload().restore(2).plan.patterns == picked.plan.patterns
    assert song.history().total == 4

    copy = song.reload().rename("First").fork("Second")
    assert copy.open().plan.title == "Second"
    entries = {each.title: each for each in client.song.list().songs}
    assert entries.keys() == {"First", "Second"}
    entries["First"].delete(**YES)
    assert [each.title for each in client.song.list().songs] == ["Second"]


def test_a_few_bars_of_a_role_begin_where_it_enters(song):
    heard = song.render(role="bass", bars=2)
    assert heard.bars == 2 and abs(heard.audio().samples).max() > 0.01
    with pytest.raises(errors.EmptyError):
        song.render(role="bass", bars=heard.start_bar - 1, start_bar=1)


def test_a_fader_is_set_by_id_and_each_receipt_leads_on(client):
    mix = client.mixer.inspect(0)
    after = mix.set("gain", value_db=-12, **YES).set("send:0", value_db=-20, **YES)
    now = client.mixer.inspect(0)
    assert (now.gain.db, now.sends[0].db) == (pytest.approx(-12), pytest.approx(-20))
    with pytest.raises(errors.StaleStateError):
        mix.set("gain", value_db=0, **YES)
    with pytest.raises(errors.NotFoundError, match="gain"):
        after.set("volume knob", value_db=0, **YES)
    assert client.mixer.inspect(0) == now


def test_a_handle_never_confirms_for_its_caller(client):
    before = client.project.overview()
    with pytest.raises(errors.TonewireError, match="confirm"):
        client.project.state().create_track("Bass")
    assert client.project.overview() == before


def test_a_track_and_its_clips(client):
    track = client.project.state().create_track("Bass", **YES).update(name="Sub", **YES)
    assert track.mix().track_name == "Sub"
    index = track.track.index
    made = track.create_clip(start_beats=0, notation=RIFF, **YES)
    clip = made.transform(transpose=-12, **YES).update(name="Riff", **YES)
    assert clip.read().notation == "C2:1/4 D#2 G2 A#2"
    with pytest.raises(errors.StaleStateError):
        made.delete(**YES)

    copy = clip.duplicate(to_track_index=0, to_start_beats=8, **YES).write("D3:1/1", **YES)
    copy.place(16, **YES).split(18, **YES).delete(**YES)
    assert [(e.start_beats, e.length_beats) for e in client.clips.list(0).arranger] == [(16, 2)]
    (kept,) = client.clips.list(index).arranger
    assert (kept.name, kept.note_count) == ("Riff", 4)

    slot = client.clips.list(index).create(scene_index=0, notation=RIFF, **YES)
    assert "bass" in [role.kind for role in slot.start_song("house, 16 bars").plan.roles]
    client.clips.list(index).launch(0, **YES)
    assert client.clips.list(index).playing_scene_index == 0
    client.clips.list(index).stop(**YES)
    client.tracks.list().duplicate(index, **YES).delete(**YES)
    client.tracks.list().delete(index, **YES)
    assert "Sub" not in [each.name for each in client.tracks.list().tracks]


def test_scenes_markers_the_transport_and_undo(client):
    scenes = client.scenes.list().create("Drop", **YES)
    last = len(scenes.scenes) - 1
    scenes = scenes.rename("Peak", scene_index=last, **YES).duplicate(last, **YES)
    assert [each.name for each in scenes.delete(last, **YES).scenes][last:] == ["Peak"]

    markers = client.markers.list().create("Break", position_beats=32, **YES)
    assert not markers.delete(markers.markers[0].marker_id, **YES).markers
    faster = client.project.state().transport("tempo", tempo_bpm=130, **YES)
    faster.transport("tempo", tempo_bpm=140, **YES)
    undone = client.project.state().undo(**YES)
    assert client.project.state().tempo_bpm == 130
    undone.redo(**YES)
    assert client.project.state().tempo_bpm == 140


def test_a_curve_is_previewed_and_applied(client):
    lane = client.automation.inspect(0, kind="mix", parameter_id="pan")
    points = [
        models.CurvePoint(time=beats, normalized=value, interpolation="hold")
        for beats, value in [(4, 0.5), (8, 0.0), (12, 0.5)]
    ]
    review = lane.preview(points).apply(**YES)
    assert review.reload().outcome == "verified"
    assert client.automation.inspect(0, kind="mix", parameter_id="pan").has_automation


def test_a_patch_goes_from_its_build_into_the_grid(client, tmp_path):
    darker = models.PatchDesign(modules={"filter": {"values": {"CUTOFF": "300 Hz"}}})
    patch = client.design.build(recipe="acid_saw").edit(darker)
    assert patch.analyze().name == patch.name
    assert client.files.read(patch.save(tmp_path / "Acid.bwpreset").path).grids
    assert patch.render("C2", hold_seconds=0.2, tail_seconds=0).measurement.rms_dbfs > -60

    added = patch.preview("selected_grid").apply(**YES).insert_module("Noise", **YES)
    assert client.graph.read().modules.count == len(patch.patch.modules) + 1
    graph = client.graph.read()
    added.remove_module(added.module_id, **YES)
    with pytest.raises(errors.StaleStateError):
        graph.clear(**YES)
    client.voice.state().set("voices", value=4, **YES)
    assert client.voice.state().voice.voices == 4


def test_devices_and_their_parameters(client):
    parameters = client.devices.parameters()
    first = parameters.parameters[0]
    assert parameters.set(first.name, value=0.25, **YES).parameter.value == pytest.approx(0.25)
    with pytest.raises(errors.StaleStateError):
        parameters.set(first.parameter_id, value=0.5, **YES)
    session = client.shaping.start("darker").compose("much darker")
    session.apply(**YES).session.undo(**YES)
    assert session.reload().applied_revision is None

    (package, *_) = client.devices.search("Compressor").devices
    chain = client.devices.list(0).insert(package.device_id, position="end", **YES)
    off = client.devices.selected().enable(enabled=False, **YES)
    assert [each.enabled for each in off.devices] == [True, False]
    assert off.remove(**YES).devices == chain.devices[:1]


def test_an_audition_and_a_capture_are_planned_and_then_confirmed(client):
    state = client.project.state()
    state.create_clip(0, start_beats=0, notation=RIFF, **YES)
    proposal = client.project.state().preview_capture(0, end_beats=2, tail_seconds=0)
    done = proposal.start(confirm_capture=True, confirm_transport=True, wait=True)
    assert abs(done.reload().audio().samples).max() > 0.01

    track_ids = [state.tracks[0].track_id]
    planned = client.project.state().plan_audition(0, end_beats=4, track_ids=track_ids)
    track_ids.clear()
    assert not client.project.state().playing
    assert planned.apply(**YES).status == "started"
    with pytest.raises(errors.TonewireError):
        planned.apply(**YES)


def test_a_handle_is_still_a_plain_value(client):
    mix = client.mixer.inspect(0)
    copy = pickle.loads(pickle.dumps(mix))
    assert copy == mix == models.MixState.model_validate_json(mix.model_dump_json())
    with pytest.raises(errors.PreconditionError, match="no client"):
        copy.set("gain", value_db=-3, **YES)
