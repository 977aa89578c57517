openapi: 3.1.0
info:
  title: Auditioning a passage
  version: "1"
  description: >-
    Looping a stretch of the arrangement with chosen tracks. This operation and those of Capture
    MIDI spell their own fields in camel case.
x-workflows:
  - name: audition-arrangement-passage
    title: Audition a passage of the arrangement
    description: Loop some bars so that the user can hear them, and change nothing else.
    arguments:
      - {name: passage, description: "Where it starts and ends, in the producer's words.", required: true}
      - {name: tracks, description: The tracks that should play their arrangement.}
      - {name: action, description: "Whether to start the loop or to stop it; by default, start."}
    steps:
      - If the user wants playback to stop, call `transport_stop` and end here. The loop stays set. It stops everything, so for one track use `grid_stop_clips`.
      - Call `grid_song_state` and match each track to its `track_id`, without selecting it. For a group, name the tracks inside it.
      - Work out `startBeats` and `endBeats` in quarter notes from 0. A marker from `grid_list_markers` gives one end only, and the present meter says nothing of earlier bars. Ask when either is in doubt.
      - If it plays, ask before you call `transport_stop`. If it records or a launch is pending, tell the user. Never switch recording off or disarm a track for them.
      - Call `audition_arrangement_passage` with those, and the `project_token` as `expectedStateVersion`. This only plans. Read the plan's `warning` to the user.
      - Once they agree, call `audition_arrangement_passage` with the same arguments, the `confirmationToken` and the `planHash`.
      - Say that it plays only if `observed.started` is true. Otherwise report `failedPhase` and what was observed, and read the state before anything else. Never send it again, or relaunch clips unasked.
      - To compare two sounds, name both tracks and switch their mutes with `grid_set_track` while the loop runs. Only the user can say how it sounds.
      - The plan holds the earlier loop and playhead. Restore them only when asked, and only if the user has not moved them since.
tags:
  - {name: audition, description: Loop a passage of the arrangement.}
paths:
  /audition/passage:
    post:
      operationId: audition_arrangement_passage
      summary: Plan, and then start, a loop of the arrangement.
      description: >-
        Use it to let the user hear a passage. The first call only plans; repeat it with the
        `confirmationToken` and `planHash` to start. Only the named tracks leave their launcher clips.
      x-effect: write
      x-toolset: live
      x-host:
        reads: [tracks, position]
        reads_if_able: [session_playback, scenes]
        needs: [set_loop, seek, stop_clips, play]
        tokens: {expectedStateVersion: project}
        requires: [stopped, not_recording, engine_active, no_pending_launch]
        authorization: by_handler
        one_shot: confirmationToken
      x-positional: startBeats
      x-fine-print:
        - >-
          A plan works once, within five minutes. One callback checks it again, sets the loop and playhead,
          returns the tracks and starts. If `status` is `partial` or `unverified`, `failedPhase` names the
          step. Nothing is repeated or rolled back, and the loop stays set.
        - >-
          It is refused while the transport plays or a launch is pending, and with over 256 tracks, 16,384
          slots, or 4,096 clips on the named tracks. On Bitwig and offline no track may be armed, and the
          launcher holds a track only while a clip plays.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/PlanConfirmation"
              type: object
              required: [startBeats, endBeats, trackIds]
              properties:
                startBeats: {$ref: "common.yaml#/components/schemas/Beats", description: "Where the loop starts, in quarter notes from 0."}
                endBeats: {$ref: "common.yaml#/components/schemas/Beats", description: "Where it ends, at most 512 beats later."}
                trackIds:
                  type: array
                  minItems: 1
                  maxItems: 64
                  items: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
                  description: The `track_id` of each track that should play its arrangement. Groups are refused.
      responses:
        "200":
          description: The plan, and what became of it.
          content: {application/json: {schema: {$ref: "#/components/schemas/AuditionResult"}}}
components:
  schemas:
    PlanConfirmation:
      description: Asks for a plan, or confirms one.
      type: object
      required: [expectedStateVersion]
      properties:
        expectedStateVersion: {$ref: "common.yaml#/components/schemas/Digest", description: The latest `project_token` or `stateVersion`.}
        dryRun: {type: boolean, description: Whether only to plan. It is true unless a token is given.}
        confirmationToken: {$ref: "common.yaml#/components/schemas/Identifier", description: "The plan's `confirmation.token`, once the user has agreed. It works once."}
        planHash: {$ref: "common.yaml#/components/schemas/Digest", description: The plan's `confirmation.planHash`.}
        confirm: {type: boolean, description: "Not needed, since the token and the hash confirm. False refuses them."}

    PlanTicket:
      description: What confirms one plan, once.
      type: object
      required: [token, planHash, expiresInSeconds]
      properties:
        token: {type: string, description: Pass it as `confirmationToken`.}
        planHash: {$ref: "common.yaml#/components/schemas/Digest", description: The digest of the plan and of the state that it rests on.}
        expiresInSeconds: {type: integer, description: How long the token lasts.}

    PlannedResult:
      description: What both a dry run and its confirmed call give.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [stateVersion, dryRun]
      properties:
        stateVersion: {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` again.}
        dryRun: {type: boolean, description: True if nothing was sent.}
        confirmation: {$ref: "#/components/schemas/PlanTicket", description: Given by a dry run.}
        outcome: {$ref: "host.yaml#/components/schemas/WriteOutcome", description: Given by a confirmed call.}

    LoopControls:
      description: The arrangement's loop and playhead.
      type: object
      required: [loopEnabled, loopStartBeats, loopEndBeats, positionBeats]
      properties:
        loopEnabled: {type: boolean, description: Whether it loops.}
        loopStartBeats: {type: number, description: Where the loop starts.}
        loopEndBeats: {type: number, description: Where it ends.}
        positionBeats: {type: number, description: The playhead.}

    AuditionTrack:
      description: A track that is to play its arrangement.
      type: object
      required: [track, mix]
      properties:
        track: {$ref: "host_project.yaml#/components/schemas/HostTrack"}
        mix: {type: string, description: "Its level, pan and sends, as the host shows them."}
        clipCount: {type: integer, description: How many of its clips lie in the passage. Left out if the host cannot tell.}
        clips: {type: array, items: {$ref: "host_clips.yaml#/components/schemas/HostClip"}, x-detail: true, description: Those clips.}

    AuditionPlan:
      description: What an audition will do, and what it found. Notes and devices are not part of it.
      type: object
      required: [startBeats, endBeats, warning, before, tracks, launched]
      properties:
        startBeats: {type: number, description: Where the loop will start.}
        endBeats: {type: number, description: Where it will end.}
        warning: {type: string, description: What the user should know before they agree.}
        before: {$ref: "#/components/schemas/LoopControls"}
        recordingModes: {$ref: "host_live.yaml#/components/schemas/RecordingModes"}
        tracks: {type: array, items: {$ref: "#/components/schemas/AuditionTrack"}, description: The named tracks.}
        launched: {type: array, items: {$ref: "host_live.yaml#/components/schemas/TrackPlayback"}, description: "Every track, named or not, that the launcher holds now."}

    AuditionPhase:
      description: A step of an audition. They are taken in this order.
      type: string
      enum: [loop, playhead, return_tracks, playback, verification]

    AuditionVerification:
      description: What was checked. None of it says that anything was audible.
      type: object
      required: [loopMatches, playheadInWindow, tracksReturned, playing, tracksUnchanged, otherOverridesPreserved, recordingOff]
      properties:
        loopMatches: {type: boolean, description: "The loop is on, over the passage."}
        playheadInWindow: {type: boolean, description: The playhead is inside it.}
        tracksReturned: {type: boolean, description: The launcher holds none of the named tracks.}
        playing: {type: boolean, description: The transport runs.}
        tracksUnchanged: {type: boolean, description: The same tracks are in the same order and groups.}
        otherOverridesPreserved: {type: boolean, description: The launcher holds the same other tracks as before.}
        recordingOff: {type: boolean, description: Nothing records.}

    AuditionObservation:
      description: The controls as they were last seen.
      allOf:
        - $ref: "#/components/schemas/LoopControls"
      type: object
      required: [started, returnedTrackIds, launched, verification]
      properties:
        started: {type: boolean, description: True only if every step was taken and every check holds.}
        returnedTrackIds: {type: array, items: {type: string}, description: The named tracks that follow the arrangement.}
        launched: {type: array, items: {$ref: "host_live.yaml#/components/schemas/TrackPlayback"}, description: The tracks that the launcher still holds.}
        verification: {$ref: "#/components/schemas/AuditionVerification"}

    AuditionResult:
      description: A plan, or what became of one. Nothing is ever rolled back.
      allOf:
        - $ref: "#/components/schemas/PlannedResult"
      type: object
      required: [status, plan]
      properties:
        status: {type: string, enum: [planned, started, partial, unverified], description: "`partial` means that the host stopped part way, and `unverified` that it took every step but does not show the result."}
        plan: {$ref: "#/components/schemas/AuditionPlan"}
        failedPhase: {$ref: "#/components/schemas/AuditionPhase", description: "The step that failed, or the first whose effect is missing."}
        detail: {type: string, description: "What went wrong, and what to do."}
        observed: {$ref: "#/components/schemas/AuditionObservation", description: Left out if the host could not be read afterwards.}
