"""One lane by the best evidence there is: Bitwig's export, its knobs, or the saved project."""

from __future__ import annotations

from collections.abc import Callable

from tonewire.grid.parameters import find_parameter
from tonewire.hosts.file_route import timelines
from tonewire.hosts.file_route.grids import NO_CURRENT_SAVE, Grid, Grids
from tonewire.hosts.file_route.lanes import (
    OURS,
    STRAIGHTENED,
    UNPROVEN,
    Destination,
    WrittenLanes,
)
from tonewire.hosts.file_route.locator import Locator
from tonewire.hosts.file_route.moment import KNOBS, Moment, of_track
from tonewire.hosts.laws import GAIN, PAN, SEND, Law
from tonewire_protocol.errors import NotFoundError, UnsupportedError
from tonewire_protocol.models.host import HostEvidence, HostQuery, HostState
from tonewire_protocol.models.host_bitwig import ExportedLanesFacet, RemoveMixLane, ReplaceLane
from tonewire_protocol.models.host_clips import AutomationFacet, SetAutomation
from tonewire_protocol.models.host_devices import RemoteControlsFacet
from tonewire_protocol.models.host_project import MixerControl, MixFacet

_LIVE = HostEvidence(source="live")


class Automation:
    def __init__(self, locator: Locator, grids: Grids, written: WrittenLanes) -> None:
        self._locator, self._grids, self.written = locator, grids, written

    def read(self, moment: Moment, query: HostQuery) -> tuple[AutomationFacet, HostEvidence]:
        if of_track("exported_lanes", query) not in moment.readings:
            return self._saved(moment, query)
        if query.module_id is not None:
            return self._of_grid(moment, query, self._grids.look(moment, query))
        control = _control(moment, query)
        to = _mix_destination(moment, query, control)
        if not control.has_automation:
            return to.facet([]), _LIVE
        if facet := self.written.ours(to):
            return facet, OURS
        if to.exported:
            return to.as_exported(to.exported[0]), STRAIGHTENED
        return self._saved(moment, query)

    def moved_by_us(
        self, grid: Grid, export: Callable[[], HostState | None]
    ) -> list[tuple[str, str]]:
        """The modules and parameters that our lanes move. An export is made only if some may."""
        owner_key = _grid_owner(grid.shown.track.track_id)
        found = export() if self.written.has_any(owner_key) else None
        lanes = found.lanes if isinstance(found, ExportedLanesFacet) else ()
        own = (each for each in lanes if each.instance_id == grid.shown.device.instance_id)
        return self.written.sorted_out(owner_key, own)[0]

    def prepare(self, moment: Moment, write: SetAutomation) -> ReplaceLane | RemoveMixLane:
        query = lane_query(write)
        if write.module_id is None:
            control = _control(moment, query)
            to = _mix_destination(moment, query, control)
            held = self.written.ours(to) if control.has_automation else to.facet([])
        else:
            grid = self._grids.look(moment, query)
            to = _grid_destination(moment, query, grid)
            has_others = self.written.sorted_out(to.owner_key, to.exported)[1] or grid.lanes()
            held = self.written.ours(to)
            if held is None and not (has_others and self._is_taken(moment, query, grid)):
                held = to.facet([])
        return self.written.prepare(write, to, held)

    def _is_taken(self, moment: Moment, query: HostQuery, grid: Grid) -> bool:
        try:
            return self._of_grid(moment, query, grid)[0].has_automation
        except (UnsupportedError, *NO_CURRENT_SAVE):
            return True

    def _of_grid(
        self, moment: Moment, query: HostQuery, grid: Grid
    ) -> tuple[AutomationFacet, HostEvidence]:
        to = _grid_destination(moment, query, grid)
        if facet := self.written.ours(to):
            return facet, OURS
        is_automated = _knob_is_automated(moment, grid, query)
        if is_automated is False:
            return to.facet([]), _LIVE
        strangers = self.written.sorted_out(to.owner_key, to.exported)[1]
        if grid.match and len(grid.lanes()) >= len(strangers):
            facet, evidence = self._saved(moment, query)
            return (facet, evidence) if facet.has_automation else (to.facet([]), OURS)
        if not (strangers or is_automated):
            return to.facet([]), UNPROVEN
        names = ", ".join(lane.name for lane in strangers) or "none"
        raise UnsupportedError(
            f"Bitwig's export does not say which parameter a Grid's lane moves. It has: {names}",
            next_step="Look in Bitwig, or ask the user to save."
            if grid.doubt
            else "Look in Bitwig.",
        )

    def _saved(self, moment: Moment, query: HostQuery) -> tuple[AutomationFacet, HostEvidence]:
        """A save that lacks a lane which Bitwig has is in a layout that we do not know."""
        match, name = self._locator.current(moment), query.parameter_id or ""
        is_automated: bool | None
        if query.module_id is None:
            facet = timelines.mix_automation(match, moment.track(query), name)
            mix = moment.readings[of_track("mix", query)].state
            controls = mix.controls if isinstance(mix, MixFacet) else ()
            is_automated = any(c.parameter_id == name and c.has_automation for c in controls)
        else:
            grid = self._grids.look(moment, query)
            facet = timelines.grid_automation(match, grid, query)
            is_automated = _knob_is_automated(moment, grid, query)
        if is_automated and not facet.has_automation:
            raise UnsupportedError(
                f"Bitwig has a lane for {name}, but its points are not to be found in the save",
                next_step="Ask the user to look at it in Bitwig.",
            )
        return facet, match.evidence(of_timeline=True)


def lane_query(write: SetAutomation) -> HostQuery:
    address = write.model_dump(include={"track_id", "instance_id", "module_id", "parameter_id"})
    return HostQuery(kind="automation", **address)


def _control(moment: Moment, query: HostQuery) -> MixerControl:
    mix = moment.state(of_track("mix", query), MixFacet)
    controls = {each.parameter_id: each for each in mix.controls}
    if query.parameter_id not in controls:
        raise NotFoundError(
            f"{mix.track_name} has no {query.parameter_id!r}. It has: {', '.join(controls)}"
        )
    return controls[query.parameter_id]


def _mix_destination(moment: Moment, query: HostQuery, control: MixerControl) -> Destination:
    export = moment.state(of_track("exported_lanes", query), ExportedLanesFacet)
    return Destination(
        track_id=export.track_id,
        parameter_id=control.parameter_id,
        law={"gain": GAIN, "pan": PAN, "send": SEND}[control.kind],
        rest=control.value,
        owner_key=f"{export.track_id}/{control.kind}",
        exported=[each for each in export.lanes if each.parameter_id == control.parameter_id],
    )


def _grid_destination(moment: Moment, query: HostQuery, grid: Grid) -> Destination:
    export = moment.state(of_track("exported_lanes", query), ExportedLanesFacet)
    module_id, parameter_id = query.module_id or "", query.parameter_id or ""
    parameter, path = (
        find_parameter(grid.held, module_id, parameter_id),
        grid.path(module_id, parameter_id),
    )
    if parameter is None:
        raise NotFoundError(
            f"Bitwig's Grid has no {parameter_id!r} in a module {module_id!r}",
            next_step="If it is staged, call grid_draft_commit first.",
        )
    if parameter.type.kind != "float" or path is None:
        raise UnsupportedError(
            f"{parameter_id} is no continuous parameter of a top-level Grid's module"
        )
    law = Law.linear(parameter.type.minimum, parameter.type.maximum)
    instance_id = grid.shown.device.instance_id
    return Destination(
        track_id=export.track_id,
        parameter_id=parameter_id,
        law=law,
        rest=min(max(law.normalized(parameter.value or 0), 0), 1),
        owner_key=_grid_owner(export.track_id),
        exported=[each for each in export.lanes if each.instance_id == instance_id],
        instance_id=instance_id,
        module_id=module_id,
        path=path,
    )


def _grid_owner(track_id: str) -> str:
    return f"{track_id}/grid"


def _knob_is_automated(moment: Moment, grid: Grid, query: HostQuery) -> bool | None:
    """None unless the page that Bitwig shows has a knob for the parameter."""
    page = moment.readings[KNOBS].state
    if (
        not isinstance(page, RemoteControlsFacet)
        or page.instance_id != grid.shown.device.instance_id
        or not page.pages
    ):
        return None
    slots = {
        str(knob.slot)
        for knob in grid.held.remote_controls
        if (knob.page, knob.target_id, knob.target_parameter)
        == (page.pages[page.page_index], query.module_id, query.parameter_id)
    }
    return next((each.has_automation for each in page.controls if each.parameter_id in slots), None)
