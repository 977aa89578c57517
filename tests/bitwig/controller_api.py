"""Bitwig's Controller API as `controller-api.json` lists it, and as Java declarations."""

import json
import re
from pathlib import Path

PRIMITIVES = dict(
    zip(
        "VZBCSIJFD",
        ["void", "boolean", "byte", "char", "short", "int", "long", "float", "double"],
        strict=True,
    )
)
TOKEN = re.compile(r"L[^;<]+|T[^;]+;|.")
# The classes that an extension inherits from must work; all else is the stand-in's proxies.
BODIES = {
    "Extension.<init>": "this.definition = p0; this.host = p1;",
    "Extension.getHost": "return host;",
    "Extension.getExtensionDefinition": "return definition;",
    "ControllerExtension.<init>": "super(p0, p1);",
    "ExtensionDefinition.isUsingBetaAPI": "return false;",
    "ExtensionDefinition.shouldFailOnDeprecatedUse": "return true;",
}
FIELDS = {"Extension": "private final DefinitionType definition; private final HostType host;"}
# What the extension reaches by reflection, and what `standin/RuleBreaker.java` misuses.
UNDECLARED = {
    "Application": "Action undoAction();",
    "Channel": "@Deprecated Parameter getVolume();",
    "SettableRangedValue": "void set(double value);",
    "TrackBank": "void setContentFilter(TrackBankContentFilter filter);",
}


def own_sources(folder):
    """The extension's own declarations with those members added, by file name."""
    sources = {path.name: path.read_text() for path in sorted(folder.rglob("*.java"))}
    for name, member in UNDECLARED.items():
        sources[f"{name}.java"] = f"{sources[f'{name}.java'].rstrip()[:-1]}{member} }}"
    sources["TrackBankContentFilter.java"] = (
        "package com.bitwig.extension.controller.api;"
        " public enum TrackBankContentFilter { ALL_CHANNELS }"
    )
    return sources


def load(shared):
    listing = json.loads((shared / "reference/bitwig/controller-api.json").read_text("utf-8"))
    return {each["name"]: each for each in listing["types"]}


def ancestry(api, name):
    """A type and all that it inherits from within the API, nearest first."""
    found = [name]
    for each in found:
        parents = [api[each].get("superclass"), *api[each]["interfaces"]]
        found += [parent for parent in parents if parent in api and parent not in found]
    return [api[each] for each in found]


class Signature:
    """Reads a JVM descriptor or generic signature as Java source."""

    def __init__(self, text):
        self.text = text

    def take(self, prefix):
        present = self.text.startswith(prefix)
        self.text = self.text.removeprefix(prefix)
        return present

    def type(self):
        token = TOKEN.match(self.text).group()
        self.take(token)
        if token in PRIMITIVES:
            return PRIMITIVES[token]
        if token == "*":
            return "?"
        if token in "[+-":
            return {"[": "{}[]", "+": "? extends {}", "-": "? super {}"}[token].format(self.type())
        if token[0] == "T":
            return token[1:-1]
        name = re.sub("[/$]", ".", token[1:])
        if self.take("<"):
            name += f"<{', '.join(self.types_until('>'))}>"
        self.take(";")
        return name

    def types_until(self, end):
        found = []
        while self.text and not self.take(end):
            found.append(self.type())
        return found

    def type_parameters(self):
        found = []
        if self.take("<"):
            while not self.take(">"):
                name, self.text = self.text.split(":", 1)
                self.take(":")
                bound = self.type()
                found.append(name if bound == "java.lang.Object" else f"{name} extends {bound}")
        return f"<{', '.join(found)}>" if found else ""


def header(entry):
    simple = re.split("[.$]", entry["name"])[-1]
    if entry["kind"] == "enum":
        return f"enum {simple}"
    parents = [entry.get("superclass") or "java.lang.Object", *entry["interfaces"]]
    signature = Signature(entry.get("signature") or "".join(f"L{each};" for each in parents))
    text = f"{entry['kind']} {simple}{signature.type_parameters()}"
    superclass, *interfaces = signature.types_until(")")
    if superclass != "java.lang.Object":
        text += f" extends {superclass}"
    if interfaces:
        text += f" {'extends' if entry['kind'] == 'interface' else 'implements'} "
    return text + ", ".join(interfaces)


def method(entry, member, names=None):
    signature = Signature(member.get("signature", member["descriptor"]))
    generics = signature.type_parameters()
    signature.take("(")
    types = signature.types_until(")")
    if "varargs" in member["modifiers"]:
        types[-1] = types[-1][:-2] + "..."
    names = names or [f"p{index}" for index in range(len(types))]
    parameters = ", ".join(f"{kind} {name}" for kind, name in zip(types, names, strict=True))
    if member["name"] == "<init>":
        return f"{re.split('[.$]', entry['name'])[-1]}({parameters})"
    return f"{generics} {signature.type()} {member['name']}({parameters})".strip()


def declaration(api, entry):
    simple = entry["name"].rsplit(".", 1)[1]
    lines = [FIELDS.get(simple, "")]
    if entry["kind"] == "enum":
        lines.append(", ".join(entry["enum_constants"]) + ";")
    else:
        constructors = entry.get("constructors", []) if f"{simple}.<init>" in BODIES else []
        for member in constructors + entry["methods"]:
            modifiers = [each for each in member["modifiers"] if each != "varargs"]
            body = BODIES.get(
                f"{simple}.{member['name']}", "throw new UnsupportedOperationException();"
            )
            mark = "@Deprecated " if member.get("deprecated") else ""
            end = ";" if "abstract" in modifiers else f" {{ {body} }}"
            lines.append(f"{mark}{' '.join(modifiers)} {method(entry, member)}{end}")
    lines += [declaration(api, each) for each in api.values() if each.get("outer") == entry["name"]]
    mark = "@Deprecated " if entry.get("deprecated") else ""
    return f"{mark}public {header(entry)} {{\n" + "\n".join(lines) + "\n}\n"


def write_sources(api, folder: Path):
    """The whole API, so that the extension links against more than its own declarations."""
    for name, entry in api.items():
        if "outer" not in entry and entry["kind"] != "annotation":
            path = folder / f"{name.replace('.', '/')}.java"
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(f"package {name.rsplit('.', 1)[0]};\n{declaration(api, entry)}")
