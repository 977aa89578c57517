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
      x-fine-print:
        - >-
          The Set has the schema `11.0_11300`. Each clip has its section's key. Lanes on a sound move
          Simpler's low-pass and volume, and bends and controllers are clip envelopes.
        - >-
          Samples are single notes of the patch, in up to three velocity layers, corrected in level and
          balance by up to 48 of the song's own notes. A sound gets up to 24 seconds of them; past that,
          neighbouring keys share one and long notes loop.
        - >-
          A role is rendered as audio if it slides without a new attack, moves in pitch or in a way that a
          low-pass cannot follow, moves with the beat, needs over three layers, sounds without notes, keeps
          changing in long notes, bends by over two octaves, or passes an FX Grid. Its effects, sends and
          ducking still run in Live. Drums stay in their rack.
        - >-
          Drums send to copies of the returns inside their rack. A return that sends to another holds a copy
          of it, since such a send is reported to crash Live. The master ends in a Limiter with the preview's
          gain, or 0 dB without a preview.
        - >-
          `eq` is EQ Eight, whose gains reach 15 dB and whose gentlest cut falls by 12 dB. `filter` is Auto
          Filter, sweeping free of the beat, and `phaser` one swept notch of it. A Compressor's sidechain
          hears the whole track, after its effects.
        - >-
          `saturation` is Saturator, with no even harmonics, and `tape` is Saturator and Auto Filter, with no
          wow or hiss. `width` is Utility, `bitcrush` Redux, and `chorus`, `delay`, `reverb` and `limiter`
          their namesakes. An FX Grid on a drum, a return or the master is left out.
        - >-
          `lite` keeps to 8 tracks and 2 returns, with Auto Filter and Channel EQ for EQ Eight. A further
          return is rendered. Then the muted notes go, and then the roles that are audio or play least are
          mixed onto `Other roles (audio)`.
      properties:
        lite: {type: boolean, description: Whether it was fitted to Live Lite.}
        track_count: {type: integer, description: Without returns and the master.}
        byte_count: {type: integer, description: Of the whole Project.}
        roles: {type: array, items: {$ref: "#/components/schemas/ExportedRole"}, description: In track order.}
        approximations: {type: array, items: {type: string}, description: Those of the returns and the master.}
        left_behind: {type: array, items: {$ref: "#/components/schemas/LeftBehind"}, description: What the Set lacks.}
