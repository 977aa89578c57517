openapi: 3.1.0
info:
  title: Finding operations
  version: "1"
  description: How an agent reaches the operations and workflows that its toolset does not list.
x-instructions: >-
  Tonewire makes electronic music and delivers it to Bitwig Studio, Ableton Live or its own
  offline project. No DAW is needed to compose, hear or measure.
  A song is stored here: grid_track_start composes one, around the user's loops if given as parts,
  and grid_track_revise changes it. Its revision is the number in the latest result, or in
  grid_track_review. To add a track, give add_roles ["keys:chords"], and in also a step with its
  sound and notes. A song reaches the project only through grid_delivery_preview and
  grid_delivery_apply.
  The project is what is open in the DAW: grid_project_overview gives its tracks and the
  project_token that each write needs.
  Many more operations exist than are listed: search them with find_operations, read one's
  arguments with describe_operation, and run it with read_operation, edit_operation or, only if it
  is destructive, call_operation. Among them are grid_track_undo {session_id},
  grid_list_clips {track_index}, grid_inspect_mix
  {track_index}, grid_set_mix {track_index, parameter_id, value_db, expected_value,
  expected_mix_revision, expected_project_token, confirm} and grid_audio_analyze {path}.
  get_producer_workflow gives safe step-by-step sequences.
  C3 is MIDI note 60, and beats are quarter notes. Notation is text such as
  "C3:1/8 . Eb3@80 C3+Eb3+G3:1/2", where a length or velocity carries over and a dot is a rest.
  A result with `partial` is one page of several. Offer the user any audio links.
  Pass confirm only after the user has agreed, and never send a failed or uncertain write again;
  read the state instead.
x-default-tools:
  - find_operations
  - describe_operation
  - read_operation
  - edit_operation
  - call_operation
  - read_page
  - get_producer_workflow
  - grid_track_start
  - grid_track_review
  - grid_track_revise
  - grid_track_vary
  - grid_track_pick
  - grid_track_render
  - grid_track_export
  - grid_delivery_preview
  - grid_delivery_apply
  - grid_project_overview
  - grid_create_track
  - grid_transform_clip
  - transport_stop
tags:
  - {name: help, description: Find operations and workflows.}
paths:
  /help/find:
    post:
      operationId: find_operations
      summary: Search all operations, listed or not.
      description: Use it when no listed tool does what you need.
      x-effect: read
      x-toolset: system
      x-positional: query
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                query:
                  type: string
                  maxLength: 500
                  default: ""
                  description: A few words, such as "mixer volume". Empty lists everything.
                offset: {type: integer, minimum: 0, default: 0, description: Matches to skip.}
                limit:
                  type: integer
                  minimum: 1
                  maximum: 200
                  default: 15
                  description: Matches to return.
      responses:
        "200":
          description: The best matches first.
          content: {application/json: {schema: {$ref: "#/components/schemas/OperationPage"}}}
  /help/describe:
    post:
      operationId: describe_operation
      summary: Show an operation's purpose and arguments.
      description: Use it before calling an operation that is not listed.
      x-effect: read
      x-toolset: system
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "#/components/schemas/OperationName"}
      responses:
        "200":
          description: The operation.
          content: {application/json: {schema: {$ref: "#/components/schemas/OperationManual"}}}
  /help/read:
    post:
      operationId: read_operation
      summary: Run any operation that changes nothing, by name.
      description: Use it for unlisted operations whose effect is read.
      x-effect: read
      x-toolset: system
      x-mcp-only: true
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/IndirectCall"}]
              type: object
              properties:
                page: {type: integer, minimum: 1, description: Of a new reading.}
      responses: &indirect-result
        "200":
          description: That operation's own result.
  /help/edit:
    post:
      operationId: edit_operation
      summary: Run any operation that deletes nothing, by name.
      description: Use it for unlisted operations whose effect is local or write.
      x-effect: write
      x-toolset: system
      x-mcp-only: true
      requestBody: &indirect-call
        content:
          application/json:
            schema: {$ref: "#/components/schemas/IndirectCall"}
      responses: *indirect-result
  /help/call:
    post:
      operationId: call_operation
      summary: Run any operation by name.
      description: Use it only for unlisted operations whose effect is destructive.
      x-effect: destructive
      x-toolset: system
      x-mcp-only: true
      x-fine-print:
        - >-
          A number may be sent as text, and a list or object as JSON text. `"NaN"` and `true` are not numbers,
          and text is never a boolean.
        - >-
          Null means "not given". So does a blank option, except in an edit of a project, and except an empty
          list that has a meaning of its own.
        - >-
          A path may start with `~`, `$HOME` or `file://`, and may be in quotes. An `expected_value` may be
          rounded to two decimals or more.
        - >-
          Attached pictures are reduced in size; their files keep every pixel. Links to audio go only to
          clients of protocol 2025-06-18 or later, and `resources/list` has the latest 50.
        - >-
          Each call runs on its own thread, so a render does not hold up `transport_stop`. Cancelling long
          work removes its partial files. A write that has reached a DAW cannot be recalled.
        - >-
          In `tonewire call`, `NAME=VALUE` spares the quoting: a dot reaches into an object, commas make a
          list, and `confirm=true` is a boolean. JSON may be up to 32 MiB. Progress goes to standard error.
      requestBody: *indirect-call
      responses: *indirect-result
  /help/page:
    post:
      operationId: read_page
      summary: Read on in a result that is `partial`.
      description: Use it instead of repeating the call.
      x-fine-print:
        - >-
          A page has the result's shape. Short fields are on every page; `partial.shown` says which entries
          of each long list, map or text it holds, counted from 1, and where those that it lacks begin. An
          entry that is too large for one page is on several, and its own parts are named by its index from 0.
        - >-
          A reading of no chosen size is paged from 8 KB. Anything else, such as `"detail": "full"`, a preview,
          a receipt or a refusal, is paged from about 9,000 tokens, since a reply holds its result twice.
          Read every page of a preview before asking the user to agree.
        - The server keeps the latest 32 MB of paged results, until it ends.
      x-effect: read
      x-toolset: system
      x-mcp-only: true
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [result_id, page]
              properties:
                result_id: {type: string, maxLength: 64, description: From `partial`.}
                page: {type: integer, minimum: 1, description: Which.}
      responses: *indirect-result
  /help/workflow:
    post:
      operationId: get_producer_workflow
      summary: Get the steps of a producer's workflow.
      description: Use it before work on a project that takes several calls.
      x-effect: read
      x-toolset: system
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                name:
                  type: string
                  maxLength: 100
                  description: Omit it to list the workflows.
      responses:
        "200":
          description: The named workflow with its steps, or all of them without.
          content: {application/json: {schema: {$ref: "#/components/schemas/WorkflowList"}}}
components:
  schemas:
    OperationName:
      type: string
      minLength: 1
      maxLength: 100
      description: An operation's name, from find_operations.
    IndirectCall:
      type: object
      description: An operation and its arguments.
      required: [name]
      properties:
        name: {$ref: "#/components/schemas/OperationName"}
        arguments:
          type: object
          additionalProperties: {}
          description: As describe_operation shows them.
    OperationEntry:
      type: object
      description: An operation in one line.
      required: [name, summary, effect]
      properties:
        name: {$ref: "#/components/schemas/OperationName"}
        summary: {type: string, description: What it does.}
        effect: {type: string, description: "read, local, write or destructive."}
    OperationPage:
      type: object
      description: One page of matching operations.
      required: [operations, total]
      properties:
        operations:
          type: array
          items: {$ref: "#/components/schemas/OperationEntry"}
          description: The best match first.
        workflows:
          type: array
          items: {type: string}
          description: Matching names for get_producer_workflow.
        next_step: {type: string, description: Present when nothing matches.}
        total: {type: integer, description: How many match in all.}
        next_offset: {type: integer, description: Present when more pages follow.}
    OperationManual:
      description: All that is needed to call an operation.
      allOf: [{$ref: "#/components/schemas/OperationEntry"}]
      type: object
      required: [description, sdk_method, arguments_schema]
      properties:
        description: {type: string, description: When to use it.}
        sdk_method: {type: string, description: The same operation in Python.}
        arguments_schema: {type: string, description: "Its arguments, as JSON Schema text."}
    WorkflowGuide:
      type: object
      description: A safe sequence of operations.
      required: [name, title, description]
      properties:
        name: {type: string, description: Also the name of its MCP prompt.}
        title: {type: string, description: What it achieves.}
        description: {type: string, description: When to follow it.}
        steps:
          type: array
          items: {type: string}
          description: Present when the workflow was asked for by name.
    WorkflowList:
      type: object
      description: Workflows.
      required: [workflows]
      properties:
        workflows:
          type: array
          items: {$ref: "#/components/schemas/WorkflowGuide"}
          description: In the order of the manual.
