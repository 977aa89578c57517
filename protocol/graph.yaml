openapi: 3.1.0
info:
  title: The selected Grid
  version: "1"
  description: Reading and editing the patch in a project's Grid device, step by step or whole.
tags:
  - {name: graph, description: Read and edit the selected Grid.}
  - {name: voice, description: Read and set how the selected Grid turns notes into voices.}
x-workflows:
  - name: explain-grid
    title: Explain the selected Grid
    description: For "what is this patch doing?". It changes nothing.
    steps:
      - Call `get_grid_capabilities`, then `get_selected_device_state`. If no graph is available, say so and describe only the exposed controls.
      - Call `get_grid_graph` for the modules and cables. For one module's parameters, pass its `module_id` and ask for full detail.
      - Call `grid_analyze` for signal paths, pre-cords, routes and warnings, and `grid_patch_draw` for a picture.
      - Report what was returned, and say whether it came from the running host, a saved file or a draft. The analysis reads wiring; it has not heard anything.
  - name: design-patch
    title: Design a sound and put it in the project
    description: For a new instrument or a larger change, with one review and one apply.
    steps:
      - Pick a start with `grid_list_recipes`, or find modules with `search_grid_modules` and `grid_describe_module`.
      - Call `grid_patch_build` with a `design` in musical units, alone or beside a `recipe`, `file` or `selected`. Resolve its warnings.
      - Call `grid_patch_render` with the `patch_id`, look at the measurements, and build again until it is right.
      - Call `grid_patch_preview` with the `patch_id`. Show the user the target, the changes and any losses.
      - Once they agree, call `grid_patch_apply` once with the `preview_id`, then check the outcome and read `get_grid_graph`.
  - name: insert-module
    title: Add one module
    description: For a single new module in the selected Grid.
    steps:
      - Find the module's `package_id` with `search_grid_modules`.
      - Call `get_grid_graph`. Keep its `revision`, and choose free cells or leave the position out.
      - With the user's agreement, call `grid_insert_module` with that `expected_revision`.
      - Call `get_grid_graph` again and find the module by the receipt's `module_id`, not by its kind. Cabling it is a separate change.
      - {shared: commit}
  - name: connect-modules
    title: Cable two modules
    description: For adding or removing one cable.
    steps:
      - Call `get_grid_graph`. Take both instance ids and both ports from it, and see whether the input already has a cable.
      - With the user's agreement, call `grid_connect_modules` with the graph's revision. Pass `allow_replace` only if they accept losing the present cable.
      - Call `get_grid_graph` and check the input's source. To take a cable out, call `grid_disconnect_module` with the new revision.
      - {shared: commit}
  - name: tune-module
    title: Set a module's parameter
    description: For one value, given natively or in musical units.
    steps:
      - Call `get_grid_graph` with the `module_id` and full detail. Stop if the parameter is not `editable`.
      - For a value such as 120 ms, call `grid_resolve_parameter_value` and review the result. For an option, use its backing value or label, never its position.
      - With the user's agreement, call `grid_set_module_parameter` with the value and the revision just read.
      - Call `get_grid_graph` and check the value and its display.
      - {shared: commit}
  - name: add-modulator
    title: Add and connect a modulator
    description: For an LFO, envelope or sequencer that moves another module.
    steps:
      - Find one with `search_grid_modulators`. Read `get_grid_host_modulators` and `get_grid_graph` to see what already moves the target.
      - With the user's agreement, call `grid_insert_modulator`, then read the graph again.
      - Call `grid_set_modulator_parameter` for each value, and `grid_connect_modulator` for the cable, each with a fresh revision.
      - Call `grid_analyze`. A `no_depth` warning means that the target's depth is still 0; raise it with `grid_set_module_parameter`.
      - {shared: commit}
  - name: clear-grid
    title: Empty a Grid
    description: Only when the user asks for it; never as a way to retry.
    steps:
      - Call `get_grid_graph` and review all that will go. Call `grid_patch_build` with `selected` to keep a copy under a `patch_id`.
      - With the user's agreement, call `grid_clear_graph` with the reviewed revision.
      - Call `get_grid_graph` to confirm. To take it back, call `grid_project_undo` before anything else is edited.
      - {shared: commit}
  - name: set-voices
    title: Set polyphony and glide
    description: For the selected Grid's voice count, retriggering, priority or glide.
    steps:
      - Call `grid_song_state`. The transport must be stopped and not recording.
      - Call `grid_voice_state` with the project token, and review the settings and their choices.
      - With the user's agreement, call `grid_set_voice_parameter` for one setting, with the project token, selection token and voice revision.
      - Call `grid_voice_state` again before the next change. Only listening shows how notes now behave.
      - {shared: commit}
paths:
  /graph/read:
    post:
      operationId: get_grid_graph
      summary: Read the selected Grid's modules, cables and values.
      description: >-
        Use it before any edit of a Grid; its `revision` guards the next one.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [grid], instead: &no-grid "Grids are edited on the offline host and in Bitwig. To work on a patch without a DAW, use grid_patch_build."}
      x-positional: module_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "List only this module."}
      responses:
        "200":
          description: The graph.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridGraph"}}}
  /graph/insert_module:
    post:
      operationId: grid_insert_module
      summary: Add one module to the selected Grid.
      description: >-
        Use it for a single module. For several, `grid_patch_preview` needs only one review.
      x-effect: write
      x-toolset: grid
      x-host: &edit {reads: [selection, grid], needs: [set_patch], tokens: {expected_revision: grid}, instead: *no-grid}
      x-positional: package_id
      requestBody: &insert
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              required: [package_id]
              properties:
                package_id: {type: string, minLength: 1, maxLength: 64, description: "The package id from the catalogue, or the module's name."}
                x: {$ref: "#/components/schemas/GridCoordinate", description: "Its column. Leave both out to place it below the rest."}
                y: {$ref: "#/components/schemas/GridCoordinate", description: "Its row."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/remove_module:
    post:
      operationId: grid_remove_module
      summary: Take one module out of the selected Grid.
      description: >-
        Use it when the user wants a module gone. Its cables, routes, remote controls and automation
        go with it.
      x-effect: destructive
      x-toolset: grid
      x-host: *edit
      x-positional: module_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              required: [module_id]
              properties:
                module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module's `instance_id`."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/connect:
    post:
      operationId: grid_connect_modules
      summary: Cable an output to an input in the selected Grid.
      description: >-
        Use it with ids and ports from a fresh `get_grid_graph`.
      x-effect: destructive
      x-toolset: grid
      x-host: *edit
      x-positional: source_module_id
      requestBody: &connect
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              required: [source_module_id, source_port, target_module_id, target_port]
              properties:
                source_module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module that sends."}
                source_port: {$ref: "#/components/schemas/PortChoice", description: "Its output, by index or name."}
                target_module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module that receives."}
                target_port: {$ref: "#/components/schemas/PortChoice", description: "Its input, by index or name."}
                allow_replace: {type: boolean, default: false, description: Whether a cable already at that input may be lost.}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/disconnect:
    post:
      operationId: grid_disconnect_module
      summary: Remove the cable at one input of the selected Grid.
      description: >-
        Use it with an id and a port from a fresh `get_grid_graph`.
      x-effect: destructive
      x-toolset: grid
      x-host: *edit
      x-positional: target_module_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              required: [target_module_id, target_port]
              properties:
                target_module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module that receives."}
                target_port: {$ref: "#/components/schemas/PortChoice", description: "Its input, by index or name."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/set_parameter:
    post:
      operationId: grid_set_module_parameter
      summary: Set one parameter of a module in the selected Grid.
      description: >-
        Use it for a static value. A parameter that has automation is refused.
      x-effect: write
      x-toolset: grid
      x-host: *edit
      x-positional: module_id
      requestBody: &set
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              required: [module_id, parameter_id, value]
              properties:
                module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module's `instance_id`."}
                parameter_id: {$ref: "patch.yaml#/components/schemas/PatchKey", description: "The parameter's exact id."}
                value: {$ref: "patch_source.yaml#/components/schemas/DesignValue"}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/resolve_value:
    post:
      operationId: grid_resolve_parameter_value
      summary: Convert a musical value to a module parameter's native one.
      description: >-
        Use it to see what a value such as 120 ms means for a continuous parameter. Nothing is
        written.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [grid], instead: *no-grid}
      x-positional: module_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [module_id, parameter_id, display_value]
              properties:
                module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "The module's `instance_id`."}
                parameter_id: {$ref: "patch.yaml#/components/schemas/PatchKey", description: "The parameter's exact id."}
                display_value: {type: string, minLength: 1, maxLength: 64, description: "A decimal and its unit: ms, s, Hz, kHz, dB, st, oct, cents, % or bpm."}
      responses:
        "200":
          description: The native value.
          content: {application/json: {schema: {$ref: "#/components/schemas/ResolvedParameterValue"}}}
  /graph/clear:
    post:
      operationId: grid_clear_graph
      summary: Remove every module from the selected Grid.
      description: >-
        Use it only when the user asks for an empty Grid. Voice settings and device modulators stay.
      x-effect: destructive
      x-toolset: grid
      x-host: *edit
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/GraphGuard"
              properties: {}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClearedGraph"}}}
  /graph/modulators:
    post:
      operationId: get_grid_host_modulators
      summary: List the selected Grid's device modulators and modulation routes.
      description: >-
        Use it to see what moves a parameter without a cable.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [grid], instead: *no-grid}
      responses:
        "200":
          description: The modulators and routes.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridModulation"}}}
  /graph/insert_modulator:
    post:
      operationId: grid_insert_modulator
      summary: Add an LFO, envelope, sequencer or random source to the selected Grid.
      description: >-
        Use it with a package id from `search_grid_modulators`.
      x-effect: write
      x-toolset: grid
      x-host: *edit
      x-positional: package_id
      requestBody: *insert
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/set_modulator_parameter:
    post:
      operationId: grid_set_modulator_parameter
      summary: Set one parameter of a modulator in the selected Grid.
      description: >-
        Use it for a modulating module, or for the value of a Macro on the device.
      x-effect: write
      x-toolset: grid
      x-host: *edit
      x-positional: module_id
      requestBody: *set
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/connect_modulator:
    post:
      operationId: grid_connect_modulator
      summary: Cable a modulator to an input in the selected Grid.
      description: >-
        Use it after `grid_insert_modulator`. Most inputs also have a depth parameter that starts at
        0.
      x-effect: destructive
      x-toolset: grid
      x-host: *edit
      x-positional: source_module_id
      requestBody: *connect
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /graph/preview:
    post:
      operationId: grid_patch_preview
      summary: Review putting a whole patch into the project.
      description: >-
        Use it to deliver a recipe, design or stored patch, or with `selected` and a `design` to
        make many edits at once. It lists every change and loss and writes nothing.
      x-effect: read
      x-toolset: patch
      x-host: {reads: [selection], needs: [grid, set_patch, insert_patch], instead: *no-grid}
      x-positional: target
      x-fine-print:
        - >-
          Without a `target`, a Grid that holds modules is never replaced. A replaced Grid keeps its device
          modulators and nested chains, and automation stays with modules that keep their id and kind. A patch
          that names samples or nested devices is refused; load its preset instead. A preview lasts 15
          minutes.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "patch_source.yaml#/components/schemas/PatchSource"
              properties:
                target:
                  type: string
                  enum: [selected_grid, new_device]
                  description: >-
                    Replace the selected Grid's contents, or add a device to a track. By default the
                    selected Grid is used only if it is empty or is the patch being changed.
                track_index: {type: integer, minimum: 0, description: The track for a new device; by default the selected one.}
      responses:
        "200":
          description: The review.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchPreview"}}}
  /graph/apply:
    post:
      operationId: grid_patch_apply
      summary: Put a reviewed patch into the project.
      description: >-
        Use it once, after the user has agreed to a `grid_patch_preview`. If anything that was
        reviewed has changed, nothing is written.
      x-effect: destructive
      x-toolset: patch
      x-host: {needs: [grid, set_patch, insert_patch], one_shot: preview_id, instead: *no-grid}
      x-positional: preview_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [preview_id]
              properties:
                preview_id: {$ref: "common.yaml#/components/schemas/Identifier", description: "From `grid_patch_preview`."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/GraphReceipt"}}}
  /voice/state:
    post:
      operationId: grid_voice_state
      summary: Read the selected Grid's voice count, retriggering and glide.
      description: >-
        Use it before `grid_set_voice_parameter`; it gives the tokens for that.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [selection, grid], instead: *no-grid}
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                expected_project_token: {$ref: "common.yaml#/components/schemas/Digest", description: "If given, it must be current."}
                glide_ms: {type: number, minimum: 0, maximum: 500, description: A glide time to convert to its native value. Nothing is written.}
      responses:
        "200":
          description: The settings.
          content: {application/json: {schema: {$ref: "#/components/schemas/VoiceState"}}}
  /voice/set:
    post:
      operationId: grid_set_voice_parameter
      summary: Change one of the selected Grid's voice settings.
      description: >-
        Use it while stopped, for polyphony, stacking, retriggering, priority or glide.
      x-effect: write
      x-toolset: grid
      x-host: {reads: [selection, grid], needs: [set_patch], tokens: {expected_selection_token: selection}, requires: [stopped, not_recording], instead: *no-grid}
      x-positional: parameter
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              required: [parameter, value, expected_selection_token, expected_voice_revision]
              properties:
                parameter: {$ref: "#/components/schemas/VoiceParameter"}
                value: {type: [boolean, integer, number, string], maxLength: 64, description: "One of the `choices` in `grid_voice_state`."}
                expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: "From `grid_voice_state`."}
                expected_voice_revision: {$ref: "common.yaml#/components/schemas/Digest", description: "From `grid_voice_state`."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/VoiceReceipt"}}}
components:
  schemas:
    GridCoordinate: {type: integer, minimum: -4096, maximum: 4096, description: "A column or row, in Grid cells."}
    PortChoice: {type: [integer, string], maxLength: 128, description: "A port's index, or its name."}
    GraphGuard:
      description: Binds a write to the selected Grid as the caller last saw it.
      type: object
      required: [expected_revision]
      properties:
        expected_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The graph's latest `revision`.}
    GraphIdentity:
      description: Which Grid a result is about, and in what state.
      type: object
      required: [graph_id, revision]
      properties:
        graph_id: {type: string, description: Stays the same while this device's patch is edited.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: Changes with every edit. Pass it as `expected_revision`.}
    GridGraph:
      description: The selected Grid.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/GraphIdentity"
      type: object
      required: [track_id, device_id, name, kind, modules]
      properties:
        track_id: {type: string, description: Its track.}
        device_id: {type: string, description: The device's instance id.}
        name: {type: string, description: The patch's name.}
        kind: {$ref: "patch.yaml#/components/schemas/GridKind"}
        modules: {$ref: "#/components/schemas/GraphModules"}
    GraphModules:
      description: A Grid's modules.
      type: object
      required: [count, items]
      properties:
        count: {type: integer, description: How many the Grid holds.}
        items: {type: array, items: {$ref: "#/components/schemas/GraphModule"}, description: "All of them, or the one asked for."}
    GraphModule:
      description: One module as it is now.
      type: object
      required: [instance_id, package_id, name, x, y, width, height, inputs, outputs, settings, parameters]
      properties:
        instance_id: {type: string, description: Names it within this Grid.}
        package_id: {$ref: "patch.yaml#/components/schemas/PackageId"}
        name: {type: string, description: The kind of module.}
        label: {type: string, description: The title that the author gave it.}
        x: {type: integer, description: The column of its left edge.}
        y: {type: integer, description: The row of its top edge.}
        width: {type: integer, description: In cells.}
        height: {type: integer, description: In cells.}
        inputs: {type: array, items: {$ref: "#/components/schemas/GraphInput"}, description: A port's position is its index.}
        outputs: {type: array, items: {type: string}, description: Port names; a port's position is its index.}
        settings: {type: object, additionalProperties: {type: string}, description: The displays of the values that differ from their defaults.}
        parameters: {type: array, items: {$ref: "#/components/schemas/GraphParameter"}, x-detail: true, description: Every parameter.}
        unavailable: {type: string, description: "Why its ports and parameters are incomplete, if they are."}
    GraphInput:
      description: An input port.
      type: object
      required: [name]
      properties:
        name: {type: string, description: Its name.}
        source: {$ref: "#/components/schemas/GraphSource", description: Left out when it has no cable.}
    GraphSource:
      description: The output that a cable comes from.
      type: object
      required: [module_id, port]
      properties:
        module_id: {type: string, description: The module's instance id.}
        port: {type: string, description: The output's name.}
    GraphParameter:
      description: A module's parameter as it is now.
      allOf: [{$ref: "catalogue.yaml#/components/schemas/ParameterDomain"}]
      type: object
      required: [display, editable]
      properties:
        value: {$ref: "patch.yaml#/components/schemas/NativeValue", description: Left out for a default whose stored value is not known.}
        display: {type: string, description: The value as a musician reads it; a bare native number where no scale is known.}
        editable: {type: boolean, description: "False if it has automation, or if what Bitwig stores for it is not known."}
    GraphReceipt:
      description: The outcome of an edit to a Grid.
      allOf: [{$ref: "host.yaml#/components/schemas/WriteReceipt"}]
      type: object
      required: [changes]
      properties:
        graph_id: {type: string, description: The Grid that was edited.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: Its revision now. Left out when the result could not be seen.}
        module_id: {type: string, description: The instance id of an inserted module.}
        changes: {type: array, items: {type: string}, description: What was changed; empty if it was so already.}
        load: {$ref: "#/components/schemas/PresetLoad"}
    PresetPlacement:
      description: "Whether Bitwig's old device goes, or is switched off and stays before the new one."
      type: string
      enum: [replace, beside]
    PresetLoad:
      description: How a new version of a Grid reached Bitwig.
      type: object
      required: [placement, preset_path, previous_preset_path, stays_with_old_device, verified, not_verified]
      properties:
        placement: {$ref: "#/components/schemas/PresetPlacement"}
        device_id: {type: string, description: The new device's instance id.}
        preset_path: {$ref: "common.yaml#/components/schemas/FilePath", description: What was loaded.}
        previous_preset_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The old device as it was last saved or loaded.}
        stays_with_old_device: {type: array, items: {type: string}, description: What did not move to the new device.}
        verified: {type: array, items: {type: string}, description: What was checked.}
        not_verified: {type: array, items: {type: string}, description: What could not be.}
    ClearedGraph:
      description: The outcome of clearing a Grid.
      allOf: [{$ref: "#/components/schemas/GraphReceipt"}]
      type: object
      required: [ok, before]
      properties:
        ok: {type: boolean, description: False if the result could not be seen.}
        before: {$ref: "#/components/schemas/GridGraph", description: What it held. This is evidence and not a backup.}
        state: {$ref: "#/components/schemas/GridGraph", description: What it holds now. Left out when the result could not be seen.}
    ResolvedParameterValue:
      description: A musical value as a native one.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/GraphIdentity"
      type: object
      required: [value, current_value, current_display, requested_display, display_unit, mutates_project]
      properties:
        value: {type: number, description: The native value to set.}
        current_value: {type: number, description: The native value now.}
        current_display: {type: string, description: The value now in musical units.}
        requested_display: {type: string, description: What was asked for.}
        display_unit: {type: string, description: The unit of the parameter's scale.}
        mutates_project: {type: boolean, description: Always false.}
    GridModulation:
      description: What moves a Grid's parameters without cables.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/GraphIdentity"
      type: object
      required: [modulators, routes, unavailable]
      properties:
        modulators: {type: array, items: {$ref: "patch.yaml#/components/schemas/Modulator"}, description: The device's own modulators.}
        routes: {type: array, items: {$ref: "patch.yaml#/components/schemas/ModulationRoute"}, description: Routes from them and from modules.}
        unavailable: {type: array, items: {$ref: "patch.yaml#/components/schemas/UnavailablePart"}, description: "What could not be read, such as routes from outer devices."}
    PatchPreview:
      description: What applying a patch would do. It can be applied once, within 15 minutes.
      allOf: [{$ref: "host.yaml#/components/schemas/HostResult"}]
      type: object
      required: [preview_id, target, track_name, summary, changes, losses, cautions, warnings, mutates_project]
      properties:
        preview_id: {type: string, description: Pass it to `grid_patch_apply`.}
        target: {type: string, enum: [selected_grid, new_device], description: Where the patch would go.}
        track_name: {type: string, description: On which track.}
        summary: {type: string, description: The resulting patch in a sentence.}
        changes: {type: array, items: {type: string}, description: What would be added or altered.}
        losses: {type: array, items: {type: string}, description: What would be gone.}
        cautions: {type: array, items: {type: string}, description: "Side effects in the project, such as automation that overrides a new value."}
        warnings: {type: array, items: {$ref: "design.yaml#/components/schemas/GridWarning"}, description: Doubtful wiring in the resulting patch.}
        mutates_project: {type: boolean, description: Always false.}
    VoiceParameter:
      description: A voice setting that can be changed.
      type: string
      enum: [voices, voice_stacking, mono_mode, retrigger_mode, note_priority, legato_glide, glide_ms]
    VoiceGuards:
      description: A Grid's voice settings, with the tokens that guard a change to them.
      type: object
      required: [voice, selection_token, voice_revision]
      properties:
        voice: {$ref: "patch.yaml#/components/schemas/VoiceSettings"}
        selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it as `expected_selection_token`.}
        voice_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it as `expected_voice_revision`.}
    VoiceState:
      description: How the selected Grid turns notes into voices.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/VoiceGuards"
      type: object
      required: [choices, glide_automated]
      properties:
        choices: {type: object, additionalProperties: {type: string}, description: What each setting accepts.}
        glide_automated: {type: boolean, description: "If so, `glide_ms` cannot be set."}
        resolved_glide_native: {type: number, description: The native value of the `glide_ms` that was asked about.}
    VoiceReceipt:
      description: The outcome of a change to voice settings.
      allOf: [{$ref: "host.yaml#/components/schemas/WriteReceipt"}]
      type: object
      properties:
        state: {$ref: "#/components/schemas/VoiceGuards", description: The settings now. Left out when the result could not be seen.}
