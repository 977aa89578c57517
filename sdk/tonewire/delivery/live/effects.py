"""What follows a part's instrument in Live: its effects, its ducking, and sends that Live lacks."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from tonewire.delivery.live.settings import LiveDevice, Sound, configured, table
from tonewire.delivery.versions import Version
from tonewire.formats.live.effects import Setting, StockDevice, utility
from tonewire.formats.live.elements import Curve
from tonewire.music.score import Master, Pad, Return, Score, Send, Strip

DUCKING, RACK = "ducking", "Audio Effect Rack"
_DUCK_THRESHOLD_DB, _DUCK_RATIO, _DUCK_FULL_DB = -26.0, 20.0, 18.0
"""A kick's peak pulls the wet signal down by about the last, and Dry/Wet then sets the depth."""
_MOST_COPIES = 6


class Outfit(NamedTuple):
    """Which devices a track can have."""

    is_exported: bool
    has_racks: bool
    is_lite: bool


def effects_of(version: Version, strip: Strip, outfit: Outfit) -> Sound:
    from tonewire.songs.live import curves, mixing

    score, sound = version.score, _own(version.score, strip, outfit)
    if isinstance(strip, Master):
        if fader := curves.mix_curve(score, strip, "gain_db").tidied():
            sound.devices.append(_named("Fader", utility(fader)))
        # Its gain stays as it is: an export's holds the preview's loudness.
        (limiter,) = mixing.last_limiter(0.0)
        last = {path: value for path, value in limiter.settings.items() if path != "Gain"}
        sound.devices.append(_device("last limiter", StockDevice(limiter.element, last)))
    elif outfit.is_exported:
        mixer = version.once("mixer", lambda each: mixing.Mixer(each.score, {}, outfit.is_lite))
        if trim := mixer.trim(strip):
            sound.devices.append(_named(trim[0], utility(trim[1])))
    else:
        sound.devices += _ducking(score, strip)
        if isinstance(strip, Pad) and strip.effects:
            fader = curves.mix_curve(score, strip, "gain_db").tidied()
            sound.devices.append(_named("Fader", utility(fader)))
        if isinstance(strip, Pad | Return) and outfit.has_racks:
            _add_sends(sound, score, strip, outfit)
    return sound


def _own(score: Score, strip: Strip, outfit: Outfit) -> Sound:
    from tonewire.songs.live.mixing import strip_effect

    sound, has_spread = Sound(), False
    for effect in strip.effects:
        # A chain is found by its rack's name, which must be the only one.
        racks = outfit.has_racks and not has_spread
        stock = strip_effect(score, strip, effect, lite=outfit.is_lite, racks=racks)
        sound.remarks += stock.remarks
        for number, device in enumerate(stock.devices, 1):
            sound.devices.append(_device(f"{effect.id} {number}".removesuffix(" 1"), device))
            has_spread |= bool(device.beside)
    return sound


def _add_sends(sound: Sound, score: Score, strip: Strip, outfit: Outfit) -> None:
    """Live's API can make no send on a pad or a return, so a rack holds a copy of what it feeds."""
    ways = {" > ".join(bus.id for bus in way): way for way in _ways(score, strip)}
    if len(ways) > _MOST_COPIES:
        sound.remarks.append(f"its sends through {', '.join([*ways][_MOST_COPIES:])}.")
    chains = {
        name: [*_copy(score, strip, way, outfit._replace(has_racks=False))]
        for name, way in [*ways.items()][:_MOST_COPIES]
    }
    if chains:
        name = f"Sends: {', '.join(chains)}"[:100]
        sound.devices.append(LiveDevice(name, RACK, name=name, chains=chains))


def _ways(score: Score, strip: Strip) -> Iterator[tuple[Return, ...]]:
    """Each series of returns that its sends reach."""
    for bus in score.returns:
        if strip.uses(Send(bus.id)) and not bus.muted:
            yield (bus,)
            yield from ((bus, *way) for way in _ways(score, bus))


def _copy(
    score: Score, source: Strip, way: tuple[Return, ...], outfit: Outfit
) -> Iterator[LiveDevice]:
    from tonewire.songs.live.curves import mix_curve

    for bus in way:
        send = mix_curve(score, source, Send(bus.id)).tidied()
        own = [
            _named("Send", StockDevice("StereoGain", {"Gain": send})),
            *_own(score, bus, outfit).devices,
            *_ducking(score, bus),
        ]
        if fader := mix_curve(score, bus, "gain_db").tidied():
            own.append(_named("Fader", utility(fader)))
        yield from (replace(each, label=f"{bus.id}: {each.label}") for each in own)
        source = bus


def _ducking(score: Score, strip: Strip) -> list[LiveDevice]:
    from tonewire.songs.live.curves import mix_curve

    source = score.ducking_source
    if not (source and strip.uses("duck_db")) or source is strip:
        return []
    depth = mix_curve(score, strip, "duck_db")
    wet = np.minimum((1 - 10 ** (-depth.values / 20)) / (1 - 10 ** (-_DUCK_FULL_DB / 20)), 1.0)
    settings: dict[str, Setting] = {
        "Threshold": 10 ** (_DUCK_THRESHOLD_DB / 20),
        "Ratio": _DUCK_RATIO,
        "Attack": 1.0,
        "Release": 500 * score.duck_release_beats * 60 / score.tempo_bpm,
        "Knee": 0.0,
        "DryWet": Curve(depth.beats, wet).tidied(),
    }
    return [replace(_named("Duck", StockDevice("Compressor2", settings, source.id)), label=DUCKING)]


def _named(name: str, device: StockDevice) -> LiveDevice:
    return replace(_device(name.lower(), device), name=name)


def _device(label: str, device: StockDevice) -> LiveDevice:
    if device.beside:
        side = [_device(f"side {number}", each) for number, each in enumerate(device.beside, 1)]
        rack = LiveDevice(label, RACK, name="Spread", chains={"Side": side})
        return configured(rack, device.element, device.settings)
    listens = {"SideChain/OnOff": bool(device.sidechain)}
    bare = LiveDevice(
        label,
        table()["titles"].get(device.element, device.browser_name),
        source_role_id=device.sidechain and device.sidechain.partition(".")[0],
    )
    return configured(bare, device.element, {**device.settings, **listens})
