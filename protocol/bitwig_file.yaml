openapi: 3.1.0
info:
  title: DAW files
  version: "1"
  description: Read the presets, clips and projects of Bitwig and Live, and write Grid presets, with the DAW closed.
tags:
  - {name: files, description: Read and write the DAWs' files.}
paths:
  /files/read:
    post:
      operationId: grid_file_read
      summary: Read a preset, clip or project of Bitwig or Live, or a DAWproject.
      description: >-
        Use it to see the devices, Grids, tracks, clips, notes and automation in a `.bwpreset`,
        `.bwclip`, `.bwproject`, `.als`, `.alc`, `.adg`, `.adv` or `.dawproject`. Whatever is not
        understood is listed under `unavailable`.
      x-effect: read
      x-toolset: patch
      x-positional: path
      x-fine-print:
        - >-
          Live 11 and 12 are read. Live 10, and Bitwig 6's clips, are marked `layout_verified: false`; earlier
          Sets are refused. What cannot be read is null and named, never empty, and costs only itself.
        - >-
          From Bitwig: every Poly, FX and Note Grid at any depth, and those inside Polymer, Filter+ and Sweep.
          A meter other than 4/4, cue markers, note operators other than chance, and relative or separately
          looping clip automation are named but not read, since no real file at hand has them. Of a note's
          expressions only pressure can be told from the others.
        - >-
          A Grid with a malformed route, control or modulator is shown, but not played or edited. A cable from
          outside the Grid plays as silence, and an edit keeps it.
        - >-
          From Live and DAWprojects: automation is in each parameter's stored unit, a changing tempo is the
          master's lane `mixer:tempo`, and controllers are lanes such as `midi:cc/64`. Device settings,
          warping, fades, grooves, follow actions, routing and solos are named under `unavailable`. The scale
          of Live's pitch expression and its numbering of controllers follow public writers of Sets, and no
          real file.
        - >-
          Bitwig's opaque files are refused and never decoded. So is a damaged file, or one with over 512 MiB,
          64 MiB of objects, a million objects or 256 levels.
        - >-
          XML is refused if it has a DOCTYPE, or over 512 MiB, 200 times its packed size beyond 8 MiB, 12
          million tags, a million notes, points, clips and devices, or 64 levels of groups or racks.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [path]
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", description: The file to read.}
      responses:
        "200":
          description: What the file holds.
          content: {application/json: {schema: {$ref: "#/components/schemas/BitwigFile"}}}
  /files/save:
    post:
      operationId: grid_patch_save
      summary: Write a Grid patch as a new Bitwig preset file.
      description: >-
        Use it to take a recipe, a design or an edited preset into Bitwig. An edit of a preset keeps
        everything that it does not address, embedded samples included. No file is overwritten.
      x-effect: local
      x-toolset: patch
      x-positional: output_path
      x-fine-print:
        - >-
          A new preset has the form that Bitwig 6 writes. A port, parameter or value that real files do not
          show is refused, since a malformed preset may crash the DAW. Eleven modules appear in no real file,
          so only their ports are written. The form of a multisample follows another project's description.
        - >-
          An edit keeps the file's own version, and with no changes its bytes. Bitwig keeps no ids, so modules
          read back as `0`, `1` and so on, and modulators as `mod0`.
        - >-
          A `Patch` only names samples, wavetables and nested devices, so give the file that it was read from
          as `base_file`. From a project, samples in its folder are embedded and others listed under
          `external_files`.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              allOf: [{$ref: "patch_source.yaml#/components/schemas/PatchSource"}]
              required: [output_path]
              properties:
                output_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The new `.bwpreset`.}
                base_file: {$ref: "common.yaml#/components/schemas/FilePath", description: "The file that `patch` or `patch_id` was read from, whose other contents are kept."}
                base_grid_index: {type: integer, minimum: 0, description: "Which Grid in `base_file`. Needed when it holds several."}
      responses:
        "200":
          description: The preset, which has been read back.
          content: {application/json: {schema: {$ref: "#/components/schemas/SavedPreset"}}}
components:
  schemas:
    SavedPreset:
      description: A preset that reads back as its patch. It has not been loaded in Bitwig.
      type: object
      required: [path, sha256, byte_count, form, stored_ids, external_files]
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath"}
        sha256: {$ref: "common.yaml#/components/schemas/Digest"}
        byte_count: {type: integer, description: Its size.}
        form: {type: string, enum: [new, edited], description: "Made in Bitwig 6's form, or from a file that Bitwig wrote."}
        stored_ids: {type: object, additionalProperties: {type: string}, x-detail: true, description: "Bitwig numbers modules from 0: the id under which each of the patch's ids reads back."}
        external_files: {type: array, items: {type: string}, description: Samples that it points at but does not contain.}
    BitwigFile:
      description: The contents of a file that Bitwig, Live or another DAW saved.
      type: object
      required: [path, sha256, kind, application, creator, comment, tags, grid_outlines, grids, unavailable]
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath"}
        sha256: {$ref: "common.yaml#/components/schemas/Digest"}
        kind: {type: string, enum: [preset, clip, project], description: What the file is.}
        application: {type: string, description: "What saved it, such as `Ableton Live 12.3.2`."}
        bitwig_version: {type: string, description: "The version that saved it, for Bitwig's own files."}
        creator: {type: string, description: Its author.}
        comment: {type: string, description: Its author's note.}
        tags: {type: array, items: {type: string}, description: Its browser tags.}
        devices: {type: array, items: {$ref: "#/components/schemas/SavedDevice"}, description: "A preset's device, then those inside it."}
        project: {$ref: "#/components/schemas/SavedProject", description: The tracks of a project or clip.}
        grid_outlines: {type: array, items: {$ref: "#/components/schemas/GridOutline"}, description: Each Grid in brief; its position here is its `grid_index`.}
        grids: {type: array, items: {$ref: "patch.yaml#/components/schemas/Patch"}, x-detail: true, description: "Every Grid in the file, however nested, in the same order."}
        unavailable: {type: array, items: {$ref: "patch.yaml#/components/schemas/UnavailablePart"}, description: What was not understood outside the Grids.}
    GridOutline:
      description: Where a Grid is and how large.
      type: object
      required: [name, device, location, module_count, cable_count, route_count]
      properties:
        name: {type: string, description: The patch's name.}
        device: {type: string, description: "The device that holds it. Polymer, Filter+ and Sweep hold a Grid too."}
        location: {type: string, description: Its track and the devices around it; empty for a preset's own device.}
        module_count: {type: integer, description: How many modules it has.}
        cable_count: {type: integer, description: How many cables it has.}
        route_count: {type: integer, description: How many modulation routes it has.}
    SavedDevice:
      description: A device in a saved chain. Devices inside it follow it in the list.
      type: object
      required: [name, address, depth, enabled]
      properties:
        name: {type: string, description: The kind of device.}
        address: {type: string, description: "Its place in the chain, then the path through any devices around it."}
        depth: {type: integer, description: How many devices it is inside.}
        enabled: {type: boolean, description: False when it is switched off.}
        package_id: {$ref: "patch.yaml#/components/schemas/PackageId", description: Left out unless it is one of Bitwig's own.}
        label: {type: string, description: The title that the user gave it.}
        preset_name: {type: string, description: The preset that it came from.}
        grid_index: {type: integer, description: Which of the file's Grids it holds.}
        chain: {type: string, description: The name of the Live rack's chain or pad that it is in.}
        pad_note: {$ref: "common.yaml#/components/schemas/MidiPitch", description: The note of that pad.}
    SavedProject:
      description: A saved project. A value that is null is named under the file's `unavailable`.
      type: object
      required: [tempo_bpm, meter, tracks, markers, scenes, layout_verified]
      properties:
        tempo_bpm: {type: [number, "null"], description: "The tempo, before any automation."}
        meter: {type: [string, "null"], description: "The time signature, such as `4/4`."}
        tracks: {type: array, items: {$ref: "#/components/schemas/SavedTrack"}, description: Each group is followed by its tracks; effect tracks and the master come last.}
        meter_changes: {type: array, items: {$ref: "#/components/schemas/SavedMeter"}, description: "The meter along the arranger, if it is not always `meter`. The tempo's changes are the master's lane `mixer:tempo`."}
        markers: {type: [array, "null"], items: {$ref: "#/components/schemas/SavedMarker"}, description: "Its cue markers or locators, in time order."}
        scenes: {type: [array, "null"], items: {type: string}, description: "The name of each scene, which may be empty."}
        layout_verified: {type: boolean, description: "False for a version of which no real file with clips was at hand: Bitwig 6, and Live before 11 or after 12."}
    SavedMeter:
      description: A time signature, from a place in the arranger on.
      type: object
      required: [time_beats, meter]
      properties:
        time_beats: {type: number, description: Where it starts.}
        meter: {type: string, description: "Such as `7/8`."}
    SavedMarker:
      description: A named place in the arranger.
      type: object
      required: [name, time_beats]
      properties:
        name: {type: string, description: Its name.}
        time_beats: {type: number, description: Its place.}
    SavedTrack:
      description: A track, or a group with its own devices and mixer.
      type: object
      required: [id, name, kind, depth, mixer, devices, arranger_clips, launcher_clips, automation]
      properties:
        id: {type: string, description: Its id in the file.}
        name: {type: string, description: The name that the DAW shows.}
        kind: {type: string, enum: [instrument, audio, group, effect, master, other], description: What it holds.}
        depth: {type: integer, description: How many groups it is inside.}
        colour: {type: string, description: "As `#rrggbb`; left out when it has none of its own."}
        mixer: {$ref: "#/components/schemas/SavedMixer"}
        devices: {type: array, items: {$ref: "#/components/schemas/SavedDevice"}, x-detail: true, description: Its chain.}
        arranger_clips: {type: [array, "null"], items: {$ref: "#/components/schemas/SavedClip"}, x-detail: true, description: Its clips on the timeline.}
        launcher_clips: {type: [array, "null"], items: {$ref: "#/components/schemas/SavedClip"}, x-detail: true, description: Its filled launcher slots.}
        take_clips: {type: array, items: {$ref: "#/components/schemas/SavedClip"}, x-detail: true, description: "The clips in a Live track's take lanes, which it does not play."}
        automation: {type: [array, "null"], items: {$ref: "#/components/schemas/SavedLane"}, x-detail: true, description: Its arranger automation.}
    SavedMixer:
      description: A track's fader, pan, mute and sends.
      type: object
      required: [gain_db, pan, muted, sends]
      properties:
        gain_db: {type: [number, "null"], description: Null when the fader is fully down.}
        pan: {type: number, description: From -1 (left) to 1 (right).}
        muted: {type: boolean, description: Whether it is muted.}
        sends: {type: array, items: {$ref: "#/components/schemas/SavedSend"}, x-detail: true, description: Its sends.}
    SavedSend:
      description: A send to an effect track.
      type: object
      required: [track_id, gain_db]
      properties:
        track_id: {type: string, description: The effect track.}
        gain_db: {type: [number, "null"], description: Null when it is fully down.}
    SavedClip:
      description: A clip. Its notes and loop are on its own timeline, in quarter notes.
      type: object
      required: [name, kind, start_beats, length_beats, muted, play_start_beats, loop_enabled, loop_start_beats, loop_length_beats]
      properties:
        name: {type: string, description: Empty when it has none of its own.}
        kind: {type: string, enum: [notes, audio], description: What it plays.}
        scene_index: {type: integer, description: "Its launcher slot, from 0."}
        start_beats: {type: number, description: Where it starts in the arranger.}
        length_beats: {type: number, description: How long it is there.}
        muted: {type: boolean, description: Whether it is muted.}
        play_start_beats: {type: number, description: Where on its own timeline it starts to play.}
        loop_enabled: {type: boolean, description: Whether it loops.}
        loop_start_beats: {type: number, description: Where the loop starts.}
        loop_length_beats: {type: number, description: How long the loop is.}
        notes: {type: array, items: {$ref: "#/components/schemas/SavedNote"}, description: "A note clip's notes, by start and then pitch."}
        automation: {type: array, items: {$ref: "#/components/schemas/SavedLane"}, description: "Its own automation, on its own timeline."}
        audio_files: {type: array, items: {type: string}, description: The files that an audio clip plays.}
        audio: {type: array, items: {$ref: "#/components/schemas/SavedAudio"}, description: "How it plays them. Absent for Bitwig's own files."}
    SavedAudio:
      description: One file on an audio clip's timeline.
      type: object
      required: [files, warps]
      properties:
        files: {type: array, minItems: 1, items: {type: string}, description: "Its paths as they were saved, the likeliest first."}
        start_beats: {type: number, description: Absent if only the clip cuts it.}
        end_beats: {type: number, description: Likewise.}
        warps: {type: array, minItems: 2, items: {$ref: "#/components/schemas/SavedWarp"}, description: "In order. Beyond them, it keeps the pace of the nearest two."}
        gain_db: {type: number, minimum: -200, maximum: 60, description: Absent for 0.}
        semitones: {type: number, description: Its transposition. Absent for 0.}
        repitches: {type: boolean, description: "True if its pitch follows its pace, as on tape."}
    SavedWarp:
      description: A moment of a file, pinned to a clip's timeline.
      type: object
      required: [time_beats, file_seconds]
      properties:
        time_beats: {type: number, description: On the clip's timeline.}
        file_seconds: {type: number, description: In the file.}
    SavedNote:
      description: A note in a saved clip.
      type: object
      required: [start_beats, duration_beats, pitch, channel, velocity, release_velocity, muted]
      properties:
        start_beats: {type: number, description: Its start on the clip's timeline.}
        duration_beats: {type: number, description: Its length.}
        pitch: {$ref: "common.yaml#/components/schemas/MidiPitch"}
        channel: {type: integer, description: From 0.}
        velocity: {type: number, description: From 0 to 1.}
        release_velocity: {type: number, description: From 0 to 1.}
        muted: {type: boolean, description: Whether it is muted.}
        chance: {type: number, description: "How likely it is to play, from 0 to 1; left out when it always does."}
        expressions: {type: array, items: {$ref: "#/components/schemas/SavedExpression"}, description: How it changes while it is held.}
        unavailable:
          type: array
          items: {type: string, enum: [expressions, operators]}
          description: What this note has that cannot be read. Left out, it has neither.
    SavedExpression:
      description: One quality of a note, timed from the note's start.
      type: object
      required: [kind, points]
      properties:
        kind: {type: string, enum: [pressure, pitch, timbre, gain, pan, other], description: "`pitch` is in semitones; `pressure` and `timbre` are from 0 to 1. In Bitwig's own files `pressure` is inferred, and the rest are `other`."}
        points: {type: array, items: {$ref: "#/components/schemas/SavedPoint"}, description: Its points in time order.}
    SavedLane:
      description: The automation of one parameter.
      type: object
      required: [owner, parameter, target, points]
      properties:
        owner: {type: string, description: "The device, `Mixer` or `MIDI`."}
        parameter: {type: string, description: "The parameter, as the file labels it."}
        target: {type: string, description: "A device's address, a colon and the parameter's path; `mixer:` and a control; or `midi:bend`, `midi:pressure` or `midi:cc/64`."}
        minimum: {type: number, description: The lowest native value.}
        maximum: {type: number, description: The highest native value.}
        points: {type: array, items: {$ref: "#/components/schemas/SavedPoint"}, description: Its points in time order.}
    SavedPoint:
      description: A point of automation.
      type: object
      required: [time_beats, value, curvature]
      properties:
        time_beats: {type: number, description: "Its place in the arranger, clip or note."}
        value: {type: number, description: In the parameter's native units.}
        curvature: {type: number, description: From -1 to 1; 0 is a straight line.}
        holds: {type: boolean, description: True when its value stays until the next point.}
