"""The effects of writes to Tonewire's own effects, a kit's pads and a track's audio."""

from __future__ import annotations

from tonewire.guard.effects.effect import WriteEffect, seen_in
from tonewire_protocol.models import host_effects as chains
from tonewire_protocol.models.host import HostWrite
from tonewire_protocol.models.host_audio import PerformanceFacet, SetPerformance


def chain_effect(write: HostWrite) -> WriteEffect | None:
    match write:
        case (
            chains.InsertEffect(effect=effect, source_track_id=source_id)
            | chains.SetEffect(effect=effect, source_track_id=source_id)
        ):
            return seen_in(
                chains.EffectsFacet,
                lambda now: any(
                    (each.effect, each.source_track_id) == (effect, source_id)
                    for each in now.effects
                ),
                track_id=write.track_id,
            )
        case chains.SetPad(pad=pad):
            return seen_in(
                chains.PadsFacet,
                lambda now: any(each.pad == pad for each in now.pads),
                track_id=write.track_id,
            )
        case chains.SetKit(pad_ids=pad_ids, patch_digest=digest):
            return seen_in(
                chains.PadsFacet,
                lambda now: (
                    ([e.pad.pad_id for e in now.pads], now.patch_digest) == (pad_ids, digest)
                ),
                track_id=write.track_id,
            )
        case SetPerformance(audio=audio, controllers=controllers):
            return seen_in(
                PerformanceFacet,
                lambda now: (now.audio, now.controllers) == (audio, controllers),
                track_id=write.track_id,
            )
    return None
