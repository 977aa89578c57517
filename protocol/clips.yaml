openapi: 3.1.0
info:
  title: Clips, scenes and markers
  version: "1"
  description: Launcher and arranger clips with their notes, the launcher's scenes, and cue markers.
tags:
  - {name: clips, description: "Write, read, launch and delete clips."}
  - {name: scenes, description: "List, add, rename, launch and delete the launcher's rows."}
  - {name: markers, description: "List, add and delete cue markers."}
paths:
  /clips/list:
    post:
      operationId: grid_list_clips
      summary: List a track's clips.
      description: Use it to find a clip's `clip_id`, or an empty launcher slot.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [launcher_clips]
        reads_if_able: [arranger_clips, launcher_playback]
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
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipList"}}}

  /clips/read:
    post:
      operationId: grid_read_clip
      summary: Read all of a clip's notes.
      description: Use it to see what a clip plays, as `notation` or as `rows` of start, length, pitch and velocity, and for the `content_revision` that an edit needs. C3 is 60.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [notes, track]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ClipAddress"
              type: object
              required: [track_index]
              properties:
                track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
                drums: {$ref: "#/components/schemas/PlaysDrums"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipNotes"}}}

  /clips/create:
    post:
      operationId: grid_create_clip
      summary: Make a clip with notes, in a launcher slot or in the arranger.
      description: >-
        Use it with exactly one of `scene_index` and `start_beats`. It never replaces or overlaps
        another clip. C3 is 60.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [track]
        requires: [not_recording]
        instead: Give `scene_index`, to put the clip in the launcher.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "mixer.yaml#/components/schemas/TrackGuard"
                - $ref: "#/components/schemas/NoteInput"
              type: object
              properties:
                scene_index: {$ref: "#/components/schemas/SceneIndex", description: An empty launcher slot.}
                start_beats: {$ref: "common.yaml#/components/schemas/Beats", description: A free place in the arranger.}
                name: {type: string, maxLength: 200, default: "", description: Its name.}
                length_beats: {type: number, exclusiveMinimum: 0, maximum: 24576, description: "Its length. By default, the whole bars that hold its notes."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipReceipt"}}}

  /clips/write:
    post:
      operationId: grid_write_clip
      summary: Replace a clip's notes, or add to them.
      description: >-
        Use it after `grid_read_clip`. A note that stays at its time and pitch is kept, with its
        expressions. C3 is 60.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [notes]
        needs: [edit_notes]
        tokens: {expected_content_revision: notes}
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/ClipGuard"
                - $ref: "#/components/schemas/NoteInput"
              type: object
              properties:
                mode: {type: string, enum: [replace, add], default: replace, description: "Whether the notes given are all that the clip should hold, or more."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipReceipt"}}}

  /clips/transform:
    post:
      operationId: grid_transform_clip
      summary: Transpose, quantize or otherwise change a clip's notes, without retyping them.
      description: Use it on a clip of the project. A second call changes them again. C3 is 60.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [notes, track]
        needs: [edit_notes]
        tokens: {expected_content_revision: notes}
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "mixer.yaml#/components/schemas/TrackGuard"
                - $ref: "#/components/schemas/ClipAddress"
                - $ref: "notes.yaml#/components/schemas/NoteSelection"
                - $ref: "notes.yaml#/components/schemas/NoteTransform"
              type: object
              properties:
                key: {type: string, maxLength: 64, description: "For `degrees`, such as `F# minor`; by default heard."}
                seed: {type: integer, minimum: 0, default: 0, description: Chooses what `humanize` and `thin` do.}
                drums: {$ref: "#/components/schemas/PlaysDrums"}
                expected_content_revision: {$ref: "common.yaml#/components/schemas/Digest", description: "Refuses a clip that has changed since this `content_revision`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipReceipt"}}}

  /clips/update:
    post:
      operationId: grid_set_clip
      summary: Rename or mute a clip, or set its loop.
      description: Use it to change any of those; what you leave out stays, and so do the notes.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [notes]
        needs: [update_clip]
        tokens: {expected_content_revision: notes}
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/ClipGuard"
              type: object
              properties:
                name: {type: string, maxLength: 200, description: Its name.}
                colour: {$ref: "host_project.yaml#/components/schemas/HexColour"}
                muted: {type: boolean, description: Whether it is muted.}
                loop_enabled: {type: boolean, description: Whether it loops.}
                loop_start_beats: {$ref: "common.yaml#/components/schemas/Beats", description: "Where its loop starts, in its own time."}
                loop_length_beats: {type: number, exclusiveMinimum: 0, maximum: 24576, description: How long its loop is.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipReceipt"}}}

  /clips/delete:
    post:
      operationId: grid_delete_clip
      summary: Delete a clip of notes.
      description: Use it only when the user wants that clip gone. Read it first, for its `content_revision`.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [notes]
        needs: [delete_clip]
        tokens: {expected_content_revision: notes}
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/ClipGuard"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipReceipt"}}}

  /clips/launch:
    post:
      operationId: grid_launch_clip
      summary: Launch a clip, which starts the transport.
      description: Use it to play one launcher clip. An empty slot, or any armed track, is refused.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [launcher_clips]
        needs: [launch_clip]
        requires: [not_recording, disarmed]
        recovery: grid_stop_clips, or transport_stop.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "mixer.yaml#/components/schemas/TrackGuard"
              type: object
              required: [scene_index]
              properties:
                scene_index: {$ref: "#/components/schemas/SceneIndex"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "host.yaml#/components/schemas/WriteReceipt"}}}

  /clips/stop:
    post:
      operationId: grid_stop_clips
      summary: Stop one track's launcher clip.
      description: Use it to take one part out while the rest plays on.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [track]
        needs: [stop_clips]
        recovery: grid_launch_clip.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "mixer.yaml#/components/schemas/TrackGuard"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "host.yaml#/components/schemas/WriteReceipt"}}}

  /scenes/list:
    post:
      operationId: grid_list_scenes
      summary: List the launcher's scenes.
      description: Use it to find a `scene_index`, and for the `scenes_revision` that deleting one needs.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [scenes]
        reads_if_able: [launcher_slots]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SceneList"}}}

  /scenes/create:
    post:
      operationId: grid_create_scene
      summary: Add a scene after the last.
      description: Use it when the launcher has no empty row.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [scenes]
        reads_if_able: [launcher_slots]
        needs: [create_scene]
        requires: [not_recording]
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              type: object
              properties:
                name: {type: string, maxLength: 200, default: "", description: Its name.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SceneReceipt"}}}

  /scenes/rename:
    post:
      operationId: grid_rename_scene
      summary: Name a scene.
      description: Use it to label a row, such as with its song section.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [scenes]
        reads_if_able: [launcher_slots]
        needs: [rename_scene]
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SceneGuard"
              type: object
              required: [name]
              properties:
                name: {type: string, maxLength: 200, description: Its name.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SceneReceipt"}}}

  /scenes/delete:
    post:
      operationId: grid_delete_scene
      summary: Delete a scene with all its clips.
      description: Use it only when the user wants that row gone. Later scenes move up.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [scenes]
        reads_if_able: [launcher_slots]
        needs: [delete_scene]
        requires: [not_recording]
      x-positional: scene_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SceneGuard"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SceneReceipt"}}}

  /scenes/launch:
    post:
      operationId: grid_launch_scene
      summary: Launch every clip of a scene, which starts the transport.
      description: Use it to play a section. It is refused while any track is armed.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [scenes]
        needs: [launch_scene]
        requires: [not_recording, disarmed]
        recovery: transport_stop.
      x-positional: scene_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              type: object
              required: [scene_index]
              properties:
                scene_index: {$ref: "#/components/schemas/SceneIndex"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "host.yaml#/components/schemas/WriteReceipt"}}}

  /markers/list:
    post:
      operationId: grid_list_markers
      summary: List the cue markers.
      description: Use it to find where a song's sections start. Live calls markers locators.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [markers]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/MarkerList"}}}

  /markers/create:
    post:
      operationId: grid_create_marker
      summary: Add a cue marker.
      description: >-
        Use it to name a place in the arranger, while the transport is stopped. A place that has a
        marker is refused.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [markers]
        needs: [create_marker]
        requires: [stopped, not_recording]
      x-positional: name
      x-fine-print:
        - >-
          Live makes a locator at the playhead, snaps it to its grid, and deletes one that lies there. So near
          another locator the grid is first tried in an empty place and the Arrangement zoomed in; a toggle
          that still reaches another is undone in the same tick.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              type: object
              required: [name]
              properties:
                name: {type: string, minLength: 1, maxLength: 200, description: Its name.}
                position_beats: {$ref: "common.yaml#/components/schemas/Beats", description: Its place.}
                position: {type: string, maxLength: 40, description: "The same as `bar|beat` in the present meter, such as `17|1`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/MarkerReceipt"}}}

  /markers/delete:
    post:
      operationId: grid_delete_marker
      summary: Delete a cue marker.
      description: Use it with an id from `grid_list_markers`, while the transport is stopped.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [markers]
        needs: [delete_marker]
        requires: [stopped, not_recording]
      x-positional: marker_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              type: object
              required: [marker_id]
              properties:
                marker_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/MarkerReceipt"}}}

components:
  schemas:
    SceneIndex:
      description: A row of the launcher, from 0.
      type: integer
      minimum: 0
      maximum: 4095

    PlaysDrums:
      description: Whether the notes are drums; by default the names tell.
      type: boolean

    ClipAddress:
      description: Names a clip on a track, by exactly one of these.
      type: object
      properties:
        scene_index: {$ref: "#/components/schemas/SceneIndex", description: Its launcher slot.}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "Its id, from `grid_list_clips`."}

    ClipGuard:
      description: Names a clip as the caller last saw it.
      allOf:
        - $ref: "mixer.yaml#/components/schemas/TrackGuard"
        - $ref: "#/components/schemas/ClipAddress"
      type: object
      required: [expected_content_revision]
      properties:
        expected_content_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `content_revision` of the latest result for this clip.}

    SceneGuard:
      description: Names a scene as the caller last saw it.
      type: object
      required: [scene_index, expected_scenes_revision]
      properties:
        scene_index: {$ref: "#/components/schemas/SceneIndex"}
        expected_scenes_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `scenes_revision` of the latest result.}
        expected_project_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` of the latest result.}

    NoteInput:
      description: Notes, in one of two forms. Their times count from the start of the clip.
      type: object
      properties:
        notes: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/HostNote"}, maxItems: 16384, description: The notes one by one. Text goes in `notation` instead.}
        notation: {type: string, maxLength: 1000000, description: "The notes as text, such as `C3:1/8 . Eb3@80 C3+G3:1/2` or `kick:1/4 clap`. A dot is a rest; a length or velocity carries over."}

    ClipList:
      description: A track's clips.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [track_index, launcher, complete]
      properties:
        track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
        launcher: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/HostClip"}, description: "Its launcher clips, by scene."}
        arranger: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/HostClip"}, description: "Its arranger clips, earliest first; left out if the host cannot list them."}
        selected: {$ref: "host_clips.yaml#/components/schemas/HostClip", description: "Without `arranger`, the arranger clip that the user has selected on this track."}
        playing_scene_index: {type: integer, description: The launcher slot that plays.}
        complete: {type: boolean, description: "False if there are, or may be, clips that are not listed."}

    ClipNotes:
      description: A clip and all its notes, also those outside its loop.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [clip, content_revision, note_count, notes, complete, limitations]
      properties:
        clip: {$ref: "host_clips.yaml#/components/schemas/HostClip"}
        content_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Covers the clip and everything about its notes.}
        note_count: {type: integer, description: How many notes it holds.}
        notation: {type: string, description: "The notes as text, if that is short and states them exactly. Drums are lanes, such as `hat=x.x.`."}
        rows:
          type: array
          items: {type: array, prefixItems: [{type: number}, {type: number}, {type: integer}, {type: integer}], items: false, minItems: 4, maxItems: 4}
          description: "Without `notation`, each note's start and length in beats, its pitch and its velocity, rounded."
        notes: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/HostNote"}, x-detail: true, description: "The notes, earliest first."}
        complete: {type: boolean, description: False if the host rounds or hides anything about them.}
        limitations: {type: array, items: {type: string}, description: What it rounds or hides.}

    ClipReceipt:
      description: A write to a clip.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      properties:
        clip: {$ref: "host_clips.yaml#/components/schemas/HostClip", description: "The clip as it is now; for a deletion, as it was. Left out if a new one has not appeared yet."}
        content_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it to the next write to this clip.}
        inserted: {type: integer, default: 0, description: How many notes were added.}
        updated: {type: integer, default: 0, description: How many notes were changed in place.}
        removed: {type: integer, default: 0, description: How many notes were removed.}
        unheard: {type: integer, default: 0, description: "How many of the clip's notes start after its end or its loop's, and so never play."}
        remarks: {type: array, items: {type: string}, description: What a transform did besides what was asked.}

    SceneEntry:
      description: A scene.
      allOf:
        - $ref: "host_project.yaml#/components/schemas/HostScene"
      type: object
      properties:
        clip_count: {type: integer, description: "How many clips it holds, if the host can tell."}

    SceneList:
      description: The launcher's scenes.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [scenes_revision, scenes, complete]
      properties:
        scenes_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Covers the scenes and which of their slots are filled.}
        scenes: {type: array, items: {$ref: "#/components/schemas/SceneEntry"}, description: The scenes.}
        complete: {type: boolean, description: False if there are scenes that are not listed.}

    SceneReceipt:
      description: The scenes after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/SceneList"
      type: object

    MarkerList:
      description: The cue markers.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [markers, complete]
      properties:
        markers: {type: array, items: {$ref: "host_project.yaml#/components/schemas/HostMarker"}, description: "The markers, earliest first."}
        complete: {type: boolean, description: False if there are markers that are not listed.}

    MarkerReceipt:
      description: The markers after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/MarkerList"
      type: object

x-workflows:
  - name: write-a-clip
    title: Write a clip, and change it
    description: Put notes on a track, then edit them without disturbing the rest.
    arguments:
      - {name: idea, description: What the clip should play., required: true}
    steps:
      - Call `grid_list_tracks` for an instrument track, and `grid_list_clips` for an empty slot.
      - Ask the user, then call `grid_create_clip` with `scene_index` and the notes. C3 is 60, and times are quarter notes from the start of the clip.
      - To transpose, quantize, swing or thin it, call `grid_transform_clip`.
      - To rewrite it, call `grid_read_clip`, then `grid_write_clip` with its `content_revision`.
      - Call `grid_launch_clip` in a DAW, or `grid_project_render` on the offline host, and let the user listen.
