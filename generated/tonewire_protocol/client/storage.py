# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.storage`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class StorageOperations:
    """Mend the store and make room."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def repair(self) -> models.StorageRepair:
        """Mend a damaged or cut-off store, keeping whatever is whole.

        Use it when an error or `client.setup.diagnose` says that the store is damaged. The file
        is first copied as it is. A damaged song goes back to its latest whole revision. Its MCP
        name is `repair_store`.
        """
        result: models.StorageRepair = self._call("repair_store")
        return result

    def usage(self) -> models.StorageUsage:
        """Show what takes the space in Tonewire's home.

        Use it before `client.storage.clean`, or when the disk is filling. Its MCP name is
        `get_storage_usage`.
        """
        result: models.StorageUsage = self._call("get_storage_usage")
        return result

    def clean(
        self, remove: Sequence[str] | None = None, *, confirm: bool = False
    ) -> models.StorageCleaning:
        """Remove the auditions, pictures and other files that can be made again.

        Use it to make room. Anything else goes only if `remove` names it and the user has agreed;
        without `confirm` that is refused, with words to ask them in, and nothing is removed. Its
        MCP name is `clean_storage`.

        Args:
            remove: Names from the `kept` of `client.storage.usage`, or a whole area such as
                `backups`.
            confirm: True once the user has agreed to lose what `remove` names.
        """
        result: models.StorageCleaning = self._call("clean_storage", remove=remove, confirm=confirm)
        return result
