"""A part's automation in Live. A lane is the song's or the user's as a whole.

Live shows a lane only at the playhead. So one is sampled, coarsely as a whole and closely where it
changes, and is drawn again only there. None can be removed: one that the song no longer has
becomes a level line, and stays ours to keep up.
"""

from __future__ import annotations

import json
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, partial
from itertools import groupby
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from tonewire.delivery import mixing
from tonewire.delivery.history import Past
from tonewire.delivery.live.curves import SILENT_DB, LiveCurve
from tonewire.delivery.live.settings import LiveDevice, placed_devices
from tonewire.delivery.planning import Placed, Planning
from tonewire.delivery.steps import Stage
from tonewire.delivery.versions import Version
from tonewire.formats.live.elements import Curve
from tonewire.guard import query
from tonewire.guard.view import Address
from tonewire.music.score import MixControl, Send, Strip, Track
from tonewire.system.wording import counted
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_live import DrawLane, LaneProbe
from tonewire_protocol.models.host_project import CreateTrack

_MIXER = "mixer"
_TAIL_BEATS = 32.0
_MOST_SAMPLES = 128
"""In one probe. Each costs two ticks in the Arrangement, which an exchange must outlast."""
_CLOSE_STEP_BEATS, _CLOSE_STEP_IN_A_SLOT_BEATS = 1 / 4, 1 / 64
_ENVELOPES_PER_TICK = 4
_SHORTEST_TAIL_SAMPLES = 8
_INTO_A_STEP = 0.37
"""Samples keep clear of bar lines, where lanes jump."""
_INTO_A_CLOSE_STEP = 0.375
"""Exact in binary, so that lanes whose windows begin apart ask for the same places."""
_POINTS_PER_WRITE = 1000
_MOST_NAMED = 4


class Spot(NamedTuple):
    """Where a device is."""

    instance_id: str | None
    """A placeholder if it is still to be made. None for the instrument in `place`."""
    place: str
    is_new: bool
    yields: bool = False
    """Whether an edit of the user's wins without a collision."""


class Slot(NamedTuple):
    """A section's Session clip."""

    section_id: str
    scene_index: int
    is_new: bool


_Span: TypeAlias = tuple[float, float]


class _Window(NamedTuple):
    address: Address
    beats: list[float]


class _Key(NamedTuple):
    device: str
    name: str


def _noted(text: str) -> dict[_Key, str]:
    """From a memo: each lane of ours, with the last revision that had it."""
    return {_Key(device, name): revision for device, name, revision in json.loads(text or "[]")}


def device_key(place: str, device: LiveDevice) -> str:
    return f"{place}/{'pad' if device.pad else device.label}"


def movement(strip: Strip) -> object:
    """Its lanes, in a form that can be compared."""
    return [(each.target, each.ticks.tobytes(), each.values.tobytes()) for each in strip.lanes]


class Lanes:
    """One part's. Its devices are `located` as they are planned, and `plan_lanes` comes last."""

    def __init__(
        self,
        planning: Planning,
        part: Placed[Strip],
        devices_of: Callable[[Version], Sequence[LiveDevice]],
        slots: Callable[[], Sequence[Slot | None]],
    ) -> None:
        """`slots` says where its lanes go, as far as the plan has got. None is the Arrangement."""
        self._slots = slots
        self.planning, self.part, self._devices_of = planning, part, devices_of
        self.located: dict[str, Spot] = {}
        self._memo_key = f"{part.key}/lanes"
        self._devices: dict[str, dict[str, LiveDevice]] = {}
        self._controls = {mixing.label(each): each for each in mixing.controls(planning, part)}
        self.past = part.versions(Stage.AUTOMATION)

    @cached_property
    def moving(self) -> list[_Key]:
        """In this revision, or in one that the track may hold."""
        keys: list[_Key] = []
        for version in (self.planning.song, *self.past.known):
            strip, devices = self._strip(version), self._devices_in(version)
            keys += (_Key(_MIXER, n) for n, each in self._controls.items() if strip.lane(each))
            keys += (_Key(key, name) for key, each in devices.items() for name in each.curves)
        return [*dict.fromkeys(keys)]

    @cached_property
    def owned(self) -> list[_Key]:
        """What is set by drawing, and in no other way. Only a track with clip slots has any."""
        if not isinstance(self.part.strip, Track):
            return []
        noted = "" if self.part.is_new else self.planning.memo.get(self._memo_key, "")
        return [*dict.fromkeys([*self.moving, *_noted(noted)])]

    def last_drawn(self, key: _Key) -> list[Version]:
        """A lane stays as it is through revisions in which its device does not use that setting."""
        memos = (
            each.record.memo.get(self._memo_key, "") for each in self.planning.history.attempts
        )
        revisions = dict.fromkeys(filter(None, (_noted(each).get(key) for each in memos)))
        return [*filter(self.part.in_version, map(self.planning.song.at, revisions))]

    @property
    def owned_controls(self) -> list[MixControl]:
        return [each for name, each in self._controls.items() if (_MIXER, name) in self.owned]

    def owned_settings(self, place: str, device: LiveDevice, *, is_new: bool = False) -> set[str]:
        names = {key.name for key in self.owned if key.device == device_key(place, device)}
        return names & device.curves.keys() if is_new else names

    def moves(self, key: _Key) -> bool:
        device = self._devices_in(self.planning.song).get(key.device)
        return device is not None and key.name in device.curves

    def are_as_delivered(self, devices: str = "") -> bool:
        """Those of the located devices whose keys begin so, or with the mixer's of all."""
        lanes = [e for e in self.each() if e.key.device.startswith(devices) and not e.is_new]
        lanes = [each for each in lanes if each.past.known]
        _sample(self.planning, lanes)
        if not all(each.looks_delivered() for each in lanes):
            return False
        _sample_closely(self.planning, {each: each.whole for each in lanes})
        return all(each.is_as_delivered(each.whole) for each in lanes)

    def each(self) -> Iterator[_Lane]:
        slots = self._slots() if self.owned else ()
        for key in self.owned:
            control = self._controls.get(key.name) if key.device == _MIXER else None
            if control is None and key.device not in self.located:
                continue
            if control is None or mixing.control_id(self.planning, control):
                yield from (_Lane(self, key, control, slot) for slot in slots)

    def note(self, lanes: Sequence[_Lane]) -> None:
        fresh = {each.key for each in lanes if each.is_needless}
        memo, song = self.planning.memo, self.planning.song
        revisions = _noted(memo.get(self._memo_key, ""))
        revisions |= {each.key: song.revision for each in lanes if each.wanted}
        for key in self.moving:
            known = (e.revision for e in self.past.known if self.curve(e, key))
            revisions.setdefault(key, next(known, ""))
        rows = [[*key, revisions.get(key, "")] for key in self.owned if key not in fresh]
        memo[self._memo_key] = json.dumps(rows)

    def curve(self, version: Version, key: _Key, slot: Slot | None = None) -> LiveCurve | None:
        """To past the song's end, or in a slot's own time. None if the version lacks it."""
        whole: LiveCurve | None
        if key.device == _MIXER:
            whole = _mixer_curve(version, self._strip(version), self._controls[key.name])
        else:
            device = self._devices_in(version).get(key.device)
            whole = device.curve(key.name) if device else None
        plan = version.plan
        if whole is None or slot is None:
            return whole and whole.between(0.0, _song_beats(version) + _TAIL_BEATS)
        section = next((each for each in plan.sections if each.id == slot.section_id), None)
        if section is None:
            return None
        return whole.between(section.start_tick / plan.ppq, section.end_tick / plan.ppq)

    def _strip(self, version: Version) -> Strip:
        strip = self.part.strip if version is self.planning.song else self.part.in_version(version)
        assert strip
        return strip

    def _devices_in(self, version: Version) -> dict[str, LiveDevice]:
        if version.revision not in self._devices:
            found = placed_devices(self._devices_of(version))
            self._devices[version.revision] = {device_key(*each): each[1] for each in found}
        return self._devices[version.revision]


@dataclass(eq=False)
class _Lane:
    lanes: Lanes
    key: _Key
    control: MixControl | None
    slot: Slot | None
    is_drawn_whole: bool = True

    @cached_property
    def wanted(self) -> LiveCurve | None:
        return self.lanes.curve(self.lanes.planning.song, self.key, self.slot)

    @cached_property
    def past(self) -> Past[LiveCurve]:
        curve = partial(self.lanes.curve, key=self.key, slot=self.slot)
        past = self.lanes.past.map(curve)
        if past.was_there or self.is_on_something_new:
            return past
        return replace(past, earlier=[*past.earlier, *map(curve, self.lanes.last_drawn(self.key))])

    @property
    def label(self) -> str:
        place, _, owner = ("" if self.control else self.key.device).rpartition("/")
        owner = f"pad {place}" if owner == "pad" else owner
        return f"{owner} {self.key.name}".strip()

    @property
    def is_on_something_new(self) -> bool:
        if self.control is None:
            return self.lanes.located[self.key.device].is_new
        held = mixing.control_id(self.lanes.planning, self.control, held=True)
        return self.lanes.part.is_new or held is None

    @property
    def is_needless(self) -> bool:
        """A new device has no lane of ours to keep up, and comes with its other settings."""
        return self.control is None and self.is_on_something_new and not self.lanes.moves(self.key)

    @property
    def is_new(self) -> bool:
        return self.is_on_something_new or bool(self.slot and self.slot.is_new)

    @property
    def may_be_outdated(self) -> bool:
        """A delivery that stopped may have made a slot's clip anew."""
        is_in_doubt = bool(self.slot and self.past.later)
        return is_in_doubt or any(form != self.wanted for form in self.past.forms)

    @cached_property
    def _times(self) -> tuple[str, list[float]]:
        """As a query gives them, and in order. Those of one song mostly fall together."""
        score = self.lanes.planning.score
        ends = [each.beats[-1] for each in self.past.known or filter(None, [self.wanted])]
        end = max(ends, default=0.0) - (0 if self.slot else _TAIL_BEATS)
        step = 1.0 if self.slot else score.bar_ticks / score.ticks_per_quarter
        step *= max(math.ceil(end / step / _MOST_SAMPLES), 1)
        first, count = round(_INTO_A_STEP * step, 3), max(int(end / step), 1)
        # Whether a delivery that stopped has drawn it shows best where it differs most.
        rivals = [e for e in self.past.known if e != self.wanted] * (self.wanted in self.past.known)
        more = [self.wanted.furthest_from(each) for each in rivals if self.wanted]
        text = ";".join(map(str, [first, step, count, *more]))
        return text, sorted([*(first + step * n for n in range(count)), *more])

    @property
    def whole(self) -> _Span:
        return 0.0, max(each.beats[-1] for each in (*self.past.known, self.wanted) if each)

    @property
    def _drawing(self) -> LiveCurve:
        """A song that has become shorter leaves a level line where it reached."""
        assert self.wanted
        return self.wanted if self.slot or self.is_new else self.wanted.between(*self.whole)

    @cached_property
    def changing(self) -> _Span:
        """An envelope can only be cleared as a whole."""
        if self.slot or not (self._seen.automated and self.past.known) or None in self.past.forms:
            return self.whole
        return self._drawing.span_unlike(self.past.known)

    def windows(self, span: _Span) -> dict[int, _Window]:
        """Close samples. All lanes number them alike, and so share the playhead's journeys."""
        if not (self._seen.automated and self._seen.limits):
            return {}
        step = _CLOSE_STEP_IN_A_SLOT_BEATS if self.slot else _CLOSE_STEP_BEATS
        places = range(math.floor(span[0] / step), math.ceil(span[1] / step))
        windows = {}
        for number, group in groupby(places, lambda place: place // _MOST_SAMPLES):
            beats = [(place + _INTO_A_CLOSE_STEP) * step for place in group]
            windows[number] = _Window(self._address(f"{beats[0]};{step};{len(beats)}"), beats)
        return windows

    @cached_property
    def address(self) -> Address:
        return self._address(self._times[0])

    def _address(self, times: str) -> Address:
        planning, track_id = self.lanes.planning, self.lanes.part.track_id
        curve = self.wanted or self.past.known[0]
        address = Address(
            track_id=track_id,
            scene_index=self.slot.scene_index if self.slot else None,
            text=f"{curve.unit};{times}",
        )
        if self.control is not None:
            return address | {"parameter_id": mixing.control_id(planning, self.control, held=True)}
        instance_id, place, *_ = self.lanes.located[self.key.device]
        device = (
            Address(instance_id=instance_id) if instance_id else Address(module_id=place or "/")
        )
        return address | device | {"parameter_id": "|".join(curve.names)}

    @property
    def _seen(self) -> LaneProbe:
        return self.lanes.planning.edit.read(LaneProbe, **self.address)

    def _misses(self, curve: LiveCurve) -> tuple[NDArray[np.bool_], float]:
        seen = self._seen
        assert seen.numbers is not None and seen.limits
        return curve.misses(self._times[1][: len(seen.numbers)], seen.numbers, seen)

    def is_as_delivered(self, span: _Span) -> bool:
        if not self.looks_delivered() or (samples := self._close_samples(span)) is None:
            return False
        if not samples:
            return True
        beats, numbers = [*samples], [*samples.values()]
        # Past a lane's end lie only the level tails of longer ones.
        runs = [len([*run]) for _, run in groupby(numbers)]
        moves = np.repeat(np.less(runs, _SHORTEST_TAIL_SAMPLES), runs)
        moves[: runs[0]] = moves[-runs[-1] :] = False
        misses = [
            np.where(
                np.less(beats, each.beats[-1]), each.misses(beats, numbers, self._seen)[0], moves
            )
            for each in self.past.known
        ]
        return not np.all(misses, axis=0).any()

    def _close_samples(self, span: _Span) -> dict[float, float] | None:
        """None if Live would not show them."""
        samples: dict[float, float] = {}
        for window in self.windows(span).values():
            numbers = self.lanes.planning.edit.read(LaneProbe, **window.address).numbers
            if numbers is None:
                return None
            samples |= zip(window.beats, numbers, strict=False)
        return samples

    @property
    def needs_a_close_look(self) -> bool:
        return not (self.is_new or self._has_arrived()) and self.looks_delivered()

    def looks_delivered(self) -> bool:
        seen, past = self._seen, self.past
        if seen.limits is None:
            return True  # This Live lacks the parameter.
        if seen.numbers is None:
            return False
        if not seen.automated and (past.later or not past.was_there):
            return True
        # A long lane is drawn in several writes, and may have stopped between two.
        return not np.all([self._misses(each)[0] for each in past.known], axis=0).any()

    def _has_arrived(self) -> bool:
        wanted, seen = self.wanted, self._seen
        assert wanted
        is_drawn = seen.automated or not (wanted.moves or self.slot)
        if wanted not in self.past.known or seen.numbers is None or not is_drawn:
            return seen.limits is None
        misses, error = self._misses(wanted)
        rivals = (self._misses(each)[1] for each in self.past.known if each != wanted)
        return not any(misses) and all(error < each for each in rivals)

    def is_to_be_drawn(self) -> bool:
        planning, name = self.lanes.planning, self.lanes.part.name
        if self.is_new:
            return not self.is_needless
        if self._has_arrived():
            return False
        if self.is_as_delivered(self.changing):
            self.is_drawn_whole = self.changing == self.whole
            return True
        what = f"automation of {self.label}{f' in {self.slot.section_id}' if self.slot else ''}"
        is_hidden = self.looks_delivered() and self._close_samples(self.changing) is None
        if is_hidden or self._seen.numbers is None:
            what += ", which cannot be checked until Live is stopped and back in the Arrangement"
        elif self.wanted == self.past.settled or self._yields:
            planning.keep(name, what)
            return False
        return planning.collide(name, what)

    @property
    def _yields(self) -> bool:
        return self.control is None and self.lanes.located[self.key.device].yields

    def writes(self) -> Iterator[DrawLane]:
        curve, planning = self._drawing, self.lanes.planning
        target: dict[str, object] = {"names": curve.names}
        if self.control is not None:
            target = {"names": [mixing.control_id(planning, self.control)]}
        else:
            instance_id, place, *_ = self.lanes.located[self.key.device]
            target |= {"instance_id": instance_id} if instance_id else {"place": place or "/"}
        start_beats = 0.0 if self.is_drawn_whole else self.changing[0]
        curve = curve if self.is_drawn_whole else curve.between(*self.changing)
        for beats, numbers in curve.pieces(None if self.slot else _POINTS_PER_WRITE):
            yield DrawLane.model_validate(
                {
                    "track_id": self.lanes.part.track_id,
                    "scene_index": self.slot.scene_index if self.slot else None,
                    "unit": curve.unit,
                    "beats": [round(start_beats + each, 3) for each in beats],
                    "numbers": numbers,
                    **target,
                }
            )


def plan_lanes(planning: Planning, parts: Iterable[Lanes]) -> None:
    """All at once, so that the playhead makes one journey."""
    every = {lanes: [*lanes.each()] for lanes in parts}
    due = [e for own in every.values() for e in own if e.wanted and (e.is_new or e.may_be_outdated)]
    _sample(planning, [each for each in due if not each.is_new])
    _sample_closely(planning, {each: each.changing for each in due if each.needs_a_close_look})
    for lanes, own in every.items():
        part, drawn = lanes.part, [e for e in due if e.lanes is lanes and e.is_to_be_drawn()]
        lanes.note(own)
        labels = [*dict.fromkeys(each.label for each in drawn)]
        told = counted(len(labels), "control") if labels[_MOST_NAMED:] else ", ".join(labels)
        what = f"automate {told}"
        bundles = [[write] for each in drawn for write in each.writes()]
        if bundles and drawn[0].slot is None and _is_made_for_notes(planning, part):
            # Drawing under clips has to lift them, so a new track gets its lanes first.
            planning.add_bundles(Stage.CLIPS, part.name, what, bundles)
            step = planning.steps.pop()
            at = (
                at
                for at, each in enumerate(planning.steps)
                if (each.stage, each.subject) == (Stage.CLIPS, part.name)
            )
            planning.steps.insert(next(at, len(planning.steps)), step)
        else:
            planning.add_bundles(Stage.AUTOMATION, part.name, what, bundles)


def _is_made_for_notes(planning: Planning, part: Placed[Strip]) -> bool:
    """An audio track needs a clip first, whose file carries its lanes."""
    writes = (step.writes[0] for step in planning.steps if step.makes == part.key)
    return any(isinstance(each, CreateTrack) and each.type != "Audio" for each in writes)


def _sample(planning: Planning, lanes: Sequence[_Lane]) -> None:
    planning.edit.fetch([query(LaneProbe, **each.address) for each in lanes])


def _sample_closely(planning: Planning, spans: Mapping[_Lane, _Span]) -> None:
    journeys: dict[int, list[HostQuery]] = {}
    envelopes: list[HostQuery] = []
    for lane, span in spans.items():
        for number, window in lane.windows(span).items():
            probes = envelopes if lane.slot else journeys.setdefault(number, [])
            probes.append(query(LaneProbe, **window.address))
    starts = range(0, len(envelopes), _ENVELOPES_PER_TICK)
    exchanges = [*journeys.values(), *(envelopes[at : at + _ENVELOPES_PER_TICK] for at in starts)]
    for count, probes in enumerate(exchanges):
        planning.edit.context.progress(count, len(exchanges), "Comparing automation")
        planning.edit.fetch(probes)


def _song_beats(version: Version) -> float:
    return version.score.duration_ticks / version.score.ticks_per_quarter


def _mixer_curve(version: Version, strip: Strip, control: MixControl) -> LiveCurve:
    from tonewire.songs.live.curves import mix_curve

    curve, names = mix_curve(version.score, strip, control), (mixing.label(control),)
    if control == "pan":
        return LiveCurve.of(names, "position", Curve(curve.beats, (curve.values + 1) / 2))
    levels = curve.values
    if isinstance(control, Send):
        levels = 20 * np.log10(np.maximum(levels, 10 ** (SILENT_DB / 20)))
    return LiveCurve.of(names, "db", Curve(curve.beats, levels))
