"""What the offline project holds, read with none of delivery's own comparisons."""

import pytest

from tonewire.compose.scoring import to_score
from tonewire_protocol.models import host_project


def assert_holds(user, song):
    """Read back through the host's primitives, with none of delivery's own comparisons."""
    plan, project = song.plan, user.sees("project")
    assert project.tempo_bpm == plan.tempo_bpm
    assert (project.meter_numerator, project.meter_denominator) == to_score(plan).meter
    markers = [(marker.name, marker.position_beats) for marker in user.sees("markers").markers]
    assert markers == [(section.name, section.start_tick / 480) for section in plan.sections]
    for track in to_score(plan).tracks:
        assert user.notes(track.name) == song.notes(track.id)
        grid, mix = user.grid(track.name), user.sees("mix", track.name)
        assert grid.patch == track.patch
        levels = {control.name: control for control in mix.controls}
        assert levels["Gain"].db == pytest.approx(track.gain_db)
        assert levels["Pan"].value == pytest.approx((track.pan + 1) / 2)
        for name, send in (("Reverb", track.sends["reverb"]), ("Delay", track.sends["delay"])):
            assert (levels[name].value ** 3 if name in levels else 0) == pytest.approx(send)
        assert (mix.ducking.depth_db if mix.ducking else 0) == track.duck_db
        for lane in track.lanes:
            address = {"parameter_id": levels["Reverb"].parameter_id}
            if str(lane.target) != "reverb_send":
                address = {"instance_id": grid.instance_id, **vars(lane.target)}
            held = user.sees("automation", track.name, **address)
            low, high, exponent = held.scale.minimum, held.scale.maximum, held.scale.exponent
            assert [point.time_beats * 480 for point in held.points] == pytest.approx(lane.ticks)
            natives = [low + (high - low) * point.normalized**exponent for point in held.points]
            assert natives == pytest.approx(lane.values)
        automated = len(grid.automated) + sum(each.has_automation for each in mix.controls)
        assert automated == len(track.lanes)


def subjects(lines):
    return {line.partition(":")[0] for line in lines}


def set_gain(user, name, db):
    user.does(host_project.SetMix(track_id=user.track(name).track_id, parameter_id="gain", db=db))


def move_a_note(user):
    content = user.clips("Bass")[0]
    user.edits(content, update=[{"note_id": content.notes[0].note_id, "pitch": 100}])
