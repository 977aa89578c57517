"""A plain reader of Bitwig's grammar that shares no code with the product, and the real files."""

import io
import json
import struct
from dataclasses import dataclass, field
from functools import cache

from tests.support import SHARED, require_shared

FILES = SHARED / "reference" / "bitwig" / "files"


def expected_counts():
    require_shared()
    return json.loads((FILES / "expected.json").read_bytes())["files"]


@dataclass(eq=False)
class Record:
    kind: int
    types: dict = field(default_factory=dict)
    values: dict = field(default_factory=dict)

    def __getitem__(self, field_id):
        return self.values[field_id]

    @property
    def signature(self):
        """Class, field order and types. The three integer widths count as one type."""
        return (self.kind, *((key, max(code, 3)) for key, code in self.types.items()))


class Parsed:
    def __init__(self, content):
        assert content[:12] == b"BtWg00030002"
        self.header, self.records, self.metadata = content[:42], [], {}
        self._stream = io.BytesIO(content)
        self._stream.seek(42)
        assert (self._take("i"), self._text()) == (4, "meta")
        while self._take("i"):
            key = self._text()
            self.metadata[key] = self._value(self._take("B"))
        self.padding = self._stream.read(int(content[16:24], 16) - self._stream.tell())
        self.root = self._record()
        assert int(content[32:40], 16) in (0, self._stream.tell())
        self.archive = self._stream.read()
        assert bool(self.archive) == bool(int(content[32:40], 16))

    def of(self, kind):
        return [record for record in self.records if record.kind == kind]

    def _take(self, code):
        return struct.unpack(f">{code}", self._stream.read(struct.calcsize(code)))[0]

    def _text(self):
        length = self._take("I")
        if length >> 31:
            return self._stream.read(2 * (length - 2**31)).decode("utf-16-be")
        return self._stream.read(length).decode("ascii")

    def _record(self):
        kind = self._take("i")
        if kind in (1, 3):
            return self.records[self._take("i") - 1] if kind == 1 else None
        record = Record(kind)
        self.records.append(record)
        while field_id := self._take("i"):
            code = self._take("B")
            record.types[field_id] = 9 if code == 11 else code
            record.values[field_id] = self._value(code)
        return record

    def _value(self, code):
        if code < 8:
            return self._take(" bhiq?fd"[code])
        if code in (0x0D, 0x0F, 0x17, 0x18):
            return self._stream.read(self._take("i") * {0x0D: 1, 0x18: 8}.get(code, 4))
        return {
            8: self._text,
            9: self._record,
            0x0A: lambda: None,
            0x0B: lambda: self.records[self._take("i") - 1],
            0x12: lambda: list(iter(self._record, None)),
            0x14: lambda: {self._text(): self._record() for _ in iter(lambda: self._take("B"), 0)},
            0x15: lambda: self._stream.read(16),
            0x16: lambda: self._stream.read(16),
            0x19: lambda: [self._text() for _ in range(self._take("i"))],
            0x1A: lambda: (self._record(), self._text()),
        }[code]()


@cache
def bitwig_6_files():
    """The real files that releases of Bitwig 6 wrote, by name."""
    return {
        name: Parsed((FILES / name).read_bytes())
        for name, counts in expected_counts().items()
        if counts.get("bitwig", "").startswith("6") and "Beta" not in counts["bitwig"]
    }


@cache
def _evidence():
    signatures = {r.signature for file in bitwig_6_files().values() for r in file.records}
    records = json.loads((SHARED / "reference/grid/module-records.json").read_bytes())["modules"]
    children = {row["package_id"].replace("-", ""): row["children"] for row in records}
    return signatures, children


def check_new_preset(content):
    """Hold a preset of ours to what Bitwig 6's own files show."""
    preset = Parsed(content)
    signatures, children = _evidence()
    real = bitwig_6_files()["presets/All-Pass-Resoance.bwpreset"]
    assert (preset.header[:16], preset.padding) == (real.header[:16], real.padding)
    assert list(preset.metadata) == [key for key in real.metadata if "revision" not in key]
    assert not {record.signature for record in preset.records} - signatures
    for module in preset.of(0x76F):
        stored = [[child[0x2B9], f"{child.kind:x}"] for child in module[0x18C7][0x20C]]
        assert stored == [child for child in children[module[0x18C6].hex()] if child in stored]
    check_references(preset)
    return preset


def check_references(preset):
    """Keys count from 0, no path dangles, and the metadata lists what the body uses."""
    for key, kind, field_id in (
        ("device", 0x40, 0x99),
        ("module", 0x76F, 0x18C6),
        ("modulator", 0x6C9, 0x18C6),
    ):
        listed = [each.replace("-", "") for each in preset.metadata[f"referenced_{key}_ids"]]
        assert sorted(listed) == sorted({record[field_id].hex() for record in preset.of(kind)})
    for holder in (*preset.of(0x771), *preset.of(0x75F)):
        assert [each[0x2B9] for each in holder[0x1A46]] == [*map(str, range(len(holder[0x1A46])))]
    for holder in preset.of(0x75F):
        assert len({(each[0x1A1A], each[0x1A1B]) for each in holder[0x1A46]}) == len(holder[0x1A46])
    if len(grids := preset.of(0x771)) == 1 and len(preset.of(0x40)) == 1:
        members = {f"CONTENTS/MODULES/{each[0x2B9]}": each for each in grids[0][0x1A46]}
        members |= {f"MODULATORS/{each[0x2B9]}": each for each in preset.of(0x6C9)}
        for port in preset.of(0x7E2):
            assert not port[0x1C4A] or port[0x1C4A].rpartition("/CONTENTS/")[0] in members
        targets = [r[0xE3D] for r in preset.of(0x2FD)] + [k[0x1A7C] for k in preset.of(0x77C)]
        for owner, _, key in (target.rpartition("/CONTENTS/") for target in targets):
            if owner:
                assert key in [child[0x2B9] for child in members[owner][0x18C7][0x20C]]
