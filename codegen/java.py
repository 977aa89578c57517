"""Java records, their JSON codecs and the host interface, for the schemas of the exchange."""

import html
import json
import re
import textwrap
from dataclasses import dataclass

from codegen.model import Property, Protocol, Schema, Type, pascal_case
from codegen.rendering import Files, render

FOLDER = "generated/java/tonewire/protocol"
MESSAGES = ("Discovery", "Hello", "Handshake", "Exchange", "ExchangeReply")
RUNTIME = ("Decoder", "Fields", "Json", "JsonException", "Message", "Named")
LINE_WIDTH = 120

BOXES = {"int": "Integer", "long": "Long", "double": "Double", "boolean": "Boolean"}
BOUNDS = {
    "minimum": "atLeast",
    "exclusiveMinimum": "above",
    "maximum": "atMost",
    "exclusiveMaximum": "below",
    "minLength": "minSize",
    "minItems": "minSize",
    "maxLength": "maxSize",
    "maxItems": "maxSize",
    "pattern": "matching",
}
RESERVED = {"class", "default", "final", "import", "interface", "native", "new", "package", "short"}


@dataclass(frozen=True)
class Enum:
    name: str
    doc: str
    constants: dict[str, str]


@dataclass(frozen=True)
class Component:
    key: str
    name: str
    type: str
    decoder: str
    doc: str
    required: bool
    nullable: bool
    default: str


@dataclass(frozen=True)
class Tag:
    key: str
    method: str
    value: str


@dataclass(frozen=True)
class Record:
    name: str
    doc: str
    components: list[Component]
    enums: list[Enum]
    unions: list[str]
    tag: Tag | None


def generate(protocol: Protocol) -> Files:
    schemas = protocol.reachable(*MESSAGES)
    unions = [schema for schema in schemas if schema.type.tag]
    records = {
        schema.name: _record(protocol, schema, unions)
        for schema in schemas
        if schema.type.kind == "object"
    }
    members = {
        union.name: [records[member.name] for member in union.type.members] for union in unions
    }

    sources = {name: _render(name) for name in RUNTIME}
    sources |= {name: _render("record", record=record) for name, record in records.items()}
    for schema in schemas:
        doc = schema.type.description
        if _is_enum(schema.type):
            sources[schema.name] = _render("enum", enum=_enum(schema.name, schema.type))
        elif schema in unions:
            sources[schema.name] = _render(
                "union", name=schema.name, doc=doc, members=members[schema.name]
            )
    sources["HostPrimitives"] = _render(
        "primitives", states=members["HostState"], writes=members["HostWrite"]
    )
    return {f"{FOLDER}/{name}.java": text for name, text in sources.items()}


def _render(template: str, **values: object) -> str:
    helpers = {"javadoc": _javadoc, "call": _call, "camel_case": _camel_case, "quote": json.dumps}
    return render(f"java/{template}.java.jinja", **helpers, **values)


def _record(protocol: Protocol, schema: Schema, unions: list[Schema]) -> Record:
    within = [union for union in unions if schema.name in union.type.references()]
    fields = protocol.properties(schema.type)
    tag_field = next(
        (field for field in fields if within and field.name == within[0].type.tag), None
    )
    fields = tuple(field for field in fields if field is not tag_field)
    tag = None
    if tag_field:
        tag = Tag(tag_field.name, _camel_case(tag_field.name), str(tag_field.type.values[0]))
    return Record(
        schema.name,
        schema.type.description,
        [_component(protocol, field) for field in fields],
        [_enum(pascal_case(field.name), field.type) for field in fields if _is_enum(field.type)],
        [union.name for union in within],
        tag,
    )


def _component(protocol: Protocol, field: Property) -> Component:
    java_type, decoder = _mapping(protocol, field.type, pascal_case(field.name))
    nullable = protocol.resolve(field.type).nullable
    default = _literal(field.type.source.get("default"), java_type)
    if nullable or (not field.required and default == "null"):
        java_type = BOXES.get(java_type, java_type)
    name = _camel_case(field.name)
    return Component(
        field.name,
        f"{name}Value" if name in RESERVED else name,
        java_type,
        f"{decoder}.orNull()" if nullable else decoder,
        field.type.description
        or protocol.describe(field.type).partition(". ")[0].rstrip(".") + ".",
        field.required,
        nullable,
        default,
    )


def _mapping(protocol: Protocol, shape: Type, enum_name: str = "") -> tuple[str, str]:
    """A type's name in Java, and the expression that decodes it."""
    if shape.kind == "ref":
        target = protocol.schemas[shape.name].type
        if target.kind == "object" or target.tag:
            return shape.name, f"{shape.name}::fromJson"
        return _mapping(protocol, target, shape.name)
    if enum_name and _is_enum(shape):
        return enum_name, f"Decoder.choice({enum_name}.class)"

    match shape.kind:
        case "array" | "map":
            element, decoder = _mapping(protocol, shape.members[0])
            element = BOXES.get(element, element)
            java_type = f"List<{element}>" if shape.kind == "array" else f"Map<String, {element}>"
            decoder = f"Decoder.{'list' if shape.kind == 'array' else 'map'}({decoder})"
        case "integer" if shape.source.get("format") == "int64":
            java_type, decoder = "long", "Decoder.LONG"
        case "integer":
            java_type, decoder = "int", "Decoder.INT"
        case "number":
            java_type, decoder = "double", "Decoder.DOUBLE"
        case "boolean":
            java_type, decoder = "boolean", "Decoder.BOOLEAN"
        case "string":
            java_type, decoder = "String", "Decoder.STRING"
        case _:
            return "Object", "Decoder.ANY"
    checks = (
        f".{BOUNDS[key]}({json.dumps(shape.source[key])})" for key in BOUNDS if key in shape.source
    )
    return java_type, decoder + "".join(checks)


def _literal(value: object, java_type: str) -> str:
    if isinstance(value, list | dict) and not value:
        return "List.of()" if isinstance(value, list) else "Map.of()"
    if isinstance(value, str) and java_type != "String":
        return f"{java_type}.{_constant(value)}"
    if isinstance(value, int) and java_type in ("double", "long"):
        return f"{value}.0" if java_type == "double" else f"{value}L"
    return json.dumps(value)


def _is_enum(shape: Type) -> bool:
    return shape.kind == "string" and bool(shape.values)


def _enum(name: str, shape: Type) -> Enum:
    return Enum(
        name, shape.description, {_constant(str(value)): str(value) for value in shape.values}
    )


def _constant(value: str) -> str:
    return re.sub(r"\W", "_", value).upper()


def _camel_case(name: str) -> str:
    pascal = pascal_case(name)
    return pascal[0].lower() + pascal[1:]


def _javadoc(text: str, indent: int = 0, parameters: list[Component] | None = None) -> str:
    """A comment that ends in a line break, or nothing for no text."""
    margin = " " * indent
    paragraphs = [text, *(f"@param {each.name} {each.doc}" for each in parameters or ())]
    paragraphs = [
        re.sub(r"`([^`]*)`", r"{@code \1}", html.escape(each, quote=False).replace("*/", "*&#47;"))
        for each in paragraphs
    ]
    if not parameters and len(paragraphs[0]) + indent + len("/**  */") <= LINE_WIDTH:
        return f"{margin}/** {paragraphs[0]} */\n" if text else ""
    width = LINE_WIDTH - indent - len(" * ")
    lines = textwrap.wrap(paragraphs[0], width) + ([""] if parameters else [])
    for parameter in paragraphs[1:]:
        lines += textwrap.wrap(parameter, width, subsequent_indent="    ")
    body = "".join(f"{margin} * {line}".rstrip() + "\n" for line in lines)
    return f"{margin}/**\n{body}{margin} */\n"


def _call(head: str, arguments: list[str], tail: str, indent: int = 0) -> str:
    """A list in parentheses, on one line if it fits and else with a line for each item."""
    margin = " " * indent
    line = f"{margin}{head}({', '.join(arguments)}){tail}"
    if len(line) <= LINE_WIDTH:
        return line
    items = ",\n".join(f"{margin}        {argument}" for argument in arguments)
    return f"{margin}{head}(\n{items}){tail}"
