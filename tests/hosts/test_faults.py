import pytest

from tests.hosts.faults import FAULTS, run_faults
from tests.hosts.rigs import Rig
from tonewire.guard.read_back import ReadBack
from tonewire.hosts.kernel import Kernel
from tonewire.hosts.offline.records import Records


def test_no_write_is_repeated_stale_late_or_misreported(rig):
    tally = run_faults(rig, rig.fault_operations)

    common = [fault for fault, weight in FAULTS.items() if weight * rig.fault_operations > 600]
    assert all(
        tally[each] for each in [*common, "stale", "verified", "written no", "written unknown"]
    )


def _without(**fields):
    attempt = Kernel._attempt
    return lambda kernel, message: attempt(kernel, message | fields)


@pytest.mark.parametrize(
    ("owner", "name", "broken"),
    [
        pytest.param(Records, "remember", lambda *_: None, id="forgets requests"),
        pytest.param(Kernel, "_attempt", _without(expect=[]), id="ignores expectations"),
        pytest.param(Kernel, "_attempt", _without(budget_ms=30_000), id="ignores deadlines"),
        pytest.param(ReadBack, "unseen", lambda *_: None, id="reads nothing back"),
    ],
)
def test_the_run_catches_a_broken_guard(home, monkeypatch, owner, name, broken):
    monkeypatch.setattr(owner, name, broken)
    with pytest.raises(AssertionError):
        run_faults(Rig(home), 3000)
