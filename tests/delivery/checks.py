"""What the offline project holds, read with none of delivery's own comparisons."""

from functools import partial

import pytest
import soundfile

from tonewire.compose.scoring import to_score
from tonewire.music.score import EffectParameter, Send
from tonewire_protocol.models import host_project

FADERS = ("gain_db", "pan", "duck_db")


def assert_holds(user, song):
    plan, project = song.plan, user.sees("project")
    assert project.tempo_bpm == plan.tempo_bpm
    assert (project.meter_numerator, project.meter_denominator) == to_score(plan).meter
    markers = [(marker.name, marker.position_beats) for marker in user.sees("markers").markers]
    assert markers == [(section.name, section.start_tick / 480) for section in plan.sections]
    score = to_score(plan)
    for track in score.tracks:
        assert user.notes(track.name) == song.notes(track.id)
        track_id = user.track(track.name).track_id
        assert_strip(user, track_id, track, score)
        held_pads = user.sees("pads", track.name).pads if track.pads else ()
        for held, pad in zip(held_pads, track.pads, strict=bool(held_pads)):
            assert (held.pad.note, held.pad.muted) == (pad.note, pad.muted)
            assert_strip(user, held.track_id, pad, score)


def assert_strip(user, track_id, strip, score):
    sees = partial(user.sees_by_id, track_id=track_id)
    grid = sees("grid", instance_id=sees("devices").devices[0].instance_id)
    assert grid.patch == strip.patch
    effects, mix = sees("effects").effects, sees("mix")
    assert [(each.effect.effect_id, each.effect.type) for each in effects] == [
        (effect.id, effect.kind) for effect in strip.effects
    ]
    levels = {control.name: control for control in mix.controls}
    assert levels["Gain"].db == pytest.approx(strip.gain_db, abs=0.051)
    assert levels["Pan"].value == pytest.approx((strip.pan + 1) / 2, abs=0.003)
    addresses = {name: {"parameter_id": name.removesuffix("_db")} for name in FADERS}
    for bus in score.returns:
        send = levels.get(bus.name)
        assert (send.value**3 if send else 0) == pytest.approx(
            strip.sends.get(bus.id, 0), rel=0.006
        )
        addresses[Send(bus.id)] = {"parameter_id": send and send.parameter_id}
    duck_db = strip.duck_db if score.ducking_source else 0
    assert (mix.ducking.depth_db if mix.ducking else 0) == duck_db or strip.lane("duck_db")
    for lane in strip.lanes:
        if isinstance(to := lane.target, EffectParameter):
            (owner,) = (each for each in effects if each.effect.effect_id == to.effect_id)
            addresses[to] = {"instance_id": owner.instance_id, "parameter_id": to.name}
        held = sees(
            "automation", **addresses.get(to) or {"instance_id": grid.instance_id, **vars(to)}
        )
        low, high, exponent = held.scale.minimum, held.scale.maximum, held.scale.exponent
        assert [point.time_beats * 480 for point in held.points] == pytest.approx(lane.ticks)
        natives = [low + (high - low) * point.normalized**exponent for point in held.points]
        assert natives == pytest.approx(
            10 ** (lane.values / 20) if to == "gain_db" else lane.values
        )
    automated = len(grid.automated) + sum(each.has_automation for each in mix.controls)
    automated += sum(len(each.automated) for each in effects) + bool(strip.lane("duck_db"))
    assert automated == len(strip.lanes)


def subjects(lines):
    return {line.partition(":")[0] for line in lines}


def steps(lines):
    """Each of the things that these lines name, after its subject."""
    parts = (line.split(": ", 1) for line in lines)
    return {f"{subject}: {what}" for subject, whats in parts for what in whats.split("; ")}


def set_gain(user, name, db):
    user.does(host_project.SetMix(track_id=user.track(name).track_id, parameter_id="gain", db=db))


def move_a_note(user):
    content = user.clips("Bass")[0]
    user.edits(content, update=[{"note_id": content.notes[0].note_id, "pitch": 100}])


def differences(one, other, path=""):
    """Where two projects' contents differ, each as a short line."""
    if isinstance(one, dict) and isinstance(other, dict):
        pairs = {key: (one.get(key), other.get(key)) for key in one.keys() | other.keys()}
    elif isinstance(one, tuple | list) and type(one) is type(other) and len(one) == len(other):
        pairs = dict(enumerate(zip(one, other, strict=True)))
    elif "/mix/" in path or "/sends/" in path:
        # A fader that is within a twentieth of a decibel is left where it is.
        return [f"{path}: {one} is not {other}"] * (one != pytest.approx(other, abs=0.003))
    else:
        return [f"{path}: {one!r:.150} is not {other!r:.150}"] * (one != other)
    return [line for key, pair in pairs.items() for line in differences(*pair, f"{path}/{key}")]


def heard(client):
    return soundfile.read(client.bounce.render().path)[0]


def assert_sounds_as_the_preview(client, song):
    preview = song.preview()
    assert (preview.kept, preview.collisions, preview.left_behind) == ([], [], [])
    assert not any(each.approximate or each.left_behind for each in preview.arrival)
    client.delivery.apply(preview.preview_id, confirm=True)
    own = soundfile.read(client.song.export(**song.address, loop=False).paths.preview)[0]
    assert abs(heard(client) - own).max() < 1e-3 < abs(own).max() / 100
    assert song.preview().changes == []
    return own
