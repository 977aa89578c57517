# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.snapshots`."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class SnapshotsOperations:
    """Keep, compare and restore the positions of remote controls."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def save(self, name: str) -> models.ParameterSnapshot:
        """Keep the selected device's remote controls under a name.

        Use it before an experiment. It holds the present page only, not the device, and replaces
        a snapshot of the same name. Its MCP name is `save_parameter_snapshot`.

        Args:
            name: What to call it.
        """
        result: models.ParameterSnapshot = self._call("save_parameter_snapshot", name=name)
        return result

    def compare(self, first: str, *, second: str) -> models.SnapshotComparison:
        """Show how two snapshots differ.

        Use it to see what an experiment changed. Both must be of the same device and page. Its
        MCP name is `compare_parameter_snapshots`.

        Args:
            first: One snapshot.
            second: The other.
        """
        result: models.SnapshotComparison = self._call(
            "compare_parameter_snapshots", first=first, second=second
        )
        return result

    def apply(
        self, name: str, *, confirm: bool | None = None, cooperative: bool | None = None
    ) -> models.ControlsReceipt:
        """Put the remote controls back as a snapshot has them.

        Use it to end an experiment. The snapshot's device and page must be selected. Naming the
        snapshot is authorization enough, unless `confirm` is given as false. Its MCP name is
        `apply_parameter_snapshot`.

        Args:
            name: The snapshot.
            confirm: May be left out; false refuses the write.
            cooperative: True if the user has given standing permission.
        """
        result: models.ControlsReceipt = self._call(
            "apply_parameter_snapshot", name=name, confirm=confirm, cooperative=cooperative
        )
        return result
