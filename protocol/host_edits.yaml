openapi: 3.1.0
info:
  title: Host primitives for daily edits
  version: "1"
  description: Copying, splitting, audio clips, routing, pads and the scale. None puts a clip over another.
paths: {}
components:
  schemas:
    DuplicateTrack:
      description: Puts an unarmed copy of an instrument or audio track after it, and gives the copy's id.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: duplicate_track, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}

    DuplicateScene:
      description: Puts a copy of a scene and its clips after it.
      type: object
      required: [kind, scene_index]
      properties:
        kind: {type: string, const: duplicate_scene, description: The tag.}
        scene_index: {type: integer, minimum: 0, description: The scene.}

    CopyClip:
      description: Copies a clip to a free slot or a free place in the arranger, and gives the copy's id.
      type: object
      required: [kind, track_id, source_track_id, clip_id]
      properties:
        kind: {type: string, const: copy_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: Where the copy goes.}
        source_track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: Where the clip is.}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        scene_index: {type: integer, minimum: 0, description: The slot.}
        start_beats: {$ref: "common.yaml#/components/schemas/Beats", description: Or the place.}

    SplitClip:
      description: Cuts an arranger clip in two, and gives the later part's id. The earlier keeps the clip's.
      type: object
      required: [kind, track_id, clip_id, at_beats]
      properties:
        kind: {type: string, const: split_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        at_beats: {$ref: "common.yaml#/components/schemas/Beats", description: In the arranger's time.}

    CreateSlotAudioClip:
      description: Puts a whole audio file in an empty slot, unwarped, and gives the clip's id.
      type: object
      required: [kind, track_id, scene_index, name, path]
      properties:
        kind: {type: string, const: create_slot_audio_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        scene_index: {type: integer, minimum: 0, description: The slot.}
        name: {type: string, maxLength: 200, description: Its name.}
        path: {type: string, maxLength: 4096, description: "The file, as an absolute path."}

    SetClipAudio:
      description: Sets how an audio clip plays. What is left out stays.
      type: object
      required: [kind, track_id, clip_id]
      properties:
        kind: {type: string, const: set_clip_audio, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        gain_db: {type: number, description: Its gain.}
        pitch_semitones: {type: number, description: Its transposition.}
        warped: {type: boolean, description: Whether it follows the tempo.}
        source_bpm: {type: number, exclusiveMinimum: 0, description: "The file's own tempo, on a host that tells it."}

    RoutingChoice:
      description: One chooser of a track's routing.
      type: object
      required: [chosen, options]
      properties:
        chosen: {type: string, description: What it shows.}
        options: {type: array, items: {type: string}, description: What it offers.}

    TrackRouting:
      description: Where a track listens and where it sounds. A chooser that the track lacks is left out.
      type: object
      properties:
        input: {$ref: "#/components/schemas/RoutingChoice"}
        input_channel: {$ref: "#/components/schemas/RoutingChoice"}
        output: {$ref: "#/components/schemas/RoutingChoice"}
        output_channel: {$ref: "#/components/schemas/RoutingChoice"}
        monitoring: {$ref: "#/components/schemas/RoutingChoice"}

    RoutingFacet:
      description: A track's routing. Takes a track.
      type: object
      required: [kind, track_id, routing]
      properties:
        kind: {type: string, const: routing, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        routing: {$ref: "#/components/schemas/TrackRouting"}
        output_track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "The track that it sounds in, if the host tells."}

    SetRouting:
      description: Sets one chooser. The channels on offer follow the input or output.
      type: object
      required: [kind, track_id, chooser, option]
      properties:
        kind: {type: string, const: set_routing, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        chooser: {type: string, enum: [input, input_channel, output, output_channel, monitoring], description: Which.}
        option: {type: string, description: One of its options.}

    DrumPadsFacet:
      description: The filled pads of a track's first kit, in Live also inside another rack. Takes a track.
      type: object
      required: [kind, track_id, pads]
      properties:
        kind: {type: string, const: drum_pads, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        pads: {type: array, items: {$ref: "#/components/schemas/DrumPadName"}, description: By note.}

    DrumPadName:
      description: One filled pad.
      type: object
      required: [note, name, muted]
      properties:
        note: {type: integer, description: The MIDI note that plays it.}
        name: {type: string, description: Its name.}
        muted: {type: boolean, description: Whether it is muted.}

    ScaleFacet:
      description: The project's scale.
      type: object
      required: [kind, root_pitch_class, scale_name, enabled]
      properties:
        kind: {type: string, const: scale, description: The tag.}
        root_pitch_class: {type: integer, description: "Its root, with C as 0."}
        scale_name: {type: string, description: As the DAW calls it.}
        enabled: {type: boolean, description: Whether editors and devices follow it.}

    SetScale:
      description: Sets the project's scale.
      type: object
      required: [kind, root_pitch_class, scale_name, enabled]
      properties:
        kind: {type: string, const: set_scale, description: The tag.}
        enabled: {type: boolean, description: Whether editors and devices follow it.}
        root_pitch_class: {type: integer, minimum: 0, maximum: 11, description: "Its root, with C as 0."}
        scale_name: {type: string, description: As the DAW calls it.}
