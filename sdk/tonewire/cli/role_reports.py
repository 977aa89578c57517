"""What a song's roles, drums, returns and master are set to, under the names that change them."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from tonewire.cli.support import folded
from tonewire.compose.knobs import sends_of
from tonewire.compose.selection import strips_named
from tonewire.compose.sketch import Sketch
from tonewire_protocol.models.effects import Effect
from tonewire_protocol.models.instrument import Sound
from tonewire_protocol.models.song_mix import SongMix
from tonewire_protocol.models.song_plan import SongPlan


def describe_roles(plan: SongPlan, names: str) -> str:
    sketch = Sketch.of(plan)
    lines: list[str] = []
    for strip_id in strips_named(sketch, names, "role"):
        lines += _strip(sketch, strip_id)
        if moving := [each.control for each in plan.automation_spec if each.role_id == strip_id]:
            lines.append(_row("automated", ", ".join(moving)))
    return "\n".join(lines)


def _strip(sketch: Sketch, strip_id: str) -> Iterator[str]:
    mix, voice = sketch.mixes()[strip_id], sketch.voices.get(strip_id)
    yield strip_id
    if pad := sketch.pad(strip_id):
        controls = {**pad.controls, "tune": pad.tune_semitones}
        yield _row("sound", _sound(pad.sound, controls))
    elif voice and voice.audio:
        yield _row("sound", f"your audio, {voice.audio.name}")
    elif voice and voice.sound:
        yield _row("sound", _sound(voice.sound, voice.controls))
    elif voice:
        drums = (f"{each.name} ({each.sound.name})" for each in voice.pads or ())
        yield _row("drums", ", ".join(drums))
    yield _row("mix", _levels(mix))
    yield from (_row(effect.id, _effect(effect)) for effect in mix.effects or ())


def _row(label: str, text: str) -> str:
    return folded(f"  {label:11} {text}", 14)


def _assignments(values: Mapping[str, object]) -> str:
    return " ".join(
        f"{name}={round(value, 3):g}" if isinstance(value, float) else f"{name}={value}"
        for name, value in values.items()
    )


def _sound(sound: Sound, settings: Mapping[str, float]) -> str:
    neutral = {name: control.neutral for name, control in sound.controls.items()}
    return f"{sound.name}: {_assignments({**neutral, **settings})}"


def _levels(mix: SongMix) -> str:
    sends = {f"{return_id}_send": level for return_id, level in sends_of(mix).items()}
    others = {"duck_db": mix.duck_db, **sends, "muted": mix.muted and "true"}
    in_use = {name: value for name, value in others.items() if value}
    return _assignments({"gain_db": mix.gain_db, "pan": mix.pan, **in_use})


def _effect(effect: Effect) -> str:
    """Every value, since a default is as much a part of the sound as any other."""
    values = effect.model_dump(exclude={"id", "kind", "patch", "enabled"}, exclude_none=True)
    return _assignments(values) + ("" if effect.enabled else " enabled=false")
