openapi: 3.1.0
info:
  title: Exports
  version: "1"
  description: What an exported project carries, and what it could not.
paths: {}
components:
  schemas:
    LeftBehind:
      description: Something in the music that does not arrive with an exported project alone.
      type: object
      required: [what, reason]
      properties:
        track_id: {type: string, description: Left out when it concerns the whole song.}
        what: {type: string, description: What it is.}
        reason: {type: string, description: "Why, and how to get it back."}
    ExportedRole:
      description: How one role arrives in a Live Set.
      type: object
      required: [role_id, plays_as, track_name, approximations]
      properties:
        role_id: {type: string, description: The role.}
        plays_as:
          type: string
          enum: [drum_rack, simpler, rendered_audio, own_audio, notes_only]
          description: What makes its sound. A role with no sound is `notes_only`.
        track_name: {type: string, description: The track that sounds.}
        notes_track_name: {type: string, description: "The track that holds its notes, muted if the role is rendered."}
        reason: {type: string, description: Why it is rendered audio.}
        sample_count: {type: integer, description: The samples in its Simplers.}
        approximations: {type: array, items: {type: string}, description: Where Live may sound unlike the preview.}
    LiveExport:
      description: What a Live Set holds of a song.
      type: object
      required: [lite, track_count, byte_count, roles, approximations, left_behind]
      properties:
        lite: {type: boolean, description: Whether it was fitted to Live Lite.}
        track_count: {type: integer, description: Without returns and the master.}
        byte_count: {type: integer, description: Of the whole Project.}
        roles: {type: array, items: {$ref: "#/components/schemas/ExportedRole"}, description: In track order.}
        approximations: {type: array, items: {type: string}, description: Those of the returns and the master.}
        left_behind: {type: array, items: {$ref: "#/components/schemas/LeftBehind"}, description: What the Set lacks.}
