"""The effects of the writes that only Bitwig has."""

from __future__ import annotations

from tonewire.guard.effects.effect import WriteEffect, difference_in, near, seen_in, shows
from tonewire_protocol.models import host_bitwig as bitwig
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_devices import DevicesFacet


def bitwig_effect(write: HostWrite) -> WriteEffect | None:
    match write:
        case bitwig.SetGridValue(value=value):
            return seen_in(
                bitwig.GridValueProbe,
                lambda now: near(now.value / max(1, abs(value)), value / max(1.0, abs(value))),
                track_id=write.track_id,
                instance_id=write.instance_id,
                parameter_id=write.parameter_id,
            )
        case bitwig.TurnKnobs(turns=turns):
            return seen_in(
                bitwig.KnobsProbe,
                lambda now: all(
                    any(shows(c, parameter_id=str(t.slot), value=t.value) for c in now.controls)
                    for t in turns
                ),
                track_id=write.track_id,
                instance_id=write.instance_id,
                text=write.page,
            )
        case bitwig.ShelveDevice(instance_id=instance_id):
            return seen_in(
                DevicesFacet,
                lambda now: any(
                    shows(each, instance_id=instance_id, enabled=False) for each in now.devices
                ),
                track_id=write.track_id,
            )
        case bitwig.RemoveShelvedDevice():
            return difference_in(
                DevicesFacet,
                lambda before, now, _: before is not None and _count(now) < _count(before),
                track_id=write.track_id,
            )
        case bitwig.ReplaceLane(instance_id=instance_id, points=points):
            # The export's unit is not known here, so the points are recognised by their times.
            times = [point.time_beats for point in points]
            return seen_in(
                bitwig.ExportedLanesFacet,
                lambda now: any(
                    (lane.instance_id, len(lane.points)) == (instance_id, len(times))
                    and all(map(near, (point.time_beats for point in lane.points), times))
                    for lane in now.lanes
                ),
                track_id=write.track_id,
            )
        case bitwig.RecordScenes():
            return seen_in(
                bitwig.SceneRecordingProbe, lambda now: now.active or now.reached_beats > 0
            )
    return None


def _count(level: DevicesFacet) -> int:
    return len(level.devices) + (level.hidden_count or 0)
