openapi: 3.1.0
info:
  title: Patch sessions
  version: "1"
  description: >-
    Adding to the selected Grid one reviewed step at a time. A session never moves or deletes a
    module, and freezes at the first surprise. It expires an hour after it starts, and the latest
    32 are kept.
tags:
  - {name: patch_session, description: Add to a Grid one verified step at a time.}
x-workflows:
  - name: build-patch-in-steps
    title: Add to a Grid step by step
    description: When each module, value and cable should be reviewed and verified by itself.
    steps:
      - Call `get_grid_graph`, and `search_grid_modules` for package ids and port names.
      - Call `grid_patch_start` with a recipe. State its intent, bind existing modules by instance id, and list the cables that must stay as `protected_routes`.
      - Review `next_action`. If the recipe makes feedback, explain it to the user before you acknowledge it; that is no check of its stability.
      - With the user's agreement, call `grid_patch_step` with the session's integer `revision`. Review the next action, and go on until the status is `completed`.
      - If the session freezes, stop. Read `grid_patch_status` and `get_grid_graph`, and send no step again.
      - To move a named control, call `grid_patch_control`; to take a parameter-only session back, call `grid_patch_restore`. Each gives a new session to step through.
      - {shared: commit}
paths:
  /patch_session/start:
    post:
      operationId: grid_patch_start
      summary: Plan additions to the selected Grid as single steps.
      description: >-
        Use it to review and verify each module, value and cable by itself. It checks the whole
        recipe and writes nothing.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [grid], needs: [set_patch], tokens: {expected_revision: grid}, instead: &no-grid "Grids are edited on the offline host and in Bitwig. To work on a patch without a DAW, use grid_patch_build."}
      x-positional: recipe
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [recipe]
              properties:
                recipe: {$ref: "#/components/schemas/SessionRecipe"}
                expected_revision: {$ref: "common.yaml#/components/schemas/Digest", description: "If given, the graph's current `revision`."}
      responses:
        "200":
          description: The session.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchSession"}}}
  /patch_session/step:
    post:
      operationId: grid_patch_step
      summary: Carry out a patch session's next action.
      description: >-
        Use it after reviewing `next_action`. It makes at most one change and reads it back.
      x-effect: destructive
      x-toolset: grid
      x-host: {reads: [selection], needs: [grid, set_patch], instead: *no-grid}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/PatchSessionGuard"
              properties: {}
      responses:
        "200":
          description: The session.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchSession"}}}
  /patch_session/status:
    post:
      operationId: grid_patch_status
      summary: Read a patch session, and check it against the Grid.
      description: >-
        Use it to see what was done, what is left, and why a session froze.
      x-effect: read
      x-toolset: grid
      x-host: {needs: [grid], instead: *no-grid}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: patch_session, description: "The session, or `last`."}
      responses:
        "200":
          description: The session.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchSession"}}}
  /patch_session/control:
    post:
      operationId: grid_patch_control
      summary: Plan moving one of a completed session's named controls.
      description: >-
        Use it to change the sound within the control's declared range. It gives a new parameter-
        only session and writes nothing.
      x-effect: read
      x-toolset: grid
      x-host: {needs: [grid], instead: *no-grid}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/PatchSessionGuard"
              required: [control, value]
              properties:
                control: {type: string, maxLength: 64, description: The control's name.}
                value: {type: number, description: In the control's units.}
      responses:
        "200":
          description: The session.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchSession"}}}
  /patch_session/restore:
    post:
      operationId: grid_patch_restore
      summary: Plan taking a parameter-only session back.
      description: >-
        Use it to return to the exact values from before that session's steps. It gives a new
        session and writes nothing.
      x-effect: read
      x-toolset: grid
      x-host: {needs: [grid], instead: *no-grid}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/PatchSessionGuard"
              properties: {}
      responses:
        "200":
          description: The session.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchSession"}}}
components:
  schemas:
    NodeAlias: {type: string, pattern: "^[A-Za-z0-9_-]{1,64}$", maxLength: 64, description: A recipe's own name for a module.}
    PatchSessionGuard:
      description: A session, as the caller last saw it.
      type: object
      required: [session_id, revision]
      properties:
        session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: patch_session, description: "The session, or `last`."}
        revision: {type: integer, minimum: 0, description: "The session's own revision, not the graph's."}
    SessionRecipe:
      description: Additions to a Grid. Together they may come to at most 256 steps.
      type: object
      required: [musical_intent, nodes]
      properties:
        musical_intent: {type: string, minLength: 1, maxLength: 2000, description: What the change should do for the music.}
        nodes: {type: array, minItems: 1, maxItems: 64, items: {$ref: "#/components/schemas/RecipeNode"}, description: The modules to add or refer to.}
        parameters: {type: array, maxItems: 256, default: [], items: {$ref: "#/components/schemas/RecipeParameter"}, description: Values to set.}
        connections: {type: array, maxItems: 256, default: [], items: {$ref: "#/components/schemas/RecipeConnection"}, description: Cables to add.}
        remote_controls: {type: array, maxItems: 64, default: [], items: {$ref: "#/components/schemas/RecipeKnob"}, description: Knobs to add.}
        protected_routes: {type: array, maxItems: 1024, default: [], items: {$ref: "patch.yaml#/components/schemas/Cable"}, description: "Present cables, by instance id, that must stay."}
        acknowledge_feedback: {type: boolean, default: false, description: Needed when a new cable closes a loop.}
        feedback_reason: {type: string, maxLength: 2000, description: Why that loop is wanted.}
        role_id: {type: string, maxLength: 256, description: The song role that the patch plays.}
        source_policy: {type: string, enum: [native-only], description: Refuses samples and audio from outside the Grid.}
        controls: {type: array, maxItems: 32, default: [], items: {$ref: "#/components/schemas/SessionControl"}, description: For `grid_patch_control`.}
    RecipeNode:
      description: A module to add, or with `instance_id` one that is there.
      type: object
      required: [alias]
      properties:
        alias: {$ref: "#/components/schemas/NodeAlias"}
        package_id: {type: string, maxLength: 64, description: "A package id or module name. Beside `instance_id`, it must match."}
        instance_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: The present module that the alias stands for.}
        label: {type: string, maxLength: 200, description: A new module's title.}
        x: {$ref: "graph.yaml#/components/schemas/GridCoordinate", description: A new module's column. Leave both out to have it placed.}
        y: {$ref: "graph.yaml#/components/schemas/GridCoordinate", description: Its row.}
    AliasParameter:
      description: One parameter of one of a recipe's modules.
      type: object
      required: [alias, parameter_id]
      properties:
        alias: {$ref: "#/components/schemas/NodeAlias"}
        parameter_id: {$ref: "patch.yaml#/components/schemas/PatchKey"}
    RecipeParameter:
      description: A value to set, as exactly one of `value` and `display_value`.
      allOf: [{$ref: "#/components/schemas/AliasParameter"}]
      type: object
      properties:
        value: {$ref: "patch.yaml#/components/schemas/NativeValue"}
        display_value: {type: string, maxLength: 64, description: "Such as `120 ms`, or an option's label."}
    AliasCable:
      description: A cable between two of a recipe's modules.
      type: object
      required: [source, source_port, target, target_port]
      properties:
        source: {$ref: "#/components/schemas/NodeAlias"}
        source_port: {$ref: "patch.yaml#/components/schemas/PatchKey"}
        target: {$ref: "#/components/schemas/NodeAlias"}
        target_port: {$ref: "patch.yaml#/components/schemas/PatchKey"}
    RecipeConnection:
      description: A cable to add.
      allOf: [{$ref: "#/components/schemas/AliasCable"}]
      type: object
      properties:
        allow_replace: {type: boolean, default: false, description: Whether a cable already at that input may be lost.}
    RecipeKnob:
      description: A remote control to add.
      allOf: [{$ref: "#/components/schemas/AliasParameter"}]
      type: object
      required: [name]
      properties:
        name: {type: string, minLength: 1, maxLength: 200, description: The knob's label.}
    SessionControl:
      description: A named control. Its whole range must be valid for every destination.
      type: object
      required: [name, units, minimum, maximum, neutral, polarity, destinations]
      properties:
        name: {type: string, minLength: 1, maxLength: 64, description: Its name.}
        units: {type: string, maxLength: 64, description: The unit of its values.}
        minimum: {type: number, description: Its lowest value.}
        maximum: {type: number, description: Its highest value.}
        neutral: {type: number, description: The value to return to.}
        polarity: {type: string, enum: [unipolar, bipolar], description: Whether its range has both signs.}
        role_id: {type: string, maxLength: 256, description: "The role that it belongs to, which must be the recipe's."}
        destinations: {type: array, minItems: 1, maxItems: 32, items: {$ref: "#/components/schemas/SessionDestination"}, description: What it moves.}
    SessionDestination:
      description: A continuous parameter whose native value is `offset + scale * control`.
      allOf: [{$ref: "#/components/schemas/AliasParameter"}]
      type: object
      properties:
        scale: {type: number, default: 1, description: Native units for each unit of the control.}
        offset: {type: number, default: 0, description: The native value when the control is 0.}
    PatchAction:
      description: One step of a session.
      discriminator: {propertyName: kind}
      oneOf:
        - $ref: "#/components/schemas/InsertAction"
        - $ref: "#/components/schemas/ParameterAction"
        - $ref: "#/components/schemas/ConnectAction"
        - $ref: "#/components/schemas/KnobAction"
        - $ref: "#/components/schemas/WholeAction"
    InsertAction:
      description: Adds a module.
      type: object
      required: [kind, alias, module]
      properties:
        kind: {type: string, const: insert, description: The tag.}
        alias: {$ref: "#/components/schemas/NodeAlias"}
        module: {$ref: "patch.yaml#/components/schemas/PatchModule"}
    ParameterAction:
      description: Sets a value.
      allOf: [{$ref: "#/components/schemas/AliasParameter"}]
      type: object
      required: [kind, display, before_display]
      properties:
        kind: {type: string, const: set_parameter, description: The tag.}
        value: {$ref: "patch.yaml#/components/schemas/NativeValue", description: Left out when it returns to a default that was not stored.}
        display: {type: string, description: The new value as a musician reads it.}
        before_display: {type: string, description: The value that it replaces.}
    ConnectAction:
      description: Adds a cable.
      allOf: [{$ref: "#/components/schemas/AliasCable"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: connect, description: The tag.}
        replaces: {$ref: "patch.yaml#/components/schemas/Cable", description: The cable that is lost.}
    KnobAction:
      description: Adds a remote control.
      allOf: [{$ref: "#/components/schemas/RecipeKnob"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: add_remote_control, description: The tag.}
    WholeAction:
      description: Makes all the changes of an instrument that is no small recipe, such as a kit or a sample.
      type: object
      required: [kind, summary, change_count, changes]
      properties:
        kind: {type: string, const: set_patch, description: The tag.}
        summary: {type: string, description: What the Grid will hold.}
        change_count: {type: integer, description: How many changes that takes.}
        changes: {type: array, items: {type: string}, description: The first 24 of them.}
    PatchSession:
      description: Where a session stands.
      allOf: [{$ref: "host.yaml#/components/schemas/HostResult"}]
      type: object
      required: [session_id, revision, status, musical_intent, graph_id, graph_revision, bindings, completed_steps, remaining_steps, parameter_only, controls, recovery, verification_scope]
      properties:
        session_id: {type: string, description: The session's id.}
        revision: {type: integer, description: Rises with each step. Pass it to the next.}
        status: {type: string, enum: [preview, completed, frozen], description: "Has steps left, has none, or met a surprise."}
        musical_intent: {type: string, description: From the recipe.}
        role_id: {type: string, description: From the recipe.}
        graph_id: {type: string, description: The Grid that it is bound to.}
        graph_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The graph's revision after the latest step.}
        bindings: {type: object, additionalProperties: {type: string}, description: "Instance ids by alias, for the modules that are in the Grid so far."}
        next_action: {$ref: "#/components/schemas/PatchAction", description: Present with the status `preview`.}
        completed_steps: {type: integer, description: How many steps were carried out and read back.}
        remaining_steps: {type: integer, description: How many are left.}
        outcome: {$ref: "host.yaml#/components/schemas/WriteOutcome", description: Of the latest step.}
        parameter_only: {type: boolean, description: Whether `grid_patch_restore` can take it back.}
        controls: {type: array, items: {type: string}, description: The names of its controls.}
        failure: {type: string, description: Why it froze.}
        recovery: {type: string, description: How to take it back.}
        verification_scope: {type: string, description: What a completed step proves.}
        actions: {type: array, items: {$ref: "#/components/schemas/PatchAction"}, x-detail: true, description: "Every step, the completed ones first. A step's own result leaves it out."}
        before: {$ref: "patch.yaml#/components/schemas/Patch", x-detail: true, description: "The Grid at the start, as evidence. A step's own result leaves it out."}
