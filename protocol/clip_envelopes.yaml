openapi: 3.1.0
info:
  title: Clip envelopes
  version: "1"
  description: Movement that is stored in one of Live's Session clips.
tags:
  - {name: envelopes, description: Read and write the envelopes of a Session clip.}
paths:
  /envelopes/read:
    post:
      operationId: grid_read_clip_envelope
      summary: Read how a control moves in a Session clip.
      description: Use it before writing an envelope. It samples the value eight times a beat.
      x-effect: read
      x-toolset: live
      x-host:
        needs: [clip_envelope]
        instead: &arranger Automate the arranger with grid_automation_preview.
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/EnvelopeAddress"
              type: object
      responses:
        "200":
          description: The envelope.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipEnvelope"}}}

  /envelopes/write:
    post:
      operationId: grid_write_clip_envelope
      summary: Replace or remove one envelope of a Session clip.
      description: >-
        Use it after `grid_read_clip_envelope`, for a sweep or a gate that loops with the clip.
        Live takes only steps, so a ramp becomes eight steps a beat.
      x-effect: destructive
      x-toolset: live
      x-host:
        needs: [clip_envelope, set_clip_envelope]
        requires: [not_recording]
        instead: *arranger
      x-positional: points
      x-fine-print:
        - >-
          A clip may last 512 beats. An edit of yours that is finer than a step may go unnoticed.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/EnvelopeAddress"
              type: object
              required: [points, expected_envelope_revision]
              properties:
                points: {type: array, items: {$ref: "#/components/schemas/EnvelopePoint"}, maxItems: 4096, description: "Earliest first. The first and last values reach to the clip's ends. An empty list removes the envelope."}
                expected_envelope_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `envelope_revision` that was read.}
      responses:
        "200":
          description: The envelope as it was read back.
          content: {application/json: {schema: {$ref: "#/components/schemas/ClipEnvelopeReceipt"}}}
components:
  schemas:
    EnvelopeAddress:
      description: Names a control in a clip.
      allOf:
        - $ref: "clips.yaml#/components/schemas/ClipAddress"
      type: object
      required: [track_index, parameter_id]
      properties:
        track_index: {type: integer, minimum: 0, description: The clip's track.}
        parameter_id: {type: string, minLength: 1, maxLength: 500, description: "`gain`, `pan` or `send:N`; with `instance_id`, a parameter's id or name."}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "A device on that track, from `grid_list_devices`."}

    EnvelopePoint:
      description: One point of an envelope.
      type: object
      required: [time_beats, normalized]
      properties:
        time_beats: {$ref: "common.yaml#/components/schemas/Beats", description: "In the clip's own time, on a grid of an eighth of a beat."}
        normalized: {$ref: "common.yaml#/components/schemas/Normalized"}
        interpolation: {type: string, enum: [hold, linear], default: linear, description: How the value gets to the next point.}

    ClipEnvelope:
      description: One envelope of a clip.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [envelope_revision, clip, parameter_name, step_count]
      properties:
        envelope_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it to a write.}
        clip: {$ref: "host_clips.yaml#/components/schemas/HostClip"}
        parameter_name: {type: string, description: What it moves.}
        step_count: {type: integer, description: How many steps it has; 0 if there is no envelope.}
        lowest: {$ref: "common.yaml#/components/schemas/Normalized", description: Its lowest value.}
        highest: {$ref: "common.yaml#/components/schemas/Normalized", description: Its highest value.}
        steps: {type: array, items: {$ref: "host_live.yaml#/components/schemas/EnvelopeStep"}, x-detail: true, description: Each sample that differs from the one before.}

    ClipEnvelopeReceipt:
      description: An envelope after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/ClipEnvelope"
      type: object
