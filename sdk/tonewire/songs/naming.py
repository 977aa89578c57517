"""What a plan's names say about its files."""

from tonewire.compose.form import LOOP_NAME
from tonewire.system.files import safe_name
from tonewire_protocol.models.song_plan import SongPlan


def is_loop(plan: SongPlan) -> bool:
    return [section.name for section in plan.sections] == [LOOP_NAME]


def file_name(plan: SongPlan) -> str:
    return safe_name(plan.title.lower().replace("#", " sharp "))
