"""Turns `protocol/` into models, a client, handler protocols, MCP descriptors, Java and docs."""
