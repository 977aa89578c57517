# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.storage`."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from tonewire_protocol import models


class StorageOperations:
    """Mend the store."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def repair(self) -> models.StorageRepair:
        """Mend a damaged or cut-off store, keeping whatever is whole.

        Use it when an error or diagnose_daws says that the store is damaged. The file is first
        copied as it is. A damaged song goes back to its latest whole revision. Its MCP name is
        `repair_store`.
        """
        result: models.StorageRepair = self._call("repair_store")
        return result
