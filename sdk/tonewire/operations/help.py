"""Find operations and workflows."""

import json

from tonewire.dispatch.context import Context
from tonewire.dispatch.descriptors import tool_descriptors
from tonewire.dispatch.dispatcher import find_operation
from tonewire.dispatch.search import search_operations, search_workflows, unknown_words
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
from tonewire_protocol.operations import OPERATIONS
from tonewire_protocol.workflows import WORKFLOWS

WORKFLOWS_SUGGESTED = 2
_WHEN_NOTHING_MATCHES = (
    "No operation does this. Try other words, or none to list everything. grid_list_actions "
    "searches the DAW's own commands, search_bitwig_devices its devices, and search_grid_modules "
    "the Grid's modules."
)


def find(context: Context, request: HelpFindRequest) -> OperationPage:
    matches = [OPERATIONS[name] for name in search_operations(request.query)]
    end = request.offset + request.limit
    return OperationPage(
        operations=[
            OperationEntry(name=each.name, summary=each.summary, effect=each.effect)
            for each in matches[request.offset : end]
        ],
        workflows=search_workflows(request.query)[:WORKFLOWS_SUGGESTED] or None,
        next_step=_doubt(request.query) if matches else _WHEN_NOTHING_MATCHES,
        total=len(matches),
        next_offset=end if end < len(matches) else None,
    )


def _doubt(query: str) -> str | None:
    if not (words := unknown_words(query)):
        return None
    return (
        f"No operation speaks of {', '.join(words[:5])}; these match only the other words. "
        "If none of them fits, nothing does this."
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
        similar = search_workflows(request.name)[:WORKFLOWS_SUGGESTED]
        hint = f"Did you mean {' or '.join(similar)}? " if similar else ""
        raise NotFoundError(
            f"There is no workflow named {request.name!r}",
            fields=["name"],
            next_step=f"{hint}Omit name to list them all.",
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
