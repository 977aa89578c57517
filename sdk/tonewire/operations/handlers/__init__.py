# Generated from protocol/ by `python -m codegen`. Do not edit.
"""One module of handlers for each noun. A missing or mistyped handler is a type error here."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire.operations.context import Context
    from tonewire.operations.handlers import audio, catalogue, design, files, help, mcp, midi
    from tonewire_protocol import handlers as required

    _audio: required.AudioHandlers[Context] = audio
    _catalogue: required.CatalogueHandlers[Context] = catalogue
    _design: required.DesignHandlers[Context] = design
    _files: required.FilesHandlers[Context] = files
    _help: required.HelpHandlers[Context] = help
    _mcp: required.McpHandlers[Context] = mcp
    _midi: required.MidiHandlers[Context] = midi
