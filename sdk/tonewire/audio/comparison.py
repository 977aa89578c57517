"""Match two files in level and describe what still differs."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path

import numpy as np

from tonewire.audio.analysis import Analysis, analyze_file
from tonewire.audio.blocks import Floats, difference, power_db
from tonewire.audio.loudness import integrated_lufs
from tonewire.audio.matched_copies import summarize, write_matched_copies
from tonewire.audio.reader import open_audio
from tonewire.system.progress import Progress
from tonewire.system.wording import clock
from tonewire_protocol.errors import EmptyError
from tonewire_protocol.models.audio import (
    AudioBandDifference,
    AudioComparedFile,
    AudioComparison,
    AudioMatch,
    AudioMeasurement,
    AudioSpanDifference,
)

_MAX_SPANS = 24
_EMPTY_DB = 60
"""What lies this far under the matched level is too quiet to call a difference."""
_TWO_SPEAKERS_DB = 3.01
_NOTABLE_DB = 1.0
_NOTABLE_WIDTH = 0.05
_BLOCK_FRAMES = 1 << 16


def compare_files(
    first_path: Path,
    second_path: Path,
    match: AudioMatch,
    output_dir: Path | None,
    progress: Progress,
) -> AudioComparison:
    analyses = [analyze_file(path, progress=progress) for path in (first_path, second_path)]
    first, second = (analysis.measurement for analysis in analyses)
    # Beside a stereo file, a mono one is heard from both speakers.
    is_mixed = {first.channels, second.channels} == {1, 2}
    doubling_db = [_TWO_SPEAKERS_DB * (is_mixed and each.channels == 1) for each in (first, second)]
    lifts_db = doubling_db if match == "loudness" else [0, 0]
    target_db = min(_level(first, match) + lifts_db[0], _level(second, match) + lifts_db[1])
    gains_db = [
        _gain_db(analysis, match, target_db - lift_db)
        for analysis, lift_db in zip(analyses, lifts_db, strict=True)
    ]
    floor_db = _level(first, "rms") + gains_db[0] - _EMPTY_DB

    identical, residual_db = _subtract(first, second, gains_db)
    bands = list(_band_differences(first, second, gains_db, floor_db))
    timeline = _timeline(analyses, gains_db, floor_db)
    copies = (
        write_matched_copies([first, second], gains_db, output_dir, progress)
        if output_dir
        else [None, None]
    )
    first_side, second_side = (
        AudioComparedFile(gain_db=round(gain_db, 3), measurement=summarize(original), matched=copy)
        for original, gain_db, copy in zip((first, second), gains_db, copies, strict=True)
    )
    comparison = AudioComparison(
        match=match,
        target_db=target_db,
        first=first_side,
        second=second_side,
        identical=identical,
        residual_db=residual_db,
        loudness_difference_lu=difference(
            _plus(second.integrated_lufs, gains_db[1] + doubling_db[1]),
            _plus(first.integrated_lufs, gains_db[0] + doubling_db[0]),
        ),
        crest_difference_db=difference(second.crest_db, first.crest_db),
        lra_difference_lu=difference(second.lra_lu, first.lra_lu),
        bands=bands,
        timeline=timeline,
        findings=[],
        warnings=list(_warnings(first, second)),
    )
    return comparison.model_copy(update={"findings": list(_findings(comparison))})


def _level(measurement: AudioMeasurement, match: AudioMatch) -> float:
    if measurement.rms_dbfs is None:
        raise EmptyError(
            f"{measurement.path} is silent, so it has no level to match",
            next_step="Compare files that both hold sound.",
        )
    if match == "rms":
        return measurement.rms_dbfs
    if measurement.integrated_lufs is None:
        raise EmptyError(
            f"{measurement.path} is too short or too quiet to have a loudness",
            fields=["match"],
            next_step="Match by rms instead.",
        )
    return measurement.integrated_lufs


def _gain_db(analysis: Analysis, match: AudioMatch, target_db: float) -> float:
    gain_db = target_db - _level(analysis.measurement, match)
    # Turning a file down can move its quiet passages under the absolute gate.
    for _ in range(3 if match == "loudness" and gain_db else 0):
        reached = integrated_lufs(analysis.meters.loudness.steps * 10 ** (gain_db / 10))
        gain_db += difference(target_db, reached) or 0
    return gain_db


def _plus(level_db: float | None, gain_db: float) -> float | None:
    return difference(level_db, -gain_db)


def _subtract(
    first: AudioMeasurement, second: AudioMeasurement, gains_db: list[float]
) -> tuple[bool, float | None]:
    """Whether the samples are equal, and the level of the matched files' difference."""
    if first.sha256 == second.sha256:
        return True, None
    if (first.sample_rate_hz, first.channels) != (second.sample_rate_hz, second.channels):
        return False, None
    identical = first.non_finite_samples == second.non_finite_samples
    energy, nothing = 0.0, np.zeros((first.channels, 0), dtype=np.float32)
    ratio = 10 ** ((gains_db[1] - gains_db[0]) / 20)
    with open_audio(first.path) as one, open_audio(second.path) as other:
        blocks = zip_longest(
            one.blocks(_BLOCK_FRAMES), other.blocks(_BLOCK_FRAMES), fillvalue=nothing
        )
        for ours, theirs in blocks:
            identical = identical and np.array_equal(ours, theirs)
            left = np.zeros((first.channels, max(ours.shape[1], theirs.shape[1])))
            left[:, : theirs.shape[1]] = theirs
            left *= ratio
            left[:, : ours.shape[1]] -= ours
            energy += float(np.einsum("ij,ij", left, left))
    return identical, difference(power_db(energy / first.sample_count), first.rms_dbfs)


def _band_differences(
    first: AudioMeasurement, second: AudioMeasurement, gains_db: list[float], floor_db: float
) -> Iterator[AudioBandDifference]:
    for ours, theirs in zip(first.bands, second.bands, strict=False):
        levels = _plus(ours.level_dbfs, gains_db[0]), _plus(theirs.level_dbfs, gains_db[1])
        heard = [level is not None and level > floor_db for level in levels]
        yield AudioBandDifference(
            name=ours.name,
            first_dbfs=levels[0],
            second_dbfs=levels[1],
            difference_db=difference(levels[1], levels[0]) if any(heard) else None,
            width_difference=difference(theirs.width, ours.width) if all(heard) else None,
        )


def _timeline(
    analyses: list[Analysis], gains_db: list[float], floor_db: float
) -> list[AudioSpanDifference]:
    seconds = min(analysis.meters.spectrum.duration_seconds for analysis in analyses)
    edges = np.linspace(0, seconds, max(1, min(_MAX_SPANS, math.floor(seconds))) + 1)
    names = min((list(analysis.meters.spectrum.bands) for analysis in analyses), key=len)
    first, second = (
        analysis.meters.spectrum.band_powers_between(edges) * 10 ** (gain_db / 10)
        for analysis, gain_db in zip(analyses, gains_db, strict=True)
    )

    def rise_db(before: Floats, after: Floats) -> Floats:
        floor = 10 ** (floor_db / 10)
        return np.asarray((10 * np.log10(after.clip(floor) / before.clip(floor))).round(1) + 0.0)

    overall = rise_db(first.sum(axis=1), second.sum(axis=1))
    by_band = rise_db(first[:, : len(names)], second[:, : len(names)])
    return [
        AudioSpanDifference(
            start_seconds=round(float(edges[span]), 3),
            end_seconds=round(float(edges[span + 1]), 3),
            difference_db=float(overall[span]),
            band=names[band],
            band_difference_db=float(by_band[span, band]),
        )
        for span, band in enumerate(abs(by_band).argmax(axis=1))
    ]


def _findings(comparison: AudioComparison) -> Iterator[str]:
    if comparison.identical:
        yield "The files hold the same samples."
        return
    if abs(louder_db := comparison.first.gain_db - comparison.second.gain_db) >= 0.1:
        yield f"Before matching, the second is {_amount(louder_db, 'louder', 'quieter')}."
    if comparison.residual_db is not None and comparison.residual_db < -_EMPTY_DB:
        yield f"Once matched, they cancel to {comparison.residual_db:.0f} dB."
    for band in sorted(comparison.bands, key=lambda band: -abs(band.difference_db or 0)):
        if band.difference_db and abs(band.difference_db) >= _NOTABLE_DB:
            yield f"The second has {_amount(band.difference_db, 'more', 'less')} {band.name}."
        if band.width_difference and abs(band.width_difference) >= _NOTABLE_WIDTH:
            change = "wider" if band.width_difference > 0 else "narrower"
            yield f"The second is {change} in {band.name}."
    if abs(crest_db := comparison.crest_difference_db or 0) >= _NOTABLE_DB:
        yield f"The second's crest factor is {_amount(crest_db, 'higher', 'lower')}."
    sizes = [abs(span.band_difference_db) for span in comparison.timeline]
    if max(sizes) - min(sizes) >= _NOTABLE_DB:
        span = comparison.timeline[sizes.index(max(sizes))]
        yield (
            f"They differ most from {clock(span.start_seconds)} to {clock(span.end_seconds)}, "
            f"where the second has {_amount(span.band_difference_db, 'more', 'less')} {span.band}."
        )


def _amount(decibels: float, up: str, down: str) -> str:
    return f"{abs(decibels):.1f} dB {up if decibels > 0 else down}"


def _warnings(first: AudioMeasurement, second: AudioMeasurement) -> Iterator[str]:
    for side, measurement in (("First", first), ("Second", second)):
        if measurement.truncated or measurement.non_finite_samples:
            yield from (f"{side} file: {warning}" for warning in measurement.warnings)
    if abs(first.duration_seconds - second.duration_seconds) > 0.05:
        yield (
            f"The files last {first.duration_seconds:.2f} s and {second.duration_seconds:.2f} s. "
            "Levels and bands cover each whole; the timeline covers what they share."
        )
    if (first.sample_rate_hz, first.channels) != (second.sample_rate_hz, second.channels):
        yield "The sample rates or channel counts differ, so the files were not subtracted."
