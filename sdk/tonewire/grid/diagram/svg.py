"""Writing a drawing as SVG."""

from __future__ import annotations

from html import escape

from tonewire.grid.diagram.shapes import Drawing, Label, RoundedBox, Wire


def encode_svg(drawing: Drawing) -> bytes:
    width, height = f"{drawing.width:.0f}", f"{drawing.height:.0f}"
    lines = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="Helvetica, Arial, sans-serif">',
        f"<title>{escape(drawing.title)}</title>",
        *map(_element, drawing.shapes),
        "</svg>\n",
    ]
    return "\n".join(lines).encode()


def _element(shape: RoundedBox | Label | Wire) -> str:
    if isinstance(shape, RoundedBox):
        return (
            f'<rect x="{shape.x:.1f}" y="{shape.y:.1f}" width="{shape.width:.1f}" '
            f'height="{shape.height:.1f}" rx="{shape.radius:g}" fill="{shape.fill}"/>'
        )
    if isinstance(shape, Label):
        baseline = shape.y + 0.35 * shape.size
        return (
            f'<text x="{shape.x:.1f}" y="{baseline:.1f}" font-size="{shape.size}" '
            f'text-anchor="{shape.anchor}" fill="{shape.colour}">{escape(shape.text)}</text>'
        )
    first, *rest = (f"{x:.1f},{y:.1f}" for x, y in shape.points)
    dashes = ' stroke-dasharray="5 4"' if shape.dashed else ""
    return (
        f'<path d="M{first} C{" ".join(rest)}" fill="none" stroke="{shape.colour}" '
        f'stroke-width="{shape.thickness:g}"{dashes}/>'
    )
