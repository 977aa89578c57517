openapi: 3.1.0
info:
  title: Naming a patch
  version: "1"
  description: The one way that an operation is told which patch to work on.
paths: {}
components:
  schemas:
    PatchSource:
      description: >-
        Names a patch by `file`, `recipe`, `patch_id`, `patch` or `selected`. A `design` alone makes a
        new patch; beside one of those it changes that patch. Naming nothing means the selected Grid.
      type: object
      properties:
        file: {$ref: "common.yaml#/components/schemas/FilePath", description: "A Bitwig preset, clip or project."}
        grid_index: {type: integer, minimum: 0, description: "Which Grid in `file`, from 0. Needed when it holds several, unless it is the preset's own device."}
        recipe: {type: string, maxLength: 64, description: "A recipe's id, such as `bass_reese`."}
        controls:
          description: "The recipe's controls, such as `{\"brightness\": 0.8}`."
          type: object
          maxProperties: 16
          additionalProperties: {type: number}
        patch_id: {type: string, maxLength: 64, description: A patch stored by `grid_patch_build`.}
        patch: {$ref: "patch.yaml#/components/schemas/Patch", x-opaque: true, description: "A whole patch, as another result gave it."}
        selected: {type: boolean, description: True for the Grid device that is selected in the project.}
        design: {$ref: "#/components/schemas/PatchDesign"}
    DesignValue:
      description: "`\"120 ms\"`, `\"2 kHz\"`, `\"-6 dB\"`, `\"7 st\"`, `\"40 %\"`, an option's label or a boolean. A number is a native value."
      type: [boolean, integer, number, string]
      maxLength: 64
      x-fine-print:
        - >-
          Also `2 oct`, `15 cents`, `120 bpm`, or a note such as `A3` for a cutoff or a key. A whole number in
          text is an option's label if there is one, and is refused if it may lack a unit.
    PatchDesign:
      description: A patch, or changes to one, with modules by name and values in musical units.
      type: object
      properties:
        name: {type: string, maxLength: 200, description: The patch's name.}
        kind: {$ref: "patch.yaml#/components/schemas/GridKind"}
        modules:
          description: "Modules by an id that you choose, as in `{\"osc\": {\"type\": \"Sine\"}}`."
          type: object
          maxProperties: 1024
          default: {}
          additionalProperties: {$ref: "#/components/schemas/ModuleDesign"}
        cables:
          description: "Chains such as `osc > filter > amp > out` or `env > filter.MOD_IN`. Ports default to `OUT` and `IN`."
          type: array
          maxItems: 4096
          default: []
          items: {$ref: "#/components/schemas/CableChain"}
        routes:
          description: Modulation of parameters.
          type: array
          maxItems: 1024
          default: []
          items: {$ref: "#/components/schemas/RouteDesign"}
        remote_controls:
          description: "Knobs by name, as in `{\"Tone\": \"filter.CUTOFF\"}`."
          type: object
          maxProperties: 64
          default: {}
          additionalProperties: {type: string, maxLength: 260}
        voice: {$ref: "patch.yaml#/components/schemas/VoiceSettings"}
        remove:
          description: Modules to take out first.
          type: array
          maxItems: 1024
          default: []
          items: {type: string, maxLength: 128}
        disconnect:
          description: "Inputs to unplug first, such as `out.IN`."
          type: array
          maxItems: 1024
          default: []
          items: {type: string, maxLength: 260}
    CableChain: {type: string, maxLength: 2000, description: Modules or ports joined by `>`.}
    ModuleDesign:
      description: A new module, or new values for one that exists.
      type: object
      properties:
        type: {type: string, maxLength: 64, description: "A new module's name or package id."}
        values:
          description: Values by parameter id.
          type: object
          maxProperties: 128
          default: {}
          additionalProperties: {$ref: "#/components/schemas/DesignValue"}
        steps: {type: array, minItems: 2, maxItems: 64, items: {type: number}, description: "A sequencer's steps, from -1 to 1."}
        label: {type: string, maxLength: 200, description: A title.}
        x: {type: integer, minimum: -4096, maximum: 4096, description: "Its column. Left out, it is placed for you."}
        y: {type: integer, minimum: -4096, maximum: 4096, description: Its row.}
    RouteDesign:
      description: Lets an LFO, envelope, Steps or Modulator Out move a parameter.
      type: object
      required: [source, target, amount]
      properties:
        source: {type: string, maxLength: 260, description: A module's id.}
        target: {type: string, maxLength: 260, description: "Such as `filter.CUTOFF`."}
        amount: {type: [number, string], maxLength: 64, description: "The depth, native or such as `\"12 st\"`."}
