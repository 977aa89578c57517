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
      x-fine-print:
        - >-
          A new sound is matched in loudness on a few bars of the role. One that is silent, cut off or cannot
          be played is refused. A `.bwclip` or `.bwproject` serves if it has exactly one Grid; otherwise
          choose one with `grid_patch_build`.
        - >-
          A sample is mono or stereo, and silence at its start is skipped. On a drum, one of over 4 s fades
          out by 8 s. A riser or texture plays it at its own pitch, and a texture loops it. On other roles a
          WAV file's own loop is used, and one cycle of a wave becomes an oscillator.
        - >-
          A sample's root is measured to the cent; for a fifth or a major chord it is the lowest note. With no
          steady pitch, a note in the file's name is used, or else the role's usual note. As recorded, its
          `brightness` is 0.5, `decay` 1 and `drive` 0. `tune` reaches 24 semitones. Its exported preset has
          the audio inside.
        - >-
          Unless a preset has knobs of those names, `brightness` moves its filters by up to two octaves (not
          high-pass, all-pass or comb), `decay` its envelopes, `drive` its shapers by up to 6 dB, and `tune`
          its transposition. Its level is set with the device's output, or an added Gain module named `Matched
          level`.
        - >-
          A preset on a drum joins the kit's one Grid without its other devices, and is refused if it holds
          what cannot be written into a new Grid.
        - >-
          A sample or wavetable that a preset only points at is looked for beside it, where its author had it,
          in `TONEWIRE_LIBRARY` (separated as in `PATH`), in your Bitwig library, and in Bitwig's sound
          packages. It must have the preset's checksum. It is embedded in exports unless it belongs to a
          package.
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
