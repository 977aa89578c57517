openapi: 3.1.0
info:
  title: Song plans
  version: "1"
  description: The `bitwig-track/2` plan, which holds every note, sound and curve of a song.
paths: {}
components:
  schemas:
    SongRoleKind:
      type: string
      enum: [kick, percussion, bass, sub, acid, chords, pad, arpeggio, lead, vocal, counter, texture, riser]
      description: A part's job.
    SongSectionKind:
      type: string
      enum: [intro, development, break, build, peak, outro]
      description: A section's job.
    SongNote:
      type: array
      prefixItems: [{type: integer}, {type: integer}, {type: integer}, {type: integer}]
      description: Start tick, length in ticks, MIDI note, velocity.
    SongGateRatio:
      type: number
      minimum: 0.05
      maximum: 2
      description: Note length in sixteenths.
    SongControls:
      type: object
      description: Character; 0.5 is as the style is written.
      properties:
        energy: {$ref: "common.yaml#/components/schemas/Normalized", description: Calm to fierce.}
        density: {$ref: "common.yaml#/components/schemas/Normalized", description: Sparse to busy.}
        motion: {$ref: "common.yaml#/components/schemas/Normalized", description: Filter travel.}
        brightness: {$ref: "common.yaml#/components/schemas/Normalized", description: Dark to bright.}
        drive: {$ref: "common.yaml#/components/schemas/Normalized", description: Saturation.}
        space: {$ref: "common.yaml#/components/schemas/Normalized", description: Dry to wet.}
        complexity: {$ref: "common.yaml#/components/schemas/Normalized", description: Richer chords.}
        swing: {$ref: "common.yaml#/components/schemas/Normalized", description: "0 straight, 0.67 triplets."}
        gate_ratio: {$ref: "#/components/schemas/SongGateRatio", description: Bass note length in 16ths.}
    SongMeter:
      type: object
      description: The time signature and how its beats are felt.
      required: [numerator, denominator, groups]
      properties:
        numerator: {type: integer, description: Beats in a bar.}
        denominator: {type: integer, description: The note that is one beat.}
        groups: {type: array, items: {type: integer}, description: "7/8 is 2, 2, 3."}
    SongLoop:
      type: object
      description: The user's own notes, which a role repeats.
      required: [length_ticks, notes]
      properties:
        length_ticks: {type: integer, description: Whole bars.}
        notes: {type: array, items: {$ref: "#/components/schemas/SongNote"}, description: In time order., x-detail: true}
        controls:
          type: object
          additionalProperties: {type: array, items: {type: array, prefixItems: [{type: integer}, {type: number}]}}
          description: >-
            `bend` in semitones, and `pressure` and controllers such as `cc74` from 0 to 1. Each has
            ticks that rise from 0, with the value that holds from there.
          x-detail: true
        arranged: {type: boolean, description: "True if it enters, rests and leaves with the form."}
        section_ids: {type: array, items: {type: string}, description: Present if it is only for these sections. It starts afresh in each.}
    SongRole:
      type: object
      description: One part, which becomes one track. Its id survives every revision.
      required: [id, kind, name, voice_id, channel, note_count, gate_ratio, mix]
      properties:
        id: {type: string, description: "Its kind, with a number from the second on, unless it was given another."}
        kind: {$ref: "#/components/schemas/SongRoleKind"}
        name: {type: string, description: The track's name., x-detail: true}
        voice_id: {type: string, description: Its voice in `synthesis_spec`., x-detail: true}
        channel: {type: integer, description: "Zero-based; percussion has 9, which kicks share in song.mid. Past sixteen roles, channels are shared.", x-detail: true}
        note_count: {type: integer, description: In the whole song.}
        gate_ratio: {$ref: "#/components/schemas/SongGateRatio", description: The share of a note's last sixteenth that sounds., x-detail: true}
        gate_requested:
          type: boolean
          description: True when the user set the gate, which is then never shortened.
        drums:
          type: object
          additionalProperties: {type: boolean}
          description: "The drums that the brief asked for, as true, and those that it refused."
          x-detail: true
        mix: {$ref: "song_mix.yaml#/components/schemas/SongMix"}
        loop: {$ref: "#/components/schemas/SongLoop"}
        other_loops: {type: array, items: {$ref: "#/components/schemas/SongLoop"}, description: What it plays instead in some sections.}
        groove_drums:
          type: array
          items: {type: string}
          description: Present in a kit that plays beside the user's. It has the fills, and of the groove only these drums.
          x-detail: true
    SongSection:
      type: object
      description: A stretch of the form. Sections follow each other without gaps.
      required: [id, name, kind, start_bar, bars, start_tick, end_tick, start_seconds, end_seconds, energy, phrase_count, role_ids]
      properties:
        id: {type: string, description: Survives every revision.}
        name: {type: string, description: The marker's text.}
        kind: {$ref: "#/components/schemas/SongSectionKind", x-detail: true}
        start_bar: {type: integer, description: One-based.}
        bars: {type: integer, description: Counts a partial last bar.}
        start_tick: {type: integer, description: From zero., x-detail: true}
        end_tick: {type: integer, description: Exclusive., x-detail: true}
        start_seconds: {type: number, description: The same in the audio., x-detail: true}
        end_seconds: {type: number, description: Exclusive., x-detail: true}
        energy: {$ref: "common.yaml#/components/schemas/Normalized", description: The mean of its phrases.}
        phrase_count: {type: integer, description: "Their ids are `ID.1`, `ID.2` and so on."}
        role_ids: {type: array, items: {type: string}, description: Who plays., x-detail: true}
        key: {type: string, description: "The key in which it starts, when that is not the song's."}
    SongKey:
      type: object
      description: The key of a phrase that leaves the song's.
      required: [root_pitch_class, scale]
      properties:
        root_pitch_class: {type: integer, description: C is 0.}
        scale: {type: string, description: Such as minor.}
    SongChord:
      type: object
      description: A chord, in force until the next.
      required: [start_tick, symbol, root_pitch_class, pitch_classes]
      properties:
        start_tick: {type: integer, description: From the phrase's start.}
        symbol: {type: string, description: Such as F#m7.}
        root_pitch_class: {type: integer, description: C is 0.}
        pitch_classes: {type: array, items: {type: integer}, description: From the root up.}
        bass_pitch_class: {type: integer, description: Present when the bass is not the root.}
    SongPhrase:
      type: object
      description: A few bars of a section.
      required: [id, section_id, number, closes_section, start_bar, bars, start_tick, end_tick, energy, treatment, chords]
      properties:
        id: {type: string, description: "Such as `peak.2`."}
        section_id: {type: string, description: The section that holds it.}
        number: {type: integer, description: "Its place in the section, from 1."}
        closes_section: {type: boolean, description: True for a section's last phrase.}
        start_bar: {type: integer, description: One-based.}
        bars: {type: integer, description: Counts a partial last bar.}
        start_tick: {type: integer, description: From zero.}
        end_tick: {type: integer, description: Exclusive.}
        energy: {$ref: "common.yaml#/components/schemas/Normalized", description: "Decides which drums play, and how hard."}
        treatment:
          type: string
          enum: [hint, statement, variation, return, rise]
          description: What happens to the motif.
        chords: {type: array, items: {$ref: "#/components/schemas/SongChord"}, description: The first starts at 0.}
        loop_offset_ticks:
          type: integer
          description: How far the user's loops have run when the phrase starts.
        key: {$ref: "#/components/schemas/SongKey"}
        moves:
          type: array
          items: {$ref: "song_mix.yaml#/components/schemas/SongMove"}
          description: Changes of sound and mix that hold only here.
    SongPattern:
      type: object
      description: One role's notes for one phrase. Equal phrases share a pattern.
      required: [id, role_id, notes]
      properties:
        id: {type: string, description: Made from the role and the notes.}
        role_id: {type: string, description: Who plays it.}
        notes: {type: array, items: {$ref: "#/components/schemas/SongNote"}, description: Starts count from the placement.}
    SongTake:
      type: object
      description: What the composer used for a placement. Equal takes share their material.
      required: [rhythm, melody, density, swing, register_shift]
      properties:
        rhythm: {type: integer, description: Which rhythm was drawn.}
        melody: {type: integer, description: Which pitches were drawn.}
        density: {$ref: "common.yaml#/components/schemas/Normalized", description: Sparse to busy.}
        swing: {$ref: "common.yaml#/components/schemas/Normalized", description: 1 delays every second sixteenth by half its length.}
        register_shift: {type: integer, description: Semitones above the style's register.}
        layer: {type: integer, description: "1 for a second role of its kind, which plays round the first; and so on."}
        figure: {type: string, pattern: "^[Xxort?,_.-]{1,128}$", description: "From a picked take: the steps on which it sounds, in place of the style's."}
        lifts: {type: array, minItems: 1, maxItems: 16, items: {type: integer, minimum: -8, maximum: 8}, description: "From a picked take: how many notes of the chord each bar is moved by."}
    SongNoteEdit:
      type: object
      description: >-
        A change to some of a placement's notes, which is made again whenever they are rewritten.
        It has one of take, notes, transform and gate_ratio.
      properties:
        start_tick: {type: integer, description: From the phrase's start. Absent for the whole phrase.}
        end_tick: {type: integer, description: Exclusive.}
        pitches: {type: array, items: {type: integer}, description: Absent for all.}
        take: {$ref: "#/components/schemas/SongTake", description: They come from this take instead.}
        notes: {type: array, items: {$ref: "#/components/schemas/SongNote"}, description: These replace them.}
        transform: {$ref: "notes.yaml#/components/schemas/NoteTransform"}
        gate_ratio: {$ref: "#/components/schemas/SongGateRatio"}
        seed: {type: integer, description: For what a transform leaves to chance.}
    SongPlacement:
      type: object
      description: A pattern on the timeline, played once.
      required: [role_id, pattern_id, phrase_id, section_id, start_tick, end_tick]
      properties:
        role_id: {type: string, description: Who plays.}
        pattern_id: {type: string, description: What is played.}
        phrase_id: {type: string, description: The phrase that it fills.}
        section_id: {type: string, description: That phrase's section.}
        start_tick: {type: integer, description: From zero.}
        end_tick: {type: integer, description: Exclusive. Only a note that the user played or moved may ring past it.}
        take: {$ref: "#/components/schemas/SongTake", description: Absent when the notes are the user's.}
        edits: {type: array, items: {$ref: "#/components/schemas/SongNoteEdit"}, description: What was done to the take or the loop.}
    SongAudioLoop:
      type: object
      description: The user's audio, as a role plays it. A note of pitch N plays slice N, at its own level for velocity 100.
      required: [name, source_digest, length_ticks, slice_ticks, semitones, has_pitch]
      properties:
        name: {type: string, description: The file's.}
        source_digest: {$ref: "patch.yaml#/components/schemas/AssetDigest", description: Names the kept copy of the file.}
        source_tempo_bpm: {type: number, description: "Absent if it has no pulse, and so is never stretched."}
        length_ticks: {type: integer, description: One pass of it.}
        slice_ticks: {type: integer, description: The length of each slice.}
        semitones: {type: integer, description: How far it is transposed.}
        has_pitch: {type: boolean, description: Whether it follows a change of key.}
        fitted: {$ref: "#/components/schemas/SongFittedAudio"}
    SongFittedAudio:
      type: object
      description: The same audio at the song's tempo and pitch, which is what is heard and exported.
      required: [digest, tempo_microseconds, semitones, gain_db]
      properties:
        digest: {$ref: "patch.yaml#/components/schemas/AssetDigest", description: Names the kept WAV file.}
        tempo_microseconds: {type: integer, description: The tempo that it was made for.}
        semitones: {type: integer, description: The transposition that it was made for.}
        gain_db: {type: number, description: What makes it as loud as the recipes.}
    SongVoice:
      type: object
      description: A role's instrument, held whole. It has a sound, pads or audio.
      required: [id, role_id, recipe, controls]
      properties:
        id: {type: string, description: Survives every revision., x-detail: true}
        role_id: {type: string, description: Who plays it.}
        recipe: {type: string, description: "What it was made from: a recipe id such as bass_reese, or the name of a patch or file."}
        controls:
          type: object
          additionalProperties: {type: number}
          description: The controls and parameters that have been set. A kit's move those of all its pads.
        motion: {$ref: "common.yaml#/components/schemas/Normalized", description: Present once a revision has set it., x-detail: true}
        sound: {$ref: "instrument.yaml#/components/schemas/Sound", x-detail: true}
        pads: {type: array, items: {$ref: "kit.yaml#/components/schemas/KitPad"}, description: In order of their notes., x-detail: true}
        audio: {$ref: "#/components/schemas/SongAudioLoop", x-detail: true}
    SongSynthesis:
      type: object
      description: Intended sounds. Nothing here is installed anywhere.
      required: [target_headroom_db, voices]
      properties:
        target_headroom_db: {type: number, description: What to leave free on a DAW's master.}
        voices: {type: array, items: {$ref: "#/components/schemas/SongVoice"}, description: One for each role.}
    SongRoute:
      type: object
      description: How far a control moves with the form.
      required: [role_id, control, source, depth, section_depth_factors]
      properties:
        role_id: {type: string, description: Whose control moves.}
        control: {type: string, description: "A sound's control, a send, the fader or an effect's parameter."}
        source:
          type: string
          enum: [energy, sweep, notes, throws, builds, lulls]
          description: >-
            The phrases' energy; that with a wave across each phrase; each note; a part's last note
            before it stops; the bars before a drop; or the quiet sections.
        depth: {$ref: "common.yaml#/components/schemas/Normalized", description: A share of the control's safe span.}
        section_depth_factors:
          type: object
          additionalProperties: {type: number}
          description: What the depth is multiplied by, for each section id.
    SongCurve:
      type: object
      description: A lane of automation. It is a control's route and moves, worked out as points in score time.
      required: [role_id, control, interpolation, points]
      properties:
        role_id: {type: string, description: "Whose control moves: a role, `ROLE.PAD`, a return or `master`."}
        control: {type: string, description: As a move names it.}
        interpolation: {type: string, enum: [linear, hold], description: Between points.}
        points:
          type: array
          items: {type: array, prefixItems: [{type: integer}, {type: number}]}
          description: "Rising ticks, each with a value in the control's own unit."
    SongTarget:
      type: object
      description: A part of the song. Whatever is left out means all.
      x-fine-print:
        - >-
          A name that several sections share means all of them. Where no section is named `drop`, it means the
          section `peak`. Only changes to notes take `pitches`.
      properties:
        role_id: {type: string, maxLength: 1000, description: "Such as bass, hats, percussion.clap, reverb or master; commas for several."}
        place: {type: string, maxLength: 1000, description: "Such as drop, second drop, peak.2 or 33-48 (bars)."}
        pitches: {type: string, maxLength: 1000, description: Such as C1-B1; C3 is 60.}
        section_id: {type: string, maxLength: 64, description: Such as peak.}
        phrase_id: {type: string, maxLength: 64, description: Such as peak.2.}
    SongUnlock:
      description: Some locks to remove.
      allOf: [{$ref: "#/components/schemas/SongTarget"}]
      type: object
      x-fine-print:
        - >-
          It removes the lock that is just so, or else every lock that lies within it. Part of a lock cannot
          be removed.
      properties:
        aspect: {$ref: "#/components/schemas/SongLockAspect", description: Absent for every aspect.}
        phrase_ticks:
          type: array
          prefixItems: [{type: integer, minimum: 0}, {type: integer, minimum: 0}]
          description: Where it starts and ends within its phrase, if it was set on only some of that.
    SongLock:
      description: Something that revisions must not change.
      allOf: [{$ref: "#/components/schemas/SongUnlock"}]
      type: object
      required: [aspect]
      x-fine-print:
        - >-
          A lock on bars holds the notes that start in them, or that ring on in them for over a beat, and
          moves with its phrase. `unlock` acts before the change and `lock` after it. `regenerate` by itself
          works round locked roles, drums and places.
        - >-
          Lengthening a section adds notes, so it conflicts with a `notes` or `rhythm` lock on a role that
          plays there. A lock on your own loop holds the loop itself, which a section may repeat more or less
          often.
      properties:
        aspect: {$ref: "#/components/schemas/SongLockAspect"}
    SongLockAspect:
      type: string
      enum: [notes, rhythm, tuning, sound, arrangement]
      description: What is held.
    SongLowEnd:
      type: object
      description: How kick and bass share time, judged from the notes alone.
      required: [policy, overlapping_notes, longest_overlap_ms]
      properties:
        policy:
          type: string
          enum: [clear, bounded, duck]
          description: >-
            The bass keeps out of the kick's way; lands with it, is ducked, and ends within
            `max_overlap_ms`; or sounds through it and is ducked.
        max_overlap_ms: {type: number, description: "What the user allows, or else the style's bound."}
        bound_by_style: {type: boolean, description: True when that bound is the style's and follows the tempo., x-detail: true}
        overlapping_notes: {type: integer, description: Bass notes that sound during a kick.}
        longest_overlap_ms: {type: number, description: The furthest that one runs past a kick's start.}
    SongLoopAnalysis:
      type: object
      description: What was heard in the user's loops. Confidence runs from 0 to 1.
      required: [key, key_confidence, chords, chord_confidence]
      properties:
        key: {type: string, description: "The likeliest, such as A minor."}
        key_confidence: {type: number, description: How far it leads the other keys.}
        chords: {type: array, items: {type: string}, description: In order., x-detail: true}
        chord_confidence: {type: number, description: The mean over the chords.}
    SongResolution:
      type: object
      description: How the song ends.
      required: [final_chord, on_tonic]
      properties:
        final_chord: {type: string, description: Its symbol.}
        on_tonic: {type: boolean, description: Whether that chord stands on the key's root.}
    SongIntent:
      type: object
      description: The plan in words, one line for each thing that can be revised alone.
      required: [rhythm, harmony, timbre, arrangement]
      properties:
        rhythm: {type: string, description: The groove.}
        harmony: {type: string, description: The main progression.}
        timbre: {type: string, description: The instruments., x-detail: true}
        arrangement: {type: string, description: The form., x-detail: true}
    SongEvidenceState:
      type: string
      enum: [complete, not_recorded]
      description: Whether this kind of evidence exists.
    SongEvidence:
      type: object
      description: A plan proves only that it was planned; receipts and recordings prove the rest.
      required: [planned, applied, readback, audio, listening]
      properties:
        planned: {$ref: "#/components/schemas/SongEvidenceState"}
        applied: {$ref: "#/components/schemas/SongEvidenceState"}
        readback: {$ref: "#/components/schemas/SongEvidenceState"}
        audio: {$ref: "#/components/schemas/SongEvidenceState"}
        listening: {$ref: "#/components/schemas/SongEvidenceState"}
    SongTiming:
      type: object
      description: A song's tempo and length.
      required: [tempo_bpm, tempo_microseconds, meter, ppq, bars, duration_ticks, duration_seconds]
      properties:
        tempo_bpm: {type: number, description: Quarter notes in a minute.}
        tempo_microseconds: {type: integer, description: The exact length of a quarter note.}
        meter: {$ref: "#/components/schemas/SongMeter"}
        ppq: {type: integer, description: Ticks in a quarter note; always 480.}
        bars: {type: integer, description: Counts a partial last bar.}
        duration_ticks: {type: integer, description: Where every track ends.}
        duration_seconds: {type: number, description: Without the last notes' ring.}
    SongPlan:
      description: A whole song. The same request and seed always give the same plan.
      allOf: [{$ref: "#/components/schemas/SongTiming"}]
      type: object
      required: [format, title, brief, style, family, seed, controls, negative_constraints, key, root_pitch_class, scale, scale_pitch_classes, phrase_bars, bar_ticks, requested_duration_seconds, final_bar_partial, note_count, roles, sections, phrases, patterns, placements, synthesis_spec, modulation_routes, automation_spec, low_end_interaction, resolution, intent, source_policy, locks, inferences, unresolved_requests, evidence]
      properties:
        format: {type: string, enum: [bitwig-track/2], description: The plan's version.}
        title: {type: string, description: Names the export folder and the MIDI file's first track.}
        brief: {type: string, description: As it was typed., x-detail: true}
        style: {type: string, description: "The subgenre, or else the family."}
        family: {type: string, description: Such as techno.}
        seed: {type: integer, description: Another seed is another piece.}
        controls: {$ref: "#/components/schemas/SongControls"}
        negative_constraints:
          type: array
          items: {type: string}
          description: What was ruled out, such as "no vocal".
        key: {type: string, description: "The root's name, such as F#."}
        root_pitch_class: {type: integer, description: C is 0.}
        scale: {type: string, description: Such as minor.}
        scale_pitch_classes: {type: array, items: {type: integer}, description: From the root up.}
        phrase_bars: {type: integer, description: The length of a full phrase.}
        bar_ticks: {type: integer, description: The length of a bar.}
        requested_duration_seconds:
          type: [number, "null"]
          description: Null unless the length was given as a time.
        final_bar_partial: {type: boolean, description: True when the song ends inside a bar.}
        note_count: {type: integer, description: Over all roles.}
        roles: {type: array, items: {$ref: "#/components/schemas/SongRole"}, description: In track order.}
        sections: {type: array, items: {$ref: "#/components/schemas/SongSection"}, description: In time order.}
        phrases: {type: array, items: {$ref: "#/components/schemas/SongPhrase"}, description: In time order., x-detail: true}
        patterns: {type: array, items: {$ref: "#/components/schemas/SongPattern"}, description: The notes., x-detail: true}
        placements:
          type: array
          items: {$ref: "#/components/schemas/SongPlacement"}
          description: "By role, then in time order."
          x-detail: true
        synthesis_spec: {$ref: "#/components/schemas/SongSynthesis"}
        returns:
          type: array
          items: {$ref: "song_mix.yaml#/components/schemas/SongReturn"}
          description: The shared effects.
          x-detail: true
        master: {$ref: "song_mix.yaml#/components/schemas/SongMix", description: What the whole mix passes., x-detail: true}
        lufs: {type: number, description: The loudness that it took from a reference.}
        modulation_routes:
          type: array
          items: {$ref: "#/components/schemas/SongRoute"}
          description: What moves.
          x-detail: true
        automation_spec:
          type: array
          items: {$ref: "#/components/schemas/SongCurve"}
          description: One curve for each control that moves.
          x-detail: true
        low_end_interaction: {$ref: "#/components/schemas/SongLowEnd"}
        loop_analysis: {$ref: "#/components/schemas/SongLoopAnalysis"}
        resolution: {$ref: "#/components/schemas/SongResolution"}
        intent: {$ref: "#/components/schemas/SongIntent"}
        source_policy: {type: string, enum: [native-only, own-samples], description: "Whether any sound plays a sample. None needs a plug-in."}
        locks: {type: array, items: {$ref: "#/components/schemas/SongLock"}, description: What revisions must keep.}
        inferences:
          type: array
          items: {type: string}
          description: What was chosen, when the song was composed, because it was not stated.
        unresolved_requests:
          type: array
          items: {type: string}
          description: The words of the brief that were not honoured.
        evidence: {$ref: "#/components/schemas/SongEvidence", x-detail: true}
