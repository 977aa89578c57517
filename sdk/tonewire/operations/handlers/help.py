"""Find operations and workflows."""

import json
import re

from tonewire.operations.context import Context
from tonewire.operations.dispatcher import find_operation
from tonewire.operations.wire import tool_descriptors
from tonewire_protocol.errors import NotFoundError
from tonewire_protocol.models.agent import (
    HelpDescribeRequest,
    HelpFindRequest,
    HelpWorkflowRequest,
    OperationEntry,
    OperationManual,
    OperationPage,
    WorkflowGuide,
    WorkflowList,
)
from tonewire_protocol.operations import OPERATIONS, Operation
from tonewire_protocol.workflows import WORKFLOWS

_FILLER = {"a", "an", "and", "for", "i", "in", "it", "my", "of", "on", "the", "to"}


def find(context: Context, request: HelpFindRequest) -> OperationPage:
    wanted = _stems(request.query)
    scores = {name: _relevance(operation, wanted) for name, operation in OPERATIONS.items()}
    matches = [each for each in OPERATIONS.values() if scores[each.name] or not wanted]
    matches.sort(key=lambda each: (each.name != request.query.strip(), -scores[each.name]))
    end = request.offset + request.limit
    return OperationPage(
        operations=[
            OperationEntry(name=each.name, summary=each.summary, effect=each.effect)
            for each in matches[request.offset : end]
        ],
        total=len(matches),
        next_offset=end if end < len(matches) else None,
    )


def describe(context: Context, request: HelpDescribeRequest) -> OperationManual:
    operation = find_operation(request.name)
    tool = tool_descriptors()[operation.name]
    return OperationManual(
        name=operation.name,
        summary=operation.summary,
        effect=operation.effect,
        description=tool["description"].removeprefix(operation.summary).strip(),
        sdk_method=f"client.{operation.noun}.{operation.verb}",
        arguments_schema=json.dumps(tool["inputSchema"], separators=(",", ":"), ensure_ascii=False),
    )


def workflow(context: Context, request: HelpWorkflowRequest) -> WorkflowList:
    if request.name and request.name not in WORKFLOWS:
        raise NotFoundError(
            f"There is no workflow named {request.name!r}",
            fields=["name"],
            next_step=f"Choose one of: {', '.join(WORKFLOWS)}.",
        )
    return WorkflowList(
        workflows=[
            WorkflowGuide(
                name=name,
                title=each.title,
                description=each.description,
                steps=list(each.steps) if request.name else None,
            )
            for name, each in WORKFLOWS.items()
            if name == (request.name or name)
        ]
    )


def _stems(text: str) -> set[str]:
    words = set(re.findall(r"[a-z0-9]+", text.lower())) - _FILLER
    return {re.sub(r"(?<=...)(ing|ed|es|e|s)$", "", word) for word in words}


def _relevance(operation: Operation, wanted: set[str]) -> int:
    """Each word counts once, by the most prominent place where it appears."""
    tool = tool_descriptors()[operation.name]
    places = (
        (6, _stems(f"{operation.name} {operation.noun} {operation.verb} {operation.toolset}")),
        (5, _stems(operation.summary)),
        (3, _stems(tool["description"])),
        (1, _stems(" ".join(tool["inputSchema"]["properties"]))),
    )
    return sum(
        max((weight for weight, stems in places if word in stems), default=0) for word in wanted
    )
