openapi: 3.1.0
info:
  title: Sounds
  version: "1"
  description: What a role or a pad plays, held whole so that it outlives its source.
paths: {}
components:
  schemas:
    Sound:
      description: One patch, and the named controls that move it.
      type: object
      required: [name, origin, patch]
      properties:
        name: {type: string, maxLength: 1024, description: "A recipe's id, or the name of the patch or file."}
        origin: {type: string, enum: [recipe, patch, preset, sample], description: What it was made from.}
        description: {type: string, maxLength: 4096, default: "", description: "What it sounds like, or what was done to fit it to its role."}
        patch: {$ref: "patch.yaml#/components/schemas/Patch", description: With every control at neutral.}
        controls:
          description: The controls by name.
          type: object
          maxProperties: 4096
          default: {}
          additionalProperties: {$ref: "#/components/schemas/SoundControl"}
    SoundControl:
      description: A named way to change a sound. At `neutral` the sound is as designed.
      type: object
      required: [description, unit, minimum, maximum, neutral, destinations]
      properties:
        description: {type: string, maxLength: 4096, description: What it does.}
        unit: {type: string, maxLength: 16, description: "`normalized` or `st`."}
        minimum: {type: number, description: Its lowest value.}
        maximum: {type: number, description: Its highest value.}
        neutral: {type: number, description: Its value in the patch.}
        destinations:
          description: The parameters that it moves. The first is the main one.
          type: array
          maxItems: 4096
          items: {$ref: "#/components/schemas/SoundDestination"}
    SoundDestination:
      description: A parameter whose native value is `offset + scale * control`. Where controls share a parameter, their moves add.
      type: object
      required: [module_id, parameter_id, scale, offset]
      properties:
        module_id: {$ref: "patch.yaml#/components/schemas/PatchId", description: "A module, a modulator or `device`."}
        parameter_id: {$ref: "patch.yaml#/components/schemas/PatchKey"}
        scale: {type: number, description: The native change for each unit of the control.}
        offset: {type: number, description: The native value with the control at 0.}
