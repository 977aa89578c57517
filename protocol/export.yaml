openapi: 3.1.0
info:
  title: Exports
  version: "1"
  description: What a DAWproject and its presets could not carry.
paths: {}
components:
  schemas:
    LeftBehind:
      description: Something in the music that does not arrive with `song.dawproject` alone.
      type: object
      required: [what, reason]
      properties:
        track_id: {type: string, description: Left out when it concerns the whole song.}
        what: {type: string, description: What it is.}
        reason: {type: string, description: "Why, and how to get it back."}
