# Generated from protocol/ by `python -m codegen`. Do not edit.
"""The operations as `client.noun.verb(...)`. A noun's module is imported on first use."""

from __future__ import annotations

from abc import ABC, abstractmethod
from functools import cached_property
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from .audio import AudioOperations
    from .catalogue import CatalogueOperations
    from .design import DesignOperations
    from .files import FilesOperations
    from .help import HelpOperations
    from .mcp import McpOperations
    from .midi import MidiOperations


class Nouns(ABC):
    """The part of the client that follows from the protocol."""

    @abstractmethod
    def _call(self, operation: str, /, **arguments: object) -> Any:
        """Run an operation. An argument that is None was not given."""

    @cached_property
    def audio(self) -> AudioOperations:
        """Measure, draw and compare audio files."""
        from .audio import AudioOperations

        return AudioOperations(self._call)

    @cached_property
    def catalogue(self) -> CatalogueOperations:
        """Look up Grid modules and recipes."""
        from .catalogue import CatalogueOperations

        return CatalogueOperations(self._call)

    @cached_property
    def design(self) -> DesignOperations:
        """Build, explain and draw Grid patches."""
        from .design import DesignOperations

        return DesignOperations(self._call)

    @cached_property
    def files(self) -> FilesOperations:
        """Read and write Bitwig's files."""
        from .files import FilesOperations

        return FilesOperations(self._call)

    @cached_property
    def help(self) -> HelpOperations:
        """Find operations and workflows."""
        from .help import HelpOperations

        return HelpOperations(self._call)

    @cached_property
    def mcp(self) -> McpOperations:
        """Connect an MCP client."""
        from .mcp import McpOperations

        return McpOperations(self._call)

    @cached_property
    def midi(self) -> MidiOperations:
        """Read MIDI files."""
        from .midi import MidiOperations

        return MidiOperations(self._call)
