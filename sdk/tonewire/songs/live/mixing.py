"""A strip of the score as a channel in Live: its effects, its ducking and its fader."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from tonewire.formats.live import devices
from tonewire.formats.live.codes import colour_index
from tonewire.formats.live.devices import Channel
from tonewire.formats.live.effects import StockDevice, StockEffect, stock_effect, utility
from tonewire.formats.live.elements import Curve, Element
from tonewire.music.score import EffectParameter, Return, Score, Send, Strip, Track
from tonewire.render.timeline import ducking
from tonewire.songs.live.curves import beat_seconds, in_beats, lane_curve, mix_curve, together
from tonewire_protocol.models.effects import Effect, LimiterEffect

_MOST_FADER_DB = 6.0
_DUCK_PIECES = 4
_CEILING_DB, _LIMITER_RELEASE_MS = -1.0, 30.0
_MASTER_COLOUR = "#d0d0d0"


class Mixer:
    def __init__(self, score: Score, sources: Mapping[str, tuple[int, str]], lite: bool) -> None:
        """`sources` has, by role, the id and name of the track that a sidechain would hear."""
        self._score, self._sources, self._lite = score, sources, lite
        self._dips = in_beats(score, ducking(score, score.duration_ticks), _DUCK_PIECES)

    def channel(
        self,
        name: str,
        colour: str,
        strip: Strip,
        returns: Sequence[Return],
        remarks: list[str],
        instrument: Sequence[Element] = (),
    ) -> Channel:
        """What cannot be as it was heard is added to `remarks`."""
        score = self._score
        gain = mix_curve(score, strip, "gain_db")
        chain = [*instrument, *self._effects(strip, remarks)]
        if trim := self.trim(strip):
            chain.append(_trim(*trim))
        return Channel(
            name,
            colour_index(colour),
            chain,
            Curve(gain.beats, 10 ** ((gain.values - _excess_db(gain)) / 20)).tidied(),
            mix_curve(score, strip, "pan").tidied(),
            [mix_curve(score, strip, Send(each.id)).tidied() for each in returns],
            strip.muted,
        )

    def trim(self, strip: Strip) -> tuple[str, float | Curve] | None:
        """The name and gain in dB of a Utility that ducks, or adds what the fader cannot."""
        score = self._score
        excess_db = _excess_db(mix_curve(score, strip, "gain_db"))
        is_source = isinstance(strip, Track) and strip.id == score.ducking_source_id
        if strip.uses("duck_db") and not is_source and self._dips.values.any():
            beats, (depths_db, dips) = together(mix_curve(score, strip, "duck_db"), self._dips)
            return "Duck", Curve(beats, excess_db - depths_db * dips).tidied()
        return ("Gain", excess_db) if excess_db else None

    def return_channel(self, bus: Return, remarks: list[str]) -> Channel:
        """A return's own sends may crash Live, so it holds a copy of each that it feeds."""
        channel, copies = self.channel(bus.name, bus.colour, bus, (), remarks), []
        for fed in self._score.returns:
            if bus.uses(Send(fed.id)):
                send = mix_curve(self._score, bus, Send(fed.id)).tidied()
                level = devices.effect(StockDevice("StereoGain", {"Gain": send}))
                copy = self.return_channel(fed, [])
                copies.append(replace(copy, devices=[level, *copy.devices]))
        rack = [devices.parallel_rack("Sends", copies)] if copies else []
        return replace(channel, devices=[*channel.devices, *rack])

    def master(self, gain_db: float, remarks: list[str]) -> Channel:
        """Our fader comes before the last limiter, where Live has none, so Utility is the fader."""
        master = self._score.master
        fader = mix_curve(self._score, master, "gain_db").tidied()
        lanes = tuple(lane for lane in master.lanes if lane.target != "gain_db")
        at_unity = replace(master, gain_db=0, lanes=lanes)
        channel = self.channel("Master", _MASTER_COLOUR, at_unity, (), remarks)
        last = [_trim("Fader", fader)] if fader else []
        last += map(devices.effect, last_limiter(gain_db))
        return replace(channel, devices=[*channel.devices, *last])

    def _effects(self, strip: Strip, remarks: list[str]) -> list[Element]:
        made = []
        for effect in strip.effects:
            stock = strip_effect(self._score, strip, effect, lite=self._lite)
            remarks += stock.remarks
            made += [self._device(effect.id, each, remarks) for each in stock.devices]
        return made

    def _device(self, effect_id: str, device: StockDevice, remarks: list[str]) -> Element:
        if not device.sidechain:
            return devices.effect(device)
        role_id, _, pad_id = device.sidechain.partition(".")
        if source := self._sources.get(role_id):
            whole = " all of" * bool(pad_id)
            remarks.append(f"{effect_id}: it listens to{whole} {source[1]} after its effects.")
            return devices.effect(device, source)
        remarks.append(f"{effect_id}: it is off, since {role_id} has no track to listen to.")
        return devices.effect(replace(device, settings={**device.settings, "On": False}))


def strip_effect(
    score: Score, strip: Strip, effect: Effect, *, lite: bool, racks: bool = True
) -> StockEffect:
    """One of a strip's effects, with its lanes."""
    curves = {
        lane.target.name: lane_curve(score, lane)
        for lane in strip.lanes
        if isinstance(lane.target, EffectParameter)
        and lane.target.effect_id == effect.id
        and len(lane.ticks)
    }
    stock = stock_effect(effect, beat_seconds(score), curves, lite=lite, racks=racks)
    if effect.kind == "grid" and effect.enabled:
        stock.remarks.append(f"{effect.id}: left out, since Live has no FX Grid.")
    return stock


def last_limiter(gain_db: float) -> list[StockDevice]:
    """What ends the master. A Utility comes first if the Limiter's own gain is too little."""
    limiter = LimiterEffect.model_construct(
        id="loudness", gain_db=gain_db, ceiling_db=_CEILING_DB, release_ms=_LIMITER_RELEASE_MS
    )
    return stock_effect(limiter, beat_seconds=1.0).devices


def _excess_db(gain: Curve) -> float:
    return max(float(gain.values.max()) - _MOST_FADER_DB, 0.0)


def _trim(name: str, gain_db: float | Curve) -> Element:
    device = utility(gain_db)
    return Element(device.element, {**device.settings, "UserName": name})
