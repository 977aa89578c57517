openapi: 3.1.0
info:
  title: The arranger
  version: "1"
  description: Importing a song's notes, and looking at what lies in the arranger. Times are in quarter notes.
x-workflows:
  - name: import-song
    title: Import a song and build it role by role
    description: >-
      The long way into a project, with a review at every step. `deliver-song` does the same in two
      calls, and works on any build of Bitwig.
    arguments:
      - {name: session_id, description: The stored song., required: true}
    steps:
      - Call `grid_track_export` for the reviewed revision, and keep its `artifact_sha256`.
      - Call `grid_song_state`. Check that this is the right project, that nothing records, and that the track after which the song should go is selected.
      - With the user's agreement, call `grid_track_import` once. A revision has one attempt, whatever comes of it.
      - Call `grid_track_import_status`, then `grid_inspect_arranger` for each role's track. Compare the clips and note counts with the manifest, and switch off any clip's loop with `grid_set_clip_loop`.
      - Set the tempo and then the meter with `grid_song_transport`, each with a fresh token.
      - For each role, call `grid_select_track` and `grid_list_devices`. Find the Poly Grid with `search_bitwig_devices`, and add it with `grid_insert_device`, in place of any instrument that is not wanted.
      - A new Poly Grid in Bitwig has modules, which only a save shows. Ask the user to save, and call `grid_clear_graph`.
      - Call `grid_track_prepare_role`. Make any `voice_changes` one by one with `grid_voice_state` and `grid_set_voice_parameter`, and prepare again. Then take its patch session to the end with `grid_patch_step`, and call `grid_track_observe_role`.
      - {shared: commit}
      - Call `grid_track_bind_notes` for each role before the song is revised.
      - To listen, ask first, then use `grid_song_engine` if the engine is off, and `grid_song_transport` to switch the loop off, seek and play. Only the user can say how it sounds.
      - Call `transport_stop`, and keep a checkpoint with `grid_song_save`.
tags:
  - {name: arranger, description: Inspect arranger clips and their notes.}
  - {name: song_import, description: Put an exported song's notes on new tracks.}
paths:
  /song_import/submit:
    post:
      operationId: grid_track_import
      summary: Put an exported song's notes on new tracks, once.
      description: >-
        Use it to get only notes and markers, after the selected track, when you will build each
        instrument yourself. It sets no tempo or meter. `grid_delivery_preview` brings everything.
      x-effect: write
      x-toolset: delivery
      x-host:
        reads: [tracks]
        reads_if_able: [markers]
        needs: [create_track, create_arranger_clip]
        requires: [not_recording]
        instead: >-
          Call grid_delivery_preview. Its route `launcher` makes the tracks with one scene for each
          section; its route `dawproject` adds the instruments once the user has opened the
          exported song.dawproject.
      x-positional: session_id
      x-fine-print:
        - >-
          It makes one clip for each role. A revision has one attempt, even if that fails.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/SongRevisionGuard"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [artifact_sha256]
              properties:
                artifact_sha256: {$ref: "common.yaml#/components/schemas/Digest", description: From this revision's `grid_track_export`.}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportReceipt"}}}
  /song_import/status:
    post:
      operationId: grid_track_import_status
      summary: Read an import's receipt beside the project as it is now.
      description: Use it after an import, and always after one that failed or timed out.
      x-effect: read
      x-toolset: delivery
      x-host: {reads: [tracks]}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                revision: {$ref: "song.yaml#/components/schemas/SongRevisionName", description: The revision that was imported; by default the latest such.}
      responses:
        "200":
          description: The receipt, and what has changed since.
          content: {application/json: {schema: {$ref: "#/components/schemas/ImportStatus"}}}
  /arranger/inspect:
    post:
      operationId: grid_inspect_arranger
      summary: List one track's arranger clips.
      description: >-
        Use it to check places, loops and note counts, and to get a clip's id. It leaves out a
        group's children, the launcher and other takes. Bitwig before 6 is read from the save.
      x-effect: read
      x-toolset: delivery
      x-host: {reads: [track, arranger_clips], reads_if_able: [selected_clip]}
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [track_index]
              properties:
                track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
      responses:
        "200":
          description: The clips.
          content: {application/json: {schema: {$ref: "#/components/schemas/ArrangerInspection"}}}
  /arranger/set_loop:
    post:
      operationId: grid_set_clip_loop
      summary: Switch an arranger clip's loop on or off.
      description: Use it to stop a clip from repeating. Its notes, place and loop range stay as they are.
      x-effect: write
      x-toolset: delivery
      x-host: {needs: [notes, update_clip], requires: [not_recording]}
      x-positional: native_clip_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "mixer.yaml#/components/schemas/TrackGuard"
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [native_clip_id, expected_loop_enabled, enabled]
              properties:
                native_clip_id: {$ref: "#/components/schemas/NativeClipId"}
                expected_loop_enabled: {type: boolean, description: Whether it loops now.}
                enabled: {type: boolean, description: Whether it should loop.}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipLoopReceipt"}}}
  /arranger/notes:
    post:
      operationId: grid_inspect_notes
      summary: Read every note of an arranger clip, with ids and expressions.
      description: >-
        Use it before and after `grid_track_apply_notes`. Over 16,384 notes, 65,536 expression
        points or 512 clips on the track it refuses, and never gives a part.
      x-effect: read
      x-toolset: delivery
      x-host: {needs: [notes, arranger_clips]}
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [track_index, native_clip_id]
              properties:
                track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
                native_clip_id: {$ref: "#/components/schemas/NativeClipId"}
      responses:
        "200":
          description: The notes.
          content: {application/json: {schema: {$ref: "#/components/schemas/NoteSource"}}}
components:
  schemas:
    SongRevisionGuard:
      description: Names a stored song as the caller last saw it.
      type: object
      required: [session_id, revision]
      properties:
        session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
        revision: {$ref: "song.yaml#/components/schemas/SongRevisionName", description: The song's current revision or its number.}

    NativeClipId:
      description: A clip's `native_id`, from `grid_inspect_arranger`.
      type: integer
      minimum: -2147483648
      maximum: 2147483647

    ImportReceipt:
      description: What became of an import. If it fails, this is the error's evidence.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [ok, session_id, revision, status, verified, requires_observation, artifact_sha256, submitted_sha256, source_path, submitted_path, source_note_track_count, submitted_note_track_count, retention, target, before, track_indexes]
      properties:
        ok: {type: boolean, description: "True only if `status` is `submitted`. If false, stop and look at the tracks."}
        session_id: {type: string, description: The song.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: The revision that was sent.}
        status:
          type: string
          enum: [queued, submitted, native_rejected, submission_error_observe_before_retry]
          description: "Begun with no end recorded; written; refused with nothing written; or failed after something may have been."
        outcome: {$ref: "host.yaml#/components/schemas/WriteOutcome", description: "Of the tracks, clips and notes. Left out if nothing was written."}
        detail: {type: string, description: "What was read back, and what the import leaves out."}
        verified: {type: boolean, description: "Always false, because notes alone are not a song that anyone has heard."}
        requires_observation: {type: boolean, description: "Always true: instruments, tempo and sound are still to be checked."}
        error: {type: string, description: Why it failed.}
        artifact_sha256: {$ref: "common.yaml#/components/schemas/Digest", description: Of the exported MIDI file.}
        submitted_sha256: {$ref: "common.yaml#/components/schemas/Digest", description: "Of the MIDI that was sent, which has no tempo or meter."}
        source_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The exported MIDI file.}
        submitted_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The MIDI that was sent.}
        source_note_track_count: {type: integer, description: The exported file's tracks of notes.}
        submitted_note_track_count: {type: integer, description: The tracks that were asked for.}
        retention: {type: string, description: How long the sent file is kept.}
        target: {$ref: "host_project.yaml#/components/schemas/HostTrack", description: The track after which the new ones go.}
        before: {type: array, items: {$ref: "host_project.yaml#/components/schemas/HostTrack"}, x-detail: true, description: The tracks beforehand.}
        track_indexes:
          type: object
          additionalProperties: {type: integer}
          description: "Each role's track just afterwards, by role id."

    ImportStatus:
      description: A receipt, with a fresh look at the tracks. It proves nothing about notes or sound.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [ok, status, verified, requires_observation, receipt, same_project]
      properties:
        ok: {type: boolean, description: As in the receipt.}
        status: {type: string, description: As in the receipt.}
        verified: {type: boolean, description: As in the receipt.}
        requires_observation: {type: boolean, description: As in the receipt.}
        receipt: {$ref: "#/components/schemas/ImportReceipt"}
        same_project: {type: boolean, description: "False after the host was restarted or another project opened. The rest is then left out."}
        track_count_delta: {type: integer, description: Tracks now less tracks before the import.}
        added_tracks: {type: array, items: {$ref: "host_project.yaml#/components/schemas/HostTrack"}, description: Those that were not there before.}
        removed_tracks: {type: array, items: {$ref: "host_project.yaml#/components/schemas/HostTrack"}, description: Those that are gone.}

    NoteSpan:
      description: From the first note's start to the last one's end, in a clip's own time.
      type: object
      required: [start_beat, end_beat]
      properties:
        start_beat: {type: number, description: The first start.}
        end_beat: {type: number, description: The last end.}

    ArrangerClip:
      description: One clip. What the host cannot tell is left out, and named in `unavailable_fields`.
      type: object
      required: [native_id, name, content, metadata_complete, note_count_complete, note_details_complete]
      properties:
        native_id: {type: integer, description: Its id in this session.}
        name: {type: string, description: Its name.}
        content: {type: string, enum: [notes, audio, unknown], description: What it holds.}
        start_beat: {type: number, description: Where it starts in the song.}
        end_beat: {type: number, description: Where it ends.}
        length_beats: {type: number, description: How long it plays for.}
        offset_beats: {type: number, description: The time in its content at which it starts to play.}
        muted: {type: boolean, description: Whether it is muted.}
        loop_enabled: {type: boolean, description: Whether it loops.}
        loop_start_beats: {type: number, description: "Where its loop starts, in its content."}
        loop_length_beats: {type: number, description: How long its loop is.}
        note_event_count: {type: integer, description: "Its notes, heard or not, each counted once."}
        note_span: {$ref: "#/components/schemas/NoteSpan"}
        metadata_complete: {type: boolean, description: Whether its place and loop are known.}
        note_count_complete: {type: boolean, description: Whether its notes were counted.}
        note_details_complete: {type: boolean, description: Whether their span is known.}

    ArrangerLane:
      description: A track's main lane of clips.
      type: object
      required: [available, clips, clips_truncated, clip_metadata_complete, note_counts_complete, note_details_complete, unavailable_fields]
      properties:
        available: {type: boolean, description: False if the lane could not be read; it may still hold clips.}
        unavailable_reason: {type: string, description: Why not.}
        clips: {type: array, items: {$ref: "#/components/schemas/ArrangerClip"}, description: "Up to 512, earliest first."}
        clips_truncated: {type: boolean, description: Whether there are more.}
        clip_metadata_complete: {type: boolean, description: Whether every clip's place and loop are known.}
        note_counts_complete: {type: boolean, description: Whether every clip's notes were counted.}
        note_details_complete: {type: boolean, description: Whether every clip's note span is known.}
        unavailable_fields: {type: array, items: {type: string}, description: What is not known of some or all clips.}

    ArrangerInspection:
      description: What lies on one track.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [ok, track_index, track_name, atomic, arranger]
      properties:
        ok: {type: boolean, description: Whether the lane was read.}
        track_index: {type: integer, description: The track.}
        track_name: {type: string, description: Its name.}
        atomic: {type: boolean, description: "Always false: a saved file or another track may be of another moment."}
        arranger: {$ref: "#/components/schemas/ArrangerLane"}
        selected_clip: {$ref: "#/components/schemas/ArrangerClip", description: "On Bitwig, the clip that the user has selected here. Only its id can be written to."}

    ClipLoopReceipt:
      description: The outcome of switching a clip's loop.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      properties:
        clip: {$ref: "#/components/schemas/ArrangerClip", description: The clip now. Left out if the result was not seen.}

    SourceNote:
      description: One note, in its clip's own time.
      type: object
      required: [note_id, note_identity, lane_identity, start, duration, pitch, channel, velocity]
      properties:
        note_id: {type: string, description: Its id in the clip.}
        note_identity: {type: string, description: Its id in the project.}
        lane_identity: {type: string, description: Its channel and pitch.}
        start: {type: number, description: When it starts.}
        duration: {type: number, description: How long it lasts.}
        pitch: {type: integer, description: A MIDI note number; C3 is 60.}
        channel: {type: integer, description: "The MIDI channel, from 0."}
        velocity: {type: number, description: On MIDI's scale.}
        attributes: {$ref: "host_clips.yaml#/components/schemas/NoteAttributes"}
        expressions: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/NoteExpression"}, description: Those that are not at their defaults.}

    NoteLane:
      description: The notes of one channel and pitch, which may not overlap.
      type: object
      required: [lane_identity, channel, pitch, pitch_name, note_count]
      properties:
        lane_identity: {type: string, description: As its notes give it.}
        channel: {type: integer, description: "The MIDI channel, from 0."}
        pitch: {type: integer, description: A MIDI note number.}
        pitch_name: {type: string, description: Its name; C3 is 60.}
        note_count: {type: integer, description: How many notes it has.}

    NoteChannel:
      description: A MIDI channel that a clip uses.
      type: object
      required: [channel, note_count]
      properties:
        channel: {type: integer, description: From 0.}
        note_count: {type: integer, description: How many notes are on it.}

    NoteSource:
      description: All that a clip holds, whether it is heard or not. Loops are not unrolled.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [complete, limitations, track_index, native_id, document_identity, track_identity, clip_identity, content_identity, source_identity, content_revision, time_unit, time_quantum, geometry, primary_clip_inventory, note_count, expression_point_count, channel_metadata, lanes, notes]
      properties:
        complete: {type: boolean, description: False if the host rounds or hides anything about the notes.}
        limitations: {type: array, items: {type: string}, description: What it rounds or hides.}
        track_index: {type: integer, description: The track.}
        native_id: {type: integer, description: The clip.}
        document_identity: {type: string, description: "The open project, in this session."}
        track_identity: {type: string, description: "The track, in that project."}
        clip_identity: {type: string, description: "The clip, in that project."}
        content_identity: {type: string, description: "Its content. No host shares content between clips, so this is the clip's."}
        source_identity: {type: string, description: "Its list of notes, likewise."}
        content_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Changes with the clip or any note.}
        time_unit: {type: string, enum: [source_quarter_notes], description: What `start` and `duration` count.}
        time_quantum: {type: number, description: "The finest step of time that is told apart, 1/1048576."}
        geometry: {$ref: "#/components/schemas/ArrangerClip"}
        primary_clip_inventory: {type: array, items: {$ref: "#/components/schemas/ArrangerClip"}, x-detail: true, description: Every clip of the track.}
        note_count: {type: integer, description: How many notes there are.}
        expression_point_count: {type: integer, description: How many points their expressions have.}
        channel_metadata: {type: array, items: {$ref: "#/components/schemas/NoteChannel"}, description: The channels in use.}
        lanes: {type: array, items: {$ref: "#/components/schemas/NoteLane"}, x-detail: true, description: By channel and then pitch.}
        notes: {type: array, items: {$ref: "#/components/schemas/SourceNote"}, x-detail: true, description: "By start, then pitch, then channel."}
