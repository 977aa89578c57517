openapi: 3.1.0
info:
  title: Kits
  version: "1"
  description: The drums of a kit, each with its own sound and place in the mix.
paths: {}
components:
  schemas:
    KitPad:
      description: One drum of a kit.
      type: object
      required: [name, note, sound, mix]
      x-fine-print:
        - >-
          A song holds a pad for each drum that it plays. A pad plays its sound as on C3, and rings out
          however short its note is; `reverse` swells for a second and stops with its note.
        - >-
          In a folder, names count first: the file's, then its folders'. Measurement settles what they leave
          open, and takes a typical, loud one of several. Up to 12 files are measured for each name, and 200
          without one.
        - >-
          Hidden files, links to folders, files of over 30 s and those called a loop, fill, roll or vocal are
          passed over. A folder of over 20,000 entries is refused.
        - >-
          For Bitwig the pads become one Poly Grid, with each pad's level as a remote control. A pad's own
          sends, effects, ducking and stacked voices do not fit in it. Every voice runs every pad, so a large
          kit costs more CPU.
      properties:
        name: {type: string, pattern: "^[a-z][a-z0-9_]*$", maxLength: 32, description: "The drum, such as `open_hat`."}
        note: {type: integer, minimum: 0, maximum: 127, description: The MIDI note that plays it.}
        sound: {$ref: "instrument.yaml#/components/schemas/Sound", description: "Heard as it sounds on C3, whatever the pad's note."}
        played_note: {type: integer, minimum: 0, maximum: 127, description: "Where the sound is a whole kit, the note that picks this drum."}
        controls:
          description: The sound's controls and parameters that have been set.
          type: object
          maxProperties: 4096
          default: {}
          additionalProperties: {type: number}
        tune_semitones: {type: number, minimum: -24, maximum: 24, default: 0, description: How far it is transposed.}
        choke_group: {type: string, maxLength: 32, description: A hit cuts off the other pads of its group.}
        mix: {$ref: "song_mix.yaml#/components/schemas/SongMix", description: Its place within the kit.}
