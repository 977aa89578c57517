openapi: 3.1.0
info:
  title: Patch
  version: "1"
  description: The one description of a Grid, shared by recipes, presets, the renderer and hosts.
paths: {}
components:
  schemas:
    GridKind:
      description: Which Grid device holds the patch.
      type: string
      enum: [poly, fx, note]
    PatchId:
      description: >-
        Names one module or modulator; unique across both within a patch. As a target, `device`
        names the Grid itself.
      type: string
      minLength: 1
      maxLength: 128
    PatchKey:
      description: The exact id of a port, parameter or modulation source, such as `CUTOFF` or `C#`.
      type: string
      minLength: 1
      maxLength: 128
    PackageId:
      description: The UUID of a kind of module, modulator or device.
      type: string
      pattern: "^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$"
      maxLength: 36
    AssetDigest:
      description: The MD5 of a file's bytes, which names it in Bitwig's files and among those that Tonewire keeps.
      type: string
      pattern: "^[0-9a-f]{32}$"
      maxLength: 32
    NativeValue:
      description: A value as Bitwig stores it. For an option this is its backing value, not its position.
      type: [boolean, integer, number]
    NativeValues:
      description: Native values by parameter id. A parameter that is left out has its default.
      type: object
      maxProperties: 1024
      additionalProperties: {$ref: "#/components/schemas/NativeValue"}
    StepArrays:
      description: Step and table data by id, such as a sequencer's `DATA`.
      type: object
      maxProperties: 64
      additionalProperties: {type: array, maxItems: 65536, items: {type: number}}
    Patch:
      description: A Poly, FX or Note Grid with everything that decides how it sounds.
      type: object
      required: [modules, cables]
      properties:
        name: {type: string, maxLength: 1024, default: "", description: The preset or device name.}
        kind: {$ref: "#/components/schemas/GridKind", default: poly}
        modules:
          description: The modules, in stored order.
          type: array
          maxItems: 4096
          items: {$ref: "#/components/schemas/PatchModule"}
        cables:
          description: The cables. An input has at most one.
          type: array
          maxItems: 16384
          items: {$ref: "#/components/schemas/Cable"}
        modulators:
          description: The device's modulators, which sit outside the cable graph.
          type: array
          maxItems: 1024
          default: []
          items: {$ref: "#/components/schemas/Modulator"}
        routes:
          description: Modulation from modules and from modulators to parameters.
          type: array
          maxItems: 16384
          default: []
          items: {$ref: "#/components/schemas/ModulationRoute"}
        remote_controls:
          description: The knobs on the device's remote control pages.
          type: array
          maxItems: 4096
          default: []
          items: {$ref: "#/components/schemas/RemoteControl"}
        voice:
          $ref: "#/components/schemas/VoiceSettings"
          description: How notes become voices. Left out, Bitwig's defaults apply.
        values:
          $ref: "#/components/schemas/NativeValues"
          default: {}
          description: The device's own parameters, such as `OUTPUT`, `PITCH_TRANSPOSE`, `LENGTH` and `TIMEBASE`.
        assets:
          description: Samples, wavetables and curves that modules hold or point at.
          type: array
          maxItems: 4096
          default: []
          items: {$ref: "#/components/schemas/PatchAsset"}
        devices:
          description: Other devices in the Grid's own slots, before and after it.
          type: array
          maxItems: 1024
          default: []
          items: {$ref: "#/components/schemas/SlotDevice"}
        unavailable:
          description: What the source holds that this description does not.
          type: array
          maxItems: 16384
          default: []
          items: {$ref: "#/components/schemas/UnavailablePart"}
        source:
          $ref: "#/components/schemas/KeptFile"
          description: The Bitwig file that it came from. Presets are written as edits of that, so nothing is lost.
    PatchModule:
      description: One module in a Grid.
      type: object
      required: [id, package_id, name, x, y]
      properties:
        id: {$ref: "#/components/schemas/PatchId"}
        package_id: {$ref: "#/components/schemas/PackageId"}
        name: {type: string, maxLength: 1024, description: "The kind of module as the catalogue names it, such as `Low-pass LD`."}
        label: {type: string, maxLength: 65536, description: The title that the patch's author gave it.}
        x: {type: integer, description: "The column of its left edge, in Grid cells."}
        y: {type: integer, description: "The row of its top edge, in Grid cells."}
        width: {type: integer, minimum: 0, description: "In cells; left out, the usual width."}
        height: {type: integer, minimum: 0, description: "In cells; left out, the usual height."}
        colour: {type: integer, description: Bitwig's palette index.}
        enabled: {type: boolean, default: true, description: False when the module is switched off.}
        values: {$ref: "#/components/schemas/NativeValues", default: {}}
        arrays: {$ref: "#/components/schemas/StepArrays", default: {}}
        texts:
          description: Text fields by id, such as a comment's `TEXT`.
          type: object
          maxProperties: 64
          default: {}
          additionalProperties: {type: string, maxLength: 65536}
        curve: {$ref: "#/components/schemas/DrawnCurve"}
    DrawnCurve:
      description: The shape drawn in a module or modulator.
      type: object
      required: [points]
      properties:
        points:
          description: "Each is a place, a height from 0 to 1, and the bend from -1 to 1 of the line that leaves it."
          type: array
          maxItems: 16384
          items: {type: array, minItems: 3, maxItems: 3, items: {type: number}}
        bipolar: {type: boolean, default: false, description: True when the heights stand for -1 to 1.}
        reflect: {type: boolean, default: false, description: True when a shaper mirrors it for negative signals.}
        playback: {type: string, enum: [one_shot, hold, loop, ping_pong], default: one_shot, description: What an envelope does while its note is held.}
        hold_index: {type: integer, description: The point at which it holds.}
        loop_start_index: {type: integer, description: The point at which its loop starts.}
        loop_end_index: {type: integer, description: The point at which its loop ends.}
    Cable:
      description: A connection from an output to an input.
      type: object
      required: [source_module_id, source_port, target_module_id, target_port]
      properties:
        source_module_id: {$ref: "#/components/schemas/PatchId"}
        source_port: {$ref: "#/components/schemas/PatchKey"}
        target_module_id: {$ref: "#/components/schemas/PatchId"}
        target_port: {$ref: "#/components/schemas/PatchKey"}
    Modulator:
      description: A device modulator, such as a Macro or an LFO.
      type: object
      required: [id, package_id, name]
      properties:
        id: {$ref: "#/components/schemas/PatchId"}
        package_id: {$ref: "#/components/schemas/PackageId"}
        name: {type: string, maxLength: 1024, description: The kind of modulator.}
        label: {type: string, maxLength: 1024, description: The title that the patch's author gave it.}
        enabled: {type: boolean, default: true, description: False when the modulator is switched off.}
        per_voice: {type: boolean, default: false, description: True when each voice has its own copy.}
        values: {$ref: "#/components/schemas/NativeValues", default: {}}
        arrays: {$ref: "#/components/schemas/StepArrays", default: {}}
        texts:
          description: Text fields by id, such as a Macro's `LABEL`.
          type: object
          maxProperties: 64
          default: {}
          additionalProperties: {type: string, maxLength: 65536}
        curve: {$ref: "#/components/schemas/DrawnCurve"}
    ModulationRoute:
      description: Adds the source's signal times `amount` to a parameter's native value.
      type: object
      required: [source_id, source_output, target_id, target_parameter, amount]
      properties:
        source_id: {$ref: "#/components/schemas/PatchId", description: "A module, a modulator or `device`."}
        source_output: {$ref: "#/components/schemas/PatchKey", description: "The source's id there, such as `ENVELOPE` or `LFO`."}
        target_id: {$ref: "#/components/schemas/PatchId", description: "A module, a modulator or `device`."}
        target_parameter: {$ref: "#/components/schemas/PatchKey"}
        amount: {type: number, description: In the target's native units.}
        enabled: {type: boolean, default: true, description: False when the route is switched off.}
        scaled_by_id: {$ref: "#/components/schemas/PatchId", description: A second source that scales this route.}
        scaled_by_output: {$ref: "#/components/schemas/PatchKey", description: That source's id there.}
        transfer: {type: integer, minimum: 0, maximum: 127, description: "Bitwig's number for a response other than linear; the curves are not known."}
    RemoteControl:
      description: A named knob that moves one parameter.
      type: object
      required: [name, slot, target_id, target_parameter]
      properties:
        name: {type: string, maxLength: 1024, description: The knob's label.}
        page: {type: string, maxLength: 1024, default: Perform, description: The name of its page.}
        slot: {type: integer, minimum: 0, maximum: 7, description: Its place on the page.}
        target_id: {$ref: "#/components/schemas/PatchId", description: "A module, a modulator or `device`."}
        target_parameter: {$ref: "#/components/schemas/PatchKey"}
    MonoMode:
      description: With one voice, whether it is reused (`true_mono`) or two take turns (`digi_mono`).
      type: string
      enum: [true_mono, digi_mono]
    RetriggerMode:
      description: When a mono voice restarts its envelopes while keys overlap.
      type: string
      enum: [never, note_on, always]
    NotePriority:
      description: Which of several held keys a mono voice plays.
      type: string
      enum: [last, high, low]
    VoiceSettings:
      description: How a Grid turns notes into voices.
      type: object
      properties:
        voices: {type: integer, minimum: 1, maximum: 64, default: 1, description: How many notes sound at once.}
        voice_stacking: {type: integer, minimum: 1, maximum: 16, default: 1, description: Voices played for each note.}
        mono_mode: {$ref: "#/components/schemas/MonoMode", default: true_mono}
        retrigger_mode: {$ref: "#/components/schemas/RetriggerMode", default: always}
        note_priority: {$ref: "#/components/schemas/NotePriority", default: last}
        legato_glide: {type: boolean, default: false, description: Glide only between overlapping notes.}
        glide_ms: {type: number, minimum: 0, default: 0, description: How long the pitch takes to reach a new note.}
        steal_same_key: {type: boolean, default: false, description: A repeated key takes over its own sounding voice.}
        steal_fade_ms: {type: number, minimum: 0, default: 10, description: How fast a stolen voice fades.}
    PatchAsset:
      description: Content that a module holds or points at. A multisample is one for each zone.
      type: object
      required: [module_id, kind, embedded]
      properties:
        module_id: {$ref: "#/components/schemas/PatchId"}
        kind: {type: string, enum: [sample, wavetable, curve], description: What it is.}
        name: {type: string, maxLength: 4096, description: "Its name or path, when the file gives one."}
        embedded: {type: boolean, description: Whether the file itself contains it.}
        digest: {$ref: "#/components/schemas/AssetDigest"}
        zone: {$ref: "#/components/schemas/SampleZone", description: How a sample is played.}
        origin: {$ref: "#/components/schemas/AssetOrigin"}
    AssetOrigin:
      description: The module that a wavetable was taken from, with the settings that it had there.
      type: object
      required: [file, module_id]
      properties:
        file: {$ref: "#/components/schemas/KeptFile"}
        module_id: {$ref: "#/components/schemas/PatchId"}
    SampleZone:
      description: The part of an audio file that a Sampler plays, and for which notes.
      type: object
      required: [end_seconds]
      properties:
        entry: {type: string, maxLength: 4096, description: "The audio's name, when the file is a `.multisample` archive."}
        root_key: {type: integer, default: 60, description: The MIDI note that plays it as recorded.}
        key_tracking: {type: number, default: 0, description: "1 follows the keyboard, and 0 plays one pitch."}
        tune_semitones: {type: number, default: 0, description: Fine tuning.}
        gain_db: {type: number, default: 0, description: Its level.}
        start_seconds: {type: number, default: 0, description: Where playing starts in the file.}
        end_seconds: {type: number, description: Where it ends.}
        loop: {type: string, enum: [none, forward, ping_pong], default: none, description: How it repeats.}
        loop_start_seconds: {type: number, default: 0, description: Where the loop starts in the file.}
        loop_end_seconds: {type: number, description: "Where the loop ends; left out, at `end_seconds`."}
        loop_crossfade_seconds: {type: number, default: 0, description: How much of the loop's end fades into its next pass.}
        reverse: {type: boolean, default: false, description: True to play it backwards.}
        low_key: {type: integer, default: 0, description: The lowest MIDI note that plays it.}
        high_key: {type: integer, default: 127, description: The highest.}
        low_velocity: {type: integer, default: 1, description: The lowest velocity that plays it.}
        high_velocity: {type: integer, default: 127, description: The highest.}
        low_select: {type: integer, default: 0, description: "The lowest `SELECT`, from 0 to 127, that plays it."}
        high_select: {type: integer, default: 127, description: The highest.}
        round_robin: {type: boolean, default: false, description: True when it takes turns with the zones that it overlaps.}
    KeptFile:
      description: A Grid in a Bitwig file of which Tonewire keeps a copy.
      type: object
      required: [digest]
      properties:
        digest: {$ref: "#/components/schemas/AssetDigest"}
        grid_index: {type: integer, minimum: 0, default: 0, description: "Which Grid in it, from 0."}
    SlotDevice:
      description: A device in one of the Grid's own slots.
      type: object
      required: [slot, name]
      properties:
        slot: {type: string, enum: [pre_fx, post_fx], description: Before or after the Grid.}
        name: {type: string, maxLength: 1024, description: The device's name.}
        package_id: {$ref: "#/components/schemas/PackageId"}
        enabled: {type: boolean, default: true, description: False when the device is switched off.}
    UnavailablePart:
      description: Something in the source that was not understood, or that a patch cannot express.
      type: object
      required: [what, reason]
      properties:
        what: {type: string, maxLength: 4096, description: The part's name or path.}
        reason: {type: string, maxLength: 1024, description: Why it is left out.}
        module_id: {$ref: "#/components/schemas/PatchId", description: The module or modulator that it belongs to.}
