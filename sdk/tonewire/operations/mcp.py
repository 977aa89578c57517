"""Connect an MCP client."""

from tonewire.dispatch.context import Context
from tonewire.system.mcp_clients import client_settings
from tonewire_protocol.models.mcp_clients import McpConfiguration, McpConfigurationRequest


def configuration(context: Context, request: McpConfigurationRequest) -> McpConfiguration:
    settings, location = client_settings(request.client, context.home)
    return McpConfiguration(settings=settings, location=location)
