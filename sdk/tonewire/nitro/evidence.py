"""Readiness, the catalogue and inspection: three results, none of which implies another."""

from __future__ import annotations

import hashlib
from collections.abc import Callable
from typing import cast

from tonewire.nitro.discovery import find_image, find_key
from tonewire.nitro.envelope import envelope, failure
from tonewire.nitro.image import Image, is_module_name
from tonewire.nitro.parser import decrypt_and_parse, installed_version, load_parser
from tonewire.nitro.summary import summarize
from tonewire_protocol.errors import TonewireError
from tonewire_protocol.models.nitro import (
    NitroCatalog,
    NitroFailure,
    NitroInspection,
    NitroModuleEntry,
    NitroPrerequisite,
    NitroReadiness,
    NitroStatus,
)


def readiness() -> NitroReadiness:
    failures: list[NitroStatus] = []

    def check(find: Callable[[], str], status: str = "present") -> NitroPrerequisite:
        try:
            return NitroPrerequisite(status=status, source=find())
        except TonewireError as fault:
            failures.append(cast(NitroFailure, fault.evidence).status)
            return NitroPrerequisite(
                status=failures[-1], problem=fault.message, next_step=fault.next_step
            )

    dependency = check(installed_version)
    image = check(lambda: str(Image(find_image()).fingerprint.path))
    keys = check(lambda: find_key().source, "configured_unverified")
    return NitroReadiness(
        **envelope(failures[0] if failures else "inspection_prerequisites_present"),
        dependency=dependency,
        image=image,
        keys=keys,
        catalog_available=image.problem is None,
        inspection_prerequisites_present=not failures,
        inspection_verified=False,
    )


def search_modules(query: str, limit: int, offset: int) -> NitroCatalog:
    image, words = Image(find_image()), query.casefold().split()
    names = [name for name in image.modules if all(word in name.casefold() for word in words)]
    return NitroCatalog(
        **envelope("catalog_read"),
        provenance="central_directory_only",
        image=image.fingerprint,
        modules=[
            NitroModuleEntry(name=name, stored_size=image.modules[name].file_size)
            for name in names[offset : offset + limit]
        ],
        match_count=len(names),
        truncated=offset + limit < len(names),
    )


def inspect_module(name: str) -> NitroInspection:
    if not is_module_name(name):
        raise failure("invalid_input", f"{name!r} is not a relative name that ends in .nitrobin")
    image = Image(find_image())
    payload = image.payload(name)
    parser, key = load_parser(), find_key()
    plaintext, tree = decrypt_and_parse(parser, name, payload, key)
    return NitroInspection(
        **envelope("inspected"),
        confidence="parsed_ast_not_executed",
        image=image.fingerprint,
        name=name,
        stored_size=len(payload),
        stored_sha256=hashlib.sha256(payload).hexdigest(),
        plaintext_size=len(plaintext),
        plaintext_sha256=hashlib.sha256(plaintext).hexdigest(),
        key_source=key.source,
        evidence=summarize(tree),
    )
