openapi: 3.1.0
info:
  title: Hearing and exporting a project
  version: "1"
  description: Render what a project holds, or write it out for a DAW.
tags:
  - {name: bounce, description: Render or export the open project.}
paths:
  /bounce/render:
    post:
      operationId: grid_project_render
      summary: Render the project to a WAV file, and draw it.
      description: >-
        Use it to hear edits to the offline project. This is Tonewire's preview of each track's
        first Poly Grid at -14 LUFS, not a DAW's sound.
      x-effect: local
      x-toolset: project
      x-host:
        reads: [tracks, scenes, markers, document]
        needs: [arranger_clips, notes, grid]
        instead: Play the project in the DAW, or capture its output.
      x-positional: output_path
      x-fine-print:
        - >-
          It plays the arranger, or else the scenes in turn, with effects, FX Grids, the mix and automation. A
          DAW's Reverb or Delay on an effect track plays as Tonewire's plain one. A span in which the tracks
          rest, or that would need over 40 dB, stays quiet.
        - >-
          `left_behind` names other instruments and effects, note expressions and operators, further channels
          on a track, and ducking from a second source. Once you edit a kit's Grid, it plays without its
          drums' own effects and sends.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ProjectSource"
              type: object
              properties:
                output_path: {$ref: "common.yaml#/components/schemas/FilePath", description: "A new `.wav` file. By default, one under `renders` in `TONEWIRE_HOME`."}
                start_beats: {$ref: "common.yaml#/components/schemas/Beats", default: 0, description: Where to start.}
                end_beats: {$ref: "common.yaml#/components/schemas/Beats", description: "Where to end. By default, where the last clip does."}
                track_indexes: {type: array, items: {$ref: "mixer.yaml#/components/schemas/TrackIndex"}, minItems: 1, maxItems: 1024, description: "The tracks to hear, muted or not. By default, all that would sound."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectRender"}}}

  /bounce/export:
    post:
      operationId: grid_project_export
      summary: Write the project as a DAWproject, with a preset for each Grid.
      description: >-
        Use it to take the offline project into Bitwig or another DAW. It writes a new folder, and
        lists all that the files leave behind.
      x-effect: local
      x-toolset: project
      x-host:
        reads: [tracks, scenes, markers, document]
        needs: [arranger_clips, notes, grid]
        instead: Export from the DAW itself.
      x-positional: output_dir
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "#/components/schemas/ProjectSource"
              type: object
              properties:
                output_dir: {$ref: "common.yaml#/components/schemas/FilePath", description: "The new folder's parent. By default, `exports` under `TONEWIRE_HOME`."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ProjectExport"}}}

components:
  schemas:
    ClipSource:
      description: The arranger, or the launcher's scenes one after another.
      type: string
      enum: [arranger, launcher]

    ProjectSource:
      description: Which clips to play.
      type: object
      properties:
        source: {$ref: "#/components/schemas/ClipSource", description: "By default the arranger, unless it is empty."}
        scene_index: {$ref: "clips.yaml#/components/schemas/SceneIndex", description: One scene alone.}

    ProjectRender:
      description: A rendered preview.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [path, picture_path, source, duration_seconds, integrated_lufs, true_peak_dbtp, master_gain_db, tracks, left_behind, approximations]
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath", x-audio: true, description: The WAV file.}
        picture_path: {$ref: "common.yaml#/components/schemas/FilePath", x-image: true, description: Its level and spectrum.}
        source: {$ref: "#/components/schemas/ClipSource"}
        duration_seconds: {type: number, description: "Its length, with the tail."}
        integrated_lufs: {type: [number, "null"], description: Its loudness; null for silence.}
        true_peak_dbtp: {type: [number, "null"], description: Its highest true peak; null for silence.}
        master_gain_db: {type: number, description: What was added to bring it to the preview's loudness.}
        tracks: {type: array, items: {type: string}, description: The tracks that were played.}
        left_behind: {type: array, items: {$ref: "export.yaml#/components/schemas/LeftBehind"}, description: What the project holds that this does not play.}
        approximations: {type: array, items: {type: string}, x-detail: true, description: Where our modules only approximate Bitwig's.}

    ProjectExport:
      description: An exported project.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [directory, dawproject, presets, source, left_behind]
      properties:
        directory: {$ref: "common.yaml#/components/schemas/FilePath", description: The new folder.}
        dawproject: {$ref: "common.yaml#/components/schemas/FilePath", description: The file to open in a DAW.}
        presets: {type: array, items: {$ref: "common.yaml#/components/schemas/FilePath"}, description: One for each Grid.}
        source: {$ref: "#/components/schemas/ClipSource"}
        left_behind: {type: array, items: {$ref: "export.yaml#/components/schemas/LeftBehind"}, description: What the project holds that the files do not.}
