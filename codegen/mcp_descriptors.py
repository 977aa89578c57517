"""MCP tool descriptors, in the plain subset of JSON Schema that strict clients accept."""

import math

from codegen.documents import Json, ProtocolError
from codegen.model import Operation, Protocol, Type
from codegen.python import has_detail
from codegen.rendering import PACKAGE, Files, render

BOUNDS = ("minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "minItems", "maxItems")
UNSTATED_FROM = {"maxItems": 32, "maximum": 10**6}
"""A limit that nobody meets by chance costs an agent more to read than its refusal does."""
JSON_TYPES = {"map": "object", "tuple": "array"}
DETAIL_ARGUMENT = {
    "type": "string",
    "enum": ["summary", "full"],
    "description": "full omits nothing.",
}


def generate(protocol: Protocol) -> Files:
    tools = {operation.name: _tool(protocol, operation) for operation in protocol.operations}
    return {f"{PACKAGE}/tools.json": render("tools.json.jinja", tools=tools)}


def _tool(protocol: Protocol, operation: Operation) -> Json:
    arguments = _inline(protocol, operation.request.type, frozenset())
    del arguments["description"]
    if "detail" in arguments["properties"]:
        raise ProtocolError(f"{operation.name}: the argument name `detail` is reserved")
    if has_detail(protocol, operation):
        arguments["properties"]["detail"] = DETAIL_ARGUMENT
    annotations = {"readOnlyHint": operation.effect == "read", "openWorldHint": False}
    if operation.effect != "read":
        annotations["destructiveHint"] = operation.effect == "destructive"
    return {
        "name": operation.name,
        "description": f"{operation.summary} {operation.description}",
        "inputSchema": arguments,
        "outputSchema": _outline(protocol, operation),
        "annotations": annotations,
    }


def _inline(protocol: Protocol, shape: Type, enclosing: frozenset[str]) -> Json:
    if shape.source.get("x-opaque"):
        return {"type": "object", "description": protocol.describe(shape)}
    if shape.kind == "ref":
        if shape.name in enclosing:
            return {"type": "object", "description": f"Another {shape.name}."}
        schema = _inline(protocol, protocol.schemas[shape.name].type, enclosing | {shape.name})
    else:
        schema = _structure(protocol, shape, enclosing)
    schema |= {
        key: shape.source[key]
        for key in BOUNDS
        if key in shape.source and shape.source[key] < UNSTATED_FROM.get(key, math.inf)
    }
    if shape.source.get("default") not in (None, False, "", [], {}):
        schema["default"] = shape.source["default"]
    if shape.description:
        schema["description"] = shape.description
    return schema


def _structure(protocol: Protocol, shape: Type, enclosing: frozenset[str]) -> Json:
    members = [_inline(protocol, member, enclosing) for member in shape.members]
    if shape.kind == "any":
        return {}
    if shape.kind == "union":
        if "type" in shape.source:
            # A list of types shares its bounds, which are stated once beside them.
            members = [{"type": member["type"]} for member in members]
        return _any_of(members)
    schema: Json = {"type": JSON_TYPES.get(shape.kind, shape.kind)}
    if shape.values:
        schema["enum"] = list(shape.values)
    if shape.kind == "array":
        schema["items"] = members[0]
    elif shape.kind == "map":
        schema["additionalProperties"] = members[0] or True
    elif shape.kind == "tuple":
        plain: list[Json] = [
            {key: each[key] for key in ("type", "items") if key in each} for each in members
        ]
        schema |= {"items": _any_of(plain), "minItems": len(plain), "maxItems": len(plain)}
    elif shape.kind == "object":
        fields = protocol.properties(shape)
        schema["properties"] = {
            field.name: _inline(protocol, field.type, enclosing) for field in fields
        }
        if required := [field.name for field in fields if field.required]:
            schema["required"] = required
        schema["additionalProperties"] = False
    return schema


def _any_of(choices: list[Json]) -> Json:
    distinct = [choice for index, choice in enumerate(choices) if choice not in choices[:index]]
    return distinct[0] if len(distinct) == 1 else {"anyOf": distinct}


def _outline(protocol: Protocol, operation: Operation) -> Json:
    """A result's top level only: the whole schema would cost an agent more than it tells.

    No field is required, since a client checks a refusal and every page against this too.
    """
    if operation.mcp_only:
        return {"type": "object"}
    properties: Json = {}
    for field in protocol.properties(protocol.schemas[operation.result_name].type):
        shape = protocol.resolve(field.type)
        kind = JSON_TYPES.get(shape.kind, shape.kind)
        # Every agent pays for the default tools, so they state only their ids, tokens and paths.
        if operation.name in protocol.default_tools and not (field.required and kind == "string"):
            continue
        # A refusal's `error` is an object.
        if shape.nullable or kind in ("union", "any") or field.name == "error":
            properties[field.name] = {}
        else:
            properties[field.name] = {"type": kind, **({"items": {}} if kind == "array" else {})}
    return {"type": "object", "properties": properties}
