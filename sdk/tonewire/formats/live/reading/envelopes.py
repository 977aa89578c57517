"""Live's envelopes as lanes: what each moves, and its points."""

from collections.abc import Iterable, Iterator

from tonewire.formats.live.codes import BEFORE_ALL_BEATS
from tonewire.formats.live.reading.devices import Chain, spaced
from tonewire.formats.live.reading.values import columns, number, text
from tonewire.formats.packed_xml import Element
from tonewire.formats.saved_rows import MAX_DEPTH, Ledger, Row, midi_lane

_MIXER_CONTROLS = {
    "Volume": "volume",
    "Pan": "pan",
    "Speaker": "active",
    "Tempo": "tempo",
    "TimeSignature": "meter",
}
_SWITCH = {b"true": 1.0, b"false": 0.0}
_BEND_STEPS = 8192
_FIRST_CONTROLLER = 2
_STRAIGHT = b"0.5"
_CURVE = ("CurveControl1X", "CurveControl1Y", "CurveControl2X", "CurveControl2Y")
_COLUMNS = {
    time: {time: b"", "Value": b""} | dict.fromkeys(_CURVE, _STRAIGHT)
    for time in ("Time", "TimeOffset")
}


class Envelopes:
    """Those of one track and its clips."""

    def __init__(self, track: Element, chain: Chain, ledger: Ledger) -> None:
        self._track, self._chain, self._ledger = track, chain, ledger
        self._pointees: dict[str, Element] = {}
        self._unsearched: Iterator[Element] | None = None
        self._targets: dict[str, Row | None] = {}

    def lanes(self, envelopes: Iterable[Element]) -> list[Row]:
        rows = []
        for envelope in envelopes:
            pointee_id = text(envelope, "EnvelopeTarget/PointeeId")
            if pointee_id not in self._targets:
                pointee = self._pointee(pointee_id)
                self._targets[pointee_id] = self._target(pointee) if pointee else None
            if envelope.first_element_by_path("LoopSlot/Value").first_child():
                self._ledger.lack("unlinked clip envelopes", "They have loops of their own.")
            elif target := self._targets[pointee_id]:
                events = envelope.first_element_by_path("Automation/Events")
                rows.append({**target, "points": self.points(events, "Time")})
            else:
                self._ledger.lack("envelopes", "They move nothing that is on their track.")
        return rows

    def points(self, events: Element, time_name: str, scale: float = 1) -> list[Row]:
        times, values, x1, y1, x2, y2 = columns(events, _COLUMNS[time_name])
        self._ledger.count(len(times) + 1)
        kind = events.first_child().name()
        numbers = map(_SWITCH.get, values) if kind == "BoolEvent" else map(float, values)
        rows: list[Row] = [
            {"time_beats": time, "value": value and value * scale, "curvature": 0.0}
            for time, value in zip(map(float, times), numbers, strict=True)
        ]
        if kind in ("BoolEvent", "EnumEvent"):
            rows = [{**row, "holds": True} for row in rows]
        elif (x1, x2) != (y1, y2):
            self._ledger.lack("curve handles", "A curved segment is given by one curvature.")
            for row, *handles in zip(rows, x1, y1, x2, y2, strict=True):
                a, b, c, d = map(float, handles)
                row["curvature"] = round(max(-1, min((b - a + d - c) / 2, 1)), 6)
        if rows and rows[0]["time_beats"] <= BEFORE_ALL_BEATS:
            rows[0]["time_beats"] = min([0.0, *(row["time_beats"] for row in rows[1:2])])
        return rows

    def _pointee(self, pointee_id: str) -> Element | None:
        """The track is searched once, and only as far as its envelopes need."""
        if self._unsearched is None:
            wanted = self._track.select_nodes("descendant::PointeeId/@Value")
            ids = [each.attribute().as_llong() for each in wanted] or [0]
            within = f"@Id >= {min(ids)} and @Id <= {max(ids)}"
            self._unsearched = iter(
                self._track.select_nodes(f"descendant::LockEnvelope[parent::*[{within}]]")
            )
        while pointee_id not in self._pointees:
            if (lock := next(self._unsearched, None)) is None:
                return None
            pointee = lock.parent()
            self._pointees[pointee.attribute("Id").value()] = pointee
        return self._pointees[pointee_id]

    def _target(self, pointee: Element) -> Row | None:
        tag, parameter = pointee.name(), pointee.parent()
        if tag.startswith("ControllerTargets."):
            return _controller(int(tag.partition(".")[2]))
        steps: list[str] = []
        owner = parameter
        while owner not in self._chain.row_of and owner.name() not in ("Mixer", "MainSequencer"):
            if not owner or len(steps) > MAX_DEPTH:
                return None
            steps.insert(0, _step(owner))
            owner = owner.parent()
        label = _label(owner, parameter, steps)
        if tag != "AutomationTarget":
            # A clip's modulation moves a parameter from where it stands, in no unit of its own.
            what = spaced(tag.removesuffix("ModulationTarget"))
            label, steps, parameter = f"{label or what} modulation", [*steps, tag], pointee
        if device := self._chain.row_of.get(owner):
            name, target = device["name"], f"{device['address']}:{'/'.join(steps)}"
        elif owner.name() == "MainSequencer":
            name, target = "Clip", f"clip:{'/'.join(steps)}"
        elif steps[:1] == ["Sends"] and tag == "AutomationTarget":
            holders = [*owner.child("Sends").children()]
            index = holders.index(parameter.parent())
            name, label, target = "Mixer", f"Send {index + 1}", f"mixer:send/{index}"
        else:
            path = "/".join(steps)
            name, target = "Mixer", f"mixer:{_MIXER_CONTROLS.get(path, path)}"
        return {"owner": name, "parameter": label, "target": target, **_range(parameter)}


def _controller(index: int) -> Row:
    if index == 0:
        return midi_lane("bend", -_BEND_STEPS, _BEND_STEPS - 1)
    return midi_lane("pressure" if index == 1 else f"cc/{index - _FIRST_CONTROLLER}", 0, 127)


def _step(element: Element) -> str:
    member_id = element.attribute("Id").value()
    return f"{element.name()}.{member_id}" if member_id else str(element.name())


def _label(owner: Element, parameter: Element, steps: list[str]) -> str:
    if parameter.name().startswith("MacroControls."):
        own = text(owner, parameter.name().replace("Controls", "DisplayNames"))
    else:
        own = text(parameter.parent(), "ParameterName") or text(parameter.parent(), "Name")
    return own.strip() or spaced(" ".join(steps))


def _range(parameter: Element) -> Row:
    bounds = parameter.child("MidiControllerRange")
    # With a mapping, the range is the mapping's.
    if not bounds or parameter.child("KeyMidi"):
        return {}
    return {"minimum": number(bounds, "Min"), "maximum": number(bounds, "Max")}
