"""Review and load staged edits to Bitwig's Grids."""

from tonewire.dispatch.context import Context
from tonewire.grid.difference import difference
from tonewire.guard import Edit, guarded
from tonewire.hosts.file_route.drafts import Draft, Drafts
from tonewire.hosts.file_route.history import StagedHistory
from tonewire.project.grids import loading
from tonewire.project.grids.graph import identity
from tonewire.project.grids.source import store_patch
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.file_route import (
    DraftEntry,
    DraftList,
    DraftReview,
    DraftsCommitRequest,
    DraftsDiscardRequest,
    DraftsListRequest,
    DraftsReviewRequest,
)
from tonewire_protocol.models.graph import GraphReceipt
from tonewire_protocol.models.host_grid import GridFacet


@guarded
def review(edit: Edit, request: DraftsReviewRequest) -> DraftReview:
    facet = edit.read(GridFacet)
    grid = loading.evidence_for(edit, facet.track_id, facet.instance_id)
    changes, losses = difference(grid.held, facet.patch)
    staying = loading.staying_with(edit, grid)
    return DraftReview(
        **edit.result(),
        **identity(edit, facet),
        changes=changes,
        losses=losses,
        placement="beside" if staying else "replace",
        stays_with_old_device=staying,
    )


@guarded
def commit(edit: Edit, request: DraftsCommitRequest) -> GraphReceipt:
    facet = edit.read(GridFacet)
    return loading.load(edit, facet, facet.patch)


def list(context: Context, request: DraftsListRequest) -> DraftList:
    pending = Drafts(context.store, context.home).pending()
    return DraftList(drafts=[_entry(context, draft) for draft in pending])


def discard(context: Context, request: DraftsDiscardRequest) -> DraftEntry:
    drafts = Drafts(context.store, context.home)
    with context.store.transaction():
        draft = drafts.by_id(request.graph_id)
        if draft is None or not draft.is_pending:
            raise NotFoundError(
                f"{request.graph_id} has no staged edits",
                fields=["graph_id"],
                next_step="List the drafts with grid_draft_list.",
            )
        drafts.keep(draft.model_copy(update={"patch": draft.base, "overruled": []}))
        StagedHistory(context.store).forget(draft.graph_id)
        return _entry(context, draft)


def _entry(context: Context, draft: Draft) -> DraftEntry:
    return DraftEntry(
        graph_id=draft.graph_id,
        project_name=draft.project_name,
        track_name=draft.track_name,
        name=draft.patch.name,
        patch_id=store_patch(context, draft.patch),
        change_count=sum(map(len, difference(draft.base, draft.patch))),
    )
