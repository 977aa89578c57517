$schema: https://json-schema.org/draft/2020-12/schema
title: What a Tonewire protocol document adds to OpenAPI, and which part of OpenAPI it may use
type: object
required: [openapi, info, paths]
additionalProperties: false
properties:
  openapi: {const: 3.1.0}
  info: {required: [title, version, description]}
  tags:
    type: array
    items: {required: [name, description]}
  paths:
    propertyNames:
      description: /noun/verb, which the SDK shows as client.noun.verb(...).
      pattern: "^/[a-z][a-z_]*/[a-z][a-z_]*$"
    additionalProperties:
      required: [post]
      maxProperties: 1
      properties:
        post: {$ref: "#/$defs/operation"}
  components:
    additionalProperties: false
    properties:
      schemas:
        propertyNames: {pattern: "^[A-Z][A-Za-z0-9]*$"}
        additionalProperties: {$ref: "#/$defs/schema", required: [description]}
      responses:
        description: The handles. Each is named after the schema of the result that carries its links.
        additionalProperties: {$ref: "#/$defs/handle"}
  x-handle-spellings:
    description: Arguments that handles call by a shorter name.
    additionalProperties: {type: string}
  x-workflows:
    description: Safe sequences of operations. Each becomes an MCP prompt and a manual section.
    type: array
    items: {$ref: "#/$defs/workflow"}
  x-shared-steps:
    description: Steps that several workflows take, by name.
    additionalProperties: {type: string}
  x-default-tools:
    description: The operations that an MCP client is shown unless it asks for another toolset.
    type: array
    items: {type: string}
  x-instructions:
    description: What the MCP server tells a model when it connects.
    type: string
$defs:
  operation:
    required: [operationId, summary, description, x-effect, x-toolset, responses]
    additionalProperties: false
    properties:
      operationId:
        description: The MCP name. It is short enough to leave room for a client's prefix.
        pattern: "^[a-z][a-z0-9_]{0,39}$"
      summary: {type: string}
      description: {type: string}
      requestBody:
        properties:
          content:
            properties:
              application/json:
                properties:
                  schema: {$ref: "#/$defs/schema"}
      responses: {required: ["200"]}
      x-effect:
        description: >-
          read changes nothing; local adds files or stored records; write changes a host;
          destructive may lose a host's content or a stored song.
        enum: [read, local, write, destructive]
      x-toolset:
        description: The named MCP toolset that lists the operation.
        enum: [compose, patch, audio, project, edits, mixer, grid, delivery, live, nitro, system]
      x-fine-print: {$ref: "#/$defs/finePrint"}
      x-positional:
        description: The one argument that Python may give by position. Without it, none.
        type: string
      x-host:
        description: What the guard pipeline does for the operation; a HostContract.
        type: object
      x-detail:
        description: >-
          Dotted paths of the result that only repeat what the caller has seen. An agent gets them
          on request, as it does those that the result's schema marks.
        type: array
        items: {type: string}
      x-mcp-only:
        description: The MCP server answers this itself; it has no handler or SDK method.
        const: true
  finePrint:
    description: >-
      On an operation or a named schema, its rules, limits and methods, one to an entry. Only the
      reference shows them, so they cost an agent no tokens.
    type: array
    items: {type: string}
  handle:
    required: [description]
    additionalProperties: false
    properties:
      description: {type: string}
      x-samples:
        description: The dotted path of the audio file that the method `audio` reads.
        type: string
      links:
        propertyNames: {pattern: "^[a-z][a-z_]*$"}
        additionalProperties:
          required: [operationId, requestBody]
          additionalProperties: false
          properties:
            operationId: {type: string}
            requestBody:
              description: >-
                The arguments that are filled in, from the response, the request or a constant.
                Null leaves one out, and of a list the first that the request gave counts.
              type: object
            x-positional:
              description: Replaces the operation's own.
              type: string
            x-spread:
              description: Arguments whose fields are given directly.
              items: {type: string}
            x-expected-among:
              description: The fields that hold the control whose value is the `expected_value`.
              items: {type: string}
  workflow:
    required: [name, title, description, steps]
    additionalProperties: false
    properties:
      name: {pattern: "^[a-z][a-z-]*$"}
      title: {type: string}
      description: {type: string}
      arguments:
        type: array
        items:
          required: [name, description]
          additionalProperties: false
          properties:
            name: {type: string}
            description: {type: string}
            required: {type: boolean}
      steps:
        type: array
        minItems: 1
        items:
          anyOf:
            - {type: string}
            - {type: object, required: [shared], maxProperties: 1}
  schema:
    type: object
    additionalProperties: false
    properties:
      $ref: true
      type: true
      description: {type: string}
      default: true
      enum: true
      const: true
      format: {enum: [path, int64]}
      pattern: true
      minimum: true
      maximum: true
      exclusiveMinimum: true
      exclusiveMaximum: true
      minLength: true
      maxLength: true
      minItems: true
      maxItems: true
      minProperties: true
      maxProperties: true
      required: true
      discriminator: true
      items:
        anyOf: [{const: false}, {$ref: "#/$defs/schema"}]
      prefixItems: {$ref: "#/$defs/schemas"}
      allOf: {$ref: "#/$defs/schemas"}
      oneOf: {$ref: "#/$defs/schemas"}
      anyOf: {$ref: "#/$defs/schemas"}
      additionalProperties: {$ref: "#/$defs/schema"}
      properties:
        additionalProperties: {$ref: "#/$defs/schema"}
      x-fine-print: {$ref: "#/$defs/finePrint"}
      x-detail:
        description: A bulky part of a result, which agents get only on request.
        const: true
      x-opaque:
        description: >-
          A large object that is passed on from an earlier result. An agent's tool list gives only
          its description.
        const: true
      x-image:
        description: The path of a PNG, which the MCP server attaches as a picture.
        const: true
      x-audio:
        description: The path of audio that Tonewire made, which the MCP server links to as a clip.
        const: true
      x-takes-samples:
        description: On an audio file that is only read, that Python may give an array instead.
        const: true
      x-probe:
        description: >-
          On a member of HostState, that it moves or is looked up, so no write is guarded by it.
          Every other member is a facet.
        const: true
      x-identified-by:
        description: >-
          On an argument that names something stored, the noun whose `identify` turns a name such
          as `last` into its id before the handler runs.
        type: string
      x-next-step:
        description: On an error code, the advice given when the error has none of its own.
        type: string
      x-parent:
        description: On an error code, the broader code whose exception also catches it.
        type: string
      x-written:
        description: On an error code, what to assume about writes if not "no".
        enum: ["yes", unknown]
  schemas:
    type: array
    items: {$ref: "#/$defs/schema"}
