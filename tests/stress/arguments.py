"""Seeded arguments for any operation, drawn from the protocol and from earlier results."""

from collections import defaultdict

from codegen.documents import read_documents
from codegen.load import load_protocol
from tests.support import REPOSITORY

PROTOCOL = load_protocol(read_documents(REPOSITORY / "protocol"))

TEXTS = ["", " ", "a", "0", "-1", "../x", "Größe 音 🎛", '<&"\n\0', "C3", "1|1", "120 ms", "%s {0}"]
WRONG_VALUES = [
    None,
    True,
    "true",
    "NaN",
    -1,
    0.5,
    1e308,
    2**70,
    "\ud800",
    "x" * 70_000,
    [],
    [[]],
    {},
]
# Arguments that results give under another name.
RESULT_NAMES = {
    "native_clip_id": "native_id",
    "track_index": "index",
    "module_id": "instance_id",
    "source_module_id": "instance_id",
    "target_module_id": "instance_id",
    "parameter_id": "id",
    "expectedStateVersion": "project_token",
    "trackId": "track_id",
}


class Arguments:
    def __init__(self, random, files, folder):
        self._random, self._files, self._folder = random, files, folder
        self._seen = defaultdict(list)

    def learn(self, result):
        """Remember a result's ids and tokens, so that later calls get past the first guards."""
        if isinstance(result, list):
            for item in result[:8]:
                self.learn(item)
        elif isinstance(result, dict):
            for name, value in reversed(result.items()):
                if isinstance(value, str | int) and not isinstance(value, bool):
                    self._seen[name] = [*self._seen[name][-5:], value]
                self.learn(value)

    def valid(self, operation):
        return self._value(operation.request.type, "", depth=0)

    def invalid(self, operation):
        """Valid arguments with one value, at any depth, made wrong."""
        arguments = parent = self.valid(operation)
        while True:
            keys = list(parent) if isinstance(parent, dict) else range(len(parent))
            if not keys:
                return arguments | {"unheard_of": 1}
            key = self._random.choice(keys)
            if not (parent[key] and isinstance(parent[key], dict | list)):
                parent[key] = self._random.choice(WRONG_VALUES)
                return arguments
            parent = parent[key]

    def _value(self, shape, name, depth):
        choose, chance = self._random.choice, self._random.random
        shape = PROTOCOL.resolve(shape)
        if shape.source.get("format") == "path":
            return str(self._path(name))
        if known := self._known(name, shape):
            return known[-1] if chance() < 0.7 else choose(known)
        if shape.values:
            return choose(shape.values)
        if shape.kind == "object":
            fields = PROTOCOL.properties(shape)
            share = min(0.5, 2 / (len(fields) or 1)) / (depth + 1)
            return {
                field.name: self._value(field.type, field.name, depth + 1)
                for field in fields
                if field.required or field.name == "confirm" or chance() < share
            }
        if shape.kind == "union":
            return self._value(choose(shape.members), name, depth)
        if shape.kind == "tuple":
            return [self._value(member, "", depth) for member in shape.members]
        if shape.kind in ("array", "map"):
            least = shape.source.get("minItems", 0)
            count = min(least + choose([0, 1, 1, 2]), shape.source.get("maxItems", 99))
            items = [self._value(shape.members[0], name.rstrip("s"), depth) for _ in range(count)]
            return items if shape.kind == "array" else {choose(TEXTS): item for item in items}
        if shape.kind == "boolean":
            return chance() < (0.9 if name.startswith("confirm") else 0.5)
        return self._scalar(shape)

    def _known(self, name, shape):
        name = name.removeprefix("expected_")
        known = self._seen[name] or self._seen[RESULT_NAMES.get(name)]
        wanted = {"string": str, "integer": int}.get(shape.kind)
        if not wanted or shape.values or self._random.random() < 0.05:
            return []
        return [value for value in known if isinstance(value, wanted)]

    def _scalar(self, shape):
        if shape.kind in ("string", "any"):
            return (
                "0" * 64
                if "{64}" in shape.source.get("pattern", "")
                else self._random.choice(TEXTS)
            )
        low = shape.source.get("minimum", shape.source.get("exclusiveMinimum", -(10**9)))
        high = shape.source.get("maximum", 10**9)
        near_low = max(low, 0) + min(high - max(low, 0), 8) * self._random.random()
        value = self._random.choice([low, high, 1e-9, *[near_low] * 5])
        return round(value) if shape.kind == "integer" else value

    def _path(self, name):
        """Never outside the test's own folder."""
        if "output" in name or "dir" in name or "folder" in name:
            suffix = self._random.choice(["", "", ".wav", ".png", ".bwpreset"])
            return self._folder / f"{self._random.randrange(20)}{suffix}"
        return self._random.choice([*self._files, self._folder, self._folder / "missing"])
