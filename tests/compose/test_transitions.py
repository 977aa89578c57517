"""The lanes that join one section to the next."""

import numpy as np
import pytest

from tests.compose.songs import notes, role, section, song


def lane(plan, role_id, control):
    """The control's value at any tick."""
    curves = {(each.role_id, each.control): each.points for each in plan.automation_spec}
    ticks, values = zip(*curves[role_id, control], strict=True)
    return lambda tick: float(np.interp(tick, ticks, values))


@pytest.mark.parametrize(
    ("family", "role_id"), [("techno", "kick"), ("edm", "chords"), ("trance", "pad")]
)
def test_a_low_cut_climbs_through_a_build_and_is_gone_at_the_drop(family, role_id):
    plan = song(family, bars=None)
    build, cut_hz = section(plan, "build"), lane(plan, role_id, "eq.low_cut_hz")
    climb = [cut_hz(build.end_tick - bars * plan.bar_ticks - 40) for bars in (6, 4, 2, 0)]
    assert climb == sorted(set(climb))
    assert climb[-1] > max(2 * cut_hz(0), 200)
    assert cut_hz(build.end_tick) == cut_hz(0)


def test_only_the_last_note_before_a_change_is_thrown_into_the_delay():
    plan = song("dub_techno", bars=None)
    send, usual = lane(plan, "chords", "delay_send"), role(plan, "chords").mix.delay_send
    starts = sorted({note[0] for note in notes(plan, "chords")})
    thrown = [start for start in starts if send(start) > usual + 0.01]
    assert len(thrown) >= 3
    for start in thrown:
        phrase = next(each for each in plan.phrases if each.start_tick <= start < each.end_tick)
        assert not [each for each in starts if start < each < phrase.end_tick]
        assert send(phrase.end_tick) == usual


def test_a_dry_part_is_not_thrown_and_a_loop_has_no_transitions(client):
    dry = client.song.plan("dub techno", controls={"space": 0})
    assert "delay_send" not in {each.control for each in dry.automation_spec}
    loop = client.song.plan("lofi, 8 bars")
    assert {each.source for each in loop.modulation_routes} <= {"energy", "sweep", "notes"}


def test_lofi_keys_are_quieter_where_the_drums_rest():
    plan = song("lofi_hip_hop", bars=None)
    gain_db = lane(plan, "chords", "gain_db")
    assert gain_db(section(plan, "peak").start_tick) == role(plan, "chords").mix.gain_db
    assert gain_db(section(plan, "break").start_tick) <= role(plan, "chords").mix.gain_db - 4
