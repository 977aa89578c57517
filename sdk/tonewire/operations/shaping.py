"""Shaping sessions: preview a move of the remote controls, apply it once, take it back."""

from __future__ import annotations

from tonewire.dispatch.context import Context
from tonewire.guard import Edit, guarded
from tonewire.project import shaping, shaping_sessions
from tonewire_protocol.models.shaping import (
    ShapingApplyRequest,
    ShapingComposeRequest,
    ShapingReceipt,
    ShapingSession,
    ShapingStartRequest,
    ShapingStatusRequest,
    ShapingStylesRequest,
    ShapingUndoRequest,
    ShapingVocabulary,
)


def styles(context: Context, request: ShapingStylesRequest) -> ShapingVocabulary:
    return shaping.vocabulary()


@guarded
def start(edit: Edit, request: ShapingStartRequest) -> ShapingSession:
    return shaping_sessions.start(edit, request)


@guarded
def compose(edit: Edit, request: ShapingComposeRequest) -> ShapingSession:
    return shaping_sessions.compose(edit, request)


def status(context: Context, request: ShapingStatusRequest) -> ShapingSession:
    return shaping_sessions.status(context, request)


@guarded
def apply(edit: Edit, request: ShapingApplyRequest) -> ShapingReceipt:
    return shaping_sessions.apply(edit, request)


@guarded
def undo(edit: Edit, request: ShapingUndoRequest) -> ShapingReceipt:
    return shaping_sessions.undo(edit, request)


def identify(context: Context, name: str) -> str:
    return shaping_sessions.identify(context, name)
