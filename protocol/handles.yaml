openapi: 3.1.0
info:
  title: Handles
  version: "1"
  description: >-
    In Python a result carries the calls that follow from it, with its ids and tokens filled in. Each
    is the operation that it names, guarded as strictly, so a result that is out of date is refused.
x-handle-spellings: {role_id: role}
paths: {}
components:
  responses:
    SongReview:
      description: A song at one revision.
      links:
        revise:
          operationId: grid_track_revise
          requestBody: &song-revision {session_id: $response.body#/session_id, revision: $response.body#/revision}
          x-spread: [target, changes]
        reload: &reload-song {operationId: grid_track_review, requestBody: &song {session_id: $response.body#/session_id}}
        notes: {operationId: grid_track_notes, requestBody: *song-revision, x-positional: role_id}
        history: {operationId: grid_track_history, requestBody: *song}
        restore: {operationId: grid_track_restore, requestBody: *song-revision, x-positional: number}
        undo: {operationId: grid_track_undo, requestBody: *song-revision}
        vary: {operationId: grid_track_vary, requestBody: *song-revision, x-positional: role_id}
        render: &render-song {operationId: grid_track_render, requestBody: *song-revision, x-positional: output_path}
        export: &export-song {operationId: grid_track_export, requestBody: *song-revision, x-positional: output_dir}
        play: &play-song {operationId: grid_track_play, requestBody: *song}
        preview_delivery: {operationId: grid_delivery_preview, requestBody: *song-revision}
        rename: &rename-song {operationId: rename_song, requestBody: *song, x-positional: title}
        fork: {operationId: fork_song, requestBody: {<<: *song, number: $response.body#/number}, x-positional: title}
        delete: &delete-song {operationId: delete_song, requestBody: *song-revision}
        record_listening: {operationId: grid_track_listening, requestBody: *song-revision, x-positional: judgment}
        bind_notes: {operationId: grid_track_bind_notes, requestBody: *song-revision, x-positional: role_id}
        preview_notes: {operationId: grid_track_preview_notes, requestBody: *song-revision, x-positional: role_id}
    SongEntry:
      description: A song in the library.
      links:
        open: *reload-song
        render: *render-song
        export: *export-song
        play: *play-song
        rename: *rename-song
        fork: {operationId: fork_song, requestBody: *song, x-positional: title}
        delete: *delete-song
    SongTakes:
      description: Takes to choose from.
      links:
        pick:
          operationId: grid_track_pick
          requestBody: {session_id: $response.body#/session_id, round: $response.body#/round}
          x-positional: number
    SongTakeChoice: {description: One take., x-samples: path}
    SongRender: {description: A rendered passage., x-samples: path}
    SongManifest: {description: An exported song., x-samples: paths.preview}
    DeliveryPreview:
      description: What a delivery would change.
      links:
        apply: {operationId: grid_delivery_apply, requestBody: &preview {preview_id: $response.body#/preview_id}}
    RoleNotesPreview:
      description: What a role's notes would change.
      links:
        apply:
          operationId: grid_track_apply_notes
          requestBody:
            <<: [*preview, &project {expected_project_token: $response.body#/project_token}]
            revision: $response.body#/revision

    ProjectState:
      description: The open project.
      links:
        create_track: &create-track {operationId: grid_create_track, requestBody: *project}
        create_clip: {operationId: grid_create_clip, requestBody: *project}
        create_scene: &create-scene {operationId: grid_create_scene, requestBody: *project}
        create_marker: &create-marker {operationId: grid_create_marker, requestBody: *project}
        import_audio: {operationId: grid_import_audio, requestBody: *project}
        transport: &transport {operationId: grid_song_transport, requestBody: *project}
        undo: &undo {operationId: grid_project_undo, requestBody: *project}
        redo: &redo {operationId: grid_project_redo, requestBody: *project}
        save: {operationId: grid_song_save, requestBody: *project}
        preview_capture: {operationId: grid_audio_preview, requestBody: *project}
        plan_audition:
          operationId: audition_arrangement_passage
          requestBody:
            <<: &dry-run {dryRun: true, confirmationToken: null, planHash: null, confirm: null}
            expectedStateVersion: $response.body#/project_token
    TransportReceipt:
      description: The transport after a command.
      links: {transport: *transport}
    HistoryReceipt:
      description: The project after an undo or a redo.
      links: {undo: *undo, redo: *redo}
    ScaleState: &scale
      description: The project's scale.
      links:
        set: {operationId: grid_set_scale, requestBody: *project}
    ScaleReceipt: *scale
    TrackList:
      description: The tracks.
      links:
        create: *create-track
        select: {operationId: grid_select_track, requestBody: *project}
        update: {operationId: grid_set_track, requestBody: *project}
        duplicate: {operationId: grid_duplicate_track, requestBody: *project}
        delete: {operationId: grid_delete_track, requestBody: *project}
    TrackReceipt:
      description: A track that was just made or changed.
      links:
        select: {operationId: grid_select_track, requestBody: &track {<<: *project, track_index: $response.body#/track/index}}
        update: {operationId: grid_set_track, requestBody: *track}
        duplicate: {operationId: grid_duplicate_track, requestBody: *track}
        delete: {operationId: grid_delete_track, requestBody: *track}
        create_clip: {operationId: grid_create_clip, requestBody: *track}
        import_audio: {operationId: grid_import_audio, requestBody: *track}
        mix: {operationId: grid_inspect_mix, requestBody: {track_index: $response.body#/track/index}}
        devices: {operationId: grid_list_devices, requestBody: {track_index: $response.body#/track/index}}
    MixState:
      description: A track's mixer controls.
      links:
        set:
          operationId: grid_set_mix
          requestBody:
            <<: &this-track {<<: *project, track_index: $response.body#/track_index}
            expected_mix_revision: $response.body#/mix_revision
          x-expected-among: [gain, pan, sends]
    RoutingState: &routing
      description: A track's routing.
      links:
        set: {operationId: grid_set_routing, requestBody: {<<: *project, track_index: $request.body#/track_index}}
    RoutingReceipt: *routing
    SceneList:
      description: The scenes.
      links:
        create: *create-scene
        launch: {operationId: grid_launch_scene, requestBody: *project}
        rename: {operationId: grid_rename_scene, requestBody: &scenes {<<: *project, expected_scenes_revision: $response.body#/scenes_revision}}
        duplicate: {operationId: grid_duplicate_scene, requestBody: *scenes}
        delete: {operationId: grid_delete_scene, requestBody: *scenes}
    MarkerList:
      description: The markers.
      links:
        create: *create-marker
        delete: {operationId: grid_delete_marker, requestBody: *project}

    ClipList:
      description: A track's clips.
      links:
        read: {operationId: grid_read_clip, requestBody: {track_index: $response.body#/track_index}}
        create: {operationId: grid_create_clip, requestBody: *this-track}
        launch: {operationId: grid_launch_clip, requestBody: *this-track, x-positional: scene_index}
        stop: {operationId: grid_stop_clips, requestBody: *this-track}
    ClipNotes: &clip
      description: A clip, as it was read or as a write left it.
      links:
        read:
          operationId: grid_read_clip
          requestBody: &clip-address
            track_index: [$request.body#/to_track_index, $request.body#/track_index]
            clip_id: $response.body#/clip/clip_id
            scene_index: null
        write:
          operationId: grid_write_clip
          requestBody: &clip-content {<<: [*clip-address, *project], expected_content_revision: $response.body#/content_revision}
          x-positional: notation
        transform: {operationId: grid_transform_clip, requestBody: *clip-content}
        update: {operationId: grid_set_clip, requestBody: *clip-content}
        duplicate: {operationId: grid_copy_clip, requestBody: *clip-content}
        place: {operationId: grid_place_clip, requestBody: *clip-content, x-positional: start_beats}
        split: {operationId: grid_split_clip, requestBody: *clip-content, x-positional: at_beats}
        set_audio: {operationId: grid_set_audio_clip, requestBody: *clip-content}
        delete: {operationId: grid_delete_clip, requestBody: *clip-content}
        start_song: {operationId: grid_track_start_from_clip, requestBody: *clip-address}
    ClipReceipt: *clip
    ClipEnvelope:
      description: One envelope of a clip.
      links:
        write:
          operationId: grid_write_clip_envelope
          requestBody:
            <<: *clip-address
            track_index: $request.body#/track_index
            parameter_id: $request.body#/parameter_id
            instance_id: $request.body#/instance_id
            expected_envelope_revision: $response.body#/envelope_revision
    AutomationLane:
      description: A control's automation.
      links:
        preview:
          operationId: grid_automation_preview
          requestBody:
            <<: *project
            track_index: $response.body#/destination/track_index
            kind: $response.body#/destination/kind
            parameter_id: $response.body#/destination/parameter_id
            device_id: $response.body#/destination/device_id
            module_id: $response.body#/destination/module_id
    AutomationReview:
      description: A curve to write.
      links:
        apply:
          operationId: grid_automation_apply
          requestBody: {<<: [&automation {automation_id: $response.body#/automation_id}, *project], revision: $response.body#/revision}
        reload: {operationId: grid_automation_status, requestBody: *automation}

    DeviceList:
      description: A track's devices.
      links:
        insert: &insert-device
          operationId: grid_insert_device
          requestBody: &device {<<: [*project, &selection {expected_selection_token: $response.body#/selection_token}]}
        load_preset: &load-preset {operationId: grid_load_preset, requestBody: *device}
        enable: &enable-device {operationId: grid_enable_device, requestBody: *device}
        remove: &remove-device {operationId: grid_remove_device, requestBody: *device}
        navigate: &navigate {operationId: grid_navigate_device, requestBody: *selection}
    SelectedDevice:
      description: The selected device.
      links:
        set: {operationId: set_selected_device_parameters, requestBody: *selection}
        insert: *insert-device
        load_preset: *load-preset
        enable: *enable-device
        remove: *remove-device
        navigate: *navigate
    ParameterList:
      description: A device's parameters.
      links:
        set:
          operationId: grid_set_device_parameter
          requestBody: {<<: *device, expected_parameter_revision: $response.body#/parameter_revision}
          x-expected-among: [parameters]
    VoiceState:
      description: The selected device's voices.
      links:
        set: {operationId: grid_set_voice_parameter, requestBody: {<<: *device, expected_voice_revision: $response.body#/voice_revision}}
    ShapingSession:
      description: A preview of changes to a device's sound.
      links:
        compose: {operationId: grid_shape_compose, requestBody: &session {session_id: $response.body#/session_id}, x-positional: brief}
        apply: {operationId: grid_shape_apply, requestBody: &session-revision {<<: *session, revision: $response.body#/revision}}
        undo: {operationId: grid_shape_undo, requestBody: *session}
        reload: {operationId: grid_shape_status, requestBody: *session}

    BuiltPatch:
      description: A patch that was built.
      links:
        edit:
          operationId: grid_patch_build
          requestBody: &patch {patch_id: $response.body#/patch_id, file: null, grid_index: null, recipe: null, controls: null, patch: null, selected: null}
          x-positional: design
        render: {operationId: grid_patch_render, requestBody: *patch}
        analyze: {operationId: grid_analyze, requestBody: *patch}
        draw: {operationId: grid_patch_draw, requestBody: *patch, x-positional: output_dir}
        save: {operationId: grid_patch_save, requestBody: *patch}
        preview: {operationId: grid_patch_preview, requestBody: *patch}
    RenderedPatch: {description: A patch that was played., x-samples: path}
    PatchPreview:
      description: What loading a patch would change.
      links:
        apply: {operationId: grid_patch_apply, requestBody: *preview}
    GridGraph: &graph
      description: The selected Grid, as it was read or as a write left it.
      links:
        insert_module: {operationId: grid_insert_module, requestBody: &graph-revision {expected_revision: $response.body#/revision}}
        remove_module: {operationId: grid_remove_module, requestBody: *graph-revision}
        connect: {operationId: grid_connect_modules, requestBody: *graph-revision}
        disconnect: {operationId: grid_disconnect_module, requestBody: *graph-revision}
        set_parameter: {operationId: grid_set_module_parameter, requestBody: *graph-revision}
        insert_modulator: {operationId: grid_insert_modulator, requestBody: *graph-revision}
        set_modulator_parameter: {operationId: grid_set_modulator_parameter, requestBody: *graph-revision}
        connect_modulator: {operationId: grid_connect_modulator, requestBody: *graph-revision}
        clear: {operationId: grid_clear_graph, requestBody: *graph-revision}
    GraphReceipt: *graph
    DraftReview:
      description: Grid edits that wait for their commit.
      links:
        commit: {operationId: grid_draft_commit, requestBody: *graph-revision}
    PatchSession:
      description: A patch that is built step by step.
      links:
        step: {operationId: grid_patch_step, requestBody: *session-revision}
        control: {operationId: grid_patch_control, requestBody: *session-revision, x-positional: control}
        restore: {operationId: grid_patch_restore, requestBody: *session-revision}
        reload: {operationId: grid_patch_status, requestBody: *session}

    ProjectRender: {description: A project that was played., x-samples: path}
    CaptureProposal:
      description: A recording to confirm.
      links:
        start: {operationId: grid_audio_capture, requestBody: {<<: &capture {capture_id: $response.body#/capture_id}, revision: $response.body#/revision}}
    CaptureAttempt:
      description: A recording.
      x-samples: audio_path
      links:
        reload: {operationId: grid_audio_status, requestBody: *capture}
    AuditionResult:
      description: A planned audition.
      links:
        apply:
          operationId: audition_arrangement_passage
          requestBody:
            <<: &confirmed
              dryRun: false
              expectedStateVersion: $request.body#/expectedStateVersion
              confirmationToken: $response.body#/confirmation/token
              planHash: $response.body#/confirmation/planHash
            startBeats: $request.body#/startBeats
            endBeats: $request.body#/endBeats
            trackIds: $request.body#/trackIds
    MidiCaptureState:
      description: What Live could keep.
      links:
        plan_keep: {operationId: capture_midi_session, requestBody: {<<: *dry-run, expectedStateVersion: $response.body#/stateVersion}}
    MidiCaptureResult:
      description: A plan to keep what was played.
      links:
        apply:
          operationId: capture_midi_session
          requestBody: {<<: *confirmed, allowExistingClipChanges: $request.body#/allowExistingClipChanges}
