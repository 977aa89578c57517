openapi: 3.1.0
info:
  title: Host primitives for a part's audio and playing
  version: "1"
  description: A track's audio clips, and its bends and controllers, each whole. Only the offline host has these.
paths: {}
components:
  schemas:
    HostAudioClip:
      description: Some of a kept file that is already at its song's tempo.
      type: object
      required: [digest, name, start_beats, length_beats, offset_beats, gain_db]
      properties:
        digest: {type: string, maxLength: 64, description: Names the file among the home's assets.}
        name: {type: string, maxLength: 256, description: The clip's name.}
        start_beats: {type: number, minimum: 0, description: Its place in the arranger.}
        length_beats: {type: number, minimum: 0, description: How long it plays for.}
        offset_beats: {type: number, minimum: 0, description: How far into the file it starts.}
        gain_db: {type: number, description: Its own level.}
        is_altered: {type: boolean, description: "Read as true if it is muted, looped, transposed or unwarped, as no clip of a song is."}

    HostController:
      description: Values that each hold from their beat on.
      type: object
      required: [number, times_beats, values]
      properties:
        number: {type: integer, minimum: 0, maximum: 129, description: "A MIDI controller, 128 for the bend or 129 for pressure."}
        times_beats: {type: array, items: {type: number}, description: In order.}
        values: {type: array, items: {type: number}, description: "From 0 to 1, or for the bend in semitones."}

    PerformanceFacet:
      description: What a track plays besides notes. Takes a track.
      type: object
      required: [kind, track_id, audio, controllers]
      properties:
        kind: {type: string, const: performance, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        audio: {type: array, items: {$ref: "#/components/schemas/HostAudioClip"}, description: "Its arranger clips, in order."}
        controllers: {type: array, items: {$ref: "#/components/schemas/HostController"}, description: Its bends and controllers.}

    SetPerformance:
      description: Replaces all of a track's audio clips and controllers.
      type: object
      required: [kind, track_id, source_bpm, audio, controllers]
      properties:
        kind: {type: string, const: set_performance, description: The tag.}
        source_bpm: {type: number, exclusiveMinimum: 0, description: The tempo that the files are at.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        audio: {type: array, items: {$ref: "#/components/schemas/HostAudioClip"}, description: "For an audio track, in order."}
        controllers: {type: array, items: {$ref: "#/components/schemas/HostController"}, description: For an instrument track.}
