"""The only calls into the optional parser, which is imported when a module is inspected."""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib import import_module, metadata
from importlib.util import find_spec
from typing import Any

from tonewire.nitro.discovery import SecretKey
from tonewire.nitro.envelope import UPSTREAM, failure

_MODULE = "bitwig_nitro"


def installed_version() -> str:
    """Check for the parser without running any of it."""
    if not sys.modules.get(_MODULE) and not find_spec(_MODULE):
        raise failure("missing_dependency", f"{UPSTREAM.package} is not installed")
    with suppress(metadata.PackageNotFoundError):
        return _checked(metadata.version(UPSTREAM.package))
    return "unknown until it is loaded"


def load_parser() -> Any:
    installed_version()
    try:
        parser = import_module(_MODULE)
    except Exception as fault:
        raise failure("missing_dependency", f"{UPSTREAM.package} does not load: {fault}") from None
    _checked(getattr(parser, "__version__", "of no stated version"))
    return parser


def decrypt_and_parse(parser: Any, name: str, payload: bytes, key: SecretKey) -> tuple[bytes, Any]:
    """The plaintext and its tree. The parser's messages may quote it, and are dropped."""
    plaintext = None
    try:
        _, _, plaintext = parser.decrypt_entry(payload, key.secret)
        return plaintext, parser.decompile_nitrobin(plaintext)
    except Exception as fault:
        kind = type(fault)
    if issubclass(kind, RecursionError | MemoryError):
        raise failure("resource_limit", f"{name} is too deep or too large for the parser")
    if plaintext is None and kind.__name__ == "NitroImageError":
        raise failure("incompatible_format", f"{name} is too short, or in an unknown version")
    # The cipher has no integrity check, so these two cannot be told apart.
    raise failure(
        "decryption_or_format_error",
        f"{name} does not parse ({kind.__name__}): the key is wrong or the module is damaged",
    )


def _checked(version: str) -> str:
    if version != UPSTREAM.version:
        raise failure(
            "incompatible_version",
            f"{UPSTREAM.package} {version} is installed, and Tonewire needs {UPSTREAM.version}",
        )
    return version
