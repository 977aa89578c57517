openapi: 3.1.0
info:
  title: Shaping
  version: "1"
  description: Move a device's remote controls towards a described sound, with a preview first.
tags:
  - {name: shaping, description: Shape the selected device from a few words.}
paths:
  /shaping/styles:
    post:
      operationId: grid_list_style_presets
      summary: List the styles, presets and qualities that shaping knows.
      description: >-
        Use it to choose a `style` or `preset` for `grid_shape_start`, or to see which words a brief
        may use.
      x-effect: read
      x-toolset: mixer
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingVocabulary"}}}

  /shaping/start:
    post:
      operationId: grid_shape_start
      summary: Preview how a brief would move the selected device's controls.
      description: >-
        Use it for a request such as "darker, with a longer tail". It changes nothing: show the user
        the changes, then apply that revision.
      x-effect: local
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
      x-positional: brief
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ShapingInputs"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingSession"}}}

  /shaping/compose:
    post:
      operationId: grid_shape_compose
      summary: Make a session's next preview, from the controls as they are now.
      description: >-
        Use it to refine a preview, or to go on after a stale one. Inputs that you leave out stay as
        they were.
      x-effect: local
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ShapingInputs"
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: shaping, description: "The session, or `last`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingSession"}}}

  /shaping/apply:
    post:
      operationId: grid_shape_apply
      summary: Apply a shaping preview, once.
      description: >-
        Use it when the user has agreed to the latest revision. It is refused if the controls or the
        selection have changed since the preview.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
        needs: [set_remote_control]
        requires: [not_recording]
        recovery: grid_shape_undo with this session_id.
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              type: object
              required: [session_id, revision]
              properties:
                session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: shaping, description: "The session, or `last`."}
                revision: {type: integer, minimum: 1, description: The revision that was reviewed.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingReceipt"}}}

  /shaping/status:
    post:
      operationId: grid_shape_status
      summary: Show a shaping session as it was last recorded.
      description: >-
        Use it to see whether a revision was applied. It does not look at the device;
        `get_selected_device_state` does.
      x-effect: read
      x-toolset: mixer
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: shaping, description: "The session, or `last`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingSession"}}}

  /shaping/undo:
    post:
      operationId: grid_shape_undo
      summary: Take back a session's latest applied revision.
      description: >-
        Use it when the user does not like the result. Only that revision's controls move, and only
        if nobody has moved them since.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
        needs: [set_remote_control]
        requires: [not_recording]
        recovery: Compose and apply another revision.
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "common.yaml#/components/schemas/Identifier", x-identified-by: shaping, description: "The session, or `last`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ShapingReceipt"}}}

components:
  schemas:
    ShapingInputs:
      description: >-
        What to shape towards. The brief overrides the style and preset, and `controls` override all
        three.
      type: object
      properties:
        brief: {type: string, maxLength: 2000, description: "The sound in words, such as \"less density, slow movement, preserve the low end\"."}
        style: {type: string, maxLength: 100, description: A style from `grid_list_style_presets`.}
        preset: {type: string, maxLength: 100, description: A preset from `grid_list_style_presets`.}
        intensity: {$ref: "common.yaml#/components/schemas/Normalized", description: How far to go; 0.5 at first.}
        controls: {type: object, additionalProperties: {$ref: "common.yaml#/components/schemas/Normalized"}, maxProperties: 16, description: "Exact positions from 0 to 1, by a control's index or name, or by a quality."}

    ShapingStyle:
      description: A named direction for a sound.
      type: object
      required: [name, description, moves]
      properties:
        name: {type: string, description: What to pass.}
        description: {type: string, description: How it should sound.}
        moves: {type: object, additionalProperties: {type: number}, description: "How far each quality rises or falls at full intensity, from -1 to 1."}

    ShapingQuality:
      description: Something about a sound that controls can change.
      type: object
      required: [name, control_words, more, less]
      properties:
        name: {type: string, description: Its name.}
        control_words: {type: array, items: {type: string}, description: A control with one of these in its name raises it.}
        more: {type: array, items: {type: string}, description: Words that ask for more of it.}
        less: {type: array, items: {type: string}, description: Words that ask for less.}

    ShapingVocabulary:
      description: What shaping knows.
      type: object
      required: [styles, presets, qualities]
      properties:
        styles: {type: array, items: {$ref: "#/components/schemas/ShapingStyle"}, description: "Characters, which mostly set movement and space."}
        presets: {type: array, items: {$ref: "#/components/schemas/ShapingStyle"}, description: "Tones, which mostly set colour."}
        qualities: {type: array, items: {$ref: "#/components/schemas/ShapingQuality"}, x-detail: true, description: What briefs are read as.}

    ShapingChange:
      description: One control that a revision moves.
      type: object
      required: [index, name, before, after, before_display, intention]
      properties:
        index: {type: integer, description: Its place on the page.}
        name: {type: string, description: Its name.}
        before: {$ref: "common.yaml#/components/schemas/Normalized"}
        after: {$ref: "common.yaml#/components/schemas/Normalized"}
        before_display: {type: string, description: The earlier value as the host shows it.}
        intention: {type: string, description: What the move is for.}

    ShapingSession:
      description: A shaping session and its latest revision.
      type: object
      required: [host, session_id, revision, status, device_name, inputs, changes, preserved, unresolved]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        session_id: {type: string, description: "Pass it to the other shaping operations. It lasts a day, and ends with the host's session."}
        revision: {type: integer, description: "Counts the previews, from 1."}
        status: {type: string, enum: [preview, applied, undone, requires_observation], description: What has become of this revision.}
        applied_revision: {type: integer, description: The revision that `grid_shape_undo` would take back.}
        device_name: {type: string, description: The device.}
        inputs: {$ref: "#/components/schemas/ShapingInputs"}
        changes: {type: array, items: {$ref: "#/components/schemas/ShapingChange"}, description: What this revision moves.}
        preserved: {type: array, items: {type: string}, description: The qualities that the brief protects.}
        unresolved: {type: array, items: {type: string}, description: "What was asked for but is not done, and why."}

    ShapingReceipt:
      description: A shaping session after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      required: [session, parameters]
      properties:
        session: {$ref: "#/components/schemas/ShapingSession"}
        parameters: {type: array, items: {$ref: "devices.yaml#/components/schemas/ExposedControl"}, description: The controls as they are now.}

x-workflows:
  - name: shape-sound
    title: Shape a sound from a few words
    description: Preview how the selected device's controls would move, then apply exactly that.
    arguments:
      - {name: brief, description: How the sound should change., required: true}
    steps:
      - If a style would help, call `grid_list_style_presets`.
      - Call `grid_shape_start` with the brief. Tell the user each of its `changes`, and what is `unresolved`.
      - To refine it, call `grid_shape_compose` with what differs, and show the new preview.
      - When the user agrees, call `grid_shape_apply` with the latest `revision`. If it is stale, compose again; never force the old one.
      - Call `grid_shape_status` and `get_selected_device_state`, and let the user listen. `grid_shape_undo` takes that revision back.
