openapi: 3.1.0
info:
  title: Effects
  version: "1"
  description: >-
    What a chain on a role, a return or the master can hold. A parameter is named ID.PARAMETER.
    A lane can move any number that is not an integer.
paths: {}
components:
  schemas:
    EffectId:
      description: Names one effect within its chain.
      type: string
      pattern: "^[a-z][a-z0-9_]*$"
      maxLength: 40
    Effect:
      description: One step of a chain.
      discriminator: {propertyName: kind}
      x-fine-print:
        - >-
          Automation can move any number that is not a whole-number choice. A jump takes 11 ms and ends on
          time. Latency is compensated, so parallel paths stay in phase.
        - >-
          An `eq` cut is 3 dB down at its frequency, and a shelf halfway. A `filter`'s LFO keeps time with the
          song. A `compressor`'s sidechain hears a muted role too.
        - >-
          `saturation` runs at twice the rate, and `bitcrush` aliases on purpose. `tape` hiss goes on through
          rests. A `chorus` with a short delay and feedback is a flanger, and a `phaser` is deepest at a `mix`
          of 0.5.
        - >-
          `width` keeps the level of the mono sum. A `delay`'s new time fades in without bending the pitch.
          `reverb` hears the mono sum, and returns about the level that it is given. `limiter` looks 2.7 ms
          ahead and holds sample peaks. A `grid` has one voice, which follows its role's notes.
      oneOf:
        - $ref: "#/components/schemas/EqEffect"
        - $ref: "#/components/schemas/FilterEffect"
        - $ref: "#/components/schemas/CompressorEffect"
        - $ref: "#/components/schemas/SaturationEffect"
        - $ref: "#/components/schemas/ChorusEffect"
        - $ref: "#/components/schemas/PhaserEffect"
        - $ref: "#/components/schemas/WidthEffect"
        - $ref: "#/components/schemas/BitcrushEffect"
        - $ref: "#/components/schemas/TapeEffect"
        - $ref: "#/components/schemas/DelayEffect"
        - $ref: "#/components/schemas/ReverbEffect"
        - $ref: "#/components/schemas/LimiterEffect"
        - $ref: "#/components/schemas/GridEffect"
    EffectSlot:
      description: What every effect has.
      type: object
      required: [id]
      properties:
        id: {$ref: "#/components/schemas/EffectId"}
        enabled: {type: boolean, default: true, description: False leaves the sound as it is.}
    EqEffect:
      description: "Two cuts, two shelves and three bells."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: eq, description: The tag.}
        low_cut_hz: {type: number, minimum: 0, maximum: 2000, default: 0, description: "Removes what lies below; 0 is off."}
        low_hz: {type: number, minimum: 20, maximum: 2000, default: 120, description: The middle of the low shelf's slope.}
        low_db: {type: number, minimum: -24, maximum: 24, default: 0, description: Its gain.}
        low_mid_hz: {type: number, minimum: 20, maximum: 20000, default: 300, description: The centre of the lower bell.}
        low_mid_db: {type: number, minimum: -24, maximum: 24, default: 0, description: Its gain.}
        low_mid_q: {type: number, minimum: 0.1, maximum: 18, default: 1, description: Its narrowness.}
        mid_hz: {type: number, minimum: 20, maximum: 20000, default: 800, description: The centre of the middle bell.}
        mid_db: {type: number, minimum: -24, maximum: 24, default: 0, description: Its gain.}
        mid_q: {type: number, minimum: 0.1, maximum: 18, default: 1, description: Its narrowness.}
        high_mid_hz: {type: number, minimum: 20, maximum: 20000, default: 3000, description: The centre of the upper bell.}
        high_mid_db: {type: number, minimum: -24, maximum: 24, default: 0, description: Its gain.}
        high_mid_q: {type: number, minimum: 0.1, maximum: 18, default: 1, description: Its narrowness.}
        high_hz: {type: number, minimum: 500, maximum: 20000, default: 8000, description: The middle of the high shelf's slope.}
        high_db: {type: number, minimum: -24, maximum: 24, default: 0, description: Its gain.}
        high_cut_hz: {type: number, minimum: 40, maximum: 20000, default: 20000, description: "Removes what lies above; 20,000 is off."}
        slope_db: {type: integer, enum: [6, 12, 24], default: 12, description: How far both cuts fall in an octave.}
        gain_db: {type: number, minimum: -24, maximum: 24, default: 0, description: The output level.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    FilterEffect:
      description: "A resonant filter, to sweep."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: filter, description: The tag.}
        mode: {type: string, enum: [low_pass, high_pass, band_pass, notch], default: low_pass, description: What it keeps.}
        cutoff_hz: {type: number, minimum: 20, maximum: 20000, default: 2000, description: Where it acts.}
        resonance: {type: number, minimum: 0, maximum: 1, default: 0.1, description: 1 lifts the cutoff by 20 dB.}
        slope_db: {type: integer, enum: [12, 24], default: 12, description: How far it falls in an octave.}
        lfo_octaves: {type: number, minimum: 0, maximum: 4, default: 0, description: How far a sine moves the cutoff each way.}
        lfo_beats: {type: number, minimum: 0.0625, maximum: 256, default: 4, description: The sine's period.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    CompressorEffect:
      description: "A peak compressor, with both sides linked."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: compressor, description: The tag.}
        threshold_db: {type: number, minimum: -60, maximum: 0, default: -18, description: Where it starts to act.}
        ratio: {type: number, minimum: 1, maximum: 20, default: 3, description: "Decibels in for each one out, above the threshold."}
        attack_ms: {type: number, minimum: 0.1, maximum: 300, default: 10, description: The time constant of turning down.}
        release_ms: {type: number, minimum: 5, maximum: 2000, default: 120, description: The time constant of recovering.}
        knee_db: {type: number, minimum: 0, maximum: 24, default: 6, description: The width of the bend at the threshold.}
        makeup_db: {type: number, minimum: -12, maximum: 24, default: 0, description: The output level.}
        sidechain: {type: string, minLength: 1, maxLength: 128, description: "A role, or ROLE.PAD, that it listens to instead, before that part's effects and fader."}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    SaturationEffect:
      description: A waveshaper. Sound at -12 dBFS keeps its peak level at any drive.
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: saturation, description: The tag.}
        curve: {type: string, enum: [soft, tube, hard, fold], default: soft, description: Only tube adds even harmonics.}
        drive_db: {type: number, minimum: 0, maximum: 48, default: 6, description: "The gain into the curve, which bends at full scale."}
        gain_db: {type: number, minimum: -24, maximum: 24, default: 0, description: The output level.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    ChorusEffect:
      description: "A swaying delay on each side. Short, with feedback, it is a flanger."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: chorus, description: The tag.}
        rate_hz: {type: number, minimum: 0.01, maximum: 10, default: 0.6, description: How fast it sways.}
        delay_ms: {type: number, minimum: 0.5, maximum: 40, default: 9, description: The shortest delay.}
        depth_ms: {type: number, minimum: 0, maximum: 10, default: 3, description: How much longer it gets.}
        feedback: {type: number, minimum: -0.9, maximum: 0.9, default: 0, description: The share that goes round again.}
        width: {type: number, minimum: 0, maximum: 1, default: 1, description: At 1 the sides sway in opposition.}
        mix: {type: number, minimum: 0, maximum: 1, default: 0.4, description: From dry to wet.}
    PhaserEffect:
      description: Moving notches.
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: phaser, description: The tag.}
        rate_hz: {type: number, minimum: 0.01, maximum: 10, default: 0.3, description: How fast they move.}
        centre_hz: {type: number, minimum: 50, maximum: 8000, default: 900, description: The middle of the sweep.}
        depth_octaves: {type: number, minimum: 0, maximum: 4, default: 1.5, description: How far they move each way.}
        feedback: {type: number, minimum: -0.9, maximum: 0.9, default: 0.3, description: The share that goes round again.}
        stages: {type: integer, enum: [2, 4, 6, 8], default: 4, description: Two for each notch.}
        width: {type: number, minimum: 0, maximum: 1, default: 0.5, description: At 1 the sides move in opposition.}
        mix: {type: number, minimum: 0, maximum: 1, default: 0.5, description: From dry to wet.}
    WidthEffect:
      description: The stereo image. The level of the mono sum does not change.
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: width, description: The tag.}
        width: {type: number, minimum: 0, maximum: 4, default: 1, description: "The gain of the side; 0 is mono."}
        spread: {type: number, minimum: 0, maximum: 1, default: 0, description: "How much side is made from the mid, to widen a mono sound."}
        mono_below_hz: {type: number, minimum: 0, maximum: 1000, default: 0, description: "Takes the side out below this; 0 is off."}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    BitcrushEffect:
      description: Fewer bits and a lower sample rate.
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: bitcrush, description: The tag.}
        bits: {type: number, minimum: 1, maximum: 24, default: 8, description: "The depth, across full scale."}
        rate_hz: {type: number, minimum: 200, maximum: 48000, default: 16000, description: How often a sample is taken and held.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    TapeEffect:
      description: "Saturation, a dull top, an unsteady speed and hiss."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: tape, description: The tag.}
        drive_db: {type: number, minimum: 0, maximum: 24, default: 6, description: As a soft saturation's.}
        high_cut_hz: {type: number, minimum: 1000, maximum: 20000, default: 12000, description: Removes what lies above.}
        wow_cents: {type: number, minimum: 0, maximum: 50, default: 4, description: "How far the pitch drifts each way, at 0.7 Hz."}
        flutter_cents: {type: number, minimum: 0, maximum: 50, default: 2, description: The same at 7.3 Hz.}
        hiss_db: {type: number, minimum: -120, maximum: -24, default: -120, description: "Its RMS level before the high cut; -120 is off."}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    DelayEffect:
      description: Echoes in time with the song.
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: delay, description: The tag.}
        time_beats: {type: number, minimum: 0.01, maximum: 8, default: 0.75, description: "Between echoes, in quarter notes."}
        feedback: {type: number, minimum: 0, maximum: 0.95, default: 0.45, description: Each echo's share of the one before.}
        ping_pong: {type: boolean, default: true, description: Echoes of the mono sum alternate from left to right.}
        width: {type: number, minimum: 0, maximum: 1, default: 0.7, description: 0 is mono.}
        low_cut_hz: {type: number, minimum: 10, maximum: 2000, default: 300, description: "Thins what goes in, by 6 dB an octave."}
        high_cut_hz: {type: number, minimum: 500, maximum: 20000, default: 6000, description: "Dulls what goes in, by 6 dB an octave."}
        damping: {type: number, minimum: 0, maximum: 1, default: 1, description: How much duller each echo gets.}
        mix: {type: number, minimum: 0, maximum: 1, default: 0.25, description: From dry to wet.}
    ReverbEffect:
      description: "A room, plate or hall."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: reverb, description: The tag.}
        decay_seconds: {type: number, minimum: 0.1, maximum: 30, default: 2.4, description: The time in which it falls by 60 dB.}
        size_percent: {type: integer, minimum: 10, maximum: 200, default: 100, description: 20 is a small room and 100 a hall.}
        predelay_ms: {type: number, minimum: 0, maximum: 250, default: 0, description: Added before the first reflection.}
        damping: {type: number, minimum: 0, maximum: 1, default: 1, description: How much sooner the top dies.}
        low_cut_hz: {type: number, minimum: 10, maximum: 2000, default: 260, description: "Thins what goes in, by 6 dB an octave."}
        high_cut_hz: {type: number, minimum: 500, maximum: 20000, default: 8000, description: "Dulls what goes in, by 6 dB an octave."}
        width: {type: number, minimum: 0, maximum: 1, default: 0.8, description: 0 is mono.}
        mix: {type: number, minimum: 0, maximum: 1, default: 0.25, description: From dry to wet.}
    LimiterEffect:
      description: "Looks ahead, and lets no sample past its ceiling."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: limiter, description: The tag.}
        gain_db: {type: number, minimum: -12, maximum: 36, default: 0, description: The input level.}
        ceiling_db: {type: number, minimum: -48, maximum: 0, default: -1, description: The highest peak.}
        release_ms: {type: number, minimum: 1, maximum: 1000, default: 60, description: The time constant of recovering.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
    GridEffect:
      description: "An FX Grid. A lane names its parameters as MODULE.PARAMETER, in native values."
      allOf: [{$ref: "#/components/schemas/EffectSlot"}]
      type: object
      required: [kind, patch]
      properties:
        kind: {type: string, const: grid, description: The tag.}
        patch: {$ref: "patch.yaml#/components/schemas/Patch", description: It hears the sound at its Audio In.}
        mix: {type: number, minimum: 0, maximum: 1, default: 1, description: From dry to wet.}
