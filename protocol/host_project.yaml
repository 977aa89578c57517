openapi: 3.1.0
info:
  title: Host primitives for the project
  version: "1"
  description: The project, its transport, tracks, mixer, scenes, markers and history.
paths: {}
components:
  schemas:
    ObjectId:
      description: >-
        A host's own id for a track, device, clip, note, point or marker. It is opaque and lasts as
        long as the session. In a write or a query, `$N` stands for the id that write N (from 0) of
        the same exchange created.
      type: string
      minLength: 1
      maxLength: 200

    TrackType:
      description: What a track holds. Live's MIDI tracks are `Instrument`, and its returns are `Effect`.
      type: string
      enum: [Instrument, Audio, Hybrid, Group, Effect, Master]

    HexColour:
      description: A colour as `#rrggbb`. A host may pick its nearest.
      type: string
      maxLength: 7
      pattern: ^#[0-9a-fA-F]{6}$

    ProjectFacet:
      description: What the project token covers. Its digest is that token.
      type: object
      required: [kind, document_id, name, tempo_bpm, meter_numerator, meter_denominator, loop_enabled, loop_start_beats, loop_duration_beats, track_count, inventory]
      properties:
        kind: {type: string, const: project, description: The tag.}
        document_id: {type: string, description: Changes when another project comes to the front.}
        name: {type: string, description: The project's name.}
        tempo_bpm: {type: number, description: The present tempo.}
        meter_numerator: {type: integer, description: The present meter's beats in a bar.}
        meter_denominator: {type: integer, description: The present meter's beat unit.}
        loop_enabled: {type: boolean, description: Whether the arranger loops.}
        loop_start_beats: {type: number, description: Where the arranger's loop starts.}
        loop_duration_beats: {type: number, description: How long the arranger's loop is.}
        selected_track_id: {$ref: "#/components/schemas/ObjectId"}
        track_count: {type: integer, description: "How many tracks there are, whether or not the host can address them all."}
        inventory: {type: string, description: Changes whenever anything in the `tracks` facet does.}

    ActivityFacet:
      description: What preconditions are checked against.
      type: object
      required: [kind, playing, recording, armed, engine_active, launch_pending]
      properties:
        kind: {type: string, const: activity, description: The tag.}
        playing: {type: boolean, description: Whether the transport runs.}
        recording: {type: boolean, description: "True if arranger record is on, a clip records or is queued to, or, on the offline host, it plays with a track armed."}
        armed: {type: boolean, description: "Whether any track is armed, other than the one that Bitwig arms because it was selected."}
        engine_active: {type: boolean, description: Whether this project has the audio engine.}
        launch_pending: {type: boolean, description: Whether a clip or scene is waiting to start or stop.}

    DocumentFacet:
      description: The project's file and its undo history.
      type: object
      required: [kind, can_undo, can_redo]
      properties:
        kind: {type: string, const: document, description: The tag.}
        modified: {type: boolean, description: "Whether there are unsaved changes, if the host can tell."}
        path: {type: string, description: "The project's file, if the host can tell."}
        can_undo: {type: boolean, description: Whether there is a step to undo.}
        can_redo: {type: boolean, description: Whether there is a step to redo.}
        undo_label: {type: string, description: "What undo would take back, if the host can tell."}
        redo_label: {type: string, description: "What redo would do again, if the host can tell."}
        history_position: {type: integer, format: int64, description: "Changes with every edit, undo and redo, if the host can tell."}

    PositionProbe:
      x-probe: true
      description: The playhead.
      type: object
      required: [kind, position_beats]
      properties:
        kind: {type: string, const: position, description: The tag.}
        position_beats: {type: number, description: "In quarter notes. While stopped, where playback would start."}
        limit_beats: {type: number, description: "How far the playhead and the loop can go, in a DAW that has such an end."}
        shortest_loop_beats: {type: number, description: "The least length of the loop, in a DAW that has one."}

    MetersProbe:
      x-probe: true
      description: Peak meters.
      type: object
      required: [kind, peaks]
      properties:
        kind: {type: string, const: meters, description: The tag.}
        peaks: {type: array, items: {type: integer}, description: "One for each track of the `tracks` facet, from 0 to 16383, or -1 where none was observed."}

    HostTrack:
      description: One track.
      type: object
      required: [track_id, index, position, name, type, muted, soloed, armed]
      properties:
        track_id: {$ref: "#/components/schemas/ObjectId"}
        index: {type: integer, description: "Its place in the flat list, and what `track_index` means."}
        position: {type: integer, description: "The DAW's own number for it, which is not an index."}
        name: {type: string, description: Its name.}
        type: {$ref: "#/components/schemas/TrackType"}
        colour: {$ref: "#/components/schemas/HexColour"}
        parent_id: {$ref: "#/components/schemas/ObjectId", description: The group that holds it.}
        parent_unknown: {type: boolean, description: "True for a group that may lie inside one above it, where the DAW does not say."}
        muted: {type: boolean, description: Whether it is muted.}
        soloed: {type: boolean, description: Whether it is soloed.}
        armed: {type: boolean, description: Whether it is armed.}

    TracksFacet:
      description: >-
        Every track, flat: ordinary tracks with the children of folded groups, then effects, then
        the master.
      type: object
      required: [kind, tracks, complete]
      properties:
        kind: {type: string, const: tracks, description: The tag.}
        tracks: {type: array, items: {$ref: "#/components/schemas/HostTrack"}, description: The tracks.}
        complete: {type: boolean, description: "False if there are, or may be, tracks that the host cannot address."}

    TrackFacet:
      description: One track. Takes a track.
      type: object
      required: [kind, track]
      properties:
        kind: {type: string, const: track, description: The tag.}
        track: {$ref: "#/components/schemas/HostTrack"}

    MixerControl:
      description: A track's gain, its pan, or one of its sends.
      type: object
      required: [parameter_id, kind, name, value, display, has_automation, writable]
      properties:
        parameter_id: {type: string, description: "`gain`, `pan`, or `send:N` for the send to effect track N, counted from 0."}
        kind: {type: string, enum: [gain, pan, send], description: What it controls.}
        name: {type: string, description: "Its name; for a send, its destination's."}
        value: {$ref: "common.yaml#/components/schemas/Normalized", description: The position of the control. Pan is centred at 0.5.}
        db: {type: number, description: The level of a gain or send. Left out at silence.}
        display: {type: string, description: The value as the host shows it.}
        has_automation: {type: boolean, description: Whether an automation lane is attached.}
        writable: {type: boolean, description: "False if it is disconnected, disabled or read-only."}
        destination_id: {$ref: "#/components/schemas/ObjectId", description: A send's effect track.}
        enabled: {type: boolean, description: Whether a send is on.}
        pre_fader: {type: boolean, description: Whether a send is taken before the fader.}

    MixFacet:
      description: One track's mixer. Takes a track.
      type: object
      required: [kind, track_id, track_name, controls, complete]
      properties:
        kind: {type: string, const: mix, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}
        track_name: {type: string, description: The track's name.}
        controls: {type: array, items: {$ref: "#/components/schemas/MixerControl"}, description: "Gain, pan, then the sends in order."}
        complete: {type: boolean, description: False if there are sends that the host cannot address.}
        ducking: {$ref: "#/components/schemas/TrackDucking"}

    TrackDucking:
      description: How a track dips at each note of another.
      type: object
      required: [source_track_id, depth_db, release_beats]
      properties:
        source_track_id: {$ref: "#/components/schemas/ObjectId"}
        depth_db: {type: number, minimum: 0, maximum: 96, description: How far the level dips.}
        release_beats: {type: number, exclusiveMinimum: 0, maximum: 64, description: How long it takes to recover.}

    HostScene:
      description: One row of the launcher.
      type: object
      required: [index, name]
      properties:
        index: {type: integer, description: "Its place, from 0."}
        name: {type: string, description: Its name.}

    ScenesFacet:
      description: The launcher's rows.
      type: object
      required: [kind, scenes, complete]
      properties:
        kind: {type: string, const: scenes, description: The tag.}
        scenes: {type: array, items: {$ref: "#/components/schemas/HostScene"}, description: The scenes.}
        complete: {type: boolean, description: False if there are scenes that the host cannot address.}

    HostMarker:
      description: A named place in the arranger.
      type: object
      required: [marker_id, name, position_beats]
      properties:
        marker_id: {$ref: "#/components/schemas/ObjectId"}
        name: {type: string, description: Its name.}
        position_beats: {type: number, description: In quarter notes.}

    MarkersFacet:
      description: Cue markers, which Live calls locators.
      type: object
      required: [kind, markers, complete]
      properties:
        kind: {type: string, const: markers, description: The tag.}
        markers: {type: array, items: {$ref: "#/components/schemas/HostMarker"}, description: "The markers, earliest first."}
        complete: {type: boolean, description: False if there are markers that the host cannot address.}

    HostAction:
      description: A command of the DAW's own.
      type: object
      required: [action_id, name, category]
      properties:
        action_id: {type: string, description: The exact id to invoke.}
        name: {type: string, description: Its name.}
        category: {type: string, description: The group that it is listed under.}

    ActionsProbe:
      x-probe: true
      description: Every action.
      type: object
      required: [kind, actions]
      properties:
        kind: {type: string, const: actions, description: The tag.}
        actions: {type: array, items: {$ref: "#/components/schemas/HostAction"}, description: The actions.}

    MasterRecorderProbe:
      x-probe: true
      description: The recorder on the master output.
      type: object
      required: [kind, active, duration_ms]
      properties:
        kind: {type: string, const: master_recorder, description: The tag.}
        active: {type: boolean, description: Whether it records.}
        duration_ms: {type: integer, format: int64, description: How much it has recorded.}

    Play:
      description: Starts the transport, and does nothing if it runs.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: play, description: The tag.}

    Stop:
      description: Stops the transport, and does nothing if it is stopped.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: stop, description: The tag.}

    Seek:
      description: Moves the playhead and the place where playback starts.
      type: object
      required: [kind, position_beats]
      properties:
        kind: {type: string, const: seek, description: The tag.}
        position_beats: {$ref: "common.yaml#/components/schemas/Beats"}

    SetTempo:
      description: Sets the tempo.
      type: object
      required: [kind, tempo_bpm]
      properties:
        kind: {type: string, const: set_tempo, description: The tag.}
        tempo_bpm: {type: number, minimum: 20, maximum: 999, description: Quarter notes in a minute.}

    SetMeter:
      description: Sets the time signature.
      type: object
      required: [kind, numerator, denominator]
      properties:
        kind: {type: string, const: set_meter, description: The tag.}
        numerator: {type: integer, minimum: 1, maximum: 99, description: Beats in a bar.}
        denominator: {type: integer, minimum: 1, maximum: 32, description: "The beat unit, a power of two."}

    SetLoop:
      description: Switches the arranger's loop, and moves it if a range is given.
      type: object
      required: [kind, enabled]
      properties:
        kind: {type: string, const: set_loop, description: The tag.}
        enabled: {type: boolean, description: Whether it loops.}
        start_beats: {$ref: "common.yaml#/components/schemas/Beats"}
        duration_beats: {$ref: "common.yaml#/components/schemas/Beats"}

    SetEngine:
      description: Takes or releases the audio engine.
      type: object
      required: [kind, active]
      properties:
        kind: {type: string, const: set_engine, description: The tag.}
        active: {type: boolean, description: Whether this project should have it.}

    SelectTrack:
      description: Selects a track, as a click would.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: select_track, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}

    CreateTrack:
      description: Adds a track, and gives its id.
      type: object
      required: [kind, type, name]
      properties:
        kind: {type: string, const: create_track, description: The tag.}
        type: {type: string, enum: [Instrument, Audio, Effect], description: What it holds.}
        name: {type: string, maxLength: 200, description: Its name.}
        colour: {$ref: "#/components/schemas/HexColour"}
        after_track_id: {$ref: "#/components/schemas/ObjectId", description: The track that it follows. By default it goes last among its kind.}

    UpdateTrack:
      description: Sets whichever of a track's fields are given.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: update_track, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}
        name: {type: string, maxLength: 200, description: Its name.}
        colour: {$ref: "#/components/schemas/HexColour"}
        muted: {type: boolean, description: Whether it is muted.}
        soloed: {type: boolean, description: Whether it is soloed.}
        armed: {type: boolean, description: Whether it is armed.}

    DeleteTrack:
      description: Deletes a track with all that it holds.
      type: object
      required: [kind, track_id]
      properties:
        kind: {type: string, const: delete_track, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}

    SetMix:
      description: Sets a mixer control by exactly one of `value` and `db`.
      type: object
      required: [kind, track_id, parameter_id]
      properties:
        kind: {type: string, const: set_mix, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}
        parameter_id: {type: string, maxLength: 500, description: The control.}
        value: {$ref: "common.yaml#/components/schemas/Normalized"}
        db: {type: number, description: The level of a gain or send.}

    SetDucking:
      description: Makes a track dip at each note of another. A depth of 0 ends that.
      type: object
      required: [kind, track_id, source_track_id, depth_db, release_beats]
      properties:
        kind: {type: string, const: set_ducking, description: The tag.}
        track_id: {$ref: "#/components/schemas/ObjectId"}
        source_track_id: {$ref: "#/components/schemas/ObjectId"}
        depth_db: {type: number, minimum: 0, maximum: 96, description: How far the level dips.}
        release_beats: {type: number, exclusiveMinimum: 0, maximum: 64, description: How long it takes to recover.}

    CreateScene:
      description: Adds a scene after the last.
      type: object
      required: [kind, name]
      properties:
        kind: {type: string, const: create_scene, description: The tag.}
        name: {type: string, maxLength: 200, description: Its name.}

    RenameScene:
      description: Names a scene.
      type: object
      required: [kind, scene_index, name]
      properties:
        kind: {type: string, const: rename_scene, description: The tag.}
        scene_index: {type: integer, minimum: 0, description: The scene.}
        name: {type: string, maxLength: 200, description: Its name.}

    DeleteScene:
      description: Deletes a scene with its clips.
      type: object
      required: [kind, scene_index]
      properties:
        kind: {type: string, const: delete_scene, description: The tag.}
        scene_index: {type: integer, minimum: 0, description: The scene.}

    LaunchScene:
      description: Launches every clip of a scene.
      type: object
      required: [kind, scene_index]
      properties:
        kind: {type: string, const: launch_scene, description: The tag.}
        scene_index: {type: integer, minimum: 0, description: The scene.}

    CreateMarker:
      description: Adds a marker, and gives its id.
      type: object
      required: [kind, name, position_beats]
      properties:
        kind: {type: string, const: create_marker, description: The tag.}
        name: {type: string, maxLength: 200, description: Its name.}
        position_beats: {$ref: "common.yaml#/components/schemas/Beats"}

    DeleteMarker:
      description: Deletes a marker.
      type: object
      required: [kind, marker_id]
      properties:
        kind: {type: string, const: delete_marker, description: The tag.}
        marker_id: {$ref: "#/components/schemas/ObjectId"}

    InvokeAction:
      description: Runs one of the DAW's own commands.
      type: object
      required: [kind, action_id]
      properties:
        kind: {type: string, const: invoke_action, description: The tag.}
        action_id: {type: string, maxLength: 500, description: The action.}

    Undo:
      description: Takes back the project's latest step, whoever made it.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: undo, description: The tag.}

    Redo:
      description: Does the latest undone step again.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: redo, description: The tag.}

    SaveCheckpoint:
      description: Writes a copy of the project, and gives the copy's path as its id.
      type: object
      required: [kind, directory]
      properties:
        kind: {type: string, const: save_checkpoint, description: The tag.}
        directory: {type: string, maxLength: 4096, description: "An empty folder, as an absolute path."}

    ProjectTemplate:
      description: >-
        `starter` has a keyboard Grid, a reverb, a delay and eight scenes; `empty` has only the
        master track.
      type: string
      enum: [starter, empty]

    OpenProject:
      description: >-
        Replaces the project with a checkpoint, or with a new one. If the old project had been
        edited, it is first kept as a checkpoint, whose path is given as the id.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: open_project, description: The tag.}
        path: {type: string, maxLength: 4096, description: "The checkpoint, as an absolute path."}
        name: {type: string, maxLength: 256, description: A new project's name.}
        template: {$ref: "#/components/schemas/ProjectTemplate"}

    SaveInPlace:
      description: Asks the DAW to save over the project's own file.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: save_in_place, description: The tag.}

    SetMasterRecording:
      description: Starts or stops the recorder on the master output.
      type: object
      required: [kind, active]
      properties:
        kind: {type: string, const: set_master_recording, description: The tag.}
        active: {type: boolean, description: Whether it should record.}
        limit_ms: {type: integer, minimum: 1, description: "When starting, the host itself stops it after this long."}
