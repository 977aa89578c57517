openapi: 3.1.0
info:
  title: Audio
  version: "1"
  description: Measuring, drawing and comparing audio files. None of it needs a DAW.
tags:
  - {name: audio, description: "Measure, draw and compare audio files."}
paths:
  /audio/analyze:
    post:
      operationId: grid_audio_analyze
      summary: Measure an audio file's loudness, peaks, bands, width and clipping.
      description: >-
        Use it to check a render, a stem or a bounce. A song's preview and stems are also measured
        section by section. A null is a value that is undefined, as for silence; it is never a pass.
      x-effect: read
      x-toolset: audio
      x-positional: path
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/AudioDivision"}]
              type: object
              required: [path]
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true, description: "A WAV, AIFF, FLAC, Ogg, MP3, M4A or other audio file."}
                music: {type: boolean, default: false, description: Also hear its tempo and key.}
      responses:
        "200":
          description: The measurements.
          content: {application/json: {schema: {$ref: "#/components/schemas/AudioMeasurement"}}}
  /audio/draw:
    post:
      operationId: grid_audio_draw
      summary: Draw an audio file's waveform, loudness and spectrogram, and measure it.
      description: Use it to see where a file is loud, empty, dull or clipped.
      x-effect: local
      x-toolset: audio
      x-positional: path
      x-fine-print:
        - >-
          The spectrum shows the top 68 dB in equal fractions of an octave, so that pink noise looks even. In
          a song's overview, a role's thin line is its first automation lane.
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{$ref: "#/components/schemas/AudioDivision"}]
              type: object
              required: [path]
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true, description: The audio file.}
                picture_path:
                  $ref: "common.yaml#/components/schemas/FilePath"
                  description: A PNG file that does not exist yet. Without it, one is made in Tonewire's home.
      responses:
        "200":
          description: The picture and the measurements.
          content: {application/json: {schema: {$ref: "#/components/schemas/AudioPicture"}}}
  /audio/masking:
    post:
      operationId: grid_audio_masking
      summary: Find which stems cover each other, and at what frequencies and times.
      description: >-
        Use it when a part is lost in the mix. The stems must start together and have their mix
        levels. It compares energy, and is not a model of hearing.
      x-effect: read
      x-toolset: audio
      x-positional: paths
      x-fine-print:
        - >-
          Stems are cut into third octaves and steps of about 40 ms, which lengthen past twelve minutes.
          Panning is ignored.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [paths]
              properties:
                paths:
                  type: array
                  description: Two or more stems, or the one folder that holds them.
                  minItems: 1
                  maxItems: 64
                  items: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true}
      responses:
        "200":
          description: How much of each stem is covered, and by what.
          content: {application/json: {schema: {$ref: "#/components/schemas/AudioMasking"}}}
  /audio/compare:
    post:
      operationId: grid_audio_compare
      summary: Match two files in level and say what still differs, by band and over time.
      description: >-
        Use it to judge a revision without favouring the louder version. The louder file is turned
        down, never the quieter up. With `output_dir` it also writes matched copies to listen to.
      x-effect: local
      x-toolset: audio
      x-positional: first_path
      x-fine-print:
        - >-
          Each difference is the second less the first, after matching. The files are not aligned in time,
          mono is heard from both sides, and anything 60 dB under the matched level counts as silence.
        - >-
          Copies are 32-bit float WAV, checked to 0.01 dB. A silent file cannot be matched; one that is cut
          off or not finite is compared but not copied.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [first_path, second_path]
              properties:
                first_path: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true, description: The reference.}
                second_path: {$ref: "common.yaml#/components/schemas/FilePath", x-takes-samples: true, description: The file to set against it.}
                match: {$ref: "#/components/schemas/AudioMatch", default: rms}
                output_dir:
                  $ref: "common.yaml#/components/schemas/FilePath"
                  description: Write both matched files, as float WAV, in a new folder under this one.
      responses:
        "200":
          description: The gains and the differences.
          content: {application/json: {schema: {$ref: "#/components/schemas/AudioComparison"}}}
components:
  schemas:
    AudioDivision:
      type: object
      description: How to divide an audio file into sections.
      properties:
        sections:
          type: array
          description: Stretches to measure on their own.
          maxItems: 256
          items: {$ref: "#/components/schemas/AudioSection"}
        manifest_path:
          $ref: "common.yaml#/components/schemas/FilePath"
          description: Take the sections from this song manifest. An export's own preview and stems need neither argument.
    AudioSection:
      type: object
      description: A named stretch of an audio file.
      required: [name, start_seconds, end_seconds]
      properties:
        name: {type: string, maxLength: 256, description: What to call it.}
        start_seconds: {type: number, minimum: 0, maximum: 1000000, description: Where it starts.}
        end_seconds: {type: number, minimum: 0, maximum: 1000000, description: Where it ends.}
    AudioBandName:
      type: string
      description: A frequency band. The edges are 60, 250, 500, 2000, 4000 and 8000 Hz.
      enum: [sub, bass, low_mid, mid, high_mid, presence, air]
    AudioMatch:
      type: string
      description: Match whole-file RMS, or integrated loudness.
      enum: [rms, loudness]
    AudioMeasurement:
      type: object
      description: What one pass over an audio file found. Null means undefined; a null level is silence.
      required:
        - path
        - sha256
        - format
        - encoding
        - sample_rate_hz
        - channels
        - channel_layout
        - frames
        - sample_count
        - duration_seconds
        - truncated
        - integrated_lufs
        - max_momentary_lufs
        - max_short_term_lufs
        - lra_lu
        - true_peak_dbtp
        - sample_peak_dbfs
        - rms_dbfs
        - crest_db
        - tail_rms_dbfs
        - dc_offset
        - non_finite_samples
        - clipped_samples
        - clipped_span_count
        - clipped_spans
        - envelope
        - stereo
        - low_band
        - bands
        - sections
        - technical_pass
        - technical_pass_scope
        - warnings
      x-fine-print:
        - >-
          Whatever libsndfile reads is taken by its content, and so is M4A, up to 64 channels and from 4 to
          768 kHz. An unfinished WAV file is read to its end, with a warning. A streamed WAV or MP3 states no
          length, so a cut cannot be seen.
        - >-
          Momentary and short-term windows slide by 10 ms, and the range takes one a second, as libebur128
          does. True peak oversamples four times at every rate, so from 96 kHz up libebur128 can read up to
          0.15 dB lower. Clipping that was later turned down is not found.
        - >-
          Bands and width come from overlapping transforms of about 170 ms, so the bands' powers add up to the
          RMS. A section counts the steps that lie wholly inside it.
        - >-
          A WAV file's channel mask decides the weights. Without one, six channels are L R C LFE Ls Rs and
          five lack the LFE. Mono counts as one speaker, so it reads 3 LU under the same signal on two. Mid
          and side come from the front pair.
        - >-
          Tempo and key come from the first ten minutes, never from the name. The tempo lies between 60 and
          200, and a mode may be named after a neighbouring major or minor key.
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath", description: The file measured.}
        sha256: {$ref: "common.yaml#/components/schemas/Digest", description: The digest of the file's bytes.}
        format: {type: string, description: "The container, such as WAV or FLAC."}
        encoding: {type: string, description: "How samples are stored, such as PCM_24 or VORBIS."}
        sample_rate_hz: {type: integer, description: Frames in a second.}
        channels: {type: integer, description: Samples in a frame.}
        channel_layout: {type: array, items: {type: string}, description: "The speaker that each channel was weighted as, such as L, R, C, LFE, Ls, Rs."}
        frames: {type: integer, description: Samples decoded in each channel.}
        sample_count: {type: integer, description: Samples decoded in all channels together.}
        duration_seconds: {type: number, description: The length that was decoded.}
        truncated: {type: boolean, description: "The file is cut off, damaged or joined from several, so the figures cover only its start."}
        integrated_lufs: {type: [number, "null"], description: Gated loudness (ITU-R BS.1770). Null under 400 ms or below -70 LUFS.}
        max_momentary_lufs: {type: [number, "null"], description: The loudest 400 ms.}
        max_short_term_lufs: {type: [number, "null"], description: The loudest 3 s.}
        lra_lu: {type: [number, "null"], description: Loudness range (EBU Tech 3342). Null under 3 s.}
        true_peak_dbtp: {type: [number, "null"], description: "The highest peak, oversampled four times."}
        sample_peak_dbfs: {type: [number, "null"], description: The highest sample.}
        rms_dbfs: {type: [number, "null"], description: RMS over all samples of all channels. A full-scale sine reads -3.01.}
        crest_db: {type: [number, "null"], description: Sample peak less RMS.}
        tail_rms_dbfs: {type: [number, "null"], description: RMS of the last second.}
        dc_offset: {type: [number, "null"], description: "The mean of the channel that is furthest from zero, with full scale at 1."}
        non_finite_samples: {type: integer, description: Samples that are NaN or infinite. Every other figure takes them as zero.}
        clipped_samples: {type: integer, description: Samples at or beyond full scale.}
        clipped_span_count: {type: integer, description: How many stretches hold clipped samples.}
        clipped_spans: {type: array, items: {$ref: "#/components/schemas/AudioClippedSpan"}, description: "The 16 stretches that clip most, in time order."}
        envelope: {$ref: "#/components/schemas/AudioEnvelope"}
        stereo: {$ref: "#/components/schemas/AudioMidSide", description: Mid and side over all frequencies.}
        low_band: {$ref: "#/components/schemas/AudioMidSide", description: Mid and side under a first-order low-pass at 120 Hz.}
        bands: {type: array, items: {$ref: "#/components/schemas/AudioBand"}, description: "Level and width by band, up to half the sample rate."}
        sections: {type: array, items: {$ref: "#/components/schemas/AudioSectionLevels"}, description: Levels by section; empty when none is known.}
        tempo_bpm: {type: number, description: "With `music`, unless nothing repeats. It may be half or double what a musician would count."}
        tempo_confidence: {type: number, description: "With `music`: from 0 to 1."}
        key: {type: string, description: "With `music`, unless it has no pitch: a major or minor key, such as F# minor."}
        key_confidence: {type: number, description: "With `music`: from 0 to 1."}
        technical_pass: {type: boolean, description: "The samples are finite, not all zero, and unclipped."}
        technical_pass_scope: {type: string, description: What the pass does and does not say.}
        warnings: {type: array, items: {type: string}, description: Why a figure is missing or should be read with care.}
    AudioClippedSpan:
      type: object
      description: Clipped samples less than half a second apart, located to 10 ms.
      required: [start_seconds, end_seconds, samples]
      properties:
        start_seconds: {type: number, description: Where it starts.}
        end_seconds: {type: number, description: Where it ends.}
        samples: {type: integer, description: How many samples clip.}
    AudioEnvelope:
      type: object
      description: A summary of the RMS level in each 10 ms. Percentiles leave out silent windows and are good to 0.1 dB.
      required: [window_ms, windows, silent_windows, max_dbfs, p95_dbfs, median_dbfs, p10_dbfs, loudest_seconds, first_sound_seconds, last_sound_seconds]
      properties:
        window_ms: {type: integer, description: The length of a window.}
        windows: {type: integer, description: How many windows there are; the last may be short.}
        silent_windows: {type: integer, description: Windows below -90 dBFS.}
        max_dbfs: {type: [number, "null"], description: The loudest window.}
        p95_dbfs: {type: [number, "null"], description: The 95th percentile.}
        median_dbfs: {type: [number, "null"], description: The median.}
        p10_dbfs: {type: [number, "null"], description: The 10th percentile.}
        loudest_seconds: {type: [number, "null"], description: Where the loudest window starts.}
        first_sound_seconds: {type: [number, "null"], description: Where the first window that is not silent starts.}
        last_sound_seconds: {type: [number, "null"], description: Where the last one ends.}
    AudioMidSide:
      type: object
      description: Mid is (L+R)/2 and side is (L-R)/2, of the front pair. A mono file is all mid.
      required: [mid_dbfs, side_dbfs, phase_coherence]
      properties:
        mid_dbfs: {type: [number, "null"], description: RMS of the mid signal.}
        side_dbfs: {type: [number, "null"], description: RMS of the side signal.}
        phase_coherence: {type: [number, "null"], description: "(mid - side) / (mid + side) in energy: 1 is mono, -1 cancels in mono, null is silence."}
    AudioBand:
      type: object
      description: One frequency band over the whole file.
      required: [name, low_hz, high_hz, level_dbfs, width]
      properties:
        name: {$ref: "#/components/schemas/AudioBandName"}
        low_hz: {type: number, description: The lower edge.}
        high_hz: {type: number, description: The upper edge.}
        level_dbfs: {type: [number, "null"], description: RMS in the band. The bands' powers add up to `rms_dbfs`.}
        width: {type: [number, "null"], description: "The side's share of the energy: 0 is mono, 0.5 unrelated or one-sided, 1 out of phase."}
    AudioSectionLevels:
      type: object
      description: The levels of one section, as far as the file reaches.
      required: [name, start_seconds, end_seconds, integrated_lufs, sample_peak_dbfs, rms_dbfs, clipped_samples]
      properties:
        name: {type: string, description: The section's name.}
        start_seconds: {type: number, description: Where it starts.}
        end_seconds: {type: number, description: Where it ends.}
        integrated_lufs: {type: [number, "null"], description: Gated loudness.}
        sample_peak_dbfs: {type: [number, "null"], description: The highest sample.}
        rms_dbfs: {type: [number, "null"], description: RMS.}
        clipped_samples: {type: integer, description: Samples at or beyond full scale.}
        bands_dbfs:
          type: object
          x-detail: true
          description: RMS in each band that is not silent.
          additionalProperties: {type: number}
    AudioPicture:
      type: object
      description: A picture of an audio file.
      required: [picture_path, measurement]
      properties:
        picture_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The new PNG file., x-image: true}
        measurement: {$ref: "#/components/schemas/AudioMeasurement"}
    AudioMasking:
      type: object
      description: Where stems cover each other, in third octaves and steps of about 40 ms.
      required: [stems, conflicts, warnings]
      properties:
        stems: {type: array, items: {$ref: "#/components/schemas/AudioStem"}, description: "The stems, in the order given."}
        conflicts: {type: array, items: {$ref: "#/components/schemas/AudioMaskingPair"}, description: "Up to 16 pairs with a share of 0.1 or more, worst first."}
        warnings: {type: array, items: {type: string}, description: Faults found in the files.}
    AudioStem:
      type: object
      description: One stem against all the others together.
      required: [name, rms_dbfs, masked_share]
      properties:
        name: {type: string, description: The file's name without its extension; its path when two share a name.}
        rms_dbfs: {type: [number, "null"], description: RMS over the whole stem.}
        masked_share: {type: [number, "null"], description: The share of its energy that lies where the others are louder.}
    AudioMaskingPair:
      type: object
      description: One stem covered by another.
      required: [stem, masked_by, masked_share, low_hz, high_hz, worst_seconds]
      properties:
        stem: {type: string, description: The stem that is covered.}
        masked_by: {type: string, description: The stem that covers it.}
        masked_share: {type: number, description: "The share of the covered stem's energy that lies where the other is louder, from 0 to 1."}
        low_hz: {type: number, description: The bottom of the range that holds most of the covered energy.}
        high_hz: {type: number, description: The top of that range.}
        worst_seconds: {type: number, description: Where the worst four seconds start.}
    AudioComparison:
      type: object
      description: Two files at one level. Each difference is the second less the first, after matching.
      required: [match, target_db, first, second, identical, residual_db, loudness_difference_lu, crest_difference_db, lra_difference_lu, bands, timeline, findings, warnings]
      properties:
        match: {$ref: "#/components/schemas/AudioMatch"}
        target_db: {type: number, description: "The quieter file's level, in dBFS or LUFS."}
        first: {$ref: "#/components/schemas/AudioComparedFile"}
        second: {$ref: "#/components/schemas/AudioComparedFile"}
        identical: {type: boolean, description: The files decode to the same samples.}
        residual_db: {type: [number, "null"], description: "What is left when one matched file is subtracted from the other, relative to the first. Null when nothing is, or when their rates or channels differ."}
        loudness_difference_lu: {type: [number, "null"], description: In integrated loudness.}
        crest_difference_db: {type: [number, "null"], description: In crest factor.}
        lra_difference_lu: {type: [number, "null"], description: In loudness range.}
        bands: {type: array, items: {$ref: "#/components/schemas/AudioBandDifference"}, description: The bands that both files have.}
        timeline: {type: array, items: {$ref: "#/components/schemas/AudioSpanDifference"}, description: Up to 24 equal stretches of the time that both files cover.}
        findings: {type: array, items: {type: string}, description: "The larger differences, in words."}
        warnings: {type: array, items: {type: string}, description: What limits the comparison.}
    AudioComparedFile:
      type: object
      description: One side of a comparison.
      required: [gain_db, measurement]
      properties:
        gain_db: {type: number, description: The gain that matches it; never above zero.}
        measurement: {$ref: "#/components/schemas/AudioSummary", description: The file as it is.}
        matched: {$ref: "#/components/schemas/AudioSummary", description: "Its matched copy, measured again after writing."}
    AudioSummary:
      type: object
      description: A file's identity and main levels, as `grid_audio_analyze` gives them.
      required: [path, sha256, duration_seconds, integrated_lufs, true_peak_dbtp, rms_dbfs, technical_pass]
      properties:
        path: {$ref: "common.yaml#/components/schemas/FilePath", description: The file.}
        sha256: {$ref: "common.yaml#/components/schemas/Digest", description: The digest of its bytes.}
        duration_seconds: {type: number, description: Its length.}
        integrated_lufs: {type: [number, "null"], description: Gated loudness.}
        true_peak_dbtp: {type: [number, "null"], description: True peak.}
        rms_dbfs: {type: [number, "null"], description: RMS.}
        technical_pass: {type: boolean, description: "The samples are finite, not all zero, and unclipped."}
    AudioBandDifference:
      type: object
      description: How one band differs over the whole files.
      required: [name, first_dbfs, second_dbfs, difference_db, width_difference]
      properties:
        name: {$ref: "#/components/schemas/AudioBandName"}
        first_dbfs: {type: [number, "null"], description: The first file's matched level.}
        second_dbfs: {type: [number, "null"], description: The second's.}
        difference_db: {type: [number, "null"], description: In level. Null when the band is empty in both or silent in either.}
        width_difference: {type: [number, "null"], description: In the side's share of the energy.}
    AudioSpanDifference:
      type: object
      description: How one stretch of time differs.
      required: [start_seconds, end_seconds, difference_db, band, band_difference_db]
      properties:
        start_seconds: {type: number, description: Where it starts.}
        end_seconds: {type: number, description: Where it ends.}
        difference_db: {type: number, description: "In RMS, with silence taken as 60 dB under the files' level."}
        band: {$ref: "#/components/schemas/AudioBandName", description: The band that differs most.}
        band_difference_db: {type: number, description: In that band.}
x-workflows:
  - name: fix-mix
    title: Fix a song's mix from measurements
    description: For "it is muddy" or "I cannot hear the pad", on a stored song, with the DAW closed.
    arguments:
      - {name: complaint, description: "What sounds wrong, in the user's words."}
    steps:
      - Call `grid_track_export` with `stems` true.
      - Call `grid_audio_analyze` on the preview for its bands, width and sections. The preview is mastered, so its loudness says nothing about the faders.
      - Call `grid_audio_masking` with the stems folder. Each conflict names a covered role, the role that covers it, and where.
      - Call `grid_track_revise` for one role at a time. The `mix` scope has `gain_db`, `pan` and `duck_db`; `timbre` has `brightness`; `melody` has `octave`.
      - Call `grid_track_export` and `grid_audio_masking` again, then `grid_audio_compare` on the two previews. Tell the user what moved; only they can say if it is better.
