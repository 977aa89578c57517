"""The protocol as typed objects. Every target is rendered from these."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Literal, TypeAlias

from codegen.documents import Json

Kind: TypeAlias = Literal[
    "ref",
    "object",
    "map",
    "array",
    "tuple",
    "union",
    "string",
    "integer",
    "number",
    "boolean",
    "any",
]


@dataclass(frozen=True)
class Type:
    """The shape of a value."""

    kind: Kind
    source: Json
    """The schema as written, for its bounds and its description."""
    nullable: bool = False
    name: str = ""
    """For a `ref`, the schema that it names."""
    members: tuple[Type, ...] = ()
    """An array's or a map's one element, a tuple's positions, or a union's choices."""
    values: tuple[str | int | float | bool, ...] = ()
    """The only values allowed, for an enum or a constant."""
    tag: str = ""
    """For a union of objects, the property that tells them apart."""
    properties: tuple[Property, ...] = ()
    """An object's own properties; `Protocol.properties` adds those of its bases."""
    bases: tuple[str, ...] = ()

    @property
    def description(self) -> str:
        return " ".join(self.source.get("description", "").split())

    def references(self) -> Iterator[str]:
        """The schemas that this type names directly."""
        if self.name:
            yield self.name
        yield from self.bases
        for inner in (*self.members, *(field.type for field in self.properties)):
            yield from inner.references()


@dataclass(frozen=True)
class Property:
    name: str
    type: Type
    required: bool


@dataclass(frozen=True)
class Schema:
    name: str
    domain: str
    type: Type


@dataclass(frozen=True)
class Operation:
    name: str
    noun: str
    verb: str
    domain: str
    summary: str
    description: str
    fine_print: tuple[str, ...]
    effect: str
    toolset: str
    request: Schema
    result_name: str
    """Empty for an operation that only the MCP server has."""
    host: Json | None
    positional: str
    """Empty if every argument is given by name."""
    detail: tuple[str, ...]
    """Parts of the result that are bulky for this operation alone."""

    @property
    def mcp_only(self) -> bool:
        return not self.result_name


@dataclass(frozen=True)
class Link:
    """A call that follows from a result."""

    name: str
    result_name: str
    operation_name: str
    filled: Json
    """For each argument that the caller need not give, a runtime expression or a constant."""
    positional: str
    spread: tuple[str, ...]
    expected_among: tuple[str, ...]


@dataclass(frozen=True)
class Handle:
    result_name: str
    description: str
    links: tuple[Link, ...]
    samples: str
    """Where the result names its audio, as a dotted path; or empty."""


@dataclass(frozen=True)
class Noun:
    name: str
    description: str
    operations: tuple[Operation, ...]


@dataclass(frozen=True)
class WorkflowArgument:
    name: str
    description: str
    required: bool = False


@dataclass(frozen=True)
class Workflow:
    name: str
    title: str
    description: str
    arguments: tuple[WorkflowArgument, ...]
    steps: tuple[str, ...]


@dataclass(frozen=True)
class Error:
    code: str
    description: str
    next_step: str
    parent: str
    written: str


@dataclass(frozen=True)
class Domain:
    name: str
    title: str
    description: str


@dataclass(frozen=True)
class Protocol:
    domains: tuple[Domain, ...]
    schemas: Mapping[str, Schema]
    operations: tuple[Operation, ...]
    nouns: tuple[Noun, ...]
    handles: tuple[Handle, ...]
    handle_spellings: Mapping[str, str]
    workflows: tuple[Workflow, ...]
    errors: tuple[Error, ...]
    default_tools: tuple[str, ...]
    instructions: str

    def resolve(self, shape: Type) -> Type:
        """Follow references to the type that they stand for."""
        while shape.kind == "ref":
            shape = self.schemas[shape.name].type
        return shape

    def properties(self, shape: Type) -> tuple[Property, ...]:
        """An object's own properties, then those that it inherits."""
        shape = self.resolve(shape)
        found = {field.name: field for field in shape.properties}
        for base in shape.bases:
            for field in self.properties(self.schemas[base].type):
                required = field.required or field.name in shape.source.get("required", ())
                found.setdefault(field.name, Property(field.name, field.type, required))
        return tuple(found.values())

    def describe(self, shape: Type) -> str:
        """A type's description or, failing that, the one of the schema that it names."""
        if shape.description or shape.kind != "ref":
            return shape.description
        return self.describe(self.schemas[shape.name].type)

    def reachable(self, *names: str) -> tuple[Schema, ...]:
        """The named schemas and all that they use, in the protocol's order."""
        found: set[str] = set()
        waiting = list(names)
        while waiting:
            if (name := waiting.pop()) not in found:
                found.add(name)
                waiting.extend(self.schemas[name].type.references())
        return tuple(schema for schema in self.schemas.values() if schema.name in found)


def pascal_case(name: str) -> str:
    return name.title().replace("_", "")


def snake_case(name: str) -> str:
    return re.sub("[A-Z]", lambda capital: f"_{capital[0].lower()}", name)
