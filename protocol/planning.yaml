openapi: 3.1.0
info:
  title: Live sets and soundscapes
  version: "1"
  description: Plans for playing and for sound design. They change nothing.
x-workflows:
  - name: plan-live-set
    title: Plan and perform a live set
    description: From a brief to scenes, instruments and macros, built one role at a time.
    arguments:
      - {name: brief, description: The set in the performer's words., required: true}
    steps:
      - If the genre is unclear, call `grid_list_live_set_styles`.
      - Call `grid_live_set_plan`. Go through the roles, the scenes, and each macro's safe range and reset with the performer, and say what `unresolved_requests` left out.
      - To hear it first, pass the plan's `song` to `grid_track_start`.
      - Call `get_grid_capabilities` and `grid_list_tracks`. The plan gives no permission, and says nothing of what the project holds.
      - Call `grid_live_set_plan` again with full detail. For one role, pass its `instrument` to `grid_patch_build`; with the performer's agreement, load that patch and write the role's clips from the scenes.
      - Read the state again, and let the performer listen through a whole phrase before you add the next role. Keep protected roles mono, with no added resonance or feedback.
      - For a gesture that has no tool of its own, call `grid_list_actions`, and pass `grid_invoke_action` only an id that it returned.
tags:
  - {name: live_set, description: Plan a live set.}
  - {name: soundscape, description: Plan a soundscape.}
paths:
  /live_set/plan:
    post:
      operationId: grid_live_set_plan
      summary: Plan a live set's roles, scenes, macros and movement.
      description: >-
        Use it to decide what a performer launches and turns, before anything is built. The brief
        is read as a song's is. Ask for full detail to get the clips' notes and the patch designs.
      x-effect: read
      x-toolset: project
      x-positional: brief
      x-fine-print:
        - >-
          Each section becomes a scene that loops one of its phrases. At an `agency` of 0 there are two narrow
          macros and slow LFOs; at 1, up to eight wide macros and no added LFO. A knob does not stop at its
          safe range. The kick and bass get no LFO, and at most a brightness macro of half the width.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "#/components/schemas/PlanningWishes"}]
              properties:
                tempo_bpm: {type: number, description: Quarter notes in a minute.}
                meter: {type: string, maxLength: 64, description: Such as 7/8.}
                phrase_bars: {type: integer, minimum: 1, maximum: 32, description: Usually 8.}
                focal_roles:
                  $ref: "song.yaml#/components/schemas/SongRoleNames"
                  description: The roles that get macros first, such as acid and percussion.
                agency:
                  type: number
                  minimum: 0
                  maximum: 1
                  default: 0.5
                  description: More gives more and wider macros, and less that moves by itself.
      responses:
        "200":
          description: The plan.
          content: {application/json: {schema: {$ref: "#/components/schemas/LiveSetPlan"}}}
  /live_set/styles:
    post:
      operationId: grid_list_live_set_styles
      summary: List the styles that a live set can have.
      description: Use it to choose a `style` and `focal_roles` for `grid_live_set_plan`.
      x-effect: read
      x-toolset: project
      responses:
        "200":
          description: The styles.
          content: {application/json: {schema: {$ref: "#/components/schemas/LiveSetStyles"}}}
  /soundscape/plan:
    post:
      operationId: grid_soundscape_plan
      summary: Plan a soundscape as looping layers with slow movement.
      description: >-
        Use it to draft a drone, texture or atmosphere. Each layer's `instrument`, in full detail,
        is the arguments of `grid_patch_build`, and its `notes` are note text (C3 is 60).
      x-effect: read
      x-toolset: patch
      x-positional: brief
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "#/components/schemas/PlanningWishes"}]
              properties: {}
      responses:
        "200":
          description: The plan.
          content: {application/json: {schema: {$ref: "#/components/schemas/SoundscapePlan"}}}
  /soundscape/styles:
    post:
      operationId: grid_list_soundscape_styles
      summary: List the kinds of soundscape.
      description: Use it to choose a `style` for `grid_soundscape_plan`.
      x-effect: read
      x-toolset: patch
      responses:
        "200":
          description: The styles.
          content: {application/json: {schema: {$ref: "#/components/schemas/SoundscapeStyles"}}}
components:
  schemas:
    PlanningWishes:
      type: object
      description: A brief, and typed fields that must agree with it.
      properties:
        brief: {type: string, maxLength: 100000, default: "", description: The wish in words.}
        style: {type: string, maxLength: 100, description: An id from the list of styles.}
        key: {type: string, maxLength: 64, description: F# or F# minor.}
        seed: {type: integer, minimum: 0, maximum: 9007199254740991, description: Picks the notes.}
        density: {$ref: "common.yaml#/components/schemas/Normalized", description: Sparse to busy.}
        motion: {$ref: "common.yaml#/components/schemas/Normalized", description: Still to restless.}
    PlannedInstrument:
      type: object
      description: The arguments of `grid_patch_build`.
      required: [recipe, controls]
      properties:
        recipe: {type: string, description: A recipe's id.}
        controls:
          type: object
          additionalProperties: {type: number}
          description: The recipe's controls.
        design:
          $ref: "patch_source.yaml#/components/schemas/PatchDesign"
          x-detail: true
          description: The modules and routes that add the planned movement.
    PlannedRoute:
      type: object
      description: Slow movement of one control, to either side of its setting.
      required: [role_id, source, control, target, depth, period_seconds]
      properties:
        role_id: {type: string, description: The role or layer.}
        source: {type: string, description: The kind of Grid module that moves it.}
        control: {type: string, description: A control of the recipe.}
        target: {type: string, description: "Its main parameter, such as `filter.CUTOFF`."}
        depth: {$ref: "common.yaml#/components/schemas/Normalized", description: The swing each way.}
        period_seconds: {type: number, description: The length of one cycle.}
    PlanOutline:
      type: object
      description: What every plan states.
      required: [style, tempo_bpm, meter, key, modulation_routes, inferences, unresolved_requests]
      properties:
        style: {type: string, description: The style's id.}
        tempo_bpm: {type: number, description: Quarter notes in a minute.}
        meter: {type: string, description: Such as 4/4.}
        key: {type: string, description: Such as F# minor.}
        modulation_routes:
          type: array
          items: {$ref: "#/components/schemas/PlannedRoute"}
          description: What moves by itself.
        inferences:
          type: array
          items: {type: string}
          description: What was defaulted, and how doubtful words were read.
        unresolved_requests:
          type: array
          items: {type: string}
          description: What the brief asked for and the plan lacks.
    LiveSetPlan:
      type: object
      description: A live set that has yet to be built.
      allOf: [{$ref: "#/components/schemas/PlanOutline"}]
      required: [phrase_bars, roles, scenes, macros, song]
      properties:
        phrase_bars: {type: integer, description: Launch scenes and reset macros this often.}
        roles: {type: array, items: {$ref: "#/components/schemas/LiveRole"}, description: One for each track.}
        scenes: {type: array, items: {$ref: "#/components/schemas/LiveScene"}, description: In playing order.}
        macros: {type: array, items: {$ref: "#/components/schemas/LiveMacro"}, description: The most important first.}
        song:
          $ref: "song.yaml#/components/schemas/SongRequest"
          description: The arguments of `grid_track_start` for the song that the scenes come from.
    LiveRole:
      type: object
      description: One track of a live set.
      required: [id, instrument, gain_db, focal, protected]
      properties:
        id: {type: string, description: Such as bass.}
        instrument: {$ref: "#/components/schemas/PlannedInstrument"}
        gain_db: {type: number, description: The fader.}
        focal: {type: boolean, description: Whether the performer's hands are mostly here.}
        protected:
          type: boolean
          description: True for the low end, which gets no LFO and at most one narrow macro.
    LiveScene:
      type: object
      description: One step of the set's arc.
      required: [name, bars, clip_bars, energy, role_ids, clips]
      properties:
        name: {type: string, description: The id of the song's section.}
        bars: {type: integer, description: How long to stay.}
        clip_bars: {type: integer, description: The length of each looping clip.}
        energy: {$ref: "common.yaml#/components/schemas/Normalized", description: Calm to fierce.}
        role_ids: {type: array, items: {type: string}, description: Who plays.}
        clips:
          type: object
          additionalProperties: {type: string}
          x-detail: true
          description: Each role's clip, as note text (C3 is 60).
    LiveMacro:
      type: object
      description: One knob, with one destination and a way back.
      required: [role_id, name, target, minimum, neutral, maximum, safe_range, reset]
      properties:
        role_id: {type: string, description: Whose knob it is.}
        name: {type: string, description: The remote control of that role's patch.}
        target: {type: string, description: "The parameter, such as `filter.CUTOFF`."}
        minimum: {type: number, description: The lowest safe native value.}
        neutral: {type: number, description: The native value that the patch is built with.}
        maximum: {type: number, description: The highest safe native value.}
        safe_range: {type: string, description: The same range in musical units.}
        reset: {type: string, description: How and when to return to neutral.}
    LiveSetStyles:
      type: object
      description: The styles of a live set.
      required: [styles]
      properties:
        styles: {type: array, items: {$ref: "#/components/schemas/LiveSetStyle"}, description: One for each family.}
    LiveSetStyle:
      type: object
      description: A genre.
      required: [id, summary, tempo_bpm, phrase_bars, roles, subgenres]
      properties:
        id: {type: string, description: Such as techno.}
        summary: {type: string, description: What marks it.}
        tempo_bpm: {type: array, items: {type: integer}, description: Its slowest and fastest usual tempo.}
        phrase_bars: {type: integer, description: Its usual phrase.}
        roles: {type: array, items: {type: string}, description: The roles that it may use unasked.}
        subgenres: {type: array, items: {type: string}, description: Also valid as a style.}
    SoundscapePlan:
      type: object
      description: A soundscape that has yet to be built.
      allOf: [{$ref: "#/components/schemas/PlanOutline"}]
      required: [layers]
      properties:
        layers: {type: array, items: {$ref: "#/components/schemas/SoundscapeLayer"}, description: One for each track.}
    SoundscapeLayer:
      type: object
      description: An instrument and the loop that it plays.
      required: [id, instrument, gain_db, reverb_send, bars, notes]
      properties:
        id: {type: string, description: "Its role, such as pad."}
        instrument: {$ref: "#/components/schemas/PlannedInstrument"}
        gain_db: {type: number, description: The fader.}
        reverb_send: {$ref: "common.yaml#/components/schemas/Normalized", description: "Linear, after the fader."}
        bars: {type: integer, description: The length of the loop.}
        notes: {type: string, description: "The loop, as note text (C3 is 60)."}
    SoundscapeStyles:
      type: object
      description: The kinds of soundscape.
      required: [styles]
      properties:
        styles: {type: array, items: {$ref: "#/components/schemas/SoundscapeStyle"}, description: The first is the default.}
    SoundscapeStyle:
      type: object
      description: A kind of soundscape.
      required: [id, summary, aliases, recipes]
      properties:
        id: {type: string, description: Such as drone.}
        summary: {type: string, description: What it is made of.}
        aliases: {type: array, items: {type: string}, description: The words of a brief that choose it.}
        recipes: {type: array, items: {type: string}, description: Its layers' recipes.}
