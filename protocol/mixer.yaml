openapi: 3.1.0
info:
  title: Tracks and mixer
  version: "1"
  description: Tracks, their switches, and their gain, pan and sends.
tags:
  - {name: tracks, description: "List, select, add, change and delete tracks."}
  - {name: mixer, description: "Read and set gain, pan and sends."}
paths:
  /tracks/list:
    post:
      operationId: grid_list_tracks
      summary: List the tracks.
      description: >-
        Use it to find a track's `index`. The list is flat, with the children of folded groups,
        effect tracks and the master. Indexes shift when tracks come and go.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [tracks]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/TrackList"}}}

  /tracks/select:
    post:
      operationId: grid_select_track
      summary: Select a track.
      description: >-
        Use it before working on a track's devices. The selection is shared with the user, and
        changes at once.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [track]
        needs: [select_track]
        authorization: implied
        recovery: Select the earlier track.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [track_index]
              properties:
                track_index: {$ref: "#/components/schemas/TrackIndex"}
                expected_project_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` of the latest result.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/TrackReceipt"}}}

  /tracks/create:
    post:
      operationId: grid_create_track
      summary: Add a track to the project.
      description: Use it for a new part, with its instrument and notes.
      x-fine-print:
        - The track goes last among its kind.
        - An `instrument` is the DAW's device or preset of that name. Otherwise, offline and in Bitwig, it is whatever a song's `sound` may be, in a Grid.
        - The instrument and the notes are checked before the track is made.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [tracks]
        needs: [create_track]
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
              required: [name]
              properties:
                name: {type: string, minLength: 1, maxLength: 200, description: Its name.}
                type: {type: string, enum: [Instrument, Audio, Effect], default: Instrument, description: What it holds.}
                colour: {$ref: "host_project.yaml#/components/schemas/HexColour"}
                instrument: {type: string, minLength: 1, maxLength: 4096, description: "A device's name; or, except in Live, a sound such as piano, pad or 808 bass."}
                notation: {type: string, maxLength: 1000000, description: A first clip's notes; C3 is 60.}
                scene_index: {type: integer, minimum: 0, description: Its launcher slot; by default 0.}
                start_beats: {$ref: "common.yaml#/components/schemas/Beats", description: Or its place in the arranger.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/TrackReceipt"}}}

  /tracks/update:
    post:
      operationId: grid_set_track
      summary: Rename, colour, mute, solo or arm a track.
      description: >-
        Use it to change any of those; what you leave out stays. It works during playback, but not
        while recording.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [track]
        needs: [update_track]
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/TrackGuard"
              type: object
              properties:
                name: {type: string, minLength: 1, maxLength: 200, description: Its name.}
                colour: {$ref: "host_project.yaml#/components/schemas/HexColour"}
                muted: {type: boolean, description: Whether it is muted.}
                soloed: {type: boolean, description: Whether it is soloed.}
                armed: {type: boolean, description: Whether it is armed.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/TrackReceipt"}}}

  /tracks/delete:
    post:
      operationId: grid_delete_track
      summary: Delete a track with its devices, clips and automation.
      description: Use it only when the user wants that track gone. A group that still holds tracks is refused.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [track, tracks]
        needs: [delete_track]
        requires: [not_recording]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/TrackGuard"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/TrackReceipt"}}}

  /mixer/inspect:
    post:
      operationId: grid_inspect_mix
      summary: Read a track's gain, pan and sends.
      description: Use it before `grid_set_mix`, for the controls' ids and values and the `mix_revision`.
      x-effect: read
      x-toolset: mixer
      x-host:
        reads: [mix]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [track_index]
              properties:
                track_index: {$ref: "#/components/schemas/TrackIndex"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/MixState"}}}

  /mixer/set:
    post:
      operationId: grid_set_mix
      summary: Set one gain, pan or send, by position or in dB.
      description: >-
        Use it to balance a mix while the transport is stopped. An automated control is refused. The
        result holds the tokens for the next change.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [mix]
        needs: [set_mix]
        tokens: {expected_mix_revision: mix}
        requires: [stopped, not_recording]
      x-positional: parameter_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/TrackGuard"
              type: object
              required: [parameter_id, expected_mix_revision, expected_value]
              properties:
                parameter_id: {type: string, minLength: 1, maxLength: 500, description: "`gain`, `pan`, or a send's id, from `grid_inspect_mix`."}
                expected_mix_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `mix_revision` of the latest result for this track.}
                expected_value: {$ref: "common.yaml#/components/schemas/Normalized", description: The control's present `value`.}
                value: {$ref: "common.yaml#/components/schemas/Normalized", description: "Its new position; 0 is silence, and 0.5 centres a pan."}
                value_db: {type: number, minimum: -144, maximum: 24, description: "For a gain or send, its new level, in place of `value`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/MixReceipt"}}}

components:
  schemas:
    TrackIndex:
      description: A track's `index` in the latest list, from 0.
      type: integer
      minimum: 0
      maximum: 1023

    TrackGuard:
      description: Names a track of the project as the caller last saw it.
      allOf:
        - $ref: "host.yaml#/components/schemas/ProjectGuard"
      type: object
      required: [track_index]
      properties:
        track_index: {$ref: "#/components/schemas/TrackIndex"}

    TrackList:
      description: The tracks.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [tracks, complete]
      properties:
        tracks: {type: array, items: {$ref: "host_project.yaml#/components/schemas/HostTrack"}, description: "Every track, flat."}
        selected_track_index: {type: integer, description: The selected track.}
        complete: {type: boolean, description: "False if there are, or may be, tracks that are not listed."}

    TrackReceipt:
      description: A write to a track.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      properties:
        track: {$ref: "host_project.yaml#/components/schemas/HostTrack", description: "The track as it is now; for a deletion, as it was. Left out if a new one has not appeared yet."}
        instrument: {type: string, description: The name of the instrument that a new track was given.}
        clip_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The clip that a new track was given.}

    MixState:
      description: One track's mixer.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [track_index, track_name, mix_revision, gain, pan, sends, complete]
      properties:
        track_index: {$ref: "#/components/schemas/TrackIndex"}
        track_name: {type: string, description: The track's name.}
        mix_revision: {$ref: "common.yaml#/components/schemas/Digest", description: "Covers the values, their automation and the routing of the sends."}
        gain: {$ref: "host_project.yaml#/components/schemas/MixerControl"}
        pan: {$ref: "host_project.yaml#/components/schemas/MixerControl"}
        sends: {type: array, items: {$ref: "host_project.yaml#/components/schemas/MixerControl"}, description: The sends in order.}
        complete: {type: boolean, description: False if there are sends that are not listed.}
        ducking: {$ref: "host_project.yaml#/components/schemas/TrackDucking"}

    MixReceipt:
      description: A track's mixer after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/MixState"
      type: object
      required: [previous]
      properties:
        previous: {$ref: "host_project.yaml#/components/schemas/MixerControl", description: The control as it was.}

x-workflows:
  - name: balance-mix
    title: Set a level, a pan or a send
    description: Change the static mix, one control at a time.
    arguments:
      - {name: wish, description: "What should change, such as \"bass down 3 dB\".", required: true}
    steps:
      - Call `grid_list_tracks` for the track's index. The transport must be stopped.
      - Call `grid_inspect_mix`. A control with `has_automation` takes a curve, not a static value.
      - Ask the user, then call `grid_set_mix` with the control's `parameter_id` and present `value`, both tokens, and `value_db` or `value`.
      - Read the new `display` back to the user. The result has the tokens for the next change to that track.
