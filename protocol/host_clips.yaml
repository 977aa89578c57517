openapi: 3.1.0
info:
  title: Host primitives for clips
  version: "1"
  description: Launcher and arranger clips, their notes, and automation. Times are in quarter notes.
paths: {}
components:
  schemas:
    HostClip:
      description: One clip.
      type: object
      required: [clip_id, name, content]
      properties:
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "A signed 32-bit number in decimal, unique on its track."}
        name: {type: string, description: Its name.}
        content: {type: string, enum: [notes, audio, unknown], description: What it holds.}
        scene_index: {type: integer, description: "Its slot, in the launcher."}
        start_beats: {type: number, description: "Its place, in the arranger."}
        length_beats: {type: number, description: "How long it plays for; for a looping launcher clip, one pass. Left out if the host would have to open the clip."}
        offset_beats: {type: number, description: The time in its content at which it starts to play.}
        loop_enabled: {type: boolean, description: Whether it loops.}
        loop_start_beats: {type: number, description: "Where its loop starts, in its content."}
        loop_length_beats: {type: number, description: How long its loop is.}
        muted: {type: boolean, description: Whether it is muted.}
        colour: {$ref: "host_project.yaml#/components/schemas/HexColour"}
        note_count: {type: integer, description: "How many notes it holds, heard or not."}
        notes_start_beats: {type: number, description: "Where its first note starts, in its content."}
        notes_end_beats: {type: number, description: "Where its last note ends, in its content."}
        audio: {$ref: "#/components/schemas/ClipAudio"}

    ClipAudio:
      description: How an audio clip plays its file, on a host that tells.
      type: object
      required: [warped, gain_db, pitch_semitones]
      properties:
        warped: {type: boolean, description: Whether it follows the tempo.}
        gain_db: {type: number, description: Its gain.}
        pitch_semitones: {type: number, description: Its transposition.}
        is_whole: {type: boolean, description: "Whether it plays all of its file. Left out while it is warped, or the file is not yet read."}
        is_faded: {type: boolean, description: "True if it fades in or out, which only Bitwig tells."}
        source_bpm: {type: number, description: "The tempo at which, warped, it plays at its own speed. Live does not tell."}
        file_seconds: {type: number, description: How long a file that the offline project imported lasts.}
        digest: {type: string, description: Names the offline project's copy of the file among the home's assets.}

    LauncherClipsFacet:
      description: A track's launcher clips. Takes a track.
      type: object
      required: [kind, track_id, clips, complete]
      properties:
        kind: {type: string, const: launcher_clips, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clips: {type: array, items: {$ref: "#/components/schemas/HostClip"}, description: "The clips, by scene."}
        complete: {type: boolean, description: False if there are slots that the host cannot address.}

    ArrangerClipsFacet:
      description: A track's clips on the arranger's main lane. Takes a track.
      type: object
      required: [kind, track_id, track_name, clips, complete]
      properties:
        kind: {type: string, const: arranger_clips, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        track_name: {type: string, description: The track's name.}
        clips: {type: array, items: {$ref: "#/components/schemas/HostClip"}, description: "The clips, earliest first."}
        complete: {type: boolean, description: False if there are more than are listed.}

    FilledSlot:
      description: A launcher slot that holds a clip.
      type: object
      required: [track_index, scene_index, name]
      properties:
        track_index: {type: integer, description: The track.}
        scene_index: {type: integer, description: The scene.}
        name: {type: string, description: The clip's name.}

    LauncherSlotsFacet:
      description: Every slot that holds a clip, on all tracks.
      type: object
      required: [kind, slots]
      properties:
        kind: {type: string, const: launcher_slots, description: The tag.}
        slots: {type: array, items: {$ref: "#/components/schemas/FilledSlot"}, description: "The slots, by track and then by scene."}

    LauncherPlaybackProbe:
      x-probe: true
      description: What a track's launcher plays. Takes a track.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: launcher_playback, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        playing_scene_index: {type: integer, description: The slot that plays.}
        queued_scene_index: {type: integer, description: The slot that waits to.}

    NoteAttributes:
      description: A note's settings besides its time, pitch and velocity. Each is left out at its default.
      type: object
      properties:
        muted: {type: boolean, description: Whether it is muted.}
        release_velocity: {type: number, minimum: 0, maximum: 127, description: How fast the key rose.}
        velocity_spread: {type: number, minimum: -1, maximum: 1, description: "How far its velocity varies at random, as a fraction of the range."}
        chance: {$ref: "common.yaml#/components/schemas/Normalized", description: How likely it is to play.}
        occurrence: {type: string, maxLength: 64, description: "The condition under which it plays, by the host's name for it."}
        recurrence_length: {type: integer, minimum: 1, maximum: 8, description: How many passes of the loop make a cycle.}
        recurrence_mask: {type: integer, minimum: 0, maximum: 255, description: "The passes on which it plays, as bits."}
        repeat_count: {type: integer, minimum: -127, maximum: 127, description: "How it is divided into repeats, as the host counts them."}
        repeat_curve: {type: number, minimum: -1, maximum: 1, description: How the repeats crowd towards one end.}
        repeat_velocity_end: {type: number, minimum: -1, maximum: 1, description: How the repeats' velocity changes by the last.}
        repeat_velocity_curve: {type: number, minimum: -1, maximum: 1, description: The shape of that change.}

    ExpressionPoint:
      description: One point of a note's expression.
      type: object
      required: [time_beats, value]
      properties:
        time_beats: {type: number, description: From the start of the note.}
        value: {type: number, description: "Semitones for `transpose`, 0 to 1 for `gain` (0.5 is unity) and `pressure`, -1 to 1 for `pan` and `timbre`."}
        curvature: {type: number, minimum: -1, maximum: 1, description: The bend of the line to the next point.}

    NoteExpression:
      description: How one quality of a note moves. A single point is a constant.
      type: object
      required: [kind, points]
      properties:
        kind: {type: string, enum: [transpose, gain, pan, timbre, pressure], description: The quality.}
        points: {type: array, items: {$ref: "#/components/schemas/ExpressionPoint"}, minItems: 1, maxItems: 65536, description: "The points, earliest first."}

    HostNote:
      description: One note, in its clip's own time.
      type: object
      required: [start_beats, duration_beats, pitch, velocity]
      properties:
        note_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "Always read, and ignored in a new note. Where the DAW has no ids, the host makes one from the note's place."}
        start_beats: {type: number, minimum: -24576, maximum: 24576, description: When it starts; this may be before 0 or outside the loop.}
        duration_beats: {type: number, exclusiveMinimum: 0, maximum: 24576, description: How long it lasts.}
        pitch: {$ref: "common.yaml#/components/schemas/MidiPitch"}
        velocity: {type: number, minimum: 0, maximum: 127, description: On MIDI's scale.}
        channel: {type: integer, minimum: 0, maximum: 15, default: 0, description: "The MIDI channel, from 0."}
        attributes: {$ref: "#/components/schemas/NoteAttributes"}
        expressions: {type: array, items: {$ref: "#/components/schemas/NoteExpression"}, maxItems: 5, description: Those that are not at their defaults.}

    NotesFacet:
      description: >-
        Every note of one clip. Takes a track, and `clip_id` or `scene_index`. A clip with more than
        16,384 notes is a `limit_exceeded` problem, never a short list.
      type: object
      required: [kind, track_id, clip, notes, complete, limitations]
      properties:
        kind: {type: string, const: notes, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip: {$ref: "#/components/schemas/HostClip"}
        notes: {type: array, items: {$ref: "#/components/schemas/HostNote"}, description: "The notes, by start, then pitch, then channel."}
        complete: {type: boolean, description: False if the host rounds or hides anything about them.}
        limitations: {type: array, items: {type: string}, description: What it rounds or hides.}
        exact: {type: boolean, description: "True if, though not `complete`, it has every note with its own id, time, pitch and velocity."}
        grid_beats: {type: number, description: "If the host rounds starts down to a grid, its step."}

    SelectedClipFacet:
      description: >-
        The arranger clip that the user has selected, on a host that reaches no other. Its `clip_id`
        works in `notes`, `edit_notes` and `update_clip` while it stays selected.
      type: object
      required: [kind, track_id, clip]
      properties:
        kind: {type: string, const: selected_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip: {$ref: "#/components/schemas/HostClip"}

    NoteUpdate:
      description: New values for a note, which keeps its id and all that is not given.
      type: object
      required: [note_id]
      properties:
        note_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        start_beats: {type: number, minimum: -24576, maximum: 24576, description: When it starts.}
        duration_beats: {type: number, exclusiveMinimum: 0, maximum: 24576, description: How long it lasts.}
        pitch: {$ref: "common.yaml#/components/schemas/MidiPitch"}
        velocity: {type: number, minimum: 0, maximum: 127, description: On MIDI's scale.}
        channel: {type: integer, minimum: 0, maximum: 15, description: "The MIDI channel, from 0."}

    ControllerStep:
      description: A MIDI controller's value from some time on.
      type: object
      required: [time_beats, controller, value]
      properties:
        time_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        controller: {type: integer, minimum: 0, maximum: 119, description: Its number.}
        value: {type: integer, minimum: 0, maximum: 127, description: Its value.}

    CreateLauncherClip:
      description: Makes a looping clip in an empty slot, and gives its id.
      type: object
      required: [kind, track_id, scene_index, name, length_beats, notes]
      properties:
        kind: {type: string, const: create_launcher_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        scene_index: {type: integer, minimum: 0, description: The slot.}
        name: {type: string, maxLength: 200, description: Its name.}
        length_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        notes: {type: array, items: {$ref: "#/components/schemas/HostNote"}, maxItems: 16384, description: Its notes.}
        controllers: {type: array, items: {$ref: "#/components/schemas/ControllerStep"}, maxItems: 262144, description: "Lanes in the clip, earliest first. Only Bitwig takes them, and it cannot show them again."}

    CreateArrangerClip:
      description: Makes a clip that does not loop, where no other lies, and gives its id.
      type: object
      required: [kind, track_id, start_beats, name, length_beats, notes]
      properties:
        kind: {type: string, const: create_arranger_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        start_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        name: {type: string, maxLength: 200, description: Its name.}
        length_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        notes: {type: array, items: {$ref: "#/components/schemas/HostNote"}, maxItems: 16384, description: Its notes.}

    UpdateClip:
      description: Sets whichever of a clip's fields are given, and leaves its notes alone.
      type: object
      required: [kind, track_id, clip_id]
      properties:
        kind: {type: string, const: update_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        name: {type: string, maxLength: 200, description: Its name.}
        colour: {$ref: "host_project.yaml#/components/schemas/HexColour"}
        muted: {type: boolean, description: Whether it is muted.}
        loop_enabled: {type: boolean, description: Whether it loops.}
        loop_start_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        loop_length_beats: {$ref: "common.yaml#/components/schemas/Beats"}

    PlaceClip:
      description: Moves or resizes an arranger clip, to where no other lies.
      type: object
      required: [kind, track_id, clip_id, start_beats, length_beats]
      properties:
        kind: {type: string, const: place_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        start_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        length_beats: {$ref: "common.yaml#/components/schemas/Beats"}

    DeleteClip:
      description: Deletes a clip.
      type: object
      required: [kind, track_id, clip_id]
      properties:
        kind: {type: string, const: delete_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}

    EditNotes:
      description: Removes, then updates, then inserts notes of one clip.
      type: object
      required: [kind, track_id, clip_id, remove, update, insert]
      properties:
        kind: {type: string, const: edit_notes, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        remove: {type: array, items: {$ref: "host_project.yaml#/components/schemas/ObjectId"}, maxItems: 16384, description: The notes to remove.}
        update: {type: array, items: {$ref: "#/components/schemas/NoteUpdate"}, maxItems: 16384, description: The notes to change.}
        insert: {type: array, items: {$ref: "#/components/schemas/HostNote"}, maxItems: 16384, description: The notes to add.}

    LaunchClip:
      description: Launches a clip.
      type: object
      required: [kind, track_id, scene_index]
      properties:
        kind: {type: string, const: launch_clip, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        scene_index: {type: integer, minimum: 0, description: Its slot.}

    StopClips:
      description: Stops a track's launcher clip, and returns the track to the arranger.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: stop_clips, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}

    AutomationScale:
      description: >-
        How a destination's native value follows from a normalized one. It is `minimum + (maximum -
        minimum) * normalized ** exponent`.
      type: object
      required: [minimum, maximum, exponent, unit]
      properties:
        minimum: {type: number, description: The native value at 0.}
        maximum: {type: number, description: The native value at 1.}
        exponent: {type: number, description: The curve between them.}
        unit: {type: string, description: "`amplitude` for gain and sends, `pan` for -1 to 1, or `native` for a Grid parameter."}

    HostAutomationPoint:
      description: One point of an automation curve.
      type: object
      required: [time_beats, normalized, interpolation]
      properties:
        point_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "Always read, and ignored in a new point."}
        time_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        normalized: {$ref: "common.yaml#/components/schemas/Normalized"}
        interpolation: {type: string, enum: [hold, linear], description: How the value gets to the next point.}

    AutomationFacet:
      description: >-
        One destination's curve in the arranger. Takes a track and `parameter_id`, which names a
        mixer control, or `duck` for the depth of the ducking. With a device it names an effect's
        parameter, or with `module_id` too a Grid's. A curve that this cannot describe whole is an
        `unsupported` problem.
      type: object
      required: [kind, track_id, parameter_id, scale, base_normalized, has_automation, points]
      properties:
        kind: {type: string, const: automation, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        module_id: {type: string, description: The Grid module.}
        parameter_id: {type: string, description: The control or parameter.}
        scale: {$ref: "#/components/schemas/AutomationScale"}
        base_normalized: {$ref: "common.yaml#/components/schemas/Normalized", description: The value that it has without automation.}
        has_automation: {type: boolean, description: "Whether a lane is attached, even an empty one."}
        points: {type: array, items: {$ref: "#/components/schemas/HostAutomationPoint"}, description: "The points, earliest first. The first and last values extend outwards."}

    SetAutomation:
      description: Replaces the points of a closed span. The others keep their ids, and a lane left empty is removed.
      type: object
      required: [kind, track_id, parameter_id, start_beats, end_beats, points]
      properties:
        kind: {type: string, const: set_automation, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        module_id: {type: string, maxLength: 200, description: The Grid module; left out for a mixer control.}
        parameter_id: {type: string, maxLength: 500, description: The control or parameter.}
        start_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        end_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        points: {type: array, items: {$ref: "#/components/schemas/HostAutomationPoint"}, maxItems: 65536, description: "The new points, earliest first and all within the span."}
