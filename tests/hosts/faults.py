"""Guarded operations over a link that misbehaves, judged against what the host really holds."""

import itertools
import json
import random
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, replace

from tonewire import TonewireError
from tonewire.dispatch.dispatcher import Dispatcher
from tonewire.guard import query
from tonewire.hosts.exchange import ExchangeHost, ReplyLostError
from tonewire_protocol.errors import HostUnavailableError
from tonewire_protocol.models import host_clips, host_project

FAULTS = {
    "none": 30,
    "lost reply": 10,
    "lost request": 6,
    "request overtaken by its recall": 6,
    "lost reply and recalls": 4,
    "lost request and recalls": 2,
    "duplicated request": 8,
    "expired in the queue": 8,
    "late settling": 10,
    "ignored write": 0.3,
    "restart before the write": 0.5,
    "restart before the reply": 0.5,
}
MUST_APPLY = {
    "none",
    "lost reply",
    "duplicated request",
    "late settling",
    "lost reply and recalls",
    "restart before the reply",
}
MUST_NOT_APPLY = {
    "lost request",
    "request overtaken by its recall",
    "lost request and recalls",
    "expired in the queue",
    "ignored write",
}
MAY_BE_UNKNOWN = {"lost reply and recalls", "lost request and recalls", "restart before the reply"}


class FaultyLink:
    """Does `fault` to the next write. Every write that it carries may turn up again later."""

    def __init__(self, rig, chance):
        self.rig, self.chance, self.link = rig, chance, rig.link()
        self.fault, self.before_write, self.strays = "none", lambda: None, []
        self.writes_sent = 0
        self._stale_view, self._stale_reads = {}, 0

    def arm(self, fault, before_write):
        self.fault, self.before_write, self.writes_sent, self._stale_reads = (
            fault,
            before_write,
            0,
            0,
        )

    def hello(self):
        handshake = self.link.hello()
        return handshake | {"settle_ms": max(handshake["settle_ms"], 25)}

    def close(self):
        self.link.close()

    def exchange(self, message):
        if message.get("recall") and self.fault.endswith("and recalls"):
            raise ReplyLostError("the recall was lost")
        if message["writes"]:
            return self._write(message)
        return self._lagging(message, self.link.exchange(message))

    def _write(self, message):
        self.writes_sent += 1
        self.before_write()
        fault = self.fault
        if fault == "expired in the queue":
            message = message | {"sent_at_ms": message["sent_at_ms"] - 5, "budget_ms": 1}
        if fault == "restart before the write":
            self._restart()
        if fault in ("late settling", "ignored write"):
            earlier = self.link.exchange(message | {"request_id": "look", "writes": []})
            if fault == "ignored write":
                return earlier | {"status": "applied", "results": [{}] * len(message["writes"])}
            keys = map(json.dumps, message["observe"])
            self._stale_view = dict(zip(keys, earlier["observations"], strict=True))
            self._stale_reads = self.chance.randint(1, 3)
        if fault != "lost request and recalls":
            self.strays.append(message)
        if fault.startswith(("lost request", "request overtaken")):
            raise ReplyLostError("the request was lost")
        reply = self.link.exchange(message)
        if fault == "duplicated request":
            reply = self.link.exchange(message)
        if fault == "restart before the reply":
            self.rig.settle()
            self._restart()
        if fault.startswith(("lost reply", "restart before the reply")):
            raise ReplyLostError("the reply was lost")
        return self._lagging(message, reply)

    def _lagging(self, message, reply):
        if not self._stale_reads:
            return reply
        self._stale_reads -= 1
        pairs = zip(message["observe"], reply["observations"], strict=True)
        seen = [self._stale_view.get(json.dumps(asked), now) for asked, now in pairs]
        return reply | {"observations": seen}

    def _restart(self):
        self.link.close()
        self.rig.restart()
        self.link = self.rig.link()

    def deliver_strays(self, count):
        for _ in range(min(count, len(self.strays))):
            with suppress(ReplyLostError, HostUnavailableError):
                self.link.exchange(self.strays.pop(self.chance.choice([-1, 0])))


@dataclass(frozen=True)
class Truth:
    """All that the run's operations can change. Adding is not idempotent, so a repeat shows."""

    tempo: float
    tracks: tuple[str, ...]
    gain: float
    pitches: tuple[int, ...]


@dataclass(frozen=True)
class Step:
    name: str
    arguments: dict
    effect: Callable[[Truth], Truth]
    guarded: Callable[[Truth], object]
    """What the step's tokens cover."""


class FaultRun:
    def __init__(self, rig, seed, stack: ExitStack):
        self.rig, self.chance, self.serial = rig, random.Random(seed), itertools.count()
        self.link = FaultyLink(rig, self.chance)
        self.client = stack.enter_context(closing(Dispatcher(rig.home, rig.host)))
        self.client.resource(f"host {rig.host}", lambda: ExchangeHost(self.link))
        self.second_client = stack.enter_context(closing(Dispatcher(rig.home, rig.host)))
        self.user = stack.enter_context(closing(ExchangeHost(rig.link())))
        self.tally = Counter()
        token = self.second_client.call("grid_song_state", {}).project_token
        clip = {"track_index": 0, "scene_index": 0, "length_beats": 4, "confirm": True}
        self.second_client.call("grid_create_clip", clip | {"expected_project_token": token})
        self.look()
        self.fixed_tracks = len(self.truth.tracks)

    def look(self):
        self.rig.settle()
        self.readings = self.user.read(
            [
                query(host_project.ProjectFacet),
                query(host_project.TracksFacet),
                query(host_project.MixFacet, track_index=0),
                query(host_clips.NotesFacet, track_index=0, scene_index=0),
            ]
        )
        project, inventory, mix, clip = (reading.state for reading in self.readings)
        self.truth = Truth(
            round(project.tempo_bpm, 2),
            tuple(sorted(track.name for track in inventory.tracks)),
            round(mix.controls[0].value, 4),
            tuple(sorted(note.pitch for note in clip.notes)),
        )
        return self.truth

    def plan(self):
        """A step on the state as last seen, whose effect differs from every recent one."""
        serial = next(self.serial)
        project, inventory, mix, clip = self.readings
        common = {"expected_project_token": project.digest, "confirm": True}

        def step(name, effect, also=lambda truth: None, /, **arguments):
            return Step(name, common | arguments, effect, lambda t: (t.tempo, t.tracks, also(t)))

        match self.chance.choice(["tempo", "gain", "tracks", "notes"]):
            case "tempo":
                tempo = 60 + serial % 2000 / 4
                return step(
                    "grid_song_transport",
                    lambda t: replace(t, tempo=tempo),
                    operation="tempo",
                    tempo_bpm=tempo,
                )
            case "gain":
                gain = serial % 700 / 1000
                return step(
                    "grid_set_mix",
                    lambda t: replace(t, gain=gain),
                    lambda t: t.gain,
                    track_index=0,
                    parameter_id="gain",
                    value=gain,
                    expected_value=mix.state.controls[0].value,
                    expected_mix_revision=mix.digest,
                )
            case "tracks" if len(self.truth.tracks) < self.fixed_tracks + self.chance.randint(1, 3):
                name = f"Extra {serial}"
                return step(
                    "grid_create_track",
                    lambda t: replace(t, tracks=tuple(sorted([*t.tracks, name]))),
                    name=name,
                )
            case "tracks":
                extra = next(
                    each for each in inventory.state.tracks if each.name.startswith("Extra")
                )
                return step(
                    "grid_delete_track",
                    lambda t: replace(
                        t, tracks=tuple(name for name in t.tracks if name != extra.name)
                    ),
                    track_index=extra.index,
                )
        pitch = self.chance.choice(sorted(set(range(128)) - set(self.truth.pitches)))
        adding = len(self.truth.pitches) < 4
        return step(
            "grid_write_clip",
            lambda t: replace(
                t, pitches=tuple(sorted([*t.pitches, pitch])) if adding else (pitch,)
            ),
            lambda t: t.pitches,
            track_index=0,
            scene_index=0,
            mode="add" if adding else "replace",
            notes=[{"start_beats": 1, "duration_beats": 1, "pitch": pitch, "velocity": 100}],
            expected_content_revision=clip.digest,
        )

    def interfere(self):
        """An edit by a second client, or by the user, whom nothing guards."""
        if self.chance.random() < 0.5:
            step, before = self.plan(), self.truth
            assert self.second_client.call(step.name, step.arguments).outcome == "verified"
            assert self.look() == step.effect(before)
            return
        serial, track_id = next(self.serial), self.readings[2].state.track_id
        edits = [
            host_project.SetTempo(tempo_bpm=60 + serial % 2000 / 4),
            host_project.SetMix(track_id=track_id, parameter_id="gain", value=serial % 700 / 1000),
        ]
        self.user.write([], [self.chance.choice(edits)], [])
        self.look()

    def operate(self):
        step, reviewed = self.plan(), self.truth
        (fault,) = self.chance.choices(list(FAULTS), list(FAULTS.values()))
        (moment,) = self.chance.choices(["never", "before the call", "inside the call"], [8, 1, 1])
        if moment == "before the call":
            self.interfere()
        self.link.arm(fault, self.interfere if moment == "inside the call" else lambda: None)
        try:
            report = self.client.call(step.name, step.arguments).outcome
        except TonewireError as error:
            if error.code == "internal":
                raise
            report = f"written {error.written}"
        self.link.fault = "none"
        self.link.deliver_strays(self.chance.randint(0, 2))
        before, after = self.truth, self.look()

        story = (step.name, fault, moment, report, before, after)
        is_stale = step.guarded(before) != step.guarded(reviewed)
        has_applied = after != before
        assert self.link.writes_sent <= 1, story
        assert not has_applied or after == step.effect(before), story
        if is_stale or fault in MUST_NOT_APPLY:
            assert not has_applied, story
        elif fault in MUST_APPLY:
            assert after == step.effect(before), story
        if report == "verified":
            assert after == step.effect(before), story
        elif report == "written no":
            assert not has_applied, story
        elif report == "written unknown":
            assert fault in MAY_BE_UNKNOWN, story
        else:
            assert report == "requires_observation", story
            assert fault in ("late settling", "ignored write"), story
        self.tally.update([fault, report, "stale" if is_stale else "current"])


def run_faults(rig, operations, seed=5):
    """Make the operations, and count the faults and reports that came up."""
    with ExitStack() as stack:
        run = FaultRun(rig, seed, stack)
        for _ in range(operations):
            run.operate()
        run.link.deliver_strays(len(run.link.strays))
        assert run.truth == run.look()
        return run.tally
