# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.setup`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    pass


class SetupOperations:
    """Install and check a DAW's extension."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def install(
        self, daw: models.DawName, *, folder: str | Path | None = None
    ) -> models.Installation:
        """Install Tonewire's extension in a DAW, and make that DAW the default host.

        Use it once for each DAW, and again after upgrading Tonewire. What it replaces is backed
        up. Pass `next_steps` on to the user. Its MCP name is `install_extension`.

        Args:
            daw: A DAW that Tonewire has an extension for.
            folder: Where the DAW looks for extensions, if not in its usual place. It is
                remembered.
        """
        result: models.Installation = self._call("install_extension", daw=daw, folder=folder)
        return result

    def diagnose(self, daw: models.DawName | None = None) -> models.Diagnosis:
        """Check the stored songs, and whether each DAW's extension is installed and answering.

        Use it when a DAW's host is unavailable, or the store is damaged, full or read-only. It
        changes nothing, and says what to do next. Its MCP name is `diagnose_daws`.

        Args:
            daw: Look at this DAW only.
        """
        result: models.Diagnosis = self._call("diagnose_daws", daw=daw)
        return result

    def self_test(
        self, *, retry: bool = False, confirm: bool = False, cooperative: bool = False
    ) -> models.SelfTestReport:
        """Try each of the host's primitives in an empty project.

        Use it when the user wants to know that their DAW works with Tonewire, or has a fault to
        report, or to switch on writing to Bitwig's arranger. It adds tracks, plays for a moment
        and removes what it added. It refuses a project that holds any music. Its MCP name is
        `run_self_test`.

        Args:
            retry: Also try again what may have crashed Bitwig in an earlier self-test.
            confirm: True once the user has agreed to this change.
            cooperative: True if the user has given standing permission.
        """
        result: models.SelfTestReport = self._call(
            "run_self_test", retry=retry, confirm=confirm, cooperative=cooperative
        )
        return result
