openapi: 3.1.0
info:
  title: Bitwig's file route
  version: "1"
  description: >-
    Bitwig's API shows no Grid, arranger or automation. They are read from the saved project, and a
    Grid is edited in a draft that is loaded as one preset.
tags:
  - {name: drafts, description: Review and load staged edits to Bitwig's Grids.}
  - {name: saved_project, description: Find and save the file of the project that is open in Bitwig.}
x-shared-steps:
  commit: >-
    If an outcome was `staged`, as on Bitwig, the work is not done. Call `grid_draft_review`, and
    tell the user any changes and losses that it lists, and its `placement`. With none, Bitwig has it
    all. Otherwise, once they agree, call `grid_draft_commit` with that review's `revision`.
x-workflows:
  - name: commit-grid-draft
    title: Edit a Grid in Bitwig
    description: Stage edits to the selected Grid, hear them, and load them as one preset.
    arguments:
      - {name: change, description: What the user wants changed., required: false}
    steps:
      - Call `get_grid_graph`. With unsaved changes it reads the last save; if the user has worked in this Grid since, ask them to save, or to agree to `grid_project_save_in_place`. If it cannot tell which file is open, ask for the path and call `grid_project_locate`.
      - Make the edits with the Grid operations. Each answers `staged`, and Bitwig does not have it yet.
      - Call `grid_patch_render` and `grid_patch_draw` with `selected` to hear and see the draft.
      - Call `grid_draft_review`. Tell the user the changes, whether the device will be replaced or kept beside the new one, and what would stay with the old one.
      - Once they agree, call `grid_draft_commit` with that review's `revision`. Never send it twice.
      - Report what the receipt verified and what it did not. After the user saves, `get_grid_graph` shows what Bitwig really holds.
paths:
  /drafts/review:
    post:
      operationId: grid_draft_review
      summary: Show what committing the selected Grid's draft would do in Bitwig.
      description: Use it after Grid or voice edits have answered `staged`, before `grid_draft_commit`.
      x-effect: read
      x-toolset: grid
      x-host: {reads: [grid], needs: &bitwig [load_preset, save_in_place], instead: &no-drafts "Only Bitwig has drafts. On the offline host, Grid edits take effect at once."}
      x-fine-print:
        - >-
          A draft outlives a restart of either program. A step on a remote control also turns that knob at
          once, if it stands where the patch says. Where the self-test has proved it, a continuous value is
          set at once and nothing is staged.
        - >-
          If you edit the Grid by hand and save, your changes are merged into the draft, and win where both
          changed one thing. Unsaved ones stay in the old device.
      responses:
        "200":
          description: The review.
          content: {application/json: {schema: {$ref: "#/components/schemas/DraftReview"}}}
  /drafts/commit:
    post:
      operationId: grid_draft_commit
      summary: Load the selected Grid's draft into Bitwig as one preset.
      description: >-
        Use it once, after the user has agreed to a `grid_draft_review`. The old device is replaced
        only if a current save proves that nothing is lost; otherwise it is switched off and kept.
      x-effect: destructive
      x-toolset: grid
      x-host:
        reads: [selection, document, grid]
        needs: *bitwig
        tokens: {expected_revision: grid}
        requires: [not_recording]
        instead: *no-drafts
      x-fine-print:
        - >-
          The old device is replaced if the project is saved, its file is confirmed, and no automation,
          mapping, sidechain or outer modulator points at it. The new one keeps its modulators, nested
          devices, samples and `graph_id`. The old one is also kept under `presets` in the home.
        - >-
          Bitwig shows that a device arrived, but not what is in it: save and read the Grid to see that. When
          a preset is refused the error quotes Bitwig's log, which `TONEWIRE_BITWIG_LOG` may name.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "graph.yaml#/components/schemas/GraphGuard"
              properties: {}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "graph.yaml#/components/schemas/GraphReceipt"}}}
  /drafts/list:
    post:
      operationId: grid_draft_list
      summary: List the drafts that Bitwig does not have yet.
      description: >-
        Use it to find staged work, even after its device or project has gone. Each comes with a
        `patch_id` that can be rendered, saved or applied elsewhere.
      x-effect: local
      x-toolset: grid
      responses:
        "200":
          description: The drafts, oldest first.
          content: {application/json: {schema: {$ref: "#/components/schemas/DraftList"}}}
  /drafts/discard:
    post:
      operationId: grid_draft_discard
      summary: Drop a draft's staged edits.
      description: >-
        Use it when the user does not want them. Bitwig is not touched, and the edits stay
        available under the `patch_id` that is returned.
      x-effect: destructive
      x-toolset: grid
      x-positional: graph_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [graph_id]
              properties:
                graph_id: {$ref: "common.yaml#/components/schemas/Identifier", description: "From the Grid's results, or from `grid_draft_list`."}
      responses:
        "200":
          description: What was dropped.
          content: {application/json: {schema: {$ref: "#/components/schemas/DraftEntry"}}}
  /saved_project/locate:
    post:
      operationId: grid_project_locate
      summary: Find the open Bitwig project's file, or say where it is.
      description: >-
        Use it with `path` when the project is not in Bitwig's usual folders, or several files have
        its name. The path is checked against the open project and remembered.
      x-effect: local
      x-toolset: project
      x-host: {reads: [document], needs: *bitwig, instead: Only Bitwig is read through its saved project.}
      x-positional: path
      x-fine-print:
        - >-
          `NAME.bwproject` is looked for up to four folders deep under `Bitwig Studio/Projects` in your home,
          Documents and OneDrive folders, under those in `TONEWIRE_BITWIG_PROJECTS`, and beside projects found
          before. Its name, tracks, tempo and devices must match the open project.
        - >-
          An older copy may match too, so a file is confirmed only once you give its path or Tonewire sees it
          saved. Until then no Grid is replaced on its word.
        - >-
          A reading's `evidence.source` is `saved_file` or `draft`, with a `caveat` on what may be missing, or
          absent for the running Bitwig. If any clip or note in the file cannot be read, no clip's notes are
          `complete`; if any automation point lies outside the tracks' lanes, every curve is refused.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", description: "The `.bwproject`, or its folder."}
      responses:
        "200":
          description: The file.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectLocation"}}}
  /saved_project/save:
    post:
      operationId: grid_project_save_in_place
      summary: Back up the project's file, then have Bitwig save over it.
      description: >-
        Use it only when the user has agreed to overwrite their saved project with what is open.
        For a copy that overwrites nothing, use `grid_song_save`.
      x-effect: destructive
      x-toolset: project
      x-host:
        reads: [document]
        needs: [save_in_place]
        requires: [not_recording]
        recovery: Open `backup_file`, which is the project as it was last saved before.
        instead: Use grid_song_save, or ask the user to save in the DAW.
      x-fine-print:
        - >-
          The last save is first copied into `backups` in the home. A project that has never been saved is
          refused, since Bitwig would open a dialog.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "host.yaml#/components/schemas/ProjectGuard"
              properties: {}
      responses:
        "200":
          description: The receipt.
          content: {application/json: {schema: {$ref: "#/components/schemas/InPlaceReceipt"}}}
components:
  schemas:
    DraftEntry:
      description: Staged edits to one Grid.
      type: object
      required: [graph_id, project_name, track_name, name, patch_id, change_count]
      properties:
        graph_id: {type: string, description: The Grid.}
        project_name: {type: string, description: Its project when the draft began.}
        track_name: {type: string, description: Its track then.}
        name: {type: string, description: The patch's name.}
        patch_id: {type: string, description: "The patch with those edits, for any operation that takes one."}
        change_count: {type: integer, description: How many edits there are.}
    DraftList:
      description: Every draft that has staged edits.
      type: object
      required: [drafts]
      properties:
        drafts: {type: array, items: {$ref: "#/components/schemas/DraftEntry"}, description: The drafts.}
    DraftReview:
      description: What a commit would do now.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "graph.yaml#/components/schemas/GraphIdentity"
      type: object
      required: [changes, losses, placement, stays_with_old_device]
      properties:
        changes: {type: array, items: {type: string}, description: What would be added or altered.}
        losses: {type: array, items: {type: string}, description: What the new device would not have.}
        placement: {$ref: "graph.yaml#/components/schemas/PresetPlacement"}
        stays_with_old_device: {type: array, items: {type: string}, description: Why it cannot be replaced; empty if it can.}
    ProjectLocation:
      description: The open project's file.
      allOf: [{$ref: "host.yaml#/components/schemas/HostResult"}]
      type: object
      required: [path, is_current]
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath"}
        is_current: {type: boolean, description: "False while Bitwig has unsaved changes; nothing is read from the file until they are saved."}
    InPlaceReceipt:
      description: The outcome of a save. It is `verified` once the file has changed and matches the open project.
      allOf: [{$ref: "host.yaml#/components/schemas/WriteReceipt"}]
      type: object
      required: [project_file]
      properties:
        project_file: {$ref: "common.yaml#/components/schemas/FilePath"}
        backup_file: {$ref: "common.yaml#/components/schemas/FilePath", description: Left out when there was nothing to save.}
