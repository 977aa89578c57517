# Generated from protocol/ by `python -m codegen`. Do not edit.
"""What an implementation must provide: a module for each noun, with a function for each verb."""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol, TypeVar

if TYPE_CHECKING:
    from tonewire_protocol import models

Context_contra = TypeVar("Context_contra", contravariant=True)


class FilesHandlers(Protocol[Context_contra]):
    """Read and write Bitwig's files."""

    def read(
        self, context: Context_contra, request: models.FilesReadRequest, /
    ) -> models.BitwigFile:
        """Read a Bitwig preset, clip or project."""
        ...


class HelpHandlers(Protocol[Context_contra]):
    """Find operations and workflows."""

    def find(
        self, context: Context_contra, request: models.HelpFindRequest, /
    ) -> models.OperationPage:
        """Search all operations, listed or not."""
        ...

    def describe(
        self, context: Context_contra, request: models.HelpDescribeRequest, /
    ) -> models.OperationManual:
        """Show an operation's purpose and arguments."""
        ...

    def workflow(
        self, context: Context_contra, request: models.HelpWorkflowRequest, /
    ) -> models.WorkflowList:
        """Get the steps of a producer's workflow."""
        ...


class McpHandlers(Protocol[Context_contra]):
    """Connect an MCP client."""

    def configuration(
        self, context: Context_contra, request: models.McpConfigurationRequest, /
    ) -> models.McpConfiguration:
        """Get the settings that add Tonewire to an MCP client."""
        ...
