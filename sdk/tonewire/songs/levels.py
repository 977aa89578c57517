"""Making any sound as loud as the recipes that a role's mix was set for."""

from __future__ import annotations

import math
from contextlib import suppress

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import DEVICE_ID
from tonewire.grid.parameters import require_parameter, with_value
from tonewire.music.score import AssetReader, Score
from tonewire.render.calibration import PHRASES, excess_db, phrase_score, play_part
from tonewire.render.silence import why_silent
from tonewire.render.wiring import is_audio_out
from tonewire_protocol.errors import EmptyError, UnreadableFileError, UnsupportedError
from tonewire_protocol.models.patch import Patch

_HIGHEST_PEAK_DB = 3
"""A bare click would need an enormous peak to be as loud as a kick."""
_GAIN_MODULE_DB = 24
_VOICE_LEVEL = ("Gain - Vol", "Audio Out")
"""The last cable of a Polymer, which comes from its own fader."""


def matched(
    patch: Patch, family: str, assets: AssetReader, like: Score | None = None
) -> tuple[Patch, float]:
    """The patch at its role's loudness, and the decibels that it took.

    That is the loudness of `like`, a score of one track, on those very notes: a slow attack is
    far quieter on short ones. Without it, it is that of the recipes of a family in `PHRASES`.
    """
    part, wanted = phrase_score(PHRASES[family]), 0.0
    if like and (before := like.tracks[0].patch):
        # The way out of a song whose sample has been lost is to choose another.
        with suppress(UnsupportedError, UnreadableFileError):
            if (level := excess_db(play_part(before, like, assets), family)) is not None:
                part, wanted = like, level
    samples = play_part(patch, part, assets)
    excess = excess_db(samples, family)
    if excess is None:
        reason = why_silent(
            patch, lambda probe: excess_db(play_part(probe, part, assets), family) is not None
        )
        raise EmptyError(
            f"{patch.name} is silent when it plays the {family}'s notes: {reason}.",
            next_step="Choose another sound, or hear this one alone with grid_patch_render.",
        )
    gain_db = round(min(wanted - excess, _HIGHEST_PEAK_DB - 20 * math.log10(abs(samples).max())), 1)
    patch, rest_db = _turned(patch, DEVICE_ID, "OUTPUT", gain_db)
    if not rest_db:
        return patch, gain_db
    from tonewire.formats.bitwig.hazards import is_a_polymers

    if not is_a_polymers(patch, assets):
        return _with_gain_modules(patch, rest_db), gain_db
    names = {module.id: module.name for module in patch.modules}
    for cable in patch.cables:
        if (names[cable.source_module_id], names[cable.target_module_id]) == _VOICE_LEVEL:
            patch, rest_db = _turned(patch, cable.source_module_id, "DRIVE", rest_db)
    return patch, round(gain_db - rest_db, 1)


def _turned(patch: Patch, module_id: str, fader_id: str, gain_db: float) -> tuple[Patch, float]:
    """By one fader as far as that goes. Gives the decibels that are still wanted too."""
    fader = require_parameter(patch, module_id, fader_id)
    wanted, top = float(fader.value or 0) * 10 ** (gain_db / 60), fader.type.maximum
    if wanted <= top:
        return with_value(patch, module_id, fader_id, round(wanted, 6)), 0
    return with_value(patch, module_id, fader_id, top), 60 * math.log10(wanted / top)


def _with_gain_modules(patch: Patch, gain_db: float) -> Patch:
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
