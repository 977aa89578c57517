"""Build the typed model from the protocol's documents."""

import keyword
from collections import Counter
from collections.abc import Iterable
from typing import Any

from codegen.documents import Json, ProtocolError
from codegen.model import (
    Domain,
    Error,
    Handle,
    Kind,
    Link,
    Noun,
    Operation,
    Property,
    Protocol,
    Schema,
    Type,
    Workflow,
    WorkflowArgument,
    pascal_case,
)


def load_protocol(documents: dict[str, Json]) -> Protocol:
    operations = tuple(
        _operation(domain, path, item["post"])
        for domain, document in documents.items()
        for path, item in document["paths"].items()
    )
    schemas = [
        Schema(name, domain, _type(source, f"{domain}.yaml: {name}", named=True))
        for domain, document in documents.items()
        for name, source in document.get("components", {}).get("schemas", {}).items()
    ] + [operation.request for operation in operations if not operation.mcp_only]
    tags = _gather(documents, "tags")
    shared_steps = {
        name: step
        for document in documents.values()
        for name, step in document.get("x-shared-steps", {}).items()
    }
    workflows = tuple(_workflow(each, shared_steps) for each in _gather(documents, "x-workflows"))
    _require_unique("schema", (schema.name for schema in schemas))
    _require_unique("operation", (operation.name for operation in operations))
    _require_unique("noun", (tag["name"] for tag in tags))
    _require_unique("workflow", (workflow.name for workflow in workflows))

    by_name = {schema.name: schema for schema in schemas}
    protocol = Protocol(
        domains=tuple(
            Domain(name, document["info"]["title"], _line(document["info"]["description"]))
            for name, document in documents.items()
        ),
        schemas=by_name,
        operations=operations,
        nouns=_nouns(tags, operations),
        handles=tuple(
            _handle(name, source)
            for document in documents.values()
            for name, source in document.get("components", {}).get("responses", {}).items()
        ),
        handle_spellings={
            name: spelling
            for document in documents.values()
            for name, spelling in document.get("x-handle-spellings", {}).items()
        },
        workflows=workflows,
        errors=tuple(_error(source) for source in by_name["ErrorCode"].type.source["oneOf"]),
        default_tools=tuple(
            name for document in documents.values() for name in document.get("x-default-tools", ())
        ),
        instructions="".join(document.get("x-instructions", "") for document in documents.values()),
    )
    _require_known_names(protocol)
    return protocol


def _gather(documents: dict[str, Json], key: str) -> list[Json]:
    return [entry for document in documents.values() for entry in document.get(key, ())]


def _line(text: str) -> str:
    return " ".join(text.split())


def _operation(domain: str, path: str, source: Json) -> Operation:
    _, noun, verb = path.split("/")
    name = source["operationId"]
    if keyword.iskeyword(noun) or keyword.iskeyword(verb):
        raise ProtocolError(f"{path}: a noun or verb cannot be a Python keyword")
    arguments = _body(source["requestBody"]) if "requestBody" in source else {}
    arguments = {"type": "object", "description": f"The arguments of `{name}`.", **arguments}
    if "$ref" in arguments:
        arguments["allOf"] = [{"$ref": arguments.pop("$ref")}]
    result = {} if source.get("x-mcp-only") else _body(source["responses"]["200"])
    if result and "$ref" not in result:
        raise ProtocolError(f"{name}: the result must be a $ref")
    return Operation(
        name=name,
        noun=noun,
        verb=verb,
        domain=domain,
        summary=_line(source["summary"]),
        description=_line(source["description"]),
        fine_print=tuple(source.get("x-fine-print", ())),
        effect=source["x-effect"],
        toolset=source["x-toolset"],
        request=Schema(
            pascal_case(f"{noun}_{verb}_request"), domain, _type(arguments, name, named=True)
        ),
        result_name=_referenced_name(result) if result else "",
        host=source.get("x-host"),
        positional=source.get("x-positional", ""),
        detail=tuple(source.get("x-detail", ())),
    )


def _body(source: Json) -> Json:
    schema: Json = source["content"]["application/json"]["schema"]
    return schema


def _referenced_name(source: Json) -> str:
    return str(source["$ref"]).rpartition("/")[2]


def _type(source: Json, place: str, *, named: bool = False) -> Type:
    if "$ref" in source:
        return Type("ref", source, name=_referenced_name(source))
    if choices := source.get("oneOf") or source.get("anyOf"):
        return _union(source, choices, place)

    declared = source.get("type", [])
    kinds: list[Any] = [declared] if isinstance(declared, str) else declared
    nullable = "null" in kinds
    kinds = [kind for kind in kinds if kind != "null"]
    if len(kinds) > 1:
        members = tuple(_type({**source, "type": kind, "description": ""}, place) for kind in kinds)
        return Type("union", source, nullable, members=members)
    values = [source["const"]] if "const" in source else source.get("enum", [])
    values = [value for value in values if value is not None]
    kind: Kind = kinds[0] if kinds else "object" if "allOf" in source else "any"
    if kind == "any" and values and isinstance(values[0], str):
        kind = "string"
    if kind == "string" and not all(isinstance(value, str) for value in values):
        raise ProtocolError(f"{place}: quote the values that YAML does not read as text")

    if "prefixItems" in source:
        members = tuple(_type(item, place) for item in source["prefixItems"])
        return Type("tuple", source, nullable, members=members)
    if kind == "array":
        return Type("array", source, nullable, members=(_type(source["items"], place),))
    if "additionalProperties" in source:
        element = _type(source["additionalProperties"], place)
        return Type("map", source, nullable, members=(element,))
    if kind == "object":
        if not named:
            raise ProtocolError(f"{place}: a nested object must be a named component")
        return _object(source, place)
    return Type(kind, source, nullable, values=tuple(values))


def _union(source: Json, choices: list[Json], place: str) -> Type:
    if all("const" in choice for choice in choices):
        return Type("string", source, values=tuple(choice["const"] for choice in choices))
    members = tuple(_type(choice, place) for choice in choices if choice.get("type") != "null")
    tag = source.get("discriminator", {}).get("propertyName", "")
    return Type("union", source, len(members) < len(choices), members=members, tag=tag)


def _object(source: Json, place: str) -> Type:
    if not all("$ref" in base for base in source.get("allOf", ())):
        raise ProtocolError(f"{place}: allOf takes only $refs; put own properties beside it")
    required = source.get("required", ())
    properties = tuple(
        Property(name, _type(field, f"{place}.{name}"), name in required)
        for name, field in source.get("properties", {}).items()
    )
    for field in properties:
        if not str(field.name).isidentifier() or not isinstance(field.name, str):
            raise ProtocolError(f"{place}: {field.name!r} cannot be a property's name")
    bases = tuple(_referenced_name(base) for base in source.get("allOf", ()))
    return Type("object", source, properties=properties, bases=bases)


def _nouns(tags: list[Json], operations: tuple[Operation, ...]) -> tuple[Noun, ...]:
    descriptions = {tag["name"]: _line(tag["description"]) for tag in tags}
    handled = [operation for operation in operations if not operation.mcp_only]
    names = sorted({operation.noun for operation in handled})
    if undeclared := [name for name in names if name not in descriptions]:
        raise ProtocolError(f"no document's tags declare the noun {undeclared[0]}")
    return tuple(
        Noun(name, descriptions[name], tuple(each for each in handled if each.noun == name))
        for name in names
    )


def _handle(result_name: str, source: Json) -> Handle:
    links = tuple(
        Link(
            name=name,
            result_name=result_name,
            operation_name=link["operationId"],
            filled=link["requestBody"],
            positional=link.get("x-positional", ""),
            spread=tuple(link.get("x-spread", ())),
            expected_among=tuple(link.get("x-expected-among", ())),
        )
        for name, link in source.get("links", {}).items()
    )
    return Handle(result_name, source["description"], links, source.get("x-samples", ""))


def _workflow(source: Json, shared_steps: dict[str, str]) -> Workflow:
    def text(step: str | Json) -> str:
        if isinstance(step, str):
            return step
        if step["shared"] not in shared_steps:
            raise ProtocolError(f"{source['name']}: no shared step is named {step['shared']}")
        return shared_steps[step["shared"]]

    return Workflow(
        name=source["name"],
        title=source["title"],
        description=_line(source["description"]),
        arguments=tuple(WorkflowArgument(**argument) for argument in source.get("arguments", ())),
        steps=tuple(_line(text(step)) for step in source["steps"]),
    )


def _error(source: Json) -> Error:
    return Error(
        code=source["const"],
        description=source["description"],
        next_step=source["x-next-step"],
        parent=source.get("x-parent", "tonewire"),
        written=source.get("x-written", "no"),
    )


def _require_unique(what: str, names: Iterable[str]) -> None:
    if repeated := [name for name, count in Counter(names).items() if count > 1]:
        raise ProtocolError(f"more than one {what} is named {', '.join(repeated)}")


def _require_known_names(protocol: Protocol) -> None:
    uses = [
        (schema.name, name)
        for schema in protocol.schemas.values()
        for name in schema.type.references()
    ] + [(each.name, each.result_name) for each in protocol.operations if not each.mcp_only]
    uses += [("A handle", handle.result_name) for handle in protocol.handles]
    for user, name in uses:
        if name not in protocol.schemas:
            raise ProtocolError(f"{user} refers to {name}, which no document defines")
    for each in protocol.operations:
        arguments = [field.name for field in protocol.properties(each.request.type)]
        if each.positional not in ("", *arguments):
            raise ProtocolError(f"{each.name}: x-positional names no argument: {each.positional}")
    known = {operation.name for operation in protocol.operations}
    if unknown := [name for name in protocol.default_tools if name not in known]:
        raise ProtocolError(f"x-default-tools names {unknown[0]}, which is no operation")
    for link in (link for handle in protocol.handles for link in handle.links):
        if link.operation_name not in known:
            raise ProtocolError(f"{link.result_name}.{link.name} links to no operation")
