openapi: 3.1.0
info:
  title: A song's mix
  version: "1"
  description: Faders, sends and chains, and the moves that change them for a while.
paths: {}
components:
  schemas:
    SongMix:
      type: object
      description: The place in the mix of a role, a pad, a return or the master.
      x-fine-print:
        - >-
          Pan is equal-power. Ducking is deepest at each kick, and recovers evenly in decibels. Sends are
          taken after the fader. A return may send to another, but not in a circle.
        - >-
          A drum's sends follow its kit's fader, but skip its kit's effects. A hit fades the earlier hits of
          its choke group in 5 ms, even if its own drum is muted.
      properties:
        gain_db: {type: number, minimum: -60, maximum: 12, default: 0, description: The fader.}
        pan: {type: number, minimum: -1, maximum: 1, default: 0, description: From left to right.}
        reverb_send: {type: number, minimum: 0, maximum: 1, default: 0, description: "Linear, after the fader.", x-detail: true}
        delay_send: {type: number, minimum: 0, maximum: 1, default: 0, description: "Linear, after the fader.", x-detail: true}
        sends:
          type: object
          additionalProperties: {type: number}
          description: "The same for any other return, by its id."
          x-detail: true
        duck_db: {type: number, minimum: 0, maximum: 24, default: 0, description: The dip under each kick., x-detail: true}
        muted: {type: boolean, description: True when it is not heard.}
        effects:
          type: array
          items: {$ref: "effects.yaml#/components/schemas/Effect"}
          description: "The chain before the fader, in order."
          x-detail: true
    SongReturn:
      type: object
      description: A chain that roles and pads share through their sends.
      required: [id, name, mix]
      properties:
        id: {type: string, description: "`ID_send` is what goes to it."}
        name: {type: string, description: The track's name.}
        mix: {$ref: "#/components/schemas/SongMix"}
    SongMove:
      type: object
      description: >-
        A control's value, or a shift of it, for part of a phrase. Moves act in order, and stay with
        their phrase when the song is rearranged.
      required: [strip_id, control, start_tick, end_tick, first, last]
      properties:
        strip_id: {type: string, description: "A role, `ROLE.PAD`, a return or `master`."}
        control:
          type: string
          description: "A sound's control or parameter, `gain_db`, `pan`, `duck_db`, `RETURN_send` or `EFFECT.PARAMETER`."
        start_tick: {type: integer, description: From the phrase's start.}
        end_tick: {type: integer, description: Exclusive.}
        first: {type: number, description: At the start.}
        last: {type: number, description: At the end.}
        adds: {type: boolean, default: false, description: "True if it adds to the value, which it otherwise replaces."}
