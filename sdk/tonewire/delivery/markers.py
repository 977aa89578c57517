"""A marker at the start of each section."""

from __future__ import annotations

from tonewire.delivery.planning import PROJECT, Planning
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.hosts.host import MAX_NAME_LENGTH
from tonewire.system.wording import counted
from tonewire_protocol.models.host_project import CreateMarker, DeleteMarker, MarkersFacet


def plan_markers(planning: Planning) -> None:
    if not planning.edit.has("markers", "create_marker", "delete_marker"):
        planning.leave_behind("Section markers: this host cannot write them.")
        return
    present = {
        (marker.name, round(marker.position_beats, 3)): marker.marker_id
        for marker in planning.edit.read(MarkersFacet).markers
    }
    wanted, past = _markers(planning.song), planning.history.past(Stage.MARKERS).map(_markers)
    ours = {marker for markers in past.known for marker in markers.values()}
    stale = [each for each in present if each in ours and each not in wanted.values()]
    taken = {beats for name, beats in present if (name, beats) not in stale}
    missing = []
    for section_id, (name, beats) in wanted.items():
        if (name, beats) in present:
            continue
        # Where unfinished deliveries disagree on a marker, one of them may have taken it away.
        earlier, *others = {(markers or {}).get(section_id) for markers in past.forms}
        if beats in taken or (earlier and not others and earlier not in present):
            planning.keep(PROJECT, f"the marker for {name}")
        else:
            missing.append(CreateMarker(name=name, position_beats=beats))
    counts = {"remove": len(stale), "add": len(missing)}
    what = ", ".join(f"{verb} {counted(n, 'marker')}" for verb, n in counts.items() if n)
    deletions = (DeleteMarker(marker_id=present[each]) for each in reversed(stale))
    planning.add(Stage.MARKERS, PROJECT, what, *deletions, *missing)


def _markers(version: Version) -> dict[str, tuple[str, float]]:
    plan = version.plan
    return {
        each.id: (each.name[:MAX_NAME_LENGTH], round(each.start_tick / plan.ppq, 3))
        for each in plan.sections
    }
