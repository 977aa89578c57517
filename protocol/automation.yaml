openapi: 3.1.0
info:
  title: Automation
  version: "1"
  description: >-
    Curves in the arranger. A curve goes into an empty span, begins and ends at the value that was
    there, and can later replace only itself.
x-workflows:
  - name: author-automation
    title: Draw a curve in the arranger
    description: Move one fader, send or Grid parameter over a span of the song, and leave the rest alone.
    arguments:
      - {name: goal, description: "What should move, where, and how far.", required: true}
    steps:
      - Find the control with `grid_inspect_mix`, or with `get_selected_device_state` and `get_grid_graph`.
      - Call `grid_automation_inspect`. Points that lie outside `owned_spans` are someone else's, so choose a span without any.
      - For a value in Hz, ms or dB on a Grid, call `grid_resolve_parameter_value`. Pass each native value to `grid_automation_normalize`; never work it out from the range.
      - With the transport stopped, call `grid_automation_preview`. The first and last points take the value that is there already, and the last holds.
      - With the user's agreement, call `grid_automation_apply` once. `grid_automation_status` repeats its receipt, and `grid_automation_inspect` shows the lane as it is now.
      - Stored points are not sound. Let the user listen, and if nothing else has been edited since, `grid_project_undo` takes the curve back.
tags:
  - {name: automation, description: Inspect and write automation.}
paths:
  /automation/inspect:
    post:
      operationId: grid_automation_inspect
      summary: Read one control's whole automation lane.
      description: Use it before and after writing a curve. On Bitwig, `evidence` says how complete it is.
      x-effect: read
      x-toolset: delivery
      x-host:
        reads: [track]
        reads_if_able: [position]
        needs: [automation]
        instead: &read-envelope Read a launcher clip's curve with grid_read_clip_envelope.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "#/components/schemas/AutomationTarget"}]
              properties: {}
      responses:
        "200":
          description: The lane.
          content: {application/json: {schema: {$ref: "#/components/schemas/AutomationLane"}}}
  /automation/normalize:
    post:
      operationId: grid_automation_normalize
      summary: Turn a control's native value into a point's normalized one.
      description: >-
        Use it for each value of a curve. For Hz or ms on a Grid, get the native value from
        `grid_resolve_parameter_value` first; a gain or send takes an amplitude, where 1 is 0 dB.
      x-effect: read
      x-toolset: delivery
      x-host: {reads: [track], needs: [automation], instead: *read-envelope}
      x-positional: native_value
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "#/components/schemas/AutomationTarget"}]
              required: [native_value]
              properties:
                native_value: {type: number, description: Within the lane's `scale`.}
      responses:
        "200":
          description: The value.
          content: {application/json: {schema: {$ref: "#/components/schemas/AutomationValue"}}}
  /automation/preview:
    post:
      operationId: grid_automation_preview
      summary: Review writing a curve into an empty or owned span.
      description: Use it while stopped, before `grid_automation_apply`. It writes nothing.
      x-effect: read
      x-toolset: delivery
      x-host:
        reads: [track]
        needs: [automation, set_automation]
        requires: [stopped, not_recording]
        instead: &no-automation Draw the curve in the DAW. A song's own curves come with grid_delivery_preview. In Bitwig, run_self_test may switch this on.
      x-positional: points
      x-fine-print:
        - >-
          A curve goes where there are no points and no ramp. Lines are straight in the control's native unit,
          which for a gain or send is amplitude.
        - >-
          A later curve may replace exactly that span while its points are untouched and the session lasts,
          for up to 30 days. A lane that a delivery wrote is ours as a whole until someone draws in it; the
          next delivery counts a curve in it as your edit.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "#/components/schemas/AutomationTarget"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              required: [points]
              properties:
                points:
                  type: array
                  minItems: 2
                  maxItems: 8192
                  items: {$ref: "#/components/schemas/CurvePoint"}
                  description: At rising times. The first and last have the neutral value, and the last holds.
      responses:
        "200":
          description: The review.
          content: {application/json: {schema: {$ref: "#/components/schemas/AutomationReview"}}}
  /automation/apply:
    post:
      operationId: grid_automation_apply
      summary: Write a reviewed curve.
      description: Use it once, after the user has agreed to a preview.
      x-effect: write
      x-toolset: delivery
      x-host:
        needs: [automation, set_automation]
        one_shot: automation_id
        requires: [stopped, not_recording]
        instead: *no-automation
      x-positional: automation_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [automation_id, revision]
              properties:
                automation_id: {$ref: "common.yaml#/components/schemas/Identifier", description: From the preview.}
                revision: {type: integer, minimum: 1, description: The preview's `revision`.}
      responses: &review
        "200":
          description: The review, with its outcome.
          content: {application/json: {schema: {$ref: "#/components/schemas/AutomationReview"}}}
  /automation/status:
    post:
      operationId: grid_automation_status
      summary: Repeat a curve's preview or receipt.
      description: Use it after a lost reply. It does not look at the project; `grid_automation_inspect` does.
      x-effect: read
      x-toolset: delivery
      x-positional: automation_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [automation_id]
              properties:
                automation_id: {$ref: "common.yaml#/components/schemas/Identifier", description: From the preview.}
      responses: *review
components:
  schemas:
    AutomationTarget:
      description: One continuous control.
      type: object
      required: [track_index, kind, parameter_id]
      properties:
        track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}
        kind: {type: string, enum: [mix, grid], description: "A mixer control, or a parameter in the selected Grid."}
        parameter_id: {type: string, minLength: 1, maxLength: 500, description: "From `grid_inspect_mix` or `get_grid_graph`."}
        device_id: {$ref: "common.yaml#/components/schemas/Identifier", description: "For `grid` only: the selected device's `instance_id`."}
        module_id: {type: string, minLength: 1, maxLength: 200, description: "For `grid` only: the module's `instance_id`."}

    CurvePoint:
      description: One point of a curve.
      type: object
      required: [time, normalized, interpolation]
      properties:
        time: {$ref: "common.yaml#/components/schemas/Beats", description: Quarter notes from the start of the arranger.}
        normalized: {$ref: "common.yaml#/components/schemas/Normalized"}
        interpolation: {type: string, enum: [hold, linear], description: How the native value gets to the next point.}

    StoredPoint:
      description: A point in the project.
      allOf: [{$ref: "#/components/schemas/CurvePoint"}]
      type: object
      required: [native_value]
      properties:
        point_id: {type: string, description: "Its id, where the host has one."}
        native_value: {type: number, description: Its value on the control's own scale.}

    OwnedSpan:
      description: A curve that was written in this session and has not been touched since.
      type: object
      required: [automation_id, start_beats, end_beats, point_count]
      properties:
        automation_id: {type: string, description: The preview that wrote it.}
        start_beats: {type: number, description: Its first point.}
        end_beats: {type: number, description: Its last point.}
        point_count: {type: integer, description: How many points it has.}

    AutomationLane:
      description: One control and all of its points.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [destination, complete, automation_revision, scale, base_native_value, base_normalized, automation_native_value, automation_normalized, modulated_native_value, modulated_normalized, has_automation, has_timeline_points, point_count, owned_spans, points]
      properties:
        destination: {$ref: "#/components/schemas/AutomationTarget"}
        complete: {type: boolean, description: Always true; a lane that cannot be read whole is refused.}
        automation_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Changes with the base value or any point.}
        scale: {$ref: "host_clips.yaml#/components/schemas/AutomationScale"}
        base_native_value: {type: number, description: The value without automation.}
        base_normalized: {type: number, description: "The same, from 0 to 1."}
        position_beats: {type: number, description: "The playhead, where the next values are worked out."}
        automation_native_value: {type: number, description: "What the stored points give there; without any, the base."}
        automation_normalized: {type: number, description: "The same, from 0 to 1."}
        modulated_native_value: {type: [number, "null"], description: "That value again if nothing modulates the control. Null if something does, or may."}
        modulated_normalized: {type: [number, "null"], description: "The same, from 0 to 1."}
        has_automation: {type: boolean, description: "Whether a lane is attached, even an empty one."}
        has_timeline_points: {type: boolean, description: Whether it has points. That does not prove that they play.}
        point_count: {type: integer, description: How many.}
        owned_spans: {type: array, items: {$ref: "#/components/schemas/OwnedSpan"}, description: The spans that a preview may replace.}
        points: {type: array, items: {$ref: "#/components/schemas/StoredPoint"}, x-detail: true, description: Earliest first.}

    AutomationValue:
      description: A value on both scales.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [native_value, normalized_value, roundtrip_native_value, mutates_project]
      properties:
        native_value: {type: number, description: As given.}
        normalized_value: {$ref: "common.yaml#/components/schemas/Normalized"}
        roundtrip_native_value: {type: number, description: What that turns back into.}
        mutates_project: {type: boolean, description: Always false.}

    AutomationReview:
      description: A curve before or after it is written. Nothing is played or heard.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [automation_id, revision, status, destination, automation_revision, start_beats, end_beats, neutral_normalized, replaces_owned_span, point_count, outside_point_count, time_quantum, largest_time_shift, points]
      properties:
        automation_id: {type: string, description: "Good for one apply within 15 minutes, and for status for a day."}
        revision: {type: integer, description: Pass it to the apply.}
        status: {type: string, enum: [preview, applied, rejected, requires_observation], description: "`rejected` wrote nothing. After `requires_observation`, inspect the lane."}
        outcome: {$ref: "host.yaml#/components/schemas/WriteOutcome"}
        detail: {type: string, description: Why it is not `applied`.}
        recovery: {type: string, description: How to take it back.}
        destination: {$ref: "#/components/schemas/AutomationTarget"}
        automation_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The lane's revision when it was last seen.}
        start_beats: {type: number, description: Where the span starts.}
        end_beats: {type: number, description: Where it ends.}
        neutral_normalized: {type: number, description: The value before and after it.}
        replaces_owned_span: {type: boolean, description: Whether it takes the place of an earlier curve of ours.}
        point_count: {type: integer, description: How many points it has.}
        outside_point_count: {type: integer, description: How many others the lane has; they stay as they are.}
        time_quantum: {type: number, description: Times are rounded to this.}
        largest_time_shift: {type: number, description: The furthest that this moved a point.}
        points: {type: array, items: {$ref: "#/components/schemas/CurvePoint"}, x-detail: true, description: As they will be stored.}
