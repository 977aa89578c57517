"""A DAW's file, or a rendered patch, in words."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from tonewire.system.wording import counted

if TYPE_CHECKING:
    from tonewire.formats.project_bars import ProjectBars
    from tonewire_protocol.models.bitwig_file import (
        BitwigFile,
        GridOutline,
        SavedProject,
        SavedTrack,
    )
    from tonewire_protocol.models.design import GridAnalysis
    from tonewire_protocol.models.midi import MidiSummary
    from tonewire_protocol.models.patch import Patch
    from tonewire_protocol.models.sound import RenderedPatch

_MAX_ITEMS = 12
_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]+")


def describe_file(file: BitwigFile) -> str:
    return _printable(_lines(file))


def describe_midi(midi: MidiSummary) -> str:
    facts = [
        f"{midi.tempo_bpm:g} bpm" if midi.tempo_bpm else None,
        midi.meter,
        f"{round(midi.bars, 2):g} bars",
        midi.key.name if midi.key else None,
    ]
    lines = [f"A MIDI file: {', '.join(filter(None, facts))}"]
    lines += [
        f"{part.track:>3} {part.name or 'Unnamed'} ({counted(part.note_count, 'note')}, "
        f"{'drums' if part.drums else part.range})"
        for part in midi.parts
    ]
    lines += [f"Chords: {midi.progression}"] * bool(midi.key)
    return _printable([*lines, *(f"Warning: {each}" for each in midi.warnings)])


def _printable(lines: Iterable[str]) -> str:
    """A file's names must not be able to steer the terminal."""
    return "\n".join(_CONTROL_CHARACTERS.sub(" ", each) for each in lines)


def describe_analysis(analysis: GridAnalysis) -> str:
    edges = analysis.edges
    sections = {
        "Modules": [f"{id}: {outline}" for id, outline in analysis.modules.items()],
        "Audio": analysis.signal_paths,
        "Control": [*edges.control, *edges.unknown],
        "Modulation": analysis.routes,
        "Pre-cords": [f"{', '.join(each.module_ids)}: {each.effect}" for each in analysis.precords],
        "Feedback": [", ".join(loop) for loop in analysis.feedback_loops],
        "Warnings": [warning.message for warning in analysis.warnings],
    }
    lines = [f"{analysis.name or 'The patch'}. {analysis.summary}"]
    for title, items in sections.items():
        lines += [title, *(f"  {item}" for item in items)] if items else []
    return _printable(lines)


def describe_rendering(rendered: RenderedPatch) -> str:
    from tonewire.cli.audio_reports import describe_measurement

    lines = [
        f"{rendered.name or 'The patch'} played {rendered.played}.",
        *describe_measurement(rendered.measurement).splitlines(),
        *(
            [f"Turned down by {-rendered.gain_db:.1f} dB, so as not to clip."]
            * bool(rendered.gain_db)
        ),
        *([f"Picture: {rendered.picture_path}"] * bool(rendered.picture_path)),
        *(f"Warning: {warning}" for warning in rendered.warnings),
        *([f"Left out: {', '.join(rendered.left_out)}"] * bool(rendered.left_out)),
        *(f"Approximated: {each}" for each in rendered.approximations),
    ]
    return _printable(lines)


def _lines(file: BitwigFile) -> Iterator[str]:
    author = f" by {file.creator}" if file.creator else ""
    if file.bitwig_version is None:
        yield f"{file.path.name}: a {file.kind}{author}, saved by {file.application}"
    else:
        yield f"{file.path.name}: a Bitwig {file.bitwig_version} {file.kind}{author}"
    if file.devices:
        yield f"Devices: {_tally(device.name for device in file.devices)}"
    if project := file.project:
        yield from _project(project)
        if not project.layout_verified:
            daw = "Live" if file.bitwig_version is None else "Bitwig"
            yield f"Clips and automation are unverified for this version of {daw}."
    for index, (outline, patch) in enumerate(zip(file.grid_outlines, file.grids, strict=True)):
        yield from _grid(index, outline, patch)
    if not file.grids and file.bitwig_version is not None:
        yield "It holds no Grid."
    for part in file.unavailable:
        yield f"Unavailable: {part.what}. {part.reason}"


def _project(project: SavedProject) -> Iterator[str]:
    from tonewire.formats.project_bars import ProjectBars

    tempo = "Unknown tempo" if project.tempo_bpm is None else f"{project.tempo_bpm:g} bpm"
    lanes = [lane for track in project.tracks for lane in track.automation or ()]
    if tempos := [p.value for e in lanes if e.target == "mixer:tempo" for p in e.points]:
        tempo += f" (automated from {min(tempos):g} to {max(tempos):g})"
    changes = (
        f" ({counted(len(project.meter_changes) - 1, 'change')})" if project.meter_changes else ""
    )
    yield f"{tempo}, {project.meter or 'unknown meter'}{changes}"
    bars = ProjectBars(project)
    for number, track in enumerate(project.tracks, 1):
        yield _track(number, track, bars)
    if project.markers:
        places = (f"{e.name or 'Unnamed'} (bar {bars.at(e.time_beats)})" for e in project.markers)
        yield f"Markers: {_tally(places)}"


def _track(number: int, track: SavedTrack, bars: ProjectBars) -> str:
    clips = [*(track.arranger_clips or ()), *(track.launcher_clips or ())]
    gain = "-inf" if track.mixer.gain_db is None else f"{track.mixer.gain_db:.1f}"
    counts = {
        "clip": len(clips),
        "note": sum(len(clip.notes or ()) for clip in clips),
        "take": len(track.take_clips or ()),
        "automation lane": len(track.automation or ()),
    }
    facts = [
        track.kind,
        f"{gain} dB",
        "muted" * track.mixer.muted,
        *(counted(count, noun) for noun, count in counts.items() if count),
    ]
    if placed := track.arranger_clips:
        first_beats = min(clip.start_beats for clip in placed)
        last_beats = max(clip.start_beats + clip.length_beats for clip in placed)
        facts.append(f"bars {bars.at(first_beats)}-{bars.ending_at(last_beats)}")
    name = f"{'  ' * track.depth}{track.name or 'Unnamed'}"
    chain = " > ".join(device.name for device in track.devices if not device.depth)
    line = f"{number:>3} {name} ({', '.join(filter(None, facts))})"
    return f"{line}: {chain}" if chain else line


def _grid(index: int, outline: GridOutline, patch: Patch) -> Iterator[str]:
    from tonewire.grid.analysis.report import summary

    place = f" in {outline.location}" if outline.location else ""
    yield f"Grid {index}, {patch.name}{place}. {outline.device}:{summary(patch).partition(':')[2]}"
    for title, items in (
        ("Modules", [module.name for module in patch.modules]),
        ("Modulators", [modulator.name for modulator in patch.modulators]),
        ("Remote controls", [k.name or k.target_parameter.title() for k in patch.remote_controls]),
        ("Uses", [f"{asset.kind} {asset.name or ''}".strip() for asset in patch.assets]),
        ("Not described", [part.what.partition(" of ")[0] for part in patch.unavailable]),
    ):
        if items:
            yield f"  {title}: {_tally(items)}"


def _tally(names: Iterable[str]) -> str:
    counts = Counter(names)
    shown = [name if n == 1 else f"{name} ×{n}" for name, n in counts.most_common(_MAX_ITEMS)]
    rest = len(counts) - len(shown)
    return ", ".join(shown) + (f" and {rest} more" if rest else "")
