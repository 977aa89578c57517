"""What only Bitwig has, on the stand-in: a saved project's file, and drafts of its Grids."""

from contextlib import closing

from tests.bitwig.stand_in import StandIn
from tests.hosts.file_route.conftest import GRID_TRACK

NOUNS = {"drafts", "saved_project"}


def visit(call):
    with closing(StandIn(call.home)) as bitwig:
        path = bitwig.start(with_ports=True).open("polygrid-fx-chain", "Night")
        bitwig.do("select_device", GRID_TRACK, 0)
        call.unmeasured("set_default_host", host="bitwig")
        call("grid_project_locate", path=path)

        call.unmeasured("grid_insert_module", package_id="Noise", **call.graph_guard)
        call("grid_draft_discard", graph_id=call("grid_draft_list")["drafts"][0]["graph_id"])
        for _ in range(call.size.modules):
            call.unmeasured("grid_insert_module", package_id="SVF", **call.graph_guard)
        review = call("grid_draft_review")
        call("grid_draft_commit", expected_revision=review["revision"], confirm=True)
        call("grid_project_save_in_place", **call.guard)
