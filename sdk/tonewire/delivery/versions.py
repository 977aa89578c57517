"""A song's revisions, each as the score that delivery reads."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import TypeVar, cast

from tonewire.compose.scoring import to_score
from tonewire.dispatch.context import Context
from tonewire.music.score import Pad, Return, Score, Send, Strip, Track
from tonewire.songs.reviews import Reviews
from tonewire_protocol.models.song_plan import SongPlan

Value = TypeVar("Value")

MASTER_KEY = "/master"


class Version:
    """One revision of a song."""

    def __init__(self, context: Context, session_id: str, revision: str, plan: SongPlan) -> None:
        self.context, self.session_id, self.revision = context, session_id, revision
        self.plan = plan
        self.unwritten_samples: dict[Path, bytes] = {}
        """Those that its instruments name. A preview writes none of them."""
        self.sampled_role_ids: list[str] = []
        """The roles that those are of."""
        self._restate: Callable[[Score], Score] | None = None
        self._loaded = {revision: self}
        self._worked_out: dict[object, object] = {}

    @cached_property
    def score(self) -> Score:
        score = to_score(self.plan, self.context.assets)
        return self._restate(score) if self._restate else score

    def restated(self, restate: Callable[[Score], Score]) -> Version:
        """The song, in every revision, as a route has to put it."""
        other = Version(self.context, self.session_id, self.revision, self.plan)
        other._restate = restate
        return other

    def once(self, subject: object, work_out: Callable[[Version], Value]) -> Value:
        """For what is costly, and asked again by each trial of a plan."""
        if subject not in self._worked_out:
            self._worked_out[subject] = work_out(self)
        return cast("Value", self._worked_out[subject])

    def at(self, revision: str) -> Version:
        """Any revision of the same song."""
        if revision not in self._loaded:
            plan = Reviews(self.context.store).plan(self.session_id, revision)
            self._loaded[revision] = other = Version(self.context, self.session_id, revision, plan)
            other._loaded, other._restate = self._loaded, self._restate
        return self._loaded[revision]

    def track(self, role_id: str) -> Track | None:
        return next((track for track in self.score.tracks if track.id == role_id), None)

    def strip(self, key: str) -> Strip | None:
        """A role, a return or the master, by the key of its track."""
        returns = (each for each in self.score.returns if str(Send(each.id)) == key)
        return self.score.master if key == MASTER_KEY else self.track(key) or next(returns, None)

    def pad(self, role_id: str, pad_id: str) -> Pad | None:
        track = self.track(role_id)
        return next((pad for pad in track.pads if pad.id == pad_id), None) if track else None

    def bus(self, return_id: str) -> Return | None:
        return next((each for each in self.score.returns if each.id == return_id), None)
