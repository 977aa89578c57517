"""One review and one apply for a whole patch."""

from __future__ import annotations

from collections.abc import Iterator

from tonewire.grid.analysis.report import summary
from tonewire.grid.analysis.warnings import warnings
from tonewire.grid.analysis.wiring import Wiring
from tonewire.grid.design import build_design
from tonewire.grid.difference import difference, missing, named_only
from tonewire.grid.older_forms import in_present_form
from tonewire.grid.parameters import DEVICE_NAMES, find_parameter
from tonewire.guard import Edit
from tonewire.project.grids import loading
from tonewire.project.grids.graph import apply_patch, lane_losses
from tonewire.project.grids.source import names_the_selected_grid, resolve_patch
from tonewire.system.wording import listing
from tonewire_protocol.base import Model
from tonewire_protocol.errors import ConflictError, UnsupportedError
from tonewire_protocol.models.graph import GraphPreviewRequest, GraphReceipt, PatchPreview
from tonewire_protocol.models.host_devices import DevicePosition, DevicesFacet, SelectionFacet
from tonewire_protocol.models.host_grid import GridFacet, InsertPatch
from tonewire_protocol.models.host_project import TrackFacet
from tonewire_protocol.models.patch import Patch


class _Plan(Model):
    patch: Patch
    track_id: str
    instance_id: str | None
    """None for a new device."""


def preview(edit: Edit, request: GraphPreviewRequest) -> PatchPreview:
    if names_the_selected_grid(request):
        patch = edit.read(GridFacet).patch
        patch = build_design(request.design, patch) if request.design else patch
    else:
        patch = resolve_patch(edit.context, request)
    grid = _target(edit, request, patch)
    before = grid.patch if grid else _empty(patch)
    if grid or not patch.source:
        _require_portable(before, patch)
    if not names_the_selected_grid(request):
        patch = within(before, patch if patch.source and not grid else in_present_form(patch))
    changes, losses = difference(before, patch)
    if grid:
        track_id, track_name = grid.track_id, edit.read(SelectionFacet).track_name or ""
        losses += lane_losses(grid, patch)
        cautions = list(_overridden(grid, patch))
        if loading.stages_edits(edit):
            cautions.append(loading.placement_caution(edit, grid))
    else:
        track = edit.read(TrackFacet).track
        track_id, track_name = track.track_id, track.name
        cautions = list(_stacking(edit.read(DevicesFacet, track_id=track_id), patch))
        edit.unguard(edit.read(SelectionFacet))
    plan = _Plan(patch=patch, track_id=track_id, instance_id=grid.instance_id if grid else None)
    return PatchPreview(
        **edit.result(),
        preview_id=edit.offer(plan, applied_by="grid_patch_apply"),
        target="selected_grid" if grid else "new_device",
        track_name=track_name,
        summary=summary(patch),
        changes=changes,
        losses=losses,
        cautions=cautions,
        warnings=warnings(Wiring(patch)),
        mutates_project=False,
    )


def apply(edit: Edit) -> GraphReceipt:
    plan = edit.plan(_Plan)
    if plan.instance_id is not None:
        grid = edit.read(GridFacet, track_id=plan.track_id, instance_id=plan.instance_id)
        return (loading.load if loading.stages_edits(edit) else apply_patch)(edit, grid, plan.patch)
    # Notes must pass a Note Grid before they reach the instrument, and audio effects come after it.
    devices = edit.read(DevicesFacet, track_id=plan.track_id).devices
    anchor = next((each for each in devices if each.type == "audio_effect"), None)
    position: DevicePosition = "start" if plan.patch.kind == "note" else "end"
    anchor_id = None
    if anchor and plan.patch.kind == "poly":
        position, anchor_id = "before", anchor.instance_id
    edit.write(
        InsertPatch(
            track_id=plan.track_id, position=position, anchor_id=anchor_id, patch=plan.patch
        )
    )
    (instance_id,) = edit.created_ids
    now = None
    if instance_id and edit.outcome == "verified":
        now = edit.find(GridFacet, track_id=plan.track_id, instance_id=instance_id)
    return GraphReceipt(
        **loading.receipt_of_load(edit),
        graph_id=now.graph_id if now else None,
        revision=edit.digest(now) if now else None,
        changes=[f"add a {summary(plan.patch)}"],
    )


def _target(edit: Edit, request: GraphPreviewRequest, patch: Patch) -> GridFacet | None:
    """The Grid to write into; None for a new device."""
    if request.target == "selected_grid" and request.track_index is not None:
        raise ConflictError("track_index is for a new device.", fields=["target", "track_index"])
    if request.target == "new_device" or request.track_index is not None:
        return None
    if request.target is None and not names_the_selected_grid(request):
        device = edit.read(SelectionFacet).device
        try:
            grid = edit.read(GridFacet) if device else None
        except UnsupportedError:
            return None
        return grid if grid and grid.patch.kind == patch.kind and not grid.patch.modules else None
    grid = edit.read(GridFacet)
    if grid.patch.kind != patch.kind:
        raise ConflictError(
            f"A {DEVICE_NAMES[patch.kind]} patch does not fit a {DEVICE_NAMES[grid.patch.kind]}.",
            next_step="Give the target new_device.",
        )
    return grid


def _empty(patch: Patch) -> Patch:
    return Patch(kind=patch.kind, modules=[], cables=[])


def within(before: Patch, patch: Patch) -> Patch:
    """The new patch, still with the device's modulators and nested chains."""
    taken = {*(each.id for each in patch.modules), *(each.id for each in patch.modulators)}
    modulators = [each for each in before.modulators if each.id not in taken]
    staying = {None, "device", *(each.id for each in modulators)}
    routes = [
        route
        for route in missing(before.routes, patch.routes)
        if staying.issuperset((route.source_id, route.target_id, route.scaled_by_id))
    ]
    places = {(knob.page, knob.slot) for knob in patch.remote_controls}
    knobs = [
        knob.model_copy(update={"page": f"{knob.page} (kept)"})
        if (knob.page, knob.slot) in places
        else knob
        for knob in missing(before.remote_controls, patch.remote_controls)
        if knob.target_id in staying
    ]
    unread = [
        part for part in missing(before.unavailable, patch.unavailable) if part.module_id in staying
    ]
    return patch.model_copy(
        update={
            "source": before.source,
            "devices": before.devices,
            "modulators": patch.modulators + modulators,
            "routes": patch.routes + routes,
            "remote_controls": patch.remote_controls + knobs,
            "unavailable": patch.unavailable + unread,
        }
    )


def _require_portable(before: Patch, patch: Patch) -> None:
    """Samples and slot devices come along only in a new device made from the patch's own file."""
    if stranded := named_only(patch, before):
        raise UnsupportedError(
            f"The patch would arrive without: {listing(stranded, 12)}.",
            next_step="Load it as a preset file, or store it with grid_patch_build and put that "
            "patch_id in a new device.",
        )


def _overridden(grid: GridFacet, patch: Patch) -> Iterator[str]:
    for lane in grid.automated:
        was, now = (
            find_parameter(p, lane.module_id, lane.parameter_id) for p in (grid.patch, patch)
        )
        if was and now and was.value != now.value:
            name = f"{lane.module_id}.{lane.parameter_id}"
            yield f"{name} has automation, which overrides its new value."


def _stacking(chain: DevicesFacet, patch: Patch) -> Iterator[str]:
    for device in chain.devices:
        if patch.kind == "poly" and device.type == "instrument" and device.enabled:
            yield f"The track already has the instrument {device.name}; both would be in its chain."
