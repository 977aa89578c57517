"""The MCP server."""

from __future__ import annotations

import signal
from collections.abc import Collection
from contextlib import closing
from importlib.metadata import version
from typing import TYPE_CHECKING, Any, TypeAlias

import anyio
from mcp import types
from mcp.server import Server, ServerRequestContext
from mcp.server.stdio import stdio_server

from tonewire.dispatch.descriptors import tool_descriptors
from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.mcp import prompts
from tonewire.mcp.tools import Tools
from tonewire_protocol.operations import INSTRUCTIONS

if TYPE_CHECKING:
    from tonewire_protocol.models.common import HostName

    Request: TypeAlias = ServerRequestContext[Any]


def create_server(
    dispatcher: Dispatcher, toolsets: Collection[str] = ("default",), permission: str = "all"
) -> Server[Any]:
    tools = Tools(dispatcher, toolsets, permission)

    async def list_tools(request: Request, params: object) -> types.ListToolsResult:
        descriptors = tool_descriptors()
        return types.ListToolsResult(
            tools=[types.Tool.model_validate(descriptors[name]) for name in tools.listed]
        )

    async def call_tool(
        request: Request, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        return await tools.call(request, params.name, params.arguments or {})

    async def list_resources(request: Request, params: object) -> types.ListResourcesResult:
        return tools.replies.sounds.listing()

    async def list_templates(request: Request, params: object) -> types.ListResourceTemplatesResult:
        return types.ListResourceTemplatesResult(resource_templates=[])

    async def read_resource(
        request: Request, params: types.ReadResourceRequestParams
    ) -> types.ReadResourceResult:
        return await anyio.to_thread.run_sync(tools.replies.sounds.read, params.uri)

    async def list_prompts(request: Request, params: object) -> types.ListPromptsResult:
        return prompts.list_prompts()

    async def get_prompt(
        request: Request, params: types.GetPromptRequestParams
    ) -> types.GetPromptResult:
        return prompts.get_prompt(params.name, params.arguments or {})

    return Server(
        "tonewire",
        version=version("tonewire"),
        instructions=INSTRUCTIONS,
        on_list_tools=list_tools,
        on_call_tool=call_tool,
        on_list_resources=list_resources,
        on_list_resource_templates=list_templates,
        on_read_resource=read_resource,
        on_list_prompts=list_prompts,
        on_get_prompt=get_prompt,
    )


def serve_stdio(toolsets: Collection[str], permission: str, host: HostName | None) -> None:
    async def serve(server: Server[Any]) -> None:
        async with stdio_server() as (read, write):
            await server.run(read, write, server.create_initialization_options())

    def end(number: int, frame: object) -> None:
        # Unwinding would wait for ever on the thread that reads standard input.
        dispatcher.close()
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)

    with closing(Dispatcher(host_name=host)) as dispatcher:
        for number in (signal.SIGINT, signal.SIGTERM):
            signal.signal(number, end)
        anyio.run(serve, create_server(dispatcher, toolsets, permission))
