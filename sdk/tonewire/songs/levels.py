"""Making any sound as loud as the recipes that a role's mix was set for."""

from __future__ import annotations

import math

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import DEVICE_ID
from tonewire.grid.parameters import require_parameter, with_value
from tonewire.music.score import AssetReader
from tonewire.render.calibration import PHRASES, excess_db, play_phrase
from tonewire.render.silence import why_silent
from tonewire.render.wiring import is_audio_out
from tonewire_protocol.errors import EmptyError
from tonewire_protocol.models.patch import Patch

_HIGHEST_PEAK_DB = 3
"""A bare click would need an enormous peak to be as loud as a kick."""
_GAIN_MODULE_DB = 24


def matched(patch: Patch, family: str, assets: AssetReader) -> tuple[Patch, float]:
    """The patch at the usual loudness of a family in `PHRASES`, and the decibels that it took."""
    phrase = PHRASES[family]
    samples = play_phrase(patch, phrase, assets)
    excess = excess_db(samples, family)
    if excess is None:
        reason = why_silent(
            patch, lambda probe: excess_db(play_phrase(probe, phrase, assets), family) is not None
        )
        raise EmptyError(
            f"{patch.name} is silent when it plays a {family} part: {reason}.",
            next_step="Choose another sound, or hear this one alone with grid_patch_render.",
        )
    gain_db = round(min(-excess, _HIGHEST_PEAK_DB - 20 * math.log10(abs(samples).max())), 1)
    return _louder(patch, gain_db), gain_db


def _louder(patch: Patch, gain_db: float) -> Patch:
    """By the device's own output as far as that goes, so that the patch inside is untouched."""
    output = require_parameter(patch, DEVICE_ID, "OUTPUT")
    wanted = float(output.value or 0) * 10 ** (gain_db / 60)
    if wanted <= output.type.maximum:
        return with_value(patch, DEVICE_ID, "OUTPUT", round(wanted, 6))
    builder = PatchBuilder.editing(patch)
    outs = {module.id for module in patch.modules if is_audio_out(module)}
    count = math.ceil(gain_db / _GAIN_MODULE_DB)
    for cable in (each for each in patch.cables if each.target_module_id in outs):
        source = builder[cable.source_module_id][cable.source_port]
        for _ in range(count):
            source = source >> builder.add(
                "Gain - dB", label="Matched level", GAIN=round(gain_db / count, 2)
            )
        builder.connect(source, builder[cable.target_module_id][cable.target_port], replace=True)
    return builder.build()
