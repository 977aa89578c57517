"""Stands in for bitwig_nitro by replaying what the real one did with the test image."""

import hashlib
import json
from dataclasses import dataclass
from pathlib import Path

__version__ = "0.2.0"

RECORDED = json.loads(Path(__file__).with_name("recorded.json").read_bytes())
MODULES = {module["stored_sha256"]: module for module in RECORDED.values()}


class NitroImageError(Exception):
    pass


class NitroParseError(Exception):
    pass


@dataclass
class AstNode:
    kind: str
    tag: int
    children: list
    is_singleton: bool = False


def decrypt_entry(raw, key=None):
    assert key, "the real parser would go and look for a key of its own"
    digest = hashlib.sha256(raw).hexdigest()
    if MODULES[digest].get("error", {}).get("raised_by") == "decrypt_entry":
        raise NitroImageError("bad entry")
    return 2, raw[1:199], digest.encode() if key == bytes(range(99)) else key.hex().encode()


def decompile_nitrobin(data):
    module = MODULES.get(data.decode(), {"error": {"type": "NitroParseError"}})
    if "error" in module:
        raise {
            "NitroParseError": NitroParseError(f"unexpected bytes {data}"),
            "UnicodeDecodeError": UnicodeDecodeError("utf-8", data, 0, 1, "invalid start byte"),
            "RecursionError": RecursionError(),
        }[module["error"]["type"]]
    return json.loads(
        json.dumps(module["ast"]),
        object_hook=lambda each: AstNode(**each) if "kind" in each else each,
    )
