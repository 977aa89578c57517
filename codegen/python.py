"""The Python around the models: client, handler protocols, the operation table and errors."""

from collections.abc import Iterator
from dataclasses import dataclass

from codegen.model import Operation, Property, Protocol, Type, snake_case
from codegen.rendering import PACKAGE, Files, render

HANDLER_INDEX = "sdk/tonewire/operations/__init__.py"
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "any": "object"}


@dataclass(frozen=True)
class Argument:
    name: str
    wire_name: str
    declaration: str
    description: str


@dataclass(frozen=True)
class Method:
    operation: Operation
    arguments: tuple[Argument, ...]

    @property
    def signature(self) -> str:
        declarations = [argument.declaration for argument in self.arguments]
        positional = 1 if self.operation.positional else 0
        if declarations[positional:]:
            declarations.insert(positional, "*")
        return ", ".join(["self", *declarations])


def generate(protocol: Protocol) -> Files:
    modules = ("__init__", "base", "errors", "handlers", "workflows", "models/__init__")
    files = {
        f"{PACKAGE}/{module}.py": render(f"python/{module}.py.jinja", protocol=protocol)
        for module in (*modules, "client/__init__")
    }
    files[f"{PACKAGE}/py.typed"] = ""
    files[HANDLER_INDEX] = render("python/handler_index.py.jinja", protocol=protocol)
    files[f"{PACKAGE}/operations.py"] = render(
        "python/operations.py.jinja",
        protocol=protocol,
        marked=lambda operation, key: _outermost_paths(protocol, operation, key),
        identified=lambda operation: tuple(_identified(protocol, operation)),
        facet_kinds=tuple(_facet_kinds(protocol)),
    )
    for noun in protocol.nouns:
        methods = [_method(protocol, operation) for operation in noun.operations]
        files[f"{PACKAGE}/client/{noun.name}.py"] = render(
            "python/client/noun.py.jinja", noun=noun, methods=methods
        )
    return files


def _facet_kinds(protocol: Protocol) -> Iterator[str]:
    states = protocol.schemas["HostState"].type
    for state in map(protocol.resolve, states.members):
        if not state.source.get("x-probe"):
            yield state.source["properties"][states.tag]["const"]


def _method(protocol: Protocol, operation: Operation) -> Method:
    fields = protocol.properties(operation.request.type)
    ordered = sorted(fields, key=lambda field: field.name != operation.positional)
    return Method(operation, tuple(_argument(protocol, field) for field in ordered))


def _argument(protocol: Protocol, field: Property) -> Argument:
    name = snake_case(field.name)
    declaration = f"{name}: {_annotation(protocol, field.type)}"
    default = field.type.source.get("default")
    if not field.required:
        if isinstance(default, str | int | float):
            declaration += f" = {default!r}"
        else:
            declaration = f"{declaration.removesuffix(' | None')} | None = None"
    return Argument(name, field.name, declaration, protocol.describe(field.type))


def _annotation(protocol: Protocol, shape: Type) -> str:
    """What a caller may pass: plain types where the name would say less."""
    inner = [_annotation(protocol, member) for member in shape.members]
    if shape.kind == "ref":
        target = protocol.resolve(shape)
        named = target.kind == "object" or target.tag or target.values
        text = f"models.{shape.name}" if named else _annotation(protocol, target)
    elif shape.values:
        text = f"Literal[{', '.join(map(repr, shape.values))}]"
    elif shape.kind == "array":
        text = f"Sequence[{inner[0]}]"
    elif shape.kind == "map":
        text = f"Mapping[str, {inner[0]}]"
    elif shape.kind == "tuple":
        text = f"tuple[{', '.join(inner)}]"
    elif shape.kind == "union":
        text = " | ".join(dict.fromkeys(inner))
    elif shape.source.get("format") == "path":
        text = "str | Path"
    else:
        text = SCALARS[shape.kind]
    return f"{text} | None" if shape.nullable else text


def _identified(protocol: Protocol, operation: Operation) -> Iterator[tuple[str, str]]:
    for field in protocol.properties(operation.request.type):
        if noun := (protocol.resolve(field.type).source | field.type.source).get("x-identified-by"):
            yield field.name, noun


def _outermost_paths(protocol: Protocol, operation: Operation, key: str) -> tuple[str, ...]:
    paths = {*_marked_paths(protocol, operation.result_name, key)}
    paths.update(operation.detail if key == "x-detail" else ())
    holders = tuple(f"{path}." for path in paths)
    return tuple(sorted(path for path in paths if not path.startswith(holders)))


def _marked_paths(protocol: Protocol, name: str, key: str) -> Iterator[str]:
    """Where in a result `key` is set, as dotted paths with `*` for every element."""

    def walk(shape: Type, path: tuple[str, ...], seen: frozenset[str]) -> Iterator[str]:
        if shape.source.get(key):
            yield ".".join(path)
        elif shape.kind == "ref" and shape.name not in seen:
            yield from walk(protocol.schemas[shape.name].type, path, seen | {shape.name})
        elif shape.kind == "object":
            for field in protocol.properties(shape):
                yield from walk(field.type, (*path, field.name), seen)
        else:
            for member in shape.members:
                yield from walk(member, path if shape.kind == "union" else (*path, "*"), seen)

    return walk(protocol.schemas[name].type, (), frozenset())


def has_detail(protocol: Protocol, operation: Operation) -> bool:
    return not operation.mcp_only and any(
        _marked_paths(protocol, operation.result_name, "x-detail")
    )
