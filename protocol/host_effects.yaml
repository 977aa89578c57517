openapi: 3.1.0
info:
  title: Host primitives for effects and kits
  version: "1"
  description: >-
    Tonewire's own effects as devices, and a kit's pads as strips of their own. Only the offline
    host has these.
paths: {}
components:
  schemas:
    HostEffect:
      description: One of the effects of `effects.yaml`.
      type: object
      required: [effect_id, type, values]
      properties:
        effect_id: {type: string, maxLength: 40, description: Names it within its chain.}
        type: {type: string, maxLength: 40, description: Its kind.}
        values:
          type: object
          additionalProperties: {type: [integer, number, boolean, string]}
          description: "Its other fields by name, but for a sidechain and a patch."
        patch: {$ref: "patch.yaml#/components/schemas/Patch", description: An FX Grid's.}

    HeldEffect:
      description: An effect in a track's chain.
      type: object
      required: [instance_id, effect, automated, is_placeholder]
      properties:
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        effect: {$ref: "#/components/schemas/HostEffect"}
        source_track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The track or pad that its sidechain listens to.}
        automated: {type: array, items: {type: string}, description: "The parameters that have a lane. A Grid's are `MODULE.PARAMETER`."}
        is_placeholder: {type: boolean, description: "True for a DAW's reverb or delay on an effect track, which has no settings of its own here."}

    EffectsFacet:
      description: The devices of a chain that can be played as effects, in order. Takes a track.
      type: object
      required: [kind, track_id, effects]
      properties:
        kind: {type: string, const: effects, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        effects: {type: array, items: {$ref: "#/components/schemas/HeldEffect"}, description: The effects.}

    InsertEffect:
      description: Adds an effect, and gives its id.
      type: object
      required: [kind, track_id, effect]
      properties:
        kind: {type: string, const: insert_effect, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        anchor_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The device that it goes before. By default it goes last.}
        effect: {$ref: "#/components/schemas/HostEffect"}
        source_track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The track or pad that its sidechain listens to.}

    SetEffect:
      description: Replaces an effect's settings. Its automation stays.
      type: object
      required: [kind, track_id, instance_id, effect]
      properties:
        kind: {type: string, const: set_effect, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        effect: {$ref: "#/components/schemas/HostEffect"}
        source_track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The track or pad that its sidechain listens to.}
        moves_to_end: {type: boolean, default: false, description: Also makes it the chain's last device.}

    HostPad:
      description: One drum of a kit.
      type: object
      required: [pad_id, name, note, muted]
      properties:
        pad_id: {type: string, maxLength: 200, description: Names it within its kit.}
        name: {type: string, maxLength: 200, description: What it is called.}
        note: {type: integer, minimum: 0, maximum: 127, description: The pitch that plays it.}
        choke_group: {type: string, maxLength: 200, description: A later hit in the group cuts it off.}
        muted: {type: boolean, description: Whether it is silent.}

    HeldPad:
      description: A pad on a track.
      type: object
      required: [track_id, pad]
      properties:
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "Its own devices, mixer and automation answer to this id, as a track's do. It is not among the tracks."}
        pad: {$ref: "#/components/schemas/HostPad"}

    PadsFacet:
      description: A track's pads. Takes a track.
      type: object
      required: [kind, track_id, pads]
      properties:
        kind: {type: string, const: pads, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        pads: {type: array, items: {$ref: "#/components/schemas/HeldPad"}, description: The pads.}
        patch_digest: {type: string, description: "They play in place of the track's Grid, for as long as its patch has this digest."}

    SetPad:
      description: Adds a pad or changes the one of that `pad_id`, and gives its id.
      type: object
      required: [kind, track_id, pad]
      properties:
        kind: {type: string, const: set_pad, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        pad: {$ref: "#/components/schemas/HostPad"}

    SetKit:
      description: Puts a track's pads in order, and deletes those that are not named.
      type: object
      required: [kind, track_id, pad_ids]
      properties:
        kind: {type: string, const: set_kit, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        pad_ids: {type: array, items: {type: string}, maxItems: 128, description: The pads that stay.}
        patch_digest: {type: string, maxLength: 64, description: Of the Grid that they stand for.}
