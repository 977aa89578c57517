openapi: 3.1.0
info:
  title: Keeping what was played
  version: "1"
  description: Live's Capture MIDI, and a song around the clip that it leaves.
x-workflows:
  - name: keep-played-midi
    title: Keep what was just played
    description: Turn MIDI that was played in Live without recording into a Session clip, as it was played.
    arguments:
      - {name: request, description: "What the producer wants kept, and done with it."}
    steps:
      - Call `get_midi_capture_context`. If `available` is false there is nothing to keep. Check the inputs for next time, and never make up notes or start recording in its place.
      - Tell the user the `candidates`. Capture acts on all of them, whatever is selected. Changing arms, monitoring or routing now does not narrow it.
      - Have them resolve whatever is in `blockers`. If there are `playingClips`, Capture may overdub those; pass `allowExistingClipChanges` only if the user accepts that.
      - Call `capture_midi_session` with the `stateVersion` as `expectedStateVersion`. This only plans, and cannot show the notes. Read the plan's `warning` to the user.
      - Once they agree, call `capture_midi_session` with the same arguments, the `confirmationToken` and the `planHash`.
      - Report `captureVerified`, `changedSlots`, the tempo and whether Live now plays. If there are `unexpectedExistingChanges` or a `verificationError`, say so and undo nothing.
      - Call `grid_read_clip` for each changed slot. Compare notes by pitch and time, since their ids may be new, and leave timing, lengths and velocities as played.
      - If the outcome is unknown, do not capture again. Compare the clips in `get_midi_capture_context` with the earlier ones, and say what is uncertain.
      - If the user wants a song around it, call `grid_track_start_from_clip`. Stop, disarm, tidy or save only when asked.
tags:
  - {name: midi_capture, description: Keep what was just played.}
paths:
  /midi_capture/inspect:
    post:
      operationId: get_midi_capture_context
      summary: See whether Live has anything to capture, and what that could touch.
      description: Use it before `capture_midi_session`. It cannot show the notes that Live holds.
      x-effect: read
      x-toolset: live
      x-host:
        reads: [midi_capture, session_playback, tracks]
        instead: &only-live Only Live remembers what was played. Record a clip, and use grid_track_start_from_clip.
      responses:
        "200":
          description: The context.
          content: {application/json: {schema: {$ref: "#/components/schemas/MidiCaptureState"}}}

  /midi_capture/keep:
    post:
      operationId: capture_midi_session
      summary: Plan, and then capture, what was just played into Live's Session.
      description: >-
        Use it to keep an idea that was not recorded. The first call only plans; repeat it with the
        `confirmationToken` and `planHash` to capture. Live may add scenes, start playing and set an empty Set's tempo.
      x-effect: destructive
      x-toolset: live
      x-host:
        reads: [midi_capture, session_playback, tracks]
        needs: [capture_midi]
        tokens: {expectedStateVersion: project}
        authorization: by_handler
        one_shot: confirmationToken
        instead: *only-live
      x-fine-print:
        - >-
          Capture acts on every listening track. It is refused if it would overdub a playing clip, unless you
          allow that; while recording, with a pending launch or a frozen candidate; and with over 256 tracks,
          16,384 slots or 16,384 notes.
        - >-
          `captureVerified` means that a clip with notes is new or changed and that nothing else was. It does
          not say that all you played is in it.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "audition.yaml#/components/schemas/PlanConfirmation"
              type: object
              properties:
                allowExistingClipChanges: {type: boolean, default: false, description: True only if the user accepts that the playing clips may be overdubbed.}
      responses:
        "200":
          description: The plan, and what became of it.
          content: {application/json: {schema: {$ref: "#/components/schemas/MidiCaptureResult"}}}

  /midi_capture/start_song:
    post:
      operationId: grid_track_start_from_clip
      summary: Compose a song around a clip of the project, which stays locked in it.
      description: >-
        Use it after a capture, or with any MIDI clip. The song takes the notes of the clip's loop,
        and the project's tempo and meter unless others are given.
      x-effect: local
      x-toolset: live
      x-host:
        reads: [notes, tracks]
      x-positional: brief
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "song.yaml#/components/schemas/SongRequest"
                - $ref: "clips.yaml#/components/schemas/ClipAddress"
              type: object
              required: [track_index]
              properties:
                track_index: {type: integer, minimum: 0, description: The clip's track.}
                role: {$ref: "song_plan.yaml#/components/schemas/SongRoleKind", description: The clip's job in the song. Guessed if absent.}
                loop_bars: {type: integer, minimum: 1, maximum: 2048, description: Its loop's length. Found from its notes if absent.}
                place: {type: string, maxLength: 1000, description: "The sections in which it plays, or `throughout`. By default it is arranged."}
      responses:
        "200":
          description: The new song.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipSong"}}}
components:
  schemas:
    ClipSong:
      description: A stored song that was started from a clip.
      allOf:
        - $ref: "song.yaml#/components/schemas/SongReview"
      type: object
      required: [host]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName", description: Where the clip came from.}

    CaptureCandidate:
      description: A track that Capture may write to, being armed or monitoring its input.
      type: object
      required: [trackIndex, name, input]
      properties:
        trackIndex: {type: integer, description: Its index.}
        name: {type: string, description: Its name.}
        input: {$ref: "host_live.yaml#/components/schemas/MidiInput"}

    SessionClipState:
      description: A Session clip, with its timing and a digest of its notes.
      type: object
      required: [trackIndex, clip]
      properties:
        trackIndex: {type: integer, description: Its track.}
        clip: {$ref: "host_clips.yaml#/components/schemas/HostClip"}
        notesDigest: {$ref: "common.yaml#/components/schemas/Digest", description: "Of its notes, without their ids."}

    MidiCaptureContext:
      description: All that a capture depends on, except Live's hidden buffer and the playhead.
      type: object
      required: [available, blockers, candidates, playingClips, clipCount, sceneCount, tempo, meter, playing, recordingModes, settings]
      properties:
        available: {type: boolean, description: Whether anything has been played that could be captured.}
        blockers: {type: array, items: {type: string}, description: What must be resolved before a capture.}
        candidates: {type: array, items: {$ref: "#/components/schemas/CaptureCandidate"}, description: The tracks that listen.}
        playingClips: {type: array, items: {$ref: "#/components/schemas/SessionClipState"}, description: "The clips that play on those, which Capture may overdub."}
        clipCount: {type: integer, description: How many Session clips there are.}
        clips: {type: array, items: {$ref: "#/components/schemas/SessionClipState"}, x-detail: true, description: Every one of them.}
        sceneCount: {type: integer, description: How many scenes there are.}
        tempo: {type: number, description: In quarter notes a minute.}
        meter: {type: array, items: {type: integer}, minItems: 2, maxItems: 2, description: "Beats in a bar, and the beat unit."}
        playing: {type: boolean, description: Whether the transport runs.}
        recordingModes: {$ref: "host_live.yaml#/components/schemas/RecordingModes"}
        settings: {$ref: "host_live.yaml#/components/schemas/MusicalSettings"}

    MidiCaptureState:
      description: The context of a capture, as it is now.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "#/components/schemas/MidiCaptureContext"
      type: object
      required: [stateVersion]
      properties:
        stateVersion: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it as `expectedStateVersion`.}

    MidiCapturePlan:
      description: What a capture may do. It is no preview of the notes.
      type: object
      required: [warning, allowExistingClipChanges, context]
      properties:
        warning: {type: string, description: What the user should know before they agree.}
        allowExistingClipChanges: {type: boolean, description: Whether the playing clips may change.}
        context: {$ref: "#/components/schemas/MidiCaptureContext"}

    SlotChange:
      description: A Session slot that differs after a capture.
      type: object
      required: [trackIndex, sceneIndex, change, notesChanged, timingChanged]
      properties:
        trackIndex: {type: integer, description: "Its track now, or before if the clip is gone."}
        sceneIndex: {type: integer, description: "Its scene now, or before if the clip is gone."}
        change: {type: string, enum: [created, changed, removed], description: What became of its clip.}
        notesChanged: {type: boolean, description: Whether the notes differ by more than their ids.}
        timingChanged: {type: boolean, description: Whether the loop or the start has moved.}
        before: {$ref: "host_clips.yaml#/components/schemas/HostClip"}
        after: {$ref: "host_clips.yaml#/components/schemas/HostClip"}

    MidiCaptureObservation:
      description: What a capture was seen to do. What could not be read afterwards is left out.
      type: object
      required: [captureRequested, captureVerified, changedSlots, unexpectedExistingChanges, sceneCountBefore, tempoBefore]
      properties:
        captureRequested: {type: boolean, description: Live was asked to capture.}
        captureVerified: {type: boolean, description: "A MIDI clip with notes is new or changed, and nothing changed that should not have. It does not say that all that was played is in it."}
        changedSlots: {type: array, items: {$ref: "#/components/schemas/SlotChange"}, description: Every slot that differs.}
        existingContentPreserved: {type: boolean, description: True if every clip that was there before is as it was.}
        unexpectedExistingChanges: {type: array, items: {$ref: "#/components/schemas/SlotChange"}, description: The changes to earlier clips that had not been allowed.}
        sceneCountBefore: {type: integer, description: How many scenes there were.}
        sceneCountAfter: {type: integer, description: How many there are.}
        tempoBefore: {type: number, description: The tempo that was.}
        tempoAfter: {type: number, description: The tempo that is.}
        playing: {type: boolean, description: Whether the transport now runs.}
        verificationError: {type: string, description: Why the capture is not verified.}

    MidiCaptureResult:
      description: A plan, or what became of one. Nothing is ever undone or repeated.
      allOf:
        - $ref: "audition.yaml#/components/schemas/PlannedResult"
      type: object
      properties:
        plan: {$ref: "#/components/schemas/MidiCapturePlan", description: Given by a dry run.}
        observed: {$ref: "#/components/schemas/MidiCaptureObservation", description: Given by a confirmed call.}
