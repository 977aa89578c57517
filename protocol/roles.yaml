openapi: 3.1.0
info:
  title: Roles in a project
  version: "1"
  description: >-
    Binding one role of a stored song to a Grid and to clips, and refining it there. A binding lasts
    a day at most, and ends when the host restarts or another project is opened.
x-workflows:
  - name: refine-role-notes
    title: Change a role's notes in place
    description: Carry a revision into clips that are in the project, so that the notes keep their ids and expressions.
    arguments:
      - &song {name: session_id, description: The stored song., required: true}
      - &role {name: role_id, description: "The role, such as bass.", required: true}
    steps:
      - Find the role's track with `grid_song_state`, its clips with `grid_inspect_arranger`, and their notes with `grid_inspect_notes`. If a clip loops, ask, and switch that off with `grid_set_clip_loop`.
      - Call `grid_track_bind_notes` while the song still matches those notes. Revise only afterwards.
      - Call `grid_track_revise`, then `grid_track_preview_notes` with the new revision. Tell the user how many notes are added, changed and deleted.
      - With the transport stopped and the user's agreement, call `grid_track_apply_notes` once, with the preview's own revision.
      - Call `grid_inspect_notes` again. If the user wants it back and nothing else has been edited, call `grid_project_undo`; then bring the earlier revision back with `grid_track_restore`, and bind again.
  - name: sing-vowels
    title: Give a vocal its vowel movement
    description: Turn the vowels that the song planned into automation of the role's Grid.
    arguments: [*song, *role]
    steps:
      - Select the role's finished Grid, and call `grid_track_observe_role`.
      - Call `grid_track_bind_notes`. If the notes were revised after binding, apply that first.
      - Call `grid_track_preview_automation`, and review `musical_points` and each preview. With `no_curve_required` there is nothing to write.
      - With the user's agreement, call `grid_automation_apply` for each preview, then `grid_automation_status` and `grid_automation_inspect`.
  - name: reconcile-role
    title: Find a role again after the project was reopened
    description: Bind a Grid that is already built, by proving that it is the role's instrument.
    arguments: [*song, *role]
    steps:
      - Call `grid_track_review` for the song's current revision.
      - Select the role's track with `grid_select_track`, and its Grid. Read `get_selected_device_state`, `get_grid_graph` and `grid_voice_state`.
      - Match each module of the role's recipe, which `grid_patch_build` shows, to a module of that graph. Do not use ids from before.
      - Call `grid_track_reconcile_role` with that map and the fresh tokens. It writes nothing, and any difference refuses it; correct those separately, with the user's agreement.
      - Bind the notes with `grid_track_bind_notes`. `grid_automation_inspect` shows the old curves. Only those of a delivery are still ours to replace. Earlier listening needs a fresh capture.
tags:
  - {name: role, description: Bind and refine one role of a song in a project.}
paths:
  /role/prepare:
    post:
      operationId: grid_track_prepare_role
      summary: Plan a role's instrument in the selected Grid, step by step.
      description: >-
        Use it on an empty Poly Grid to build the instrument, and on the bound Grid after a timbre
        revision to change only parameters. It gives a session for `grid_patch_step`, and writes nothing.
      x-effect: local
      x-toolset: delivery
      x-host: &selected-grid
        reads: [selection, grid]
        tokens: {expected_selection_token: selection}
        instead: Call grid_delivery_preview, which gives each role an instrument that this host has.
      x-positional: session_id
      x-fine-print:
        - >-
          Voice settings come first, and so does accepting what the song left out of its brief. Voice stealing
          stays as it is, since no single step sets it.
        - >-
          A kit, a sample or a patch of your own is built, and refined, in one step, and its session has no
          named controls. A preset with devices in its slots is refused: deliver it, then reconcile it.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
                - $ref: "#/components/schemas/RoleDeviceGuard"
              properties:
                accept_unresolved: {type: boolean, default: false, description: True once the user knows what the song left out of the brief.}
      responses:
        "200":
          description: What is to be done.
          content: {application/json: {schema: {$ref: "#/components/schemas/RolePreparation"}}}
  /role/observe:
    post:
      operationId: grid_track_observe_role
      summary: Check that the selected Grid is a role's finished instrument.
      description: Use it after the last step of a role's patch session. Any difference from the song refuses it.
      x-effect: read
      x-toolset: delivery
      x-host: *selected-grid
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
              properties:
                expected_project_token: &token {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` of the latest result.}
                expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `selection_token` of the latest result.}
      responses: &observation
        "200":
          description: The binding.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoleObservation"}}}
  /role/reconcile:
    post:
      operationId: grid_track_reconcile_role
      summary: Bind a role to a Grid that already holds its instrument.
      description: >-
        Use it after a project is reopened, or after a delivery. The modules, cables, parameters and
        voice settings must be exactly the role's; it corrects nothing.
      x-effect: local
      x-toolset: delivery
      x-host:
        <<: *selected-grid
        tokens: {expected_selection_token: selection, expected_graph_revision: grid}
      x-positional: session_id
      x-fine-print:
        - >-
          Any modulation route refuses it. While a binding lasts it takes no other Grid, even if the bound one
          was deleted; prepare an empty one instead.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
                - $ref: "#/components/schemas/RoleDeviceGuard"
              required: [expected_graph_revision, module_bindings]
              properties:
                expected_graph_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `revision` from `get_grid_graph`.}
                module_bindings:
                  type: object
                  maxProperties: 4096
                  additionalProperties: {type: string, maxLength: 200}
                  description: "For each module id in the role's recipe, the `instance_id` of that module in the graph."
      responses: *observation
  /role/bind_notes:
    post:
      operationId: grid_track_bind_notes
      summary: Bind a role to the clips that hold exactly its notes.
      description: >-
        Use it before revising the song, so that the revision can be made in place. The clips must be
        unmuted and not loop. It writes nothing.
      x-effect: local
      x-toolset: delivery
      x-host:
        reads: [arranger_clips]
        needs: [notes]
        hosts: [offline, bitwig]
        instead: &deliver-notes Call grid_delivery_preview, which also changes only the notes that differ.
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
              required: [track_index]
              properties:
                track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
                native_clip_id: {$ref: "arranger.yaml#/components/schemas/NativeClipId", description: The one clip that holds the role.}
                native_clip_ids:
                  type: array
                  minItems: 1
                  maxItems: 512
                  items: {$ref: "arranger.yaml#/components/schemas/NativeClipId"}
                  description: "Or several, earliest first. With neither, every note clip of the track."
                expected_project_token: *token
      responses:
        "200":
          description: The binding.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoleNotesBinding"}}}
  /role/preview_notes:
    post:
      operationId: grid_track_preview_notes
      summary: Review the fewest edits that bring a role's bound notes up to date.
      description: Use it after a revision of the role. It writes nothing.
      x-effect: read
      x-toolset: delivery
      x-host: {needs: [notes, arranger_clips], hosts: [offline, bitwig], instead: *deliver-notes}
      x-positional: session_id
      x-fine-print:
        - >-
          Clips are not moved or resized, so every note must fit in a bound one. A binding ends when anyone
          else edits its clips.
        - >-
          Unchanged notes match first. The rest are paired, wherever only one pairing fits, by start and
          pitch, then pitch within a sixteenth, then start, then pitch. If a note with expressions could be
          any of several new ones, the preview is refused.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
              properties:
                expected_project_token: *token
      responses:
        "200":
          description: The review.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoleNotesPreview"}}}
  /role/apply_notes:
    post:
      operationId: grid_track_apply_notes
      summary: Make reviewed edits to a role's notes, as one undo step.
      description: Use it once, while stopped, after the user has agreed to `grid_track_preview_notes`.
      x-effect: destructive
      x-toolset: delivery
      x-host:
        needs: [edit_notes, create_arranger_clip]
        hosts: [offline, bitwig]
        one_shot: preview_id
        requires: [stopped, not_recording]
        instead: *deliver-notes
      x-positional: preview_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [preview_id, revision]
              properties:
                preview_id: {$ref: "common.yaml#/components/schemas/Identifier", description: From the preview.}
                revision: {$ref: "common.yaml#/components/schemas/Digest", description: "The preview's `revision`, not the song's."}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoleNotesReceipt"}}}
  /role/preview_automation:
    post:
      operationId: grid_track_preview_automation
      summary: Review a role's planned movement, such as its vowels, as automation.
      description: >-
        Use it once the role's Grid is finished and selected and its notes are bound. Each preview
        that it gives goes to `grid_automation_apply`.
      x-effect: read
      x-toolset: delivery
      x-host:
        reads: [selection, grid]
        needs: [notes, automation, set_automation]
        requires: [stopped, not_recording]
        instead: Call grid_delivery_preview, which carries what movement this host can take.
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/RoleAddress"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              properties:
                control: {type: string, maxLength: 64, description: "One of the instrument's controls, such as vowel. By default, all that move."}
      responses:
        "200":
          description: The previews.
          content: {application/json: {schema: {$ref: "#/components/schemas/RoleAutomationPreview"}}}
components:
  schemas:
    RoleAddress:
      description: One role of a stored song.
      allOf:
        - $ref: "arranger.yaml#/components/schemas/SongRevisionGuard"
      type: object
      required: [role_id]
      properties:
        role_id: {type: string, minLength: 1, maxLength: 64, description: Such as bass.}

    RoleDeviceGuard:
      description: Names the selected device as the caller last saw it.
      allOf:
        - $ref: "host.yaml#/components/schemas/ProjectGuard"
      type: object
      required: [expected_selection_token]
      properties:
        expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `selection_token` of the latest result.}

    VoiceBinding:
      description: The Grid that plays a role.
      type: object
      required: [role_id, voice_id, recipe, document_identity, track_id, instance_id, graph_id, module_bindings]
      properties:
        role_id: {type: string, description: The role.}
        voice_id: {type: string, description: Its voice in the plan.}
        recipe: {type: string, description: The recipe that the Grid holds.}
        document_identity: {type: string, description: "The open project, in this session."}
        track_id: {type: string, description: The track.}
        instance_id: {type: string, description: The device.}
        graph_id: {type: string, description: Its graph.}
        module_bindings: {type: object, additionalProperties: {type: string}, description: "Instance ids, by the recipe's module ids."}
        patch_session_id: {type: string, description: "The session that builds or last refined it, if any."}

    VoiceChange:
      description: One call of `grid_set_voice_parameter` that a role needs.
      type: object
      required: [parameter, current, value]
      properties:
        parameter: {$ref: "graph.yaml#/components/schemas/VoiceParameter"}
        current: {type: [boolean, integer, number, string], description: What it is.}
        value: {type: [boolean, integer, number, string], description: What it should be.}

    RolePreparation:
      description: What it takes to make the selected Grid a role's instrument.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [status, voice_changes, unresolved_requests, mutates_project]
      properties:
        status:
          type: string
          enum: [prepared, requires_voice_configuration, unresolved_requests]
          description: "Only `prepared` has a patch. Otherwise see to the list that it names, and prepare again."
        voice_changes: {type: array, items: {$ref: "#/components/schemas/VoiceChange"}, description: Settings to make first.}
        unresolved_requests: {type: array, items: {type: string}, description: What the song left out of its brief.}
        binding: {$ref: "#/components/schemas/VoiceBinding"}
        patch: {$ref: "patch_session.yaml#/components/schemas/PatchSession"}
        mutates_project: {type: boolean, description: Always false.}

    RoleObservation:
      description: A Grid that agrees with its role. That says nothing of notes, saving or sound.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [status, binding, graph_revision, notes_bound, host_modulation, audio_acceptance, mutates_project]
      properties:
        status: {type: string, enum: [observed, reconciled], description: Which call this answers.}
        binding: {$ref: "#/components/schemas/VoiceBinding"}
        graph_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The graph that was checked.}
        notes_bound: {type: boolean, description: Whether the role's notes have been bound in this session.}
        host_modulation: {type: string, enum: [none_seen], description: "None is mapped, as far as can be seen; there may be some that cannot."}
        audio_acceptance: {type: string, enum: [not_recorded], description: A check of structure is not listening.}
        mutates_project: {type: boolean, description: Always false.}

    RoleNotesBinding:
      description: Clips that hold exactly a role's notes.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [status, role_id, revision, track_index, native_clip_ids, note_count, content_revisions, mutates_project]
      properties:
        status: {type: string, enum: [bound], description: Any difference is an error instead.}
        role_id: {type: string, description: The role.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: The song's revision that they match.}
        track_index: {type: integer, description: The track.}
        native_clip_ids: {type: array, items: {type: integer}, description: Earliest first.}
        note_count: {type: integer, description: In all of them.}
        content_revisions: {type: array, items: {type: string}, x-detail: true, description: Each clip's. An edit by anyone else ends the binding.}
        mutates_project: {type: boolean, description: Always false.}

    NoteValues:
      description: What a score says of a note, in its clip's own time.
      type: object
      required: [start, duration, pitch, channel, velocity]
      properties:
        start: {type: number, description: In quarter notes.}
        duration: {type: number, description: In quarter notes.}
        pitch: {type: integer, description: A MIDI note number; C3 is 60.}
        channel: {type: integer, description: From 0.}
        velocity: {type: integer, description: On MIDI's scale.}

    NoteOperation:
      description: One edit. An update keeps the note's id, attributes and expressions.
      type: object
      required: [operation, native_clip_id]
      properties:
        operation: {type: string, enum: [insert, update, delete], description: What happens.}
        native_clip_id: {type: integer, description: The clip.}
        note_id: {type: string, description: "The note, unless it is new."}
        before: {$ref: "#/components/schemas/NoteValues"}
        after: {$ref: "#/components/schemas/NoteValues"}

    NoteEditCounts:
      description: How many notes an edit touches.
      type: object
      required: [insert_count, update_count, delete_count, unchanged_count]
      properties:
        insert_count: {type: integer, description: New notes.}
        update_count: {type: integer, description: Notes changed in place.}
        delete_count: {type: integer, description: Notes deleted.}
        unchanged_count: {type: integer, description: Notes left alone.}

    RoleNotesPreview:
      description: The edits that a revision needs. Nothing has been written.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/NoteEditCounts"
      type: object
      required: [preview_id, revision, song_revision, role_id, expressive_delete_count, time_quantum, operations, unchanged_note_ids, mutates_project]
      properties:
        preview_id: {type: string, description: "Good for one apply, within 15 minutes."}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: The digest of these edits. Pass it to the apply.}
        song_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The revision that they lead to.}
        role_id: {type: string, description: The role.}
        expressive_delete_count: {type: integer, description: "Deleted notes that have expressions or attributes, which go with them."}
        time_quantum: {type: number, description: The finest step of time that is told apart.}
        operations: {type: array, items: {$ref: "#/components/schemas/NoteOperation"}, x-detail: true, description: Every edit.}
        unchanged_note_ids: {type: array, items: {type: string}, x-detail: true, description: The notes left alone.}
        mutates_project: {type: boolean, description: Always false.}

    RoleNotesReceipt:
      description: The outcome of editing a role's notes. Stored notes are not proof of sound.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/NoteEditCounts"
      type: object
      required: [status]
      properties:
        status: {type: string, enum: [applied, requires_observation], description: "After `requires_observation` the binding is gone: inspect the notes."}

    MusicalPoint:
      description: A control's value at a place in the song.
      type: object
      required: [control, time, position, value]
      properties:
        control: {type: string, description: Such as vowel.}
        time: {type: number, description: In quarter notes.}
        position: {type: string, description: As bar|beat.}
        value: {type: number, description: "On the control's own scale. Vowels run from 0 to 1 through u, o, a, e and i."}

    RoleAutomationPreview:
      description: A role's movement, as ordinary automation previews.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [status, role_id, musical_points, previews, mutates_project]
      properties:
        status: {type: string, enum: [preview, no_curve_required], description: Whether anything moves.}
        role_id: {type: string, description: The role.}
        musical_points: {type: array, items: {$ref: "#/components/schemas/MusicalPoint"}, x-detail: true, description: "By control, then in time. Vowels go back to rest with each phrase."}
        previews: {type: array, items: {$ref: "automation.yaml#/components/schemas/AutomationReview"}, description: One for each parameter that moves.}
        mutates_project: {type: boolean, description: Always false.}
