"""Any role or drum of any style gives eight takes, and the one that is picked can be revised."""

import os
import random

import pytest

from tonewire.compose.role_kinds import ROLE_KINDS
from tonewire.compose.styles.catalogue import families

ROUNDS = int(os.environ.get("TONEWIRE_STRESS_ROUNDS", "1"))


@pytest.mark.parametrize("seed", range(2 * ROUNDS))
def test_eight_takes(client, seed):
    chance = random.Random(seed)
    style, meter = chance.choice([*families()]), chance.choice(["4/4", "4/4", "3/4", "7/8"])
    plan = client.song.start(f"32 bars in {meter}", style=style, roles=ROLE_KINDS, seed=seed).plan
    drums = [f"{e.role_id}.{pad.name}" for e in plan.synthesis_spec.voices for pad in e.pads or ()]
    role_id = chance.choice([*(role.id for role in plan.roles), *drums])
    has_tune = role_id not in (*drums, "kick", "percussion", "texture", "riser")
    what = chance.choice(["notes", "rhythm", "sound", *["melody"] * has_tune])
    drawn = client.song.vary("last", role_id=role_id, what=what, count=8, solo=True)
    assert len(drawn.takes) == 8, (style, meter, role_id, what)
    client.song.pick("last", number=8)
    moved = client.song.revise("last", revision=2, changes={"key": "+=2"})
    assert "percussion" not in moved.diff.changed_role_ids
