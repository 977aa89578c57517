"""Bitwig's extension, less the writes through its document API that no self-test has proved."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeAlias

from tonewire.hosts.bitwig_copies import caveat_of, is_document_clip, is_rebuilt
from tonewire.hosts.exchange import ExchangeHost
from tonewire.hosts.host import Accepted, Reading
from tonewire_protocol.base import Model
from tonewire_protocol.errors import HostRefusedError, TonewireError, UnsupportedError
from tonewire_protocol.models.host import Handshake, HostFeature, HostQuery, HostWrite
from tonewire_protocol.models.host_bitwig import InsertMarker, ReplaceLane
from tonewire_protocol.models.host_clips import NotesFacet
from tonewire_protocol.models.host_edits import CopyClip, SetRouting
from tonewire_protocol.models.host_project import CreateMarker

if TYPE_CHECKING:
    from tonewire.system.store import Store

Ability: TypeAlias = Literal[
    "clips",
    "moves",
    "audio",
    "audio settings",
    "outputs",
    "markers",
    "mix lanes",
    "Grid lanes",
    "Grid values",
]
Verdict: TypeAlias = Literal["begun", "passed", "failed"]

SELF_TEST = "Ask the user to run `tonewire doctor --self-test` in an empty project."
_KIND = "document proof"


class _Gate(NamedTuple):
    feature: str
    """The extension's name for it."""
    kinds: tuple[str, ...]
    """The writes that there are only with it."""


GATES: Mapping[Ability, _Gate] = {
    "clips": _Gate("writing arranger clips", ("create_arranger_clip",)),
    "moves": _Gate("moving and copying arranger clips", ("place_clip", "split_clip")),
    "audio": _Gate("writing audio clips", ("create_audio_clip",)),
    "audio settings": _Gate("setting audio clips", ("set_clip_audio",)),
    "outputs": _Gate("setting outputs", ()),
    "markers": _Gate("writing markers", ("insert_marker",)),
    "mix lanes": _Gate("writing automation", ("replace_lane",)),
    "Grid lanes": _Gate("writing automation", ("replace_lane",)),
    "Grid values": _Gate("setting Grid parameters", ("set_grid_value",)),
}
_WHY: Mapping[Verdict | None, str] = {
    None: "no self-test has proved it on this build",
    "begun": "the self-test did not come back from it on this build",
    "failed": "it failed the self-test on this build",
}
_on_trial = ContextVar[Ability | None]("on_trial", default=None)


class _Proof(Model):
    verdicts: dict[Ability, Verdict]


class ProvenExtension:
    def __init__(self, extension: ExchangeHost, store: Callable[[], Store]) -> None:
        self._extension, self._store = extension, store
        self._latest: tuple[Handshake, object, Handshake] | None = None

    def verdicts(self) -> Mapping[Ability, Verdict]:
        own = self._extension.handshake()
        if any(map(self.offers, GATES)):
            # A store that cannot be read proves nothing.
            with suppress(TonewireError):
                proof = self._store().find(_KIND, own.build or "", _Proof)
                return proof.verdicts if proof else {}
        return {}

    def offers(self, ability: Ability) -> bool:
        """Whether the extension could do it."""
        features = self._extension.handshake().features or ()
        return any(each.available for each in features if each.name == GATES[ability].feature)

    def can(self, ability: Ability) -> bool:
        is_allowed = _on_trial.get() == ability or self.verdicts().get(ability) == "passed"
        return is_allowed and self.offers(ability)

    def record(self, ability: Ability, verdict: Verdict) -> None:
        store, build = self._store(), self._extension.handshake().build or ""
        with store.transaction():
            earlier = store.find(_KIND, build, _Proof)
            verdicts = earlier.verdicts if earlier else {}
            store.put(_KIND, build, _Proof(verdicts={**verdicts, ability: verdict}))

    @contextmanager
    def trying(self, ability: Ability) -> Iterator[None]:
        """Open one gate for this caller alone. The attempt is recorded first, for a crash."""
        self.record(ability, "begun")
        token = _on_trial.set(ability)
        try:
            yield
        finally:
            _on_trial.reset(token)

    def handshake(self) -> Handshake:
        own, verdicts, latest = self._extension.handshake(), self.verdicts(), self._latest
        basis = (verdicts, _on_trial.get())
        if latest is None or latest[0] is not own or latest[1] != basis:
            self._latest = latest = (own, basis, self._gated(own, verdicts))
        return latest[2]

    def read(self, queries: Sequence[HostQuery]) -> Sequence[Reading]:
        readings = self._extension.read(queries)
        if any(each.problem and each.problem.code == "unsupported" for each in readings):
            # The document API switches itself off when it fails.
            self._extension.forget_handshake()
        return self._trusted(readings)

    def write(
        self, expect: Sequence[Reading], writes: Sequence[HostWrite], observe: Sequence[HostQuery]
    ) -> Accepted:
        for ability in _abilities_for(writes):
            if self.offers(ability) and not self.can(ability):
                why = _WHY[self.verdicts().get(ability)]
                raise UnsupportedError(f"Writing {ability} is off: {why}", next_step=SELF_TEST)
        if any(isinstance(write, CreateMarker) for write in writes) and self.can("markers"):
            writes = [
                InsertMarker(name=each.name, position_beats=each.position_beats)
                if isinstance(each, CreateMarker)
                else each
                for each in writes
            ]
        caveats = dict.fromkeys(filter(None, (caveat_of(write, expect) for write in writes)))
        try:
            accepted = self._extension.write(expect, writes, observe)
        except (UnsupportedError, HostRefusedError):
            self._extension.forget_handshake()
            raise
        caveat = accepted.caveat or " ".join(caveats) or None
        return accepted._replace(readings=self._trusted(accepted.readings), caveat=caveat)

    def close(self) -> None:
        self._extension.close()

    def _trusted(self, readings: Sequence[Reading]) -> list[Reading]:
        """Only the self-test shows that the export has an audio clip's gain and pitch."""
        trusted = [*readings]
        for position, each in enumerate(readings):
            content = each.state
            if isinstance(content, NotesFacet) and content.clip.audio:
                if self.can("audio settings"):
                    break
                clip = content.clip.model_copy(update={"audio": None})
                trusted[position] = each._replace(state=content.model_copy(update={"clip": clip}))
        return trusted

    def _gated(self, own: Handshake, verdicts: Mapping[Ability, Verdict]) -> Handshake:
        opened = {gate for ability, gate in GATES.items() if self.can(ability)}
        shut = {kind for gate in GATES.values() if gate not in opened for kind in gate.kinds}
        reasons = {
            gate.feature: _WHY[verdicts.get(ability)]
            for ability, gate in GATES.items()
            if gate not in opened and self.offers(ability)
        }
        limitations = [
            f"Writing {ability} is off: {_WHY[verdicts.get(ability)]}."
            for ability, gate in GATES.items()
            if gate in opened and not self.can(ability)
        ]
        return own.model_copy(
            update={
                "writes": [kind for kind in own.writes if kind not in shut],
                "unproved": [kind for kind in own.writes if kind in shut],
                "remedy": "Or run `tonewire doctor --self-test` once, which can switch this on.",
                "features": [_shut(each, reasons.get(each.name)) for each in own.features or ()],
                "limitations": [*own.limitations, *limitations],
            }
        )


def _shut(feature: HostFeature, why: str | None) -> HostFeature:
    if why is None:
        return feature
    without = f"{feature.without} It is off because {why}."
    return feature.model_copy(update={"available": False, "without": without})


def _abilities_for(writes: Sequence[HostWrite]) -> list[Ability]:
    """What an earlier write makes through the document API is changed through it too."""
    needed: dict[str, Ability] = {}
    for position, write in enumerate(writes):
        clip_id = vars(write).get("clip_id")
        if ability := _ability_for(write, clip_id in needed or is_document_clip(clip_id)):
            needed[f"${position}"] = ability
    return [*dict.fromkeys(needed.values())]


def _ability_for(write: HostWrite, names_document_clip: bool) -> Ability | None:
    if isinstance(write, ReplaceLane):
        return "Grid lanes" if write.instance_id else "mix lanes"
    if isinstance(write, SetRouting):
        return None if write.chooser == "monitoring" else "outputs"
    if is_rebuilt(write) or (isinstance(write, CopyClip) and names_document_clip):
        return "moves"
    own = next((ability for ability, gate in GATES.items() if write.kind in gate.kinds), None)
    return own or ("clips" if names_document_clip else None)
