"""Build, explain and draw Grid patches."""

from tonewire.dispatch.context import Context
from tonewire.grid.analysis import report
from tonewire.grid.analysis.outline import module_outlines
from tonewire.grid.analysis.warnings import warnings
from tonewire.grid.analysis.wiring import Wiring, cable_text
from tonewire.project.grids.source import (
    names_the_selected_grid,
    resolve_patch,
    selected_grid,
    store_patch,
)
from tonewire.system.files import new_folder, safe_name
from tonewire_protocol.models.design import (
    BuiltPatch,
    DesignAnalyzeRequest,
    DesignBuildRequest,
    DesignDrawRequest,
    GridAnalysis,
    PatchDiagram,
)


def build(context: Context, request: DesignBuildRequest) -> BuiltPatch:
    patch = resolve_patch(context, request, keep=True)
    return BuiltPatch(
        patch_id=store_patch(context, patch),
        name=patch.name,
        modules=module_outlines(patch),
        cables=[cable_text(cable) for cable in patch.cables],
        warnings=warnings(Wiring(patch)),
        patch=patch,
    )


def analyze(context: Context, request: DesignAnalyzeRequest) -> GridAnalysis:
    if request.design or not names_the_selected_grid(request):
        return report.analyze(resolve_patch(context, request))
    edit, grid = selected_grid(context, request)
    observed = {
        "host": edit.handshake.host,
        "evidence": edit.result()["evidence"],
        "graph_id": grid.graph_id,
        "revision": edit.digest(grid),
    }
    return report.analyze(grid.patch).model_copy(update=observed)


def draw(context: Context, request: DesignDrawRequest) -> PatchDiagram:
    from tonewire.grid.diagram import drawing, png, svg

    drawn = drawing.draw(resolve_patch(context, request))
    image = png.paint(drawn)
    parent = request.output_dir or context.home / "diagrams"
    with new_folder(parent, safe_name(drawn.title)) as folder:
        (folder.staging / "patch.svg").write_bytes(svg.encode_svg(drawn))
        image.save(folder.staging / "patch.png", compress_level=3)
    return PatchDiagram(
        svg_path=folder.final / "patch.svg",
        png_path=folder.final / "patch.png",
        width_px=image.width,
        height_px=image.height,
    )
