openapi: 3.1.0
info:
  title: MCP clients
  version: "1"
  description: Connecting an MCP client to this installation.
tags:
  - {name: mcp, description: Connect an MCP client.}
paths:
  /mcp/configuration:
    post:
      operationId: get_mcp_configuration
      summary: Get the settings that add Tonewire to an MCP client.
      description: Use it to set up another client. It edits no file, and the settings need no PATH.
      x-effect: read
      x-toolset: system
      x-positional: client
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [client]
              properties:
                client:
                  type: string
                  maxLength: 40
                  description: The client's name, such as cursor or vscode. An error lists them all.
      responses:
        "200":
          description: The settings and where they go.
          content: {application/json: {schema: {$ref: "#/components/schemas/McpConfiguration"}}}
components:
  schemas:
    McpConfiguration:
      type: object
      description: Settings for one MCP client.
      required: [settings, location]
      properties:
        settings: {type: string, description: Text in the format of the client's settings file.}
        location: {type: string, description: The file to merge it into.}
