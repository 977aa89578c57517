"""The one way into every operation, which the SDK, the command line and MCP share."""
