"""The shared operations where Live differs. `tests/operations/project` runs on it as well."""

import pytest

from tonewire import errors
from tonewire.models import EnvelopePoint, HostNote, NoteAttributes

CHAIN = "[device.name for device in song.tracks[{}].devices]"
NOTES = "sorted(song.tracks[0].clip_slots[0].clip._notes)"


def selection(daw):
    return {"expected_selection_token": daw.devices.selected().selection_token, "confirm": True}


def clip_guard(daw, guard, **address):
    revision = daw.clips.read(0, **address).content_revision
    return guard() | address | {"track_index": 0, "expected_content_revision": revision}


def test_every_kind_of_track_is_listed_flat(live, daw):
    live.do("""
        group = song._add_track('group', name='Drums'); group._fold_state = True
        song._add_track('audio', name='Loop')._group_track = group
        song.view.selected_track = song.tracks[0]; song.tracks[0].implicit_arm = True
    """)
    tracks = daw.project.state().tracks
    assert [(each.name, each.type) for each in tracks] == [
        ("Keys", "Instrument"),
        ("Drums", "Group"),
        ("Loop", "Audio"),
        ("Reverb", "Effect"),
        ("Delay", "Effect"),
        ("Main", "Master"),
    ]
    assert (tracks[0].armed, tracks[2].parent_id) == (True, tracks[1].track_id)
    assert daw.project.overview().not_shown == []
    with pytest.raises(errors.PreconditionError, match="folded"):
        daw.tracks.select(2)


def test_ids_follow_objects_and_not_their_places_or_addresses(live, daw):
    keys = daw.tracks.list().tracks[0].track_id
    live.do("song.create_midi_track(0)")
    first, second, *_ = daw.tracks.list().tracks
    assert second.track_id == keys
    live.do("""
        address = song.tracks[0]._pointer; song.delete_track(0)
        song.create_midi_track(0)._pointer = address
    """)
    assert daw.tracks.list().tracks[0].track_id not in (keys, first.track_id)


def test_lives_own_limits_are_refusals(live, daw, guard):
    live.do("song._most_tracks = 1")
    half_a_beat = {"enabled": True, "start_beats": 0, "duration_beats": 0.5}
    for kind, attempt in [
        (errors.LimitExceededError, lambda: daw.tracks.create("More", **guard())),
        (errors.PreconditionError, lambda: daw.tracks.delete(track_index=0, **guard())),
        (errors.InvalidValueError, lambda: daw.tracks.update(track_index=3, muted=True, **guard())),
        (
            errors.OutOfRangeError,
            lambda: daw.transport.command("seek", position_beats=999, **guard()),
        ),
        (
            errors.OutOfRangeError,
            lambda: daw.transport.command("loop", **half_a_beat, **guard()),
        ),
        (errors.OutOfRangeError, lambda: daw.markers.create("Far", position_beats=999, **guard())),
    ]:
        with pytest.raises(kind) as caught:
            attempt()
        assert caught.value.written == "no"
    live.do("song.tracks[0]._is_frozen = True")
    with pytest.raises(errors.PreconditionError, match="frozen"):
        daw.clips.create(scene_index=0, track_index=0, **guard())
    assert live.see("world.done") == []


def test_stop_leaves_a_stopped_playhead_alone_and_a_loop_can_jump_to_the_end(live, daw, guard):
    daw.transport.command("seek", position_beats=16, **guard())
    daw.transport.stop()
    assert live.do("pass").see("song.start_time") == 16
    for start, length in [(0, 200), (228, 4), (0, 232)]:
        moved = {"enabled": True, "start_beats": start, "duration_beats": length}
        assert daw.transport.command("loop", **moved, **guard()).outcome == "verified"


@pytest.mark.parametrize("db", [6, 0, -0.04, -7.34, -18, -33.3, -65])
def test_a_level_lands_on_the_faders_own_curve(live, daw, guard, db):
    mix = daw.mixer.inspect(0)
    reviewed = {"expected_mix_revision": mix.mix_revision, "expected_value": mix.gain.value}
    done = daw.mixer.set("gain", track_index=0, value_db=db, **reviewed, **guard())
    live.do("from standin.devices import fader_db")
    assert done.outcome == "verified"
    true_db = live.see("fader_db(song.tracks[0].mixer_device.volume.value, 6)")
    assert true_db == pytest.approx(round(db, 1), abs=0.005)


def test_a_parameter_is_set_in_the_unit_that_live_shows(live, daw):
    def set_to(name, text):
        found = daw.devices.parameters(query=name)
        reviewed = {
            "expected_parameter_revision": found.parameter_revision,
            "expected_value": found.parameters[0].value,
        }
        return daw.devices.set_parameter(name, display_value=text, confirm=True, **reviewed)

    for name, text, shown in [
        ("Frequency", "2 kHz", "2 kHz"),
        ("Frequency", "440hz", "440 Hz"),
        ("Release", "0.12 s", "120 ms"),
        ("Gain", "−3.5 dB", "-3.50 dB"),
        ("Resonance", "100%", "100 %"),
        ("Shape", "pulse", "Pulse"),
    ]:
        assert set_to(name, text).parameter.display == shown
    for kind, text in [
        (errors.OutOfRangeError, "30 kHz"),
        (errors.OutOfRangeError, "5 Hz"),
        (errors.InvalidValueError, "3 ms"),
        (errors.InvalidValueError, "1,500 Hz"),
    ]:
        with pytest.raises(kind):
            set_to("Frequency", text)
    live.do("song.tracks[0].devices[0].parameters[2]._automation_state = 1")
    with pytest.raises(errors.PreconditionError, match="automated"):
        set_to("Resonance", "5 %")


def test_the_browser_gives_devices_kits_sounds_and_plug_ins_but_no_samples(daw):
    def found(words):
        return [each.device_id for each in daw.devices.search(words).devices]

    assert found("909") == ["drums/909 Core Kit.adg"]
    assert found("döse") == ["sounds/Pad/Döse.adv"]
    assert found("synth") == ["plugins/VST3/Synth/One"]
    assert found("wav") == []
    with pytest.raises(errors.NotFoundError):
        daw.devices.insert("drums/Drum Hits/Kick.wav", position="end", **selection(daw))


def test_a_search_reaches_the_end_of_a_library_that_takes_many_ticks_to_walk(live, daw):
    live.do("""
        from standin.devices import BrowserItem, _preset
        live.application._browser._sounds._children = tuple(
            BrowserItem(f'{n}', [_preset(f'Sound {n}-{m}.adv', 'Drift') for m in range(100)])
            for n in range(100))
    """)
    found = daw.devices.search("sound 99-99")
    assert ([each.name for each in found.devices], found.complete) == (["Sound 99-99"], True)
    assert live.see("traffic['exchanges']") > 3


@pytest.mark.parametrize(("version", "quirk"), [("12.3.6", ""), ("12.1.0", "loads_late")])
def test_loading_never_costs_a_device_the_selection_or_the_arm(live, daw, guard, quirk):
    live.do(f"world.quirks.add({quirk!r})")
    for device_id in ("instruments/Operator", "drums/909 Core Kit.adg", "plugins/VST3/Synth/One"):
        with pytest.raises(errors.PreconditionError, match="already has the instrument"):
            daw.devices.insert(device_id, position="end", **selection(daw))
    live.do("song.create_midi_track(-1).arm = True; song.view.selected_track = song.tracks[0]")
    swapped = daw.devices.insert("instruments/DS Kick", position="replace", **selection(daw))
    assert (swapped.outcome, swapped.instance_id) == ("verified", swapped.devices[0].instance_id)
    daw.devices.insert("audio_effects/Reverb", position="end", **selection(daw))
    daw.devices.navigate("first")
    daw.devices.insert("audio_effects/Delay", position="after", **selection(daw))
    assert live.see(CHAIN.format(0)) == ["DS Kick", "Delay", "Reverb"]
    assert live.see("[track.arm for track in song.tracks]") == [False, True]

    live.do("live.application._view._browse_mode = True")
    with pytest.raises(errors.PreconditionError, match="Hot-swap"):
        daw.devices.insert("instruments/Analog", position="replace", **_on_first(daw))
    daw.tracks.select(2)
    with pytest.raises(errors.InvalidValueError, match="MIDI track"):
        daw.devices.insert("instruments/Drift", position="end", **selection(daw))
    assert live.see("len(song.tracks)") == 2


def test_a_preset_may_load_into_the_instrument_that_it_replaces(live, daw):
    done = daw.devices.insert("sounds/Pad/Döse.adv", position="replace", **selection(daw))
    assert (done.outcome, live.see(CHAIN.format(0))) == ("verified", ["Döse"])


@pytest.mark.parametrize("device_id", ["sounds/Pad/Döse.adv", "plugins/VST3/Synth/One"])
def test_a_device_that_the_user_adds_is_not_taken_for_one_that_failed_to_load(live, daw, device_id):
    live.do("""
        def load_nothing(browser, item):
            world.later(lambda: song.tracks[0]._add_device('Reverb', 2))
        type(live.application.browser).load_item = load_nothing
    """)
    done = daw.devices.insert(device_id, position="replace", **selection(daw))
    assert done.outcome == "requires_observation"
    assert live.see(CHAIN.format(0)) == ["Drift", "Reverb"]


def _on_first(daw):
    daw.devices.navigate("first")
    return selection(daw)


def test_devices_inside_a_rack_are_reached(live, daw):
    live.do("""
        rack = song.tracks[0].insert_device('Audio Effect Rack')
        song.view.select_device(rack.insert_chain()._add_device('Reverb', 2))
    """)
    assert daw.devices.selected().device.nested
    chain = daw.devices.insert("audio_effects/Delay", position="before", **selection(daw))
    assert [device.name for device in chain.devices] == ["Delay", "Reverb"]
    assert chain.outcome == "verified"
    assert daw.devices.enable(enabled=False, **selection(daw)).outcome == "verified"
    assert daw.devices.remove(**selection(daw)).outcome == "verified"
    live.do("song.view.select_device(rack.chains[0].devices[0])")
    assert daw.devices.navigate("parent").device.name == "Audio Effect Rack"
    assert live.see(CHAIN.format(0)) == ["Drift", "Audio Effect Rack"]


def test_notes_anywhere_in_a_clip_survive_an_edit_with_their_ids_and_settings(live, daw, guard):
    live.do("""
        song.tracks[0].clip_slots[0].create_clip(4).add_new_notes((
            Note(60, -1, 0.5), Note(62, 1, 0.5, 80.5, True, 0.25, -12.7, 30), Note(64, 99, 1)))
    """)
    before, notes = live.see(NOTES), daw.clips.read(0, scene_index=0).notes
    assert notes[1].attributes == NoteAttributes(
        muted=True, chance=0.25, velocity_spread=-12.7 / 127, release_velocity=30
    )
    notes[1] = notes[1].model_copy(update={"pitch": 63})
    daw.clips.write(notes=notes, **clip_guard(daw, guard, scene_index=0))
    before[1][1] = 63
    assert live.see(NOTES) == before

    for foreign in ({"channel": 2}, {"attributes": NoteAttributes(repeat_count=3)}):
        note = HostNote(start_beats=0, duration_beats=1, pitch=40, velocity=90, **foreign)
        with pytest.raises(errors.UnsupportedError):
            daw.clips.write(notes=[note], **clip_guard(daw, guard, scene_index=0))
    assert live.see(NOTES) == before


def test_16384_notes_are_read_whole_and_one_more_is_refused(live, daw):
    live.do("""
        clip = song.tracks[0].clip_slots[0].create_clip(4096)
        clip.add_new_notes(tuple(Note(36 + n % 48, n / 4, 0.25) for n in range(16_384)))
    """)
    assert len(daw.clips.read(0, scene_index=0).notes) == 16_384
    live.do("clip.add_new_notes((Note(0, 0, 1),))")
    with pytest.raises(errors.LimitExceededError):
        daw.clips.read(0, scene_index=0)


def test_a_long_clip_is_read_over_several_ticks_as_it_was_in_the_first(live, daw, guard):
    live.do("""
        clip = song.tracks[0].clip_slots[0].create_clip(1024)
        clip.add_new_notes(tuple(Note(36 + n % 48, n / 4 - 1, 0.25) for n in range(4000)))
    """)
    whole, reviewed = daw.clips.read(0, scene_index=0), clip_guard(daw, guard, scene_index=0)
    assert [note.start_beats for note in whole.notes] == [n / 4 - 1 for n in range(4000)]
    live.do("""
        import Tonewire.notes, Tonewire.surface
        Tonewire.surface.TICK_BUDGET_SECONDS, ticks = 0, set()
        spell = Tonewire.notes.Snapshot.__iter__
        def meddled_with(snapshot):
            for note in spell(snapshot):
                ticks.add(world.tick); clip._notes = clip._notes[:-1]
                yield note
        Tonewire.notes.Snapshot.__iter__, original = meddled_with, clip._notes
    """)
    assert daw.clips.read(0, scene_index=0) == whole
    assert live.see("[len(ticks) > 10, len(clip._notes)]") == [True, 0]

    live.do("""
        Tonewire.notes.Snapshot.__iter__ = spell
        clip._notes = tuple((*n[:2], -2.0, *n[3:]) if n[2] == -1 else n for n in original)
    """)
    with pytest.raises(errors.StaleStateError):
        daw.clips.write(notes=whole.notes[1:], **reviewed)
    live.do("clip._notes = original")
    assert daw.clips.write(notes=whole.notes[1:], **reviewed).outcome == "verified"


LONG_CLIP = """
    import Tonewire.notes, Tonewire.preparing
    clip = song.tracks[0].clip_slots[0].create_clip(1024)
    clip.add_new_notes(tuple(Note(36 + n % 48, n / 4, 0.25) for n in range(2500)))
    Tonewire.surface.TICK_BUDGET_SECONDS, Tonewire.preparing._SLICE_SECONDS, ticks = 0, 0, []
    batches = Tonewire.notes._batches
    Tonewire.notes._batches = lambda items: (ticks.append(world.tick) or b for b in batches(items))
"""


def test_a_long_clip_is_gone_through_in_other_ticks_than_the_one_that_writes(live, daw, guard):
    live.do(LONG_CLIP)
    whole, reviewed = daw.clips.read(0, scene_index=0), clip_guard(daw, guard, scene_index=0)
    softer = [note.model_copy(update={"velocity": 50}) for note in whole.notes[1:]]
    assert daw.clips.write(notes=softer, **reviewed).outcome == "verified"
    assert live.see("[len({tick for tick, _ in world.calls}), len(world.done)]") == [1, 3]
    assert live.see("[world.calls[0][0] in ticks, world.note_listeners]") == [False, []]


@pytest.mark.parametrize("delay_ticks", [1, 11, 20])
def test_a_note_that_is_moved_while_an_edit_is_prepared_stops_it(live, daw, guard, delay_ticks):
    live.do(LONG_CLIP)
    whole, reviewed = daw.clips.read(0, scene_index=0), clip_guard(daw, guard, scene_index=0)
    live.do(f"""
        def move_a_note():
            first, *others = clip._notes
            clip._change(notes=((*first[:2], -2.0, *first[3:]), *others))
        def meddled_with(live_set, message, prepare=Tonewire.preparing._prepare):
            if message['writes']:
                world.later(move_a_note, {delay_ticks})
            return prepare(live_set, message)
        Tonewire.preparing._prepare = meddled_with
    """)
    with pytest.raises(errors.StaleStateError):
        daw.clips.write(notes=whole.notes[:-1], **reviewed)
    assert live.see("[len(clip._notes), world.calls]") == [2500, []]


def test_a_clips_loop_may_jump_past_its_own_end(live, daw, guard):
    daw.clips.create(scene_index=0, track_index=0, **guard())
    for start, length in [(8, 4), (0, 2)]:
        loop = {"loop_start_beats": start, "loop_length_beats": length}
        assert (
            daw.clips.update(**loop, **clip_guard(daw, guard, scene_index=0)).outcome == "verified"
        )
    clip_id = daw.clips.create(track_index=0, start_beats=0, **guard()).clip.clip_id
    daw.clips.create(track_index=0, start_beats=4, **guard())
    with pytest.raises(errors.PreconditionError, match="neighbour"):
        daw.clips.update(loop_length_beats=8, **clip_guard(daw, guard, clip_id=clip_id))


def test_a_locator_leaves_the_playhead_where_it_was_and_needs_it_stopped(live, daw, guard):
    live.do("world.lag_ticks = 20")
    daw.transport.command("seek", position_beats=6, **guard())
    assert daw.markers.create("Ébauche", position_beats=32, **guard()).outcome == "verified"
    assert live.do("pass").see("[song.current_song_time, song.start_time]") == [6, 6]
    assert live.see("[(cue.name, cue.time) for cue in song.cue_points]") == [["Ébauche", 32]]
    assert live.see("len(world.done)") == 1
    daw.transport.command("play", **guard())
    with pytest.raises(errors.PreconditionError, match="playing"):
        daw.markers.create("Late", position_beats=64, **guard())


def test_a_coarse_grid_neither_moves_a_locator_nor_costs_its_neighbour(live, daw, guard):
    cues = "{cue.name: cue.time for cue in song.cue_points}"
    live.do("world.grid_beats = 16")
    for name, beats in {"Drop": 32, "Fill": 31, "Pickup": 10.5}.items():
        assert daw.markers.create(name, position_beats=beats, **guard()).outcome == "verified"
    assert live.do("pass").see(cues) == {"Drop": 32, "Fill": 31, "Pickup": 10.5}
    fill = next(each for each in daw.markers.list().markers if each.name == "Fill")
    assert daw.markers.delete(fill.marker_id, **guard()).outcome == "verified"
    assert live.do("pass").see(cues) == {"Drop": 32, "Pickup": 10.5}
    assert live.see("[world.grid_beats, song.current_song_time, song.start_time]") == [16, 0, 0]

    live.do("world.ignored.add('zoom_view')")
    assert daw.markers.create("Off", position_beats=65, **guard()).outcome == "requires_observation"
    assert live.see(cues) == {"Drop": 32, "Pickup": 10.5}
    assert "would not put a locator" in live.see("live.log.pop()")


def test_no_locator_is_toggled_unless_the_playhead_is_seen_to_arrive(live, daw, guard):
    live.do("song.set_or_delete_cue(); world.ignored.add('current_song_time')")
    assert (
        daw.markers.create("Drop", position_beats=32, **guard()).outcome == "requires_observation"
    )
    assert live.see("[cue.time for cue in song.cue_points]") == [0]
    assert "the playhead" in live.see("live.log.pop()")


def test_an_envelope_is_written_as_steps_read_back_and_removed(live, daw, guard):
    daw.clips.create(scene_index=0, track_index=0, **guard())
    device = daw.devices.selected().device.instance_id
    sweep = {"track_index": 0, "scene_index": 0, "instance_id": device, "parameter_id": "Gain"}

    def write(*points, revision=None, **address):
        revision = revision or daw.envelopes.read(**address).envelope_revision
        given = [EnvelopePoint(time_beats=at, normalized=value) for at, value in points]
        return daw.envelopes.write(
            **address, points=given, expected_envelope_revision=revision, confirm=True
        )

    blank = daw.envelopes.read(**sweep)
    done = write((1, 0.0), (3, 1.0), **sweep)
    assert (blank.step_count, done.outcome, done.step_count) == (0, "verified", 17)
    live.do("envelope = song.tracks[0].clip_slots[0].clip._envelopes[0]")
    heard = "[envelope.value_at_time(beats) for beats in (0.5, 2.01, 3.9)]"
    assert live.see(heard) == [-15, 0, 15]

    with pytest.raises(errors.StaleStateError):
        write((0, 0.5), revision=blank.envelope_revision, **sweep)
    for points in ([(0.3, 1.0)], [(2, 1.0), (1, 0.0)], [(5, 1.0)]):
        with pytest.raises(errors.InvalidInputError):
            write(*points, **sweep)
    shapes = write((0, 0.0), (4, 1.0), **sweep | {"parameter_id": "Shape"})
    assert [step.normalized for step in shapes.steps] == [0, 0.5, 1]
    assert write((0, 0.3), track_index=0, scene_index=0, parameter_id="pan").outcome == "verified"
    assert write(**sweep).step_count == 0
    assert live.see("len(song.tracks[0].clip_slots[0].clip._envelopes)") == 2

    clip_id = daw.clips.create(track_index=0, start_beats=0, **guard()).clip.clip_id
    with pytest.raises(errors.UnsupportedError, match="Arrangement"):
        daw.envelopes.read(track_index=0, clip_id=clip_id, parameter_id="gain")
