"""The MCP face: tools and prompts from the protocol, over the shared dispatcher."""
