openapi: 3.1.0
info:
  title: MIDI files
  version: "1"
  description: Reading Standard MIDI Files.
tags:
  - {name: midi, description: Read MIDI files.}
paths:
  /midi/summarize:
    post:
      operationId: grid_midi_summarize
      summary: Summarise a MIDI file's parts, timing, key and chords.
      description: >-
        Use it to learn what a loop or song holds before writing around it. The key and the chords
        are estimates, each with a confidence. Note names count C3 as 60.
      x-effect: read
      x-toolset: compose
      x-positional: path
      x-fine-print:
        - >-
          A file may have 16 MiB and 1,024 tracks. A damaged one is refused with the place of the damage. Text
          is UTF-8.
        - >-
          Key and chords come from how long each pitch class sounds and from the bass, without channel 10. A
          confidence is the winner's share among all candidates. A key's is calibrated only on Tonewire's own
          parts, and a chord's not at all.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [path]
              properties:
                path:
                  $ref: "common.yaml#/components/schemas/FilePath"
                  description: A Standard MIDI File of at most 16 MiB.
      responses:
        "200":
          description: What the file holds.
          content: {application/json: {schema: {$ref: "#/components/schemas/MidiSummary"}}}
components:
  schemas:
    MidiSummary:
      type: object
      description: A MIDI file in outline.
      required:
        [format, track_count, ppq, duration_ticks, duration_seconds, bars, note_count, parts,
         progression, chords, tempos, meters, markers, warnings]
      properties:
        format: {type: integer, description: "The file's type: 0, 1 or 2."}
        track_count: {type: integer, description: "All tracks, with or without notes."}
        ppq: {type: integer, description: Ticks in a quarter note.}
        duration_ticks: {type: integer, description: Where the longest track ends.}
        duration_seconds:
          type: number
          description: The length under the file's tempos, or at 120 BPM where it has none.
        bars: {type: number, description: "The length under the file's meters, or in 4/4."}
        tempo_bpm: {type: number, description: "The first tempo, if the file has one."}
        meter: {type: string, description: "The first meter, such as 7/8, if the file has one."}
        note_count: {type: integer, description: Notes in all parts.}
        parts:
          type: array
          items: {$ref: "#/components/schemas/MidiPartSummary"}
          description: One for each channel of each track that has notes.
        loop:
          type: array
          items: {$ref: "#/components/schemas/MidiLoopPart"}
          description: The parts that a song would make of it. Absent for a file of over 5,000 notes.
        key:
          $ref: "#/components/schemas/MidiKey"
          description: Absent when there are only drums or no notes.
        progression:
          type: string
          description: The chords of the first 16 bars; `-` is a bar with no pitched note.
        chords:
          type: array
          items: {$ref: "#/components/schemas/MidiChord"}
          x-detail: true
          description: The chord of each bar that has pitched notes, in the first 4096 bars.
        tempos:
          type: array
          items: {$ref: "#/components/schemas/MidiTempo"}
          x-detail: true
          description: Every tempo event.
        meters:
          type: array
          items: {$ref: "#/components/schemas/MidiLabel"}
          x-detail: true
          description: Every time signature.
        markers:
          type: array
          items: {$ref: "#/components/schemas/MidiLabel"}
          x-detail: true
          description: Every marker.
        warnings:
          type: array
          items: {type: string}
          description: What had to be interpreted, or is in the file but not in the notes.
    MidiPartSummary:
      type: object
      description: The notes of one channel of one track.
      required: [track, channel, name, drums, note_count, range, polyphony]
      properties:
        track: {type: integer, description: Counted from zero.}
        channel: {type: integer, description: Counted from zero.}
        name: {type: string, description: The track's name.}
        drums: {type: boolean, description: "Whether its channel, name or notes make it drums, which have no key."}
        note_count: {type: integer, description: How many notes it has.}
        range: {type: string, description: "Its lowest and highest notes: `C3 (60) to G3 (67)`."}
        polyphony: {type: integer, description: The most notes that sound at once.}
    MidiLoopPart:
      type: object
      description: One part of the file, as a song takes it.
      required: [role, bars, note_count]
      properties:
        role: {$ref: "song_plan.yaml#/components/schemas/SongRoleKind"}
        name: {type: string, description: "Its track's name, if that says what it is."}
        bars: {type: integer, description: "The loop's length, without a count-in or the last notes' ring."}
        note_count: {type: integer, description: In one pass.}
    MidiKey:
      type: object
      description: The likeliest key.
      required: [name, root_pitch_class, scale, confidence, in_key_share, alternatives]
      properties:
        name: {type: string, description: Such as `F# minor`.}
        root_pitch_class: {type: integer, description: From 0 (C) to 11 (B).}
        scale: {type: string, description: The scale's id.}
        confidence:
          type: number
          description: From 0 to 1. Under 0.5, other keys together are likelier than this one.
        in_key_share: {type: number, description: How much of the sounding time is in the key.}
        alternatives:
          type: object
          additionalProperties: {type: number}
          description: The confidence of up to three other keys, by name.
    MidiChord:
      type: object
      description: The likeliest chord of one bar.
      required: [bar, symbol, confidence]
      properties:
        bar: {type: integer, description: Counted from one.}
        symbol: {type: string, description: Such as `F#m7`.}
        confidence: {type: number, description: From 0 to 1.}
    MidiTempo:
      type: object
      description: A tempo and where it starts.
      required: [tick, tempo_bpm]
      properties:
        tick: {type: integer, description: Counted from zero.}
        tempo_bpm: {type: number, description: Quarter notes in a minute.}
    MidiLabel:
      type: object
      description: A marker or a meter, and where it stands.
      required: [tick, text]
      properties:
        tick: {type: integer, description: Counted from zero.}
        text: {type: string, description: "The marker's text, or a meter such as 7/8."}
x-workflows:
  - name: write-around-loop
    title: Write a bass or other parts around a MIDI loop
    description: The user's notes stay theirs wherever they play, and the new parts follow their key, meter and chords.
    arguments:
      - {name: loop, description: The path of the MIDI file., required: true}
      - {name: wish, description: "What to add, such as \"a deep house bass\"."}
    steps:
      - Call `grid_midi_summarize` for the loop's key, chords and tracks. If the key's `confidence` is low, ask the user.
      - Call `grid_track_start` with a style in `brief`, and the file as `midi_path` in `parts`, with its `role`. To add only a bass, give `roles` as that role and `bass`. For a clip in the project, call `grid_track_start_from_clip` instead.
      - Call `grid_track_notes` to read the new part, and `grid_track_revise` with `regenerate` for another.
      - Call `grid_track_export`, and give the user the preview and the MIDI file.
