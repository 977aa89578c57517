openapi: 3.1.0
info:
  title: Playing a patch
  version: "1"
  description: Hearing and measuring a Grid patch with the DAW closed.
tags:
  - {name: sound, description: Play Grid patches with the DAW closed.}
paths:
  /sound/render:
    post:
      operationId: grid_patch_render
      summary: Play a Poly or FX Grid patch into a WAV file, and measure it.
      description: >-
        Use it to hear and measure a sound before changing it again. Give one of `note`, `chord`,
        `notes` or `midi_path`, or none for a note that suits the patch. This is our model of the
        Grid, not Bitwig's sound; what cannot be played is refused by name.
      x-effect: local
      x-toolset: patch
      x-positional: note
      x-fine-print:
        - >-
          With no notes, a kick, bass or acid recipe plays C1, a kit each drum, and anything else C3. The
          transport runs from bar 1. Each channel of a MIDI file plays its own copy of the patch, with tempo
          changes, pedal, bend and the controllers that the patch listens to.
        - >-
          An FX Grid takes up to five minutes of `audio_path`. Note Grids are refused. A module that cannot be
          heard is never in the way.
        - >-
          Not modelled: the modules Accents, N-Latch, Poly → Mono, Step Access, CV In, CV Pitch In and HW In.
        - >-
          The modulators that play are ADSR, Button, Buttons, Classic LFO, Curves, Expressions, Keytrack, LFO,
          Macro, Macro-4, MIDI, ParSeq-8, Pitch-12, Polynom, Random, Segments, Stack Spread, Steps, Vector-8,
          Vibrato, Voice Control, Voice Stack and XY, whose stored form is a guess. Sidechains, pressure and
          timbre stay at rest.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "patch_source.yaml#/components/schemas/PatchSource"}]
              properties:
                note: {type: [integer, string], maxLength: 16, description: "A name such as `F#1` (C3 is 60), or a MIDI number."}
                chord: {type: string, maxLength: 200, description: "A symbol such as `Am7`, or notes such as `C3 Eb3 G3`."}
                notes: {type: string, maxLength: 100000, description: "A phrase in the note notation, such as `C2:1/8 . Eb2@80 G2`."}
                midi_path: {$ref: "common.yaml#/components/schemas/FilePath", description: A MIDI file to play.}
                midi_track: {type: integer, minimum: 0, maximum: 65535, description: "One track of that file, from 0. Without it, all but the drums."}
                audio_path: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true, description: "Up to five minutes of audio for Audio In, which an FX Grid needs."}
                velocity: {$ref: "common.yaml#/components/schemas/Velocity", default: 100, description: For a note or a chord.}
                hold_seconds: {type: number, minimum: 0.001, maximum: 1800, default: 2, description: How long a note or a chord is held.}
                tail_seconds: {type: number, minimum: 0, maximum: 1800, description: "How long to go on after the last note: 2, or 14 for a patch that may sound without notes."}
                tempo_bpm: {type: number, minimum: 20, maximum: 666, description: "Without it, the MIDI file's tempo or 120."}
                mod_wheel: {$ref: "common.yaml#/components/schemas/Normalized", default: 0, description: Where the modulation wheel stands.}
                output_path: {$ref: "common.yaml#/components/schemas/FilePath", description: "A WAV file that does not exist yet. Without it, one is made in Tonewire's home."}
                picture: {type: boolean, default: false, description: "Also draw the waveform and spectrogram, in a PNG beside the WAV."}
      responses:
        "200":
          description: The audio and its measurements.
          content: {application/json: {schema: {$ref: "#/components/schemas/RenderedPatch"}}}
components:
  schemas:
    RenderedPatch:
      description: A patch as our renderer plays it, without any mixing or mastering.
      type: object
      required: [path, name, played, gain_db, approximations, left_out, warnings, measurement]
      x-fine-print:
        - >-
          Saw and pulse are band-limited and flat to 12 kHz. Phase modulation of 100 % is one cycle for each
          unit. Pink noise is 6 dB louder than white, as real presets that trigger on it require.
        - >-
          An envelope's stage arrives exactly at its time, and a decay or release takes at least 3 ms. A curve
          of 100 % is an exponential of five time constants.
        - >-
          The SVF's Q is 0.5 / (1 - resonance), at most 33. Low-pass LD, Low-pass MG and XP are one saturating
          ladder that sings at 100 %. Low-pass, High-pass and Sallen-Key are Butterworth. Vowels has five
          typical formants. Plain filters, folds and waves stand in for Fizz, Rasp, Ripple, Shred and Bite.
        - >-
          Shapers are our own curves and are not oversampled, so heavy drive on high notes aliases. The bend
          of a drawn curve is our own.
        - >-
          The Sampler's artefacts stay under -85 dB for tones up to 5 kHz, and under -44 dB at the top.
          Velocity only chooses zones, which do not crossfade. Textures and Cycles are two overlapping grains.
          Recorder and Array start empty, and the Recorder holds 10 s.
        - >-
          Modulation is taken from the left channel. A feedback loop takes at least 128 frames, and a delay's
          own at least 17. Randomness is fixed by the note and its place, so a render repeats on one machine.
        - >-
          Only held keys count against the number of voices; a released voice is cut after 64 later notes.
          Overlapping mono notes share a voice, and glide covers 95 % of the way in its time. Any other mono
          note starts afresh, unless the patch has delays, counters or a sound of its own.
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath", x-audio: true, description: "The audio: stereo, 48 kHz, 24 bits."}
        picture_path: {$ref: "common.yaml#/components/schemas/FilePath", x-image: true, description: The picture that was asked for.}
        name: {type: string, description: The patch's name.}
        played: {type: string, description: The notes or audio that it was given.}
        gain_db: {type: number, description: "0, or how far the file was turned down so that it does not clip. Subtract it to get the patch's own levels."}
        approximations: {type: array, items: {type: string}, description: "Each scale or behaviour that had to be guessed, and each setting that has no effect here."}
        left_out: {type: array, items: {type: string}, description: "Devices before and after the Grid, which are not played."}
        warnings: {type: array, items: {type: string}, description: "Why the result may not be what was meant, such as silence."}
        measurement: {$ref: "audio.yaml#/components/schemas/AudioMeasurement"}
