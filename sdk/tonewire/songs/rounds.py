"""Takes between being drawn and being picked: a folder for each round, which may be deleted."""

import secrets
import string
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError

from tonewire_protocol.errors import NotFoundError, StaleStateError
from tonewire_protocol.models.song import SongReview
from tonewire_protocol.models.song_plan import SongPlan
from tonewire_protocol.models.song_takes import SongPickRequest

FOLDER = "takes"
_RECORD = "round.json"
_DRAW_AGAIN = "Call grid_track_vary for new takes."


class Round(BaseModel, defer_build=True):
    number: int
    """Of the revision that it was drawn from."""
    draws: int
    """How many draws it and the rounds before it have used."""
    plans: Sequence[SongPlan]
    """The song as it was, and then each take."""


class _Progress(BaseModel, defer_build=True):
    number: int
    draws: int


def new_round_id() -> str:
    return "".join(secrets.choice(string.ascii_lowercase) for _ in range(5))


def write_round(folder: Path, drawn: Round) -> None:
    (folder / _RECORD).write_text(drawn.model_dump_json(), encoding="utf-8")


def draws_used(home: Path, current: SongReview) -> int:
    """So that asking again gives new takes."""
    for path in _records(home, f"{current.session_id}-*")[:1]:
        with suppress(OSError, ValidationError):
            latest = _Progress.model_validate_json(path.read_bytes())
            return latest.draws if latest.number == current.number else 0
    return 0


def drawn_plan(home: Path, current: SongReview, request: SongPickRequest) -> SongPlan:
    """Refused if keeping the take would lose a change that was made since."""
    try:
        path = _records(home, f"{current.session_id}-{request.round or '*'}")[0]
        drawn = Round.model_validate_json(path.read_bytes())
    except (IndexError, OSError, ValidationError):
        missing = f"round {request.round}" if request.round else "takes"
        raise NotFoundError(
            f"The song has no {missing} to pick from",
            fields=["round"] if request.round else [],
            next_step=_DRAW_AGAIN,
        ) from None
    if request.number >= len(drawn.plans):
        raise NotFoundError(
            f"There is no take {request.number}",
            fields=["number"],
            next_step=f"Choose from 1 to {len(drawn.plans) - 1}.",
        )
    locked = (plan.model_copy(update={"locks": current.plan.locks}) for plan in drawn.plans)
    if current.number != drawn.number and current.plan not in locked:
        raise StaleStateError(
            f"The takes are of revision {drawn.number}, and the song has changed since",
            next_step=f"{_DRAW_AGAIN} Or undo the change first.",
        )
    return drawn.plans[request.number]


def _records(home: Path, pattern: str) -> list[Path]:
    """The newest first."""
    times = {}
    for path in (home / FOLDER).glob(f"{pattern}/{_RECORD}"):
        with suppress(FileNotFoundError):
            times[path] = path.stat().st_mtime_ns
    return sorted(times, key=times.__getitem__, reverse=True)
