"""Audio results as text for people."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tonewire_protocol.models.audio import (
        AudioComparison,
        AudioMasking,
        AudioMeasurement,
        AudioPicture,
    )


def _music_lines(found: AudioMeasurement) -> list[str]:
    if found.tempo_confidence is None:
        return []
    tempo = found.tempo_bpm and f"{found.tempo_bpm:g} bpm (confidence {found.tempo_confidence:.2f})"
    key = found.key and f"{found.key} (confidence {found.key_confidence:.2f})"
    return [f"  Tempo     {tempo or 'none heard'}", f"  Key       {key or 'none heard'}"]


def describe_measurement(found: AudioMeasurement) -> str:
    layout = " ".join(found.channel_layout) if found.channels > 1 else "mono"
    clipped = ", ".join(
        f"{_time(span.start_seconds)}-{_time(span.end_seconds)}" for span in found.clipped_spans[:4]
    )
    more = f" and {found.clipped_span_count - 4} more" if found.clipped_span_count > 4 else ""
    lines = [
        str(found.path),
        f"  {found.format} {found.encoding}, {found.sample_rate_hz} Hz, {layout}, "
        f"{_time(found.duration_seconds)}",
        *_music_lines(found),
        f"  Loudness  {_number(found.integrated_lufs)} LUFS, range {_number(found.lra_lu)} LU, "
        f"highest short-term {_number(found.max_short_term_lufs)} and momentary "
        f"{_number(found.max_momentary_lufs)}",
        f"  Peak      {_number(found.true_peak_dbtp)} dBTP, "
        f"sample {_number(found.sample_peak_dbfs)} dBFS",
        f"  RMS       {_number(found.rms_dbfs)} dBFS, crest {_number(found.crest_db)} dB, "
        f"last second {_number(found.tail_rms_dbfs)} dBFS",
        f"  Phase     {_number(found.stereo.phase_coherence, '+z.2f')}, "
        f"under 120 Hz {_number(found.low_band.phase_coherence, '+z.2f')}",
        f"  Clipping  {found.clipped_samples:,} samples at {clipped}{more}"
        if clipped
        else "  Clipping  none",
        _row("Band", [band.name for band in found.bands]),
        _row("  dBFS", [_number(band.level_dbfs) for band in found.bands]),
        _row("  width", [_number(band.width, ".2f") for band in found.bands]),
    ]
    if found.sections:
        lines.append(_row("Section", ["start", "LUFS", "RMS", "peak"], 18))
    for section in found.sections:
        levels = (section.integrated_lufs, section.rms_dbfs, section.sample_peak_dbfs)
        lines.append(
            _row(f"  {section.name}", [_time(section.start_seconds), *map(_number, levels)], 18)
        )
    return "\n".join([*lines, *_warnings(found.warnings)])


def describe_picture(picture: AudioPicture) -> str:
    return f"{describe_measurement(picture.measurement)}\n  Picture   {picture.picture_path}"


def describe_masking(masking: AudioMasking) -> str:
    width = 2 + max(len(stem.name) for stem in masking.stems)
    lines = [_row("Stem", ["RMS", "covered"], width + 1)]
    lines += [
        _row(
            f"  {stem.name}", [_number(stem.rms_dbfs), _number(stem.masked_share, ".0%")], width + 1
        )
        for stem in masking.stems
    ]
    lines += [
        f"  {pair.masked_by} covers {pair.masked_share:.0%} of {pair.stem}, at "
        f"{pair.low_hz:g}-{pair.high_hz:g} Hz, most from {_time(pair.worst_seconds)}"
        for pair in masking.conflicts
    ]
    return "\n".join([*lines, *_warnings(masking.warnings)])


def describe_comparison(comparison: AudioComparison) -> str:
    unit = "dBFS RMS" if comparison.match == "rms" else "LUFS"
    lines = [f"Matched at {comparison.target_db:.1f} {unit}"]
    for name, side in (("First", comparison.first), ("Second", comparison.second)):
        lines.append(f"  {name:<8}{side.gain_db:+6.1f} dB  {side.measurement.path}")
        if side.matched:
            lines.append(f"  {'  copy':<19}{side.matched.path}")
    lines += [
        "Second less first",
        _row("Band", [band.name for band in comparison.bands]),
        _row("  dB", [_number(band.difference_db, "+z.1f") for band in comparison.bands]),
        _row("  width", [_number(band.width_difference, "+z.2f") for band in comparison.bands]),
    ]
    lines += [
        f"  {_time(span.start_seconds)}-{_time(span.end_seconds)}  {span.difference_db:+5.1f} dB, "
        f"{span.band} {span.band_difference_db:+.1f}"
        for span in comparison.timeline
        if abs(span.band_difference_db) >= 1
    ]
    findings = comparison.findings or ["No band differs by 1 dB or more."]
    return "\n".join([*lines, *findings, *_warnings(comparison.warnings)])


def _number(value: float | None, form: str = "z.1f") -> str:
    return "n/a" if value is None else format(value, form)


def _time(seconds: float) -> str:
    minutes, hundredths = divmod(round(seconds * 100), 6000)
    return f"{minutes}:{hundredths / 100:05.2f}"


def _row(label: str, cells: list[str], label_width: int = 8) -> str:
    return f"  {label:<{label_width}}" + "".join(f"{cell:>10}" for cell in cells)


def _warnings(warnings: list[str]) -> list[str]:
    return [f"  Warning: {warning}" for warning in warnings]
