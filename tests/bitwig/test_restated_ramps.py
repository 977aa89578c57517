"""What Bitwig's arranger is given in place of bends and of a drum's own sends."""

import numpy as np
import pytest

from tests.render.studio import held, notes
from tonewire.delivery.bitwig_score import for_arranger
from tonewire.grid.catalogue import DEVICE_ID
from tonewire.grid.racks import lane_values
from tonewire.music.expression import BEND, Moves
from tonewire.music.score import Lane, Pad, PatchParameter, Return, Score, Send, Track

TICKS = np.array([1920, 3840, 5760])


def halfway_values(target, end_value, **fields):
    """Of a ramp over four bars, in a track that plays only at its start."""
    ramp = Lane(target, np.array([0, 7680]), np.array([0, end_value]), np.zeros(2, bool))
    track = Track("a", "A", notes((0, 0.001, 39)), held("Sine"), lanes=(ramp,), **fields)
    score = Score("", 500_000, (4, 4), 7680, (track,), returns=(Return("room", "Room"),))
    return lane_values(for_arranger(score).tracks[0].lane(target), TICKS)


def test_a_kits_send_still_rises_where_the_drum_with_its_own_send_rests():
    clap = Pad("clap", "Clap", 39, held("Noise"), sends={"room": 0.1})
    assert halfway_values(Send("room"), 0.8, pads=(clap,)) == pytest.approx([0.2, 0.4, 0.6])


def test_a_pitch_lane_still_rises_between_two_bends():
    bends = {BEND: Moves(np.array([0, 100]), np.array([2.0, 0.0]))}
    pitch = PatchParameter(DEVICE_ID, "PITCH_TRANSPOSE")
    assert halfway_values(pitch, 12.0, expression=bends) == pytest.approx([3, 6, 9])
