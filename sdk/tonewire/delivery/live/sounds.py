"""The devices that give a part its sound in Live: an instrument, effects and a sidechain."""

from __future__ import annotations

import hashlib
from collections.abc import Collection
from dataclasses import asdict, dataclass, field, replace
from typing import Literal, TypeAlias

from tonewire.delivery.live.settings import LiveDevice, settings_of, table
from tonewire.delivery.stem_parts import stems_folder
from tonewire.delivery.versions import Version
from tonewire.formats.live.effects import StockDevice, stock_effect
from tonewire.formats.live.elements import Curve
from tonewire.formats.live.instruments import OPEN_HZ, SampledSound
from tonewire.music.drums import drum_at, drums
from tonewire.music.score import Pad, Strip, Track
from tonewire.system.files import replace_file, safe_name
from tonewire_protocol.models.host_live import PadCopy, StockPad

Fitting: TypeAlias = Literal["samples", "stock", "exported", "exported lite"]
"""How a track came by its devices. It stays so when Live is upgraded."""

DRUM_RACK, INSTRUMENT, DUCK = "Drum Rack", "instrument", "ducking"
_DRUM_KINDS = ("kick", "percussion")
_ROOT_KEY, _MOST_TRANSPOSE = 60, 48
_DUCK_THRESHOLD_DB, _DUCK_RATIO, _DUCK_FULL_DB = -26.0, 20.0, 18.0
"""A kick's peak pulls the wet signal down by about the last, and Dry/Wet then sets the depth."""
_NOISE_POSITION, _NO_MODULATION = 0.5, 0.5


@dataclass
class Sound:
    devices: list[LiveDevice] = field(default_factory=list)
    pads: list[LiveDevice] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Where it is unlike the preview."""


def instrument(
    version: Version, track: Track, fitting: Fitting, installed: Collection[str]
) -> Sound:
    from tonewire.songs.live.roles import plan_role

    kind = next(role.kind for role in version.plan.roles if role.id == track.id)
    is_drums = bool(track.pads) or kind in _DRUM_KINDS
    if is_drums and fitting == "stock":
        return _core_kit(version, track, installed)
    still = replace(track, lanes=(), pads=tuple(replace(pad, lanes=()) for pad in track.pads))
    role = plan_role(version.score, still, is_drums, most_zones=1)
    remarks = [*role.remarks, *(f"{each}." for each in role.objections)]
    if role.pads or (role.sound and fitting != "stock"):
        version.sampled_role_ids.append(track.id)
    if role.pads:
        groups = [*dict.fromkeys(pad.choke_group for pad, _ in role.pads if pad.choke_group)]
        pads = [_pad(version, pad, sound, groups) for pad, sound in role.pads]
        return Sound([LiveDevice(INSTRUMENT, DRUM_RACK)], pads, remarks)
    if role.sound is None:
        return Sound()
    if fitting == "stock":
        return Sound([_drift(role.sound)], remarks=["Drift stands in, at its own loudness."])
    return Sound([_simpler(version, INSTRUMENT, track.name, role.sound)], remarks=remarks)


def write_samples(version: Version, role_ids: Collection[str]) -> None:
    """Sampling again gives the audio, and so the names, that the preview planned with."""
    for track in (each for each in version.score.tracks if each.id in role_ids):
        instrument(version, track, "samples", ())
    for path, content in version.unwritten_samples.items():
        replace_file(path, content)


def effects(version: Version, strip: Strip, *, lite: bool) -> Sound:
    sound = Sound()
    for effect in strip.effects:
        stock = stock_effect(effect, 60 / version.score.tempo_bpm, lite=lite)
        sound.remarks += stock.remarks
        if effect.kind == "grid" and effect.enabled:
            sound.remarks.append(f"{effect.id}: left out, since Live has no FX Grid.")
        for number, device in enumerate(stock.devices, 1):
            sound.devices.append(_effect(f"{effect.id} {number}".removesuffix(" 1"), device))
    return sound


def ducking(version: Version, strip: Strip) -> list[LiveDevice]:
    score, lane = version.score, strip.lane("duck_db")
    depth_db = strip.duck_db or (float(lane.values.max()) if lane else 0.0)
    if not (depth_db and (source := score.ducking_source)) or source is strip:
        return []
    settings = {
        "Threshold": 10 ** (_DUCK_THRESHOLD_DB / 20),
        "Ratio": _DUCK_RATIO,
        "Attack": 1.0,
        "Release": 500 * score.duck_release_beats * 60 / score.tempo_bpm,
        "Knee": 0.0,
        "DryWet": min((1 - 10 ** (-depth_db / 20)) / (1 - 10 ** (-_DUCK_FULL_DB / 20)), 1.0),
    }
    return [replace(_effect(DUCK, StockDevice("Compressor2", settings, source.id)), name="Duck")]


def _effect(label: str, device: StockDevice) -> LiveDevice:
    listens = {"SideChain/OnOff": True} if device.sidechain else {}
    return LiveDevice(
        label,
        table()["titles"].get(device.element, device.browser_name),
        settings_of(device.element, {**device.settings, **listens}),
        source_role_id=device.sidechain and device.sidechain.partition(".")[0],
    )


def _still(value: float | Curve) -> float:
    return float(value.values[0]) if isinstance(value, Curve) else value


def _simpler(
    version: Version, label: str, name: str, sound: SampledSound, pad: Pad | None = None
) -> LiveDevice:
    from tonewire.formats.live.devices import glide_mode, is_one_shot, voice_count

    (zone,) = sound.zones
    content = zone.wav()
    digest = hashlib.sha256(content).hexdigest()[:12]
    path = stems_folder(version) / f"{safe_name(name)}-{digest}.wav"
    # Live may have a file of that name open, and it holds the same audio.
    if not path.exists():
        version.unwritten_samples[path] = content
    loop_start, low_pass_hz = zone.loop_start_frame, _still(sound.low_pass_hz)
    values: dict[str, object] = {
        "On": not (pad and pad.muted),
        "gain_db": max(_still(sound.gain_db) + (pad.gain_db if pad else 0.0), -36.0),
        "pan": pad.pan if pad else 0.0,
        "velocity_amount": sound.velocity_amount,
        "transpose": min(max(_ROOT_KEY - zone.root_key, -_MOST_TRANSPOSE), _MOST_TRANSPOSE),
        "filters": low_pass_hz < OPEN_HZ,
    }
    if not is_one_shot(sound):
        values |= {
            "release_seconds": sound.release_seconds or 60.0,
            "loops": loop_start is not None,
        }
        values |= {"glide_mode": glide_mode(sound)}
    if loop_start is not None:
        values["loop_share"] = 1 - loop_start / zone.audio.shape[1]
    if low_pass_hz < OPEN_HZ:
        values |= {"low_pass_hz": low_pass_hz, "is_steep": sound.is_steep}
    if sound.glide_seconds:
        values["glide_seconds"] = sound.glide_seconds
    return LiveDevice(
        label,
        "Simpler",
        settings_of("OriginalSimpler", values),
        sample_path=str(path),
        is_one_shot=is_one_shot(sound),
        voices=voice_count(sound),
    )


def _pad(version: Version, pad: Pad, sound: SampledSound, groups: list[str]) -> LiveDevice:
    group = groups.index(pad.choke_group) + 1 if pad.choke_group else 0
    place = StockPad(note=pad.note, name=pad.name, choke_group=group)
    return replace(_simpler(version, pad.name, pad.name, sound, pad), pad=place)


def _drift(sound: SampledSound) -> LiveDevice:
    from tonewire.songs.live.drift import fit_drift

    fitted = fit_drift(sound)
    values = asdict(fitted) | {
        "noise": 0.0 if fitted.has_tone else _NOISE_POSITION,
        "filter_envelope": _NO_MODULATION,
        "velocity_amount": sound.velocity_amount,
        "glide_seconds": sound.glide_seconds,
    }
    return LiveDevice(INSTRUMENT, "Drift", settings_of("Drift", values), voices=sound.voices)


def _core_kit(version: Version, track: Track, installed: Collection[str]) -> Sound:
    voices, kits = version.plan.synthesis_spec.voices, table()["kits"]
    recipe_id = next((each.recipe for each in voices if each.role_id == track.id), "")
    names = [*kits.get(recipe_id, ()), *kits["usual"]]
    kit = next((name for name in names if name in installed), names[0])
    notes = table()["drums"]["every kit"] | table()["drums"][kit]
    copies = tuple(
        PadCopy(from_note=note, to_note=drums()[name].note)
        for name, note in notes.items()
        if note != drums()[name].note and track.pads
    )
    remarks = [f"the {kit} stands in."]
    played = (drum_at(pad.note) for pad in track.pads)
    if lacking := [each.name for each in played if each and each.name not in notes]:
        remarks.append(f"that kit has no {', '.join(lacking)}.")
    device = LiveDevice(INSTRUMENT, DRUM_RACK, preset=kit, pad_copies=copies)
    return Sound([device], remarks=remarks)
