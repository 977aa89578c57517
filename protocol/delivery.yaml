openapi: 3.1.0
info:
  title: Delivery
  version: "1"
  description: Putting a whole song into a project, with one review and one apply.
x-workflows:
  - name: deliver-song
    title: Deliver a song, and then its revisions
    description: A stored song goes into the project in two calls. Later, only what differs follows.
    arguments:
      - {name: session_id, description: The stored song., required: true}
    steps:
      - Call `grid_delivery_preview` with the song. Tell the user its `changes` and `warnings`, and what is `left_behind`.
      - If it lists `collisions`, the user and the song have both changed those things. Ask whose version should stand, and preview again with `on_collision`.
      - Once the user agrees, and the transport is stopped, call `grid_delivery_apply` once with the `preview_id`.
      - If it fails part way, its evidence says what was done. Never send it again; a new `grid_delivery_preview` plans only what is missing.
      - After each `grid_track_revise`, preview and apply again. What the user has edited in the project is listed under `kept`, and stays.
tags:
  - {name: delivery, description: Put a whole song into a project.}
paths:
  /delivery/preview:
    post:
      operationId: grid_delivery_preview
      summary: Review putting a stored song into the project.
      description: Use it first, and after each revision. It plans only what differs.
      x-effect: read
      x-toolset: delivery
      x-host: {reads: [tracks], reads_if_able: [markers]}
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                route: {$ref: "#/components/schemas/DeliveryRoute"}
                on_collision: {$ref: "#/components/schemas/CollisionPolicy", default: refuse}
                new_tracks: {type: boolean, default: false, description: Ignore earlier deliveries.}
                record: {type: boolean, default: false, description: Record the scenes into the arranger.}
      responses:
        "200":
          description: The review.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeliveryPreview"}}}
  /delivery/apply:
    post:
      operationId: grid_delivery_apply
      summary: Carry out a reviewed delivery.
      description: Use it once, when the user has agreed. It stops at the first surprise.
      x-effect: destructive
      x-toolset: delivery
      x-host: {one_shot: preview_id, requires: [stopped, not_recording]}
      x-positional: preview_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              required: [preview_id]
              properties:
                preview_id: {$ref: "common.yaml#/components/schemas/Identifier", description: From the preview.}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeliveryReceipt"}}}
components:
  schemas:
    DeliveryRoute:
      description: Where the music goes. By default, the host's best way.
      type: string
      enum: [arranger, launcher, dawproject, stems]

    CollisionPolicy:
      description: For what both the user and the song changed; `keep` sides with the user.
      type: string
      enum: [refuse, keep, overwrite]

    DeliveryPreview:
      description: What a delivery would do. Nothing has been written.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [preview_id, title, project_name, revision_number, route, changes, kept, collisions, left_behind, warnings, arrival]
      properties:
        preview_id: {type: string, description: "Good for one apply, within 15 minutes."}
        title: {type: string, description: The song.}
        project_name: {type: string, description: The project that it would go into.}
        revision_number: {type: integer, description: The revision that would be delivered.}
        route: {$ref: "#/components/schemas/DeliveryRoute"}
        changes: {type: array, items: {type: string}, description: One line for each track. Empty if the project is up to date.}
        kept: {type: array, items: {type: string}, description: "The user's own edits, which stay."}
        collisions: {type: array, items: {type: string}, description: "What both sides changed. While there are any, the apply is refused."}
        left_behind: {type: array, items: {type: string}, description: What this host or route cannot carry.}
        warnings: {type: array, items: {type: string}, description: What the user should know before agreeing.}
        arrival: {type: array, items: {$ref: "#/components/schemas/Arrival"}, description: "How each role, return and the master arrives."}
        resumes: {$ref: "#/components/schemas/StoppedDelivery", description: "Given if the last delivery stopped part way. This one finishes it."}

    ArrivalAspect:
      description: One side of a part.
      type: string
      enum: [notes, sound, effects, mix, ducking, automation]

    Arrival:
      description: How some parts arrive. What they do not have is in no list.
      type: object
      required: [parts, as_heard, approximate, left_behind]
      properties:
        parts: {type: array, items: {type: string}, description: Their names.}
        as_heard: {type: array, items: {$ref: "#/components/schemas/ArrivalAspect"}, description: As in the preview.}
        approximate: {type: array, items: {$ref: "#/components/schemas/ArrivalAspect"}, description: "In part, or by a stand-in."}
        left_behind: {type: array, items: {$ref: "#/components/schemas/ArrivalAspect"}, description: Not at all.}

    StoppedDelivery:
      description: What a delivery had done when it was last heard of.
      type: object
      required: [done, uncertain]
      properties:
        done: {type: array, items: {type: string}, description: The changes that were read back.}
        uncertain: {type: array, items: {type: string}, description: Those that were under way.}

    DeliveryReceipt:
      description: What a delivery did. When one stops part way, this is the error's evidence.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      required: [done, uncertain, not_done, track_indexes]
      properties:
        done: {type: array, items: {type: string}, description: The changes that were read back.}
        uncertain: {type: array, items: {type: string}, description: "Those that were begun, and not seen whole."}
        not_done: {type: array, items: {type: string}, description: Those that were not written.}
        track_indexes:
          type: object
          additionalProperties: {type: integer}
          description: "Each role's track, by role id."
