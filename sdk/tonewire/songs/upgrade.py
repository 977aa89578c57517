"""A plan of store format 1 named its recipes and implied its returns. This makes it hold them."""

import gzip
from functools import cache
from pathlib import Path
from typing import Any

from pydantic_core import from_json

from tonewire_protocol.models.instrument import Sound
from tonewire_protocol.models.song_mix import SongMix, SongReturn
from tonewire_protocol.models.song_plan import SongPlan, SongVoice

_RECIPES = Path(__file__).parent / "data" / "format_1_recipes.json.gz"


def upgraded(plan: SongPlan) -> SongPlan:
    """The same song, whatever has become of its recipes since."""
    if any(voice.sound or voice.pads for voice in plan.synthesis_spec.voices):
        return plan
    from tonewire.music.effects import plain_buses

    voices = [_with_sound(voice) for voice in plan.synthesis_spec.voices]
    buses, master = plain_buses(plan.tempo_microseconds / 1e6)
    returns = [
        SongReturn(
            id=bus.id,
            name=bus.name,
            mix=SongMix(effects=list(bus.effects), reverb_send=bus.sends.get("reverb", 0)),
        )
        for bus in buses
    ]
    return plan.model_copy(
        update={
            "synthesis_spec": plan.synthesis_spec.model_copy(update={"voices": voices}),
            "returns": returns,
            "master": SongMix(effects=list(master.effects)),
        }
    )


def _with_sound(voice: SongVoice) -> SongVoice:
    """A kit stays one patch, as it is in any project that it was delivered to."""
    sound = Sound.model_validate(_recipes()[voice.recipe])
    controls = {name: value for name, value in voice.controls.items() if name in sound.controls}
    return voice.model_copy(update={"sound": sound, "controls": controls})


@cache
def _recipes() -> dict[str, Any]:
    """Every recipe as commit 9ec0759 resolved it."""
    recipes: dict[str, Any] = from_json(gzip.decompress(_RECIPES.read_bytes()))
    return recipes
