"""The reference pages of the manual."""

import json
from dataclasses import dataclass

from codegen.methods import handle_method
from codegen.model import Protocol, Type
from codegen.rendering import Files, render

FOLDER = "docs/reference"
HANDLES_DOMAIN = "handles"
NUMERIC_BOUNDS = ("minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum")
BOUNDS_BY_KIND = {
    "number": NUMERIC_BOUNDS,
    "integer": NUMERIC_BOUNDS,
    "string": ("maxLength",),
    "array": ("maxItems",),
}


@dataclass(frozen=True)
class Row:
    name: str
    type: str
    default: str
    description: str


def generate(protocol: Protocol) -> Files:
    files = {
        f"{FOLDER}/{page}.md": render(f"docs/{page}.md.jinja", protocol=protocol)
        for page in ("README", "errors", "workflows")
    }
    requests = {operation.request.name for operation in protocol.operations}
    for domain in protocol.domains:
        files[f"{FOLDER}/{domain.name}.md"] = render(
            f"docs/{'handles' if domain.name == HANDLES_DOMAIN else 'domain'}.md.jinja",
            protocol=protocol,
            methods=lambda handle: [handle_method(protocol, each) for each in handle.links],
            domain=domain,
            operations=[each for each in protocol.operations if each.domain == domain.name],
            schemas=[
                schema
                for schema in protocol.schemas.values()
                if schema.domain == domain.name and schema.name not in requests
            ],
            rows=lambda shape: _rows(protocol, shape),
            phrase=lambda shape: _phrase(protocol, shape),
            link=lambda name: _link(protocol, name),
        )
    return files


def _rows(protocol: Protocol, shape: Type) -> list[Row]:
    rows = []
    for field in protocol.properties(shape):
        default = "required" if field.required else ""
        if "default" in field.type.source:
            default = f"`{json.dumps(field.type.source['default'])}`"
        cells = (_phrase(protocol, field.type), default, protocol.describe(field.type))
        rows.append(Row(field.name, *(cell.replace("|", r"\|") for cell in cells)))
    return rows


def _link(protocol: Protocol, name: str) -> str:
    return f"[{name}]({protocol.schemas[name].domain}.md#{name.lower()})"


def _phrase(protocol: Protocol, shape: Type) -> str:
    inner = [_phrase(protocol, member) for member in shape.members]
    if shape.kind == "ref":
        text = _link(protocol, shape.name)
    elif shape.values:
        text = ", ".join(f"`{value}`" for value in shape.values)
    elif shape.kind in ("array", "map"):
        text = f"{'list' if shape.kind == 'array' else 'map'} of {inner[0]}"
    elif shape.kind == "tuple":
        text = f"({', '.join(inner)})"
    else:
        text = " or ".join(inner) or shape.kind
    return f"{text}{_bounds(shape)}{' or null' if shape.nullable else ''}"


def _bounds(shape: Type) -> str:
    wordings = {
        "minimum": "from {}",
        "exclusiveMinimum": "above {}",
        "maximum": "up to {}",
        "exclusiveMaximum": "below {}",
        "maxLength": "up to {} characters",
        "maxItems": "up to {} items",
    }
    # `type: [number, string]` states its members' bounds together; each member shows its own.
    applies = BOUNDS_BY_KIND.get(shape.kind, ())
    found = [
        text.format(shape.source[key])
        for key, text in wordings.items()
        if key in applies and key in shape.source
    ]
    return f" ({' '.join(found)})" if found else ""
