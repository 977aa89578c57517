openapi: 3.1.0
info:
  title: Note transforms
  version: "1"
  description: Changes to notes that are already written, for a song and for a clip.
paths: {}
components:
  schemas:
    NoteTransform:
      description: Changes to the chosen notes, made in this order.
      type: object
      x-fine-print:
        - >-
          `degrees` guesses a clip's key unless you give it; a note outside the scale keeps its distance from
          the scale note below. `swing` replaces the notes' own, on sixteenths or on the step of `quantize`.
          `humanize` moves starts by up to 24 ticks and velocities by up to 24, as `seed` decides. A chord
          moves, or is thinned, as one.
        - >-
          `repeat` plays over what the chosen pitches played next, and a clip grows to hold it; repeats that a
          host has no room for are counted in `unheard`. `delete` goes with no other change.
        - >-
          `remarks` counts notes that were shortened, merged or wrapped round a loop. A pitch that would leave
          MIDI's range is refused. A legato line stays legato. A note up to a 64th early counts with the place
          that it leads into.
        - >-
          Bitwig moves notes in steps of 5 ticks, or more in a clip of over 170 beats. A move that would miss
          by more than 5 ticks is refused.
      properties:
        transpose: {type: [integer, string], minimum: -127, maximum: 127, maxLength: 40, description: Semitones.}
        degrees: {type: [integer, string], minimum: -70, maximum: 70, maxLength: 40, description: Scale steps.}
        quantize: {type: string, maxLength: 40, description: "A grid: 1/16, 1/8t."}
        quantize_strength: {type: number, minimum: 0, maximum: 1, description: By default 1.}
        swing: {type: [number, string], minimum: 0, maximum: 1, maxLength: 40, description: "0 straight, 0.67 triplets."}
        humanize: {type: number, minimum: 0, maximum: 1, description: Loosens time and velocity.}
        velocity: {type: [number, string], minimum: 1, maximum: 127, maxLength: 40, description: "90, -=10, *=0.8 or 40..120."}
        length: {type: string, maxLength: 40, description: "1/8, +=1/16, *=0.5 or legato."}
        shift: {type: string, maxLength: 40, description: "1/16 later, -10tk earlier."}
        reverse: {type: boolean, description: Backwards.}
        repeat: {type: integer, minimum: 2, maximum: 128, description: Times in a row.}
        thin: {type: number, minimum: 0, maximum: 1, description: The share to remove.}
        delete: {type: boolean, description: Removes them all.}

    NoteSelection:
      description: Which notes to change. By default, all.
      type: object
      properties:
        pitches: {type: string, maxLength: 1000, description: "Notes, ranges or drums, such as `C1-B1, G3` or `hats, clap`."}
        place: {type: string, maxLength: 64, description: "Bars such as `3` or `3-4`, or from `1|3` up to `2|1` as `1|3-2|1`."}
