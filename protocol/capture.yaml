openapi: 3.1.0
info:
  title: Capture and listening
  version: "1"
  description: Record a passage from the host's output, and keep what a person said of it.
tags:
  - {name: capture, description: Record a passage of the project.}
  - {name: listening, description: Keep a person's judgment of a recording.}
paths:
  /capture/outputs:
    post:
      operationId: grid_audio_outputs
      summary: List what a passage can be recorded from.
      description: >-
        Use it before `grid_audio_preview`, once the audio engine is on. It lists Bitwig's own
        PipeWire ports only, and never a microphone or a monitor.
      x-effect: read
      x-toolset: audio
      x-host:
        reads_if_able: [master_recorder]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/CaptureOutputs"}}}

  /capture/preview:
    post:
      operationId: grid_audio_preview
      summary: Propose recording a passage.
      description: >-
        Use it with the transport stopped, the loop off, no track armed and the engine on; it
        changes none of those. The proposal can be used once, within five minutes.
      x-effect: local
      x-toolset: audio
      x-host:
        needs: [seek, play, stop]
        hosts: [offline, bitwig]
        instead: &no-capture Ask the user to export the passage from the DAW, then call grid_audio_analyze.
        requires: [stopped, not_recording, disarmed, engine_active]
      x-positional: start_beats
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              type: object
              required: [start_beats, end_beats]
              properties:
                start_beats: {$ref: "common.yaml#/components/schemas/Beats", description: Where to start.}
                end_beats: {$ref: "common.yaml#/components/schemas/Beats", description: "Where to stop the transport, at most 30 minutes later."}
                tail_seconds: {type: number, minimum: 0, maximum: 30, default: 2, description: How long to record after that.}
                source: {$ref: "#/components/schemas/CaptureSource", description: "Needed in a DAW, unless ports are given."}
                left_port_serial: {type: integer, format: int64, minimum: 0, description: "For `pipewire`, the left port, from `grid_audio_outputs`."}
                right_port_serial: {type: integer, format: int64, minimum: 0, description: "For `pipewire`, the right port."}
                recordings_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: "For `master_recorder`, the project's `master-recordings` folder, if the project's file cannot be found."}
                output_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: "The new folder's parent. By default, `captures` under `TONEWIRE_HOME`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/CaptureProposal"}}}

  /capture/start:
    post:
      operationId: grid_audio_capture
      summary: Play the proposed passage, and record it.
      description: >-
        Use it once the user has agreed both to the recording and to the playback. Then poll
        `grid_audio_status`, and never call this again for the same proposal.
      x-effect: write
      x-toolset: audio
      x-host:
        needs: [seek, play, stop]
        hosts: [offline, bitwig]
        instead: *no-capture
        requires: [stopped, not_recording, disarmed, engine_active]
        authorization: by_handler
        one_shot: capture_id
      x-positional: capture_id
      x-fine-print:
        - >-
          `pipewire` needs Linux with `pw-dump`, `pw-link`, `pw-record` and WirePlumber, and takes the streams
          whose name contains "bitwig". `master_recorder` needs a saved project or `recordings_dir`. A source
          that fails is never replaced by another.
        - >-
          Seek, play and stop are each sent once, and the tail is recorded with the transport stopped. In a
          DAW the file starts a little early and stops a little late. A passage lasts at most 30 minutes, and
          its tail 30 seconds. Closing the client ends it; `tonewire call` always waits.
        - >-
          The status is `requires_observation` if the source or the tracks change, the playhead jumps or
          stalls, or the audio is short, silent, clipped or not finite. The partial `capture.wav` stays. If
          Tonewire dies, the recorder ends after `limit_seconds`, but nothing stops the transport.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [capture_id, revision]
              properties:
                capture_id: {$ref: "common.yaml#/components/schemas/Identifier", description: The proposal.}
                revision: {$ref: "common.yaml#/components/schemas/Digest", description: The proposal's revision.}
                confirm_capture: {type: boolean, default: false, description: True once the user has agreed to record that source.}
                confirm_transport: {type: boolean, default: false, description: "True once the user has agreed to seek, play and stop."}
                wait: {type: boolean, default: false, description: Return only when it is over. The command line always waits.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/CaptureAttempt"}}}

  /capture/status:
    post:
      operationId: grid_audio_status
      summary: See how a capture is going, or how it ended.
      description: Use it after `grid_audio_capture`, until the status is no longer `capturing`.
      x-effect: read
      x-toolset: audio
      x-positional: capture_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [capture_id]
              properties:
                capture_id: {$ref: "common.yaml#/components/schemas/Identifier", description: The capture.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/CaptureAttempt"}}}

  /listening/record:
    post:
      operationId: grid_track_listening
      summary: Keep a person's judgment of a recording.
      description: >-
        Use it only when the user has listened and said whether they accept it; `confirm` attests to
        that. Never derive a judgment from measurements.
      x-effect: local
      x-toolset: audio
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id, revision, audio_path, audio_sha256, judgment]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                revision: {$ref: "song.yaml#/components/schemas/SongRevisionName", description: The song's current revision or its number.}
                audio_path: {$ref: "common.yaml#/components/schemas/FilePath", description: What they heard.}
                audio_sha256: {$ref: "common.yaml#/components/schemas/Digest", description: "That file's digest, from its capture or from `grid_audio_analyze`."}
                judgment: {type: string, enum: [accepted, rejected], description: What they decided.}
                notes: {type: string, maxLength: 4000, description: "What they said, in their words."}
                confirm: {type: boolean, default: false, description: True if the user has listened to this file and given this judgment.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "song.yaml#/components/schemas/SongListening"}}}

  /listening/history:
    post:
      operationId: grid_track_listening_history
      summary: List every judgment of a song, of all its revisions.
      description: Use it to see what was said of earlier revisions. A review shows only the current one's.
      x-effect: read
      x-toolset: audio
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ListeningHistory"}}}

components:
  schemas:
    CaptureSource:
      description: Two of Bitwig's PipeWire ports, Bitwig's own recorder, or the offline host's render.
      type: string
      enum: [pipewire, master_recorder, render]

    CaptureSourceState:
      description: Whether a source can be used now.
      type: object
      required: [source, available]
      properties:
        source: {$ref: "#/components/schemas/CaptureSource"}
        available: {type: boolean, description: Whether it can.}
        reason: {type: string, description: Why not.}

    OutputPort:
      description: One of Bitwig's audio outputs in PipeWire.
      type: object
      required: [port_serial, node_serial, name]
      properties:
        port_serial: {type: integer, format: int64, description: Never reused while PipeWire runs.}
        node_serial: {type: integer, format: int64, description: The node that it belongs to.}
        name: {type: string, description: The node's name and the port's.}
        channel: {type: string, description: "Its position, such as `FL`, if it states one."}

    CaptureOutputs:
      description: What can be recorded from.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [sources, ports]
      properties:
        sources: {type: array, items: {$ref: "#/components/schemas/CaptureSourceState"}, description: Each source.}
        ports: {type: array, items: {$ref: "#/components/schemas/OutputPort"}, description: Bitwig's output ports.}

    CapturePlan:
      description: What a capture does.
      type: object
      required: [source, ports, start_beats, end_beats, span_seconds, tail_seconds, tail_mode, limit_seconds, output_dir]
      properties:
        source: {$ref: "#/components/schemas/CaptureSource"}
        ports: {type: array, items: {$ref: "#/components/schemas/OutputPort"}, description: "For `pipewire`, left and then right."}
        recordings_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: "For `master_recorder`, where Bitwig writes its file, which stays there."}
        start_beats: {type: number, description: Where playback starts.}
        end_beats: {type: number, description: Where it is stopped.}
        span_seconds: {type: number, description: How long that is at the present tempo.}
        tail_seconds: {type: number, description: How long recording goes on after the stop.}
        tail_mode: {type: string, enum: [stopped_transport], description: "The tail holds releases and echoes, and no later notes."}
        limit_seconds: {type: number, description: "The recorder ends itself after this long, even if Tonewire has died."}
        output_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: The new folder's parent.}
        left_behind: {type: array, items: {$ref: "export.yaml#/components/schemas/LeftBehind"}, description: "For `render`, what the project holds and the recording will not."}

    CaptureProposal:
      description: A capture to review.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [capture_id, revision, plan, expires_in_seconds]
      properties:
        capture_id: {type: string, description: Pass it to `grid_audio_capture`.}
        revision: {$ref: "common.yaml#/components/schemas/Digest", description: Covers the plan and the project token.}
        plan: {$ref: "#/components/schemas/CapturePlan"}
        expires_in_seconds: {type: integer, description: How long it can be used for.}

    CaptureAttempt:
      description: A capture, and what was observed of it. Times are as observed, not sample-accurate.
      type: object
      required: [host, capture_id, status, phase, progress, plan, directory]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        capture_id: {type: string, description: The capture.}
        status: {type: string, enum: [capturing, measured, requires_observation], description: "`measured` needs the whole span, a verified stop, enough audio and a technical pass. It is not a listener's approval."}
        phase: {type: string, enum: [starting, seeking, playing, stopping, tail, measuring, done], description: "Where it is, or where it failed."}
        progress: {$ref: "common.yaml#/components/schemas/Normalized"}
        plan: {$ref: "#/components/schemas/CapturePlan"}
        directory: {$ref: "common.yaml#/components/schemas/FilePath", description: Holds the recording and a copy of this record.}
        audio_path: {$ref: "common.yaml#/components/schemas/FilePath", x-audio: true, description: The recording. After a failure it may be partial.}
        failure: {type: string, description: What went wrong.}
        next_step: {type: string, description: What to do about it.}
        seek: {$ref: "host.yaml#/components/schemas/WriteOutcome"}
        play: {$ref: "host.yaml#/components/schemas/WriteOutcome"}
        stop: {$ref: "host.yaml#/components/schemas/WriteOutcome"}
        routing_checks: {type: integer, default: 0, description: How often the source was found to be still as proposed.}
        observed_span_end_beats: {type: number, description: The playhead when the end of the span was first seen.}
        span_end_overshoot_beats: {type: number, description: How far past the end that was.}
        stopped_position_beats: {type: number, description: The playhead after the stop.}
        stopped_tail_seconds: {type: number, description: How long was recorded after the stop.}
        measurement: {$ref: "audio.yaml#/components/schemas/AudioMeasurement"}

    ListeningHistory:
      description: A song's judgments.
      type: object
      required: [current_revision, records]
      properties:
        current_revision: {$ref: "common.yaml#/components/schemas/Digest"}
        records: {type: array, items: {$ref: "song.yaml#/components/schemas/SongListening"}, description: Oldest first.}

x-workflows:
  - name: capture-and-listen
    title: Record a passage, and keep what the listener says
    description: Get audio evidence from the host's own output, and a person's judgment of it.
    arguments:
      - {name: passage, description: Which bars to record., required: true}
    steps:
      - Call `grid_song_state`. It must be stopped and not recording, with no track armed, the loop off and the engine on. Ask the user before changing any of those.
      - Call `grid_audio_outputs`, and agree on the source with the user. For PipeWire, that is two ports, left and then right.
      - Call `grid_audio_preview` with the token, the span and the tail, and show the user the plan.
      - When they agree to both the recording and the playback, call `grid_audio_capture` once, with both confirmations.
      - Poll `grid_audio_status`. On `requires_observation`, keep the files and read the project's state; the transport may still be running.
      - Call `grid_audio_analyze` on the recording, or `grid_audio_compare` on two. Figures are not approval.
      - Only if the user has listened and given a verdict, call `grid_track_listening`. Otherwise report that none is recorded.
