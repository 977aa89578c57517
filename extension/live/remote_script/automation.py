"""A parameter's automation, in a Session clip or in the Arrangement.

Live gives no access to the Arrangement's lanes. But a Session clip that is copied there leaves its
envelopes in them, and a parameter shows its lane's value at the playhead.
"""

from __future__ import annotations

import math
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache, partial
from itertools import pairwise
from typing import TYPE_CHECKING, Any, cast

import Live

from . import clips, copies, knobs, mixer, parameters, places, playhead, spans
from .chains import find_device, type_of
from .identities import exists
from .jobs import GaveUpError, Job
from .kernel import HostError, Json
from .live_set import LiveSet, reads, writes

if TYPE_CHECKING:
    from Live.Clip import Clip
    from Live.ClipSlot import ClipSlot
    from Live.DeviceParameter import DeviceParameter
    from Live.Track import Track

_STEPS_IN_A_RAMP = 4
_MOST_SAMPLES = 256
_SAMPLING_SECONDS = 27.0
"""A client waits a little longer."""
_OVERRIDDEN = 2


@reads("lane")
def read_lane(live: LiveSet, query: Json) -> Json:
    track, parameter = _asked(live, query)
    if parameter is None:
        return {"automated": False}
    beats, numbers = _times(query), None
    unit = query.get("text", "").partition(";")[0]
    shown = lru_cache(None)(partial(parameters.number_at, parameter, unit=unit))
    if "scene_index" in query:
        envelope = live.clip(track, query)[1].automation_envelope(parameter)
        if is_automated := exists(envelope):
            numbers = [shown(envelope.value_at_time(each)) for each in beats]
    elif is_automated := parameter.automation_state != 0:
        numbers = live.samples.get((parameter._live_ptr, query.get("text", "")))
    # While the Session has a track, its parameters do not say whether they have a lane.
    if not is_automated and ("scene_index" in query or not track.back_to_arranger):
        numbers = [shown(parameter.value) for _ in beats]
    state: Json = {"automated": is_automated}
    if beats:
        limits = [shown(parameter.min), shown(parameter.max)]
        if not any(map(math.isnan, [*limits, *(numbers or ())])):
            state["limits"], state["numbers"] = limits, numbers
            state["law"] = _law(live, parameter, unit) if is_automated else None
    return state


def sampling(live: LiveSet, queries: list[Json]) -> Job:
    """Visits each place that the queries name once, and leaves what it saw for this tick."""
    asked: list[tuple[DeviceParameter, Json]] = []
    for query in queries:
        if query["kind"] == "lane" and "text" in query and "scene_index" not in query:
            track, parameter = _asked(live, query)
            if parameter is not None and parameter.automation_state and not track.back_to_arranger:
                asked.append((parameter, query))
    seen: dict[float, list[float]] = {}
    deadline = time.monotonic() + _SAMPLING_SECONDS

    units = [(parameter, query["text"].partition(";")[0]) for parameter, query in asked]

    def visit() -> Job:
        for parameter, unit in units:
            known_count = len(live.laws)
            _law(live, parameter, unit)
            if len(live.laws) > known_count:
                yield
        for beats in sorted({each for _, query in asked for each in _times(query)}):
            if beats <= live.song.song_length:
                yield from playhead.go(live, beats)
                if not playhead.is_at(live, beats) or time.monotonic() > deadline:
                    raise GaveUpError("The playhead was moved, or is too slow")
                seen[beats] = [parameters.number_at(each, each.value, unit) for each, unit in units]

    if asked:
        with suppress(GaveUpError):
            yield from playhead.and_back(live, visit())
            live.samples = {
                (parameter._live_ptr, query["text"]): [
                    seen[beats][at] for beats in _times(query) if beats in seen
                ]
                for at, (parameter, query) in enumerate(asked)
            }


@writes("draw_lane")
def draw_lane(live: LiveSet, write: Json) -> None:
    track, beats = live.editable_track(write), write["beats"]
    if not live.holds_clips(track):
        raise HostError("unsupported", f"Live cannot be sent automation for {track.name!r}.")
    if len(beats) != len(write["numbers"]) or beats != sorted(beats) or beats[0] == beats[-1]:
        raise HostError("invalid", "The points must be in order, and each needs a number.")
    clip = live.clip(track, write)[1] if "scene_index" in write else None
    parameter = _parameter(
        live, track, write.get("instance_id"), write.get("place"), write["names"]
    )
    if parameter is not None and parameters.is_writable(parameter):
        _draw(live, track, clip, parameter, write)


def _draw(
    live: LiveSet, track: Track, clip: Clip | None, parameter: DeviceParameter, write: Json
) -> None:
    beats, values = write["beats"], _values(live, parameter, write)
    if values is None:
        return
    knobs.note_drawn(track, parameter)
    state = parameter.automation_state
    if not state:
        parameter.value = values[0]
    if clip is not None:
        _fill(clip, parameter, beats, values)
    elif state or len({*values}) > 1:
        with clips.spare_slot(live, track) as slot:
            if (carrier := _carrier(track, slot, beats[-1] - beats[0])) is None:
                return
            _fill(carrier, parameter, [each - beats[0] for each in beats], values)
            with _cleared(live, track, beats[0], beats[-1]):
                track.delete_clip(track.duplicate_clip_to_arrangement(carrier, float(beats[0])))
    if state == _OVERRIDDEN:
        parameter.re_enable_automation()


def _values(live: LiveSet, parameter: DeviceParameter, write: Json) -> list[float] | None:
    law = _law(live, parameter, write["unit"])
    return None if law is None else parameters.values_at(parameter, law, write["numbers"])


def _law(live: LiveSet, parameter: DeviceParameter, unit: str) -> list[float] | None:
    """A kit has a Simpler on each pad, and all follow one law."""
    probes = (parameter.min, (parameter.min + parameter.max) / 2, parameter.max)
    key = parameter.name, unit, *(parameters.display(parameter, each) for each in probes)
    if key not in live.laws:
        live.laws[key] = parameters.law(parameter, unit)
    return live.laws[key]


def _carrier(track: Track, slot: ClipSlot, length_beats: float) -> Clip | None:
    """An empty clip, or on an audio track a warped one of any file. It is never heard."""
    if track.has_midi_input:
        slot.create_clip(float(length_beats))
        return slot.clip
    if not len(track.arrangement_clips):
        return None
    clip = slot.create_audio_clip(track.arrangement_clips[0].file_path)
    if not clip.warping:
        clip.warping = True
    if not spans.counts_beats(clip):
        return None
    clip.loop_start = clip.start_marker = 0.0
    clip.loop_end = clip.end_marker = float(length_beats)
    return clip


def _fill(clip: Clip, parameter: DeviceParameter, beats: list[float], values: list[float]) -> None:
    if exists(clip.automation_envelope(parameter)):
        clip.clear_envelope(parameter)
    envelope = clip.create_automation_envelope(parameter)
    # The stubs end before Live 12.4, which added this.
    if add_point := getattr(envelope, "create_event", None):
        point = cast("Any", Live.Envelope.EnvelopeEvent)
        for at, value in zip(beats, values, strict=True):
            add_point(point(float(at), value))
        return
    for (start, first), (end, last) in pairwise(zip(beats, values, strict=True)):
        count = 1 if first == last else _STEPS_IN_A_RAMP
        length = (end - start) / count
        for step in range(count if length else 0):
            value = first + (last - first) * (step + 0.5) / count
            envelope.insert_step(start + step * length, length, value)


@contextmanager
def _cleared(live: LiveSet, track: Track, start: float, end: float) -> Iterator[None]:
    """The clips there wait past the track's end. Copying them neither writes nor moves a lane."""

    def put_back(copy: Clip, beats: float, clip_id: str) -> None:
        clips.check_room(live, track, beats, beats + spans.span_beats(copy), copy)
        live.ids.assign(copies.move(track, copy, beats), clip_id)

    # Each is put back even if another cannot be.
    with ExitStack() as waiting:
        for clip in clips.lying_on(live, track, start, end):
            home = clip.start_time, live.ids.of(clip)
            copy = copies.park(live, track, clip, end)
            try:
                track.delete_clip(clip)
            except Exception:
                track.delete_clip(copy)
                raise
            waiting.callback(put_back, copy, *home)
        yield


def _asked(live: LiveSet, query: Json) -> tuple[Track, DeviceParameter | None]:
    track = live.track(query)
    names = query["parameter_id"].split("|")
    return track, _parameter(live, track, query.get("instance_id"), query.get("module_id"), names)


def _times(query: Json) -> list[float]:
    if "text" not in query:
        return []
    _, first, step, count, *more = query["text"].split(";")
    evenly = (float(first) + float(step) * n for n in range(min(int(count), _MOST_SAMPLES)))
    return sorted([*evenly, *map(float, more)])


def _parameter(
    live: LiveSet, track: Track, instance_id: str | None, place: str | None, names: list[str]
) -> DeviceParameter | None:
    if instance_id is not None:
        devices = [find_device(live, track, instance_id)]
    elif place is None:
        return mixer.control(live, track, names[0])
    else:
        holder = places.find(track, place)
        devices = (
            [] if holder is None else [e for e in holder.devices if type_of(e) == "instrument"]
        )
    return next(
        (each for one in devices[:1] for each in one.parameters if each.name in names), None
    )
