openapi: 3.1.0
info:
  title: Host primitives for the Grid
  version: "1"
  description: >-
    A Grid device's patch, read and written whole. No DAW's extension has these: the offline host
    does, and Bitwig's file route supplies them from saved projects and drafts.
paths: {}
components:
  schemas:
    GridFacet:
      description: The patch in a Grid device. Takes a track and a device. Its digest is the graph revision.
      type: object
      required: [kind, track_id, instance_id, graph_id, patch, automated]
      properties:
        kind: {type: string, const: grid, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        graph_id: {type: string, description: Stays the same while the patch is edited in place.}
        patch: {$ref: "patch.yaml#/components/schemas/Patch"}
        automated: {type: array, items: {$ref: "#/components/schemas/AutomatedParameter"}, description: The parameters that have an automation lane.}

    AutomatedParameter:
      description: A module's parameter that has an automation lane.
      type: object
      required: [module_id, parameter_id]
      properties:
        module_id: {type: string, description: The module.}
        parameter_id: {type: string, description: The parameter.}

    SetPatch:
      description: >-
        Replaces a Grid device's patch, voice settings included, in place. Automation stays with the
        modules that keep their ids.
      type: object
      required: [kind, track_id, instance_id, patch]
      properties:
        kind: {type: string, const: set_patch, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        patch: {$ref: "patch.yaml#/components/schemas/Patch"}

    InsertPatch:
      description: Adds a Grid device that holds a patch, and gives its id.
      type: object
      required: [kind, track_id, position, patch]
      properties:
        kind: {type: string, const: insert_patch, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        position: {$ref: "host_devices.yaml#/components/schemas/DevicePosition"}
        anchor_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "The device that `before`, `after` and `replace` refer to."}
        patch: {$ref: "patch.yaml#/components/schemas/Patch"}
