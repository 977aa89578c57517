openapi: 3.1.0
info:
  title: Patch design
  version: "1"
  description: Building, explaining and drawing Grid patches, with the DAW open or closed.
tags:
  - {name: design, description: "Build, explain and draw Grid patches."}
paths:
  /design/build:
    post:
      operationId: grid_patch_build
      summary: Build or change a Grid patch, and store it under an id.
      description: >-
        Use it to make a patch from a `design` in musical units, or to change a recipe, preset or
        stored patch. The `patch_id` then names it in any operation that takes a patch.
      x-effect: local
      x-toolset: patch
      x-positional: file
      requestBody: &source
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "patch_source.yaml#/components/schemas/PatchSource"}]
              properties: {}
      responses:
        "200":
          description: The stored patch.
          content: {application/json: {schema: {$ref: "#/components/schemas/BuiltPatch"}}}
  /design/analyze:
    post:
      operationId: grid_analyze
      summary: Explain how a Grid patch is wired.
      description: >-
        Use it to understand a patch or to find out why it is silent. It follows cables, pre-cords
        and modulation routes; it does not listen, so render the patch to check its sound.
      x-effect: read
      x-toolset: patch
      x-positional: file
      requestBody: *source
      responses:
        "200":
          description: The analysis.
          content: {application/json: {schema: {$ref: "#/components/schemas/GridAnalysis"}}}
  /design/draw:
    post:
      operationId: grid_patch_draw
      summary: Draw a Grid patch as SVG and PNG.
      description: Use it to show a person, or yourself, how signals flow through a patch.
      x-effect: local
      x-toolset: patch
      x-positional: file
      x-fine-print:
        - >-
          Modules are arranged by signal flow, whatever their places in Bitwig. The PNG's font has Latin
          letters only; the SVG keeps any script.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "patch_source.yaml#/components/schemas/PatchSource"}]
              properties:
                output_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: "A new folder is made under this one; by default, under Tonewire's home."}
      responses:
        "200":
          description: The two files.
          content: {application/json: {schema: {$ref: "#/components/schemas/PatchDiagram"}}}
components:
  schemas:
    BuiltPatch:
      description: A patch that has been checked and stored.
      type: object
      required: [patch_id, name, modules, cables, warnings, patch]
      properties:
        patch_id: {type: string, description: The same for the same patch. It does not expire.}
        name: {type: string, description: The patch's name.}
        modules: {$ref: "#/components/schemas/ModuleOutlines"}
        cables: {type: array, items: {type: string}, description: "As `source.PORT > target.PORT`."}
        warnings: {type: array, items: {$ref: "#/components/schemas/GridWarning"}, description: Wiring that is unlikely to do what was meant.}
        patch: {$ref: "patch.yaml#/components/schemas/Patch", x-detail: true}
    ModuleOutlines:
      description: By id, each module's kind and the values that differ from its defaults.
      type: object
      additionalProperties: {type: string}
    GridAnalysis:
      description: What a patch's wiring shows, and what it cannot.
      type: object
      required: [name, kind, summary, modules, edges, signal_paths, active_nodes, modulating_nodes, orphan_nodes, disconnected_output_inputs, unused_outputs, precords, routes, feedback_loops, intent_hypotheses, warnings, uncertainty]
      properties:
        name: {type: string, description: The patch's name.}
        kind: {$ref: "patch.yaml#/components/schemas/GridKind"}
        host: {$ref: "common.yaml#/components/schemas/HostName", description: Present when the selected device was analysed.}
        evidence: {$ref: "host.yaml#/components/schemas/HostEvidence", description: Present when that device was read from a saved file or a draft.}
        graph_id: {type: string, description: The selected device's graph.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: That graph's revision.}
        summary: {type: string, description: The patch in a sentence.}
        modules: {$ref: "#/components/schemas/ModuleOutlines"}
        edges: {$ref: "#/components/schemas/EdgeLanes", x-detail: true}
        signal_paths: {type: array, items: {type: string}, description: "The audio's ways to the outputs, as chains of module ids."}
        active_nodes: {type: array, items: {type: string}, x-detail: true, description: "Outputs, and modules with a path of cables to one. That is no proof of sound."}
        modulating_nodes: {type: array, items: {type: string}, description: Modules that reach an output only through a modulation route.}
        orphan_nodes: {type: array, items: {type: string}, description: "Modules that reach no output, displays and comments aside."}
        disconnected_output_inputs: {type: array, items: {type: string}, description: "Ports of output modules that need a cable and have none, as `module.PORT`."}
        unused_outputs: {type: array, items: {type: string}, x-detail: true, description: "Output ports without a cable, as `module.PORT`."}
        precords: {type: array, items: {$ref: "#/components/schemas/Precord"}, description: Built-in connections that no cable shows.}
        routes: {type: array, items: {type: string}, description: "Modulation routes, as `source > target.PARAMETER by depth`."}
        feedback_loops: {type: array, items: {type: array, items: {type: string}}, description: Each group of modules that feed one another.}
        intent_hypotheses: {type: array, items: {$ref: "#/components/schemas/IntentHypothesis"}, description: What the patch may be for.}
        warnings: {type: array, items: {$ref: "#/components/schemas/GridWarning"}, description: Wiring that is unlikely to do what was meant.}
        uncertainty: {type: array, items: {type: string}, description: What this analysis cannot tell.}
    EdgeLanes:
      description: "Every cable, as `source.PORT > target.PORT`, by what it probably carries."
      type: object
      required: [signal, control, unknown]
      properties:
        signal: {type: array, items: {type: string}, description: Audio on its way through.}
        control: {type: array, items: {type: string}, description: "Pitch, gates, phase and modulation."}
        unknown: {type: array, items: {type: string}, description: "From a module that is not in the catalogue, or that nothing feeds."}
    Precord:
      description: A built-in connection, and the modules that have it switched on.
      type: object
      required: [source, parameter_id, effect, module_ids]
      properties:
        source: {type: string, enum: [pitch, gate, velocity, phase, notes], description: What it brings from the device.}
        parameter_id: {type: string, description: The parameter that switches it.}
        effect: {type: string, description: What it does.}
        module_ids: {type: array, items: {type: string}, description: The modules.}
    IntentHypothesis:
      description: A reading of a patch, with the modules that suggest it.
      type: object
      required: [intent, evidence, module_ids]
      properties:
        intent: {type: string, description: "Such as `subtractive voice`."}
        evidence: {type: string, description: The wiring that suggests it.}
        module_ids: {type: array, items: {type: string}, description: The modules in that wiring.}
    GridWarning:
      description: Wiring that is unlikely to do what was meant.
      type: object
      required: [code, message, module_ids]
      properties:
        code:
          type: string
          enum: [no_output, disconnected_output, orphans, feedback, no_depth, phase_ignored, double_gate, double_pitch, empty_envelope, no_voice_lifetime, switched_off]
          description: The kind of problem.
        message: {type: string, description: "What is wrong, and the usual cure."}
        module_ids: {type: array, items: {type: string}, description: The modules concerned.}
    PatchDiagram:
      description: A drawing of a patch.
      type: object
      required: [svg_path, png_path, width_px, height_px]
      properties:
        svg_path: {$ref: "common.yaml#/components/schemas/FilePath", description: "The drawing, sharp at any size."}
        png_path: {$ref: "common.yaml#/components/schemas/FilePath", x-image: true, description: The same as a picture.}
        width_px: {type: integer, description: The picture's width.}
        height_px: {type: integer, description: The picture's height.}
