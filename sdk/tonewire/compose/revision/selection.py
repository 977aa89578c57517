"""What a target or a lock names."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from tonewire.compose.sketch import Passage, Sketch
from tonewire_protocol.errors import ConflictError, NotFoundError
from tonewire_protocol.models.song import SongChanges
from tonewire_protocol.models.song_plan import SongPhrase, SongPlan, SongTarget


@dataclass
class Rework:
    """One revision on its way through a scope."""

    sketch: Sketch
    target: SongTarget
    changes: SongChanges
    regenerate: bool
    remarks: list[str] = field(default_factory=list)

    @property
    def passages(self) -> list[Passage]:
        return [each for each in self.sketch.passages() if covers(self.target, each.phrase)]


def covers(target: SongTarget, phrase: SongPhrase, role_id: str | None = None) -> bool:
    return (
        target.section_id in (None, phrase.section_id)
        and target.phrase_id in (None, phrase.id)
        and (role_id is None or target.role_id in (None, role_id))
    )


def check_target(plan: SongPlan, target: SongTarget, field: str = "target") -> None:
    require("role", target.role_id, (role.id for role in plan.roles), field)
    require("section", target.section_id, (section.id for section in plan.sections), field)
    near = (target.phrase_id or "").rpartition(".")[0]
    phrases = [each for each in plan.phrases if each.section_id == near] or plan.phrases
    require("phrase", target.phrase_id, (phrase.id for phrase in phrases), field)
    if not any(covers(target, phrase) for phrase in plan.phrases):
        raise ConflictError(
            f"The phrase {target.phrase_id} is not in the section {target.section_id}",
            fields=[field],
        )


def require(what: str, name: str | None, names: Iterable[str], field: str) -> None:
    if name is not None and name not in (known := list(names)):
        raise NotFoundError(
            f"The song has no {what} {name!r}",
            fields=[field],
            next_step=f"Choose from: {listed(known, 40)}.",
        )


def listed(names: Iterable[str], limit: int = 6) -> str:
    names = list(names)
    more = f" and {len(names) - limit} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def describe(target: SongTarget) -> str:
    place = target.phrase_id or target.section_id
    return " in ".join(filter(None, (target.role_id, place))) or "the whole song"
