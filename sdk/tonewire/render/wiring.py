"""What a whole patch gives the player, and what decides how its notes become voices."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING

from tonewire.grid.catalogue import module_types
from tonewire.music.score import AssetReader, PatchParameter
from tonewire.render.circuit import Automation, Circuit
from tonewire.render.findings import Findings
from tonewire.render.idioms import cube
from tonewire.render.media import InputAudio, has_audio_in, load_patch
from tonewire.render.modules import MODELS
from tonewire.render.modules.io import HOLDS, input_audio
from tonewire.render.performance import Performance, any_note
from tonewire.render.program import Outputs
from tonewire.render.signals import Table, Value, blend, clamp, total
from tonewire_protocol.errors import LimitExceededError

if TYPE_CHECKING:
    from tonewire_protocol.models.patch import Patch, PatchModule

Automations = Mapping[PatchParameter, Automation]
_LIFETIME = "AFFECT_VOICE_LIFETIME"
_MONO_VOICES = "Voices: a note that overlaps no other starts afresh while the last fades in 5 ms"
_POLY_VOICES = "Voices: only held keys take one up, so a release is never cut short for lack of one"


def read_patch(
    patch: Patch, voice: Performance, automation: Automations
) -> tuple[Circuit, Outputs]:
    circuit, left, right = _sound(patch, voice, automation)
    lasting = [module for module in patch.modules if _affects_lifetime(module)]
    holders = [module.id for module in lasting if not is_audio_out(module)]
    is_mono = has_one_voice(patch)
    rings = is_mono or len(holders) < len(lasting)
    if not lasting and not is_mono:
        circuit.approximations["Nothing holds a voice, so each lasts as long as its key"] = None
    if not voice.is_continuous:
        circuit.approximations[_MONO_VOICES if is_mono else _POLY_VOICES] = None
    alive = voice.gate if is_mono or not holders else 0.0
    if not voice.is_continuous:
        with _bounded_depth(patch):
            alive = total((alive, *(circuit.output(holder, HOLDS, 0) for holder in holders)))
            circuit.close_loops()
    return circuit, Outputs(left, right, alive, rings, circuit.recordings)


def require_playable(patch: Patch, assets: AssetReader | None) -> None:
    """Refuse what could not be played, without playing it."""
    loaded = load_patch(patch, assets)
    if has_audio_in(patch):
        loaded = loaded.model_copy(update={"input_audio": InputAudio((Table.of_samples([0]),), 1)})
    findings = Findings(loaded)
    findings.add(_sound(loaded, any_note(loaded, is_played=True), {})[0])
    findings.refuse_what_cannot_play()


def may_sound_without_notes(patch: Patch, automation: Automations | None = None) -> bool:
    """False only when its silence can be proved."""
    return _sound(patch, any_note(patch, is_played=False), automation or {})[1:] != (0, 0)


def has_separate_notes(patch: Patch, automation: Automations) -> bool:
    """Whether it is silent between notes, and one note leaves nothing behind for the next."""
    if may_sound_without_notes(patch, automation):
        return False
    return not _sound(patch, any_note(patch, is_played=True), automation)[0].remembers


def controllers_heard(patch: Patch) -> frozenset[int]:
    return frozenset(_sound(patch, any_note(patch, is_played=True), {})[0].controllers)


def has_one_voice(patch: Patch) -> bool:
    return patch.voice is None or patch.voice.voices == 1


def is_audio_out(module: PatchModule) -> bool:
    kind = module_types().get(module.package_id)
    return kind is not None and kind.name == "Audio Out"


def _affects_lifetime(module: PatchModule) -> bool:
    kind = module_types().get(module.package_id)
    return bool(kind and _LIFETIME in kind.parameters and kind.value(module.values, _LIFETIME))


def _sound(
    patch: Patch, voice: Performance, automation: Automations
) -> tuple[Circuit, Value, Value]:
    circuit = Circuit(patch, voice, MODELS, automation)
    outs = [module.id for module in patch.modules if is_audio_out(module)]

    def channel(number: int) -> Value:
        mix = total(circuit.output(out, "", number) for out in outs)
        mix = mix * cube(circuit.device_value("OUTPUT", 1))
        if patch.kind == "fx":
            # Each of a stack's voices carries its share of the dry signal.
            dry = input_audio(circuit, number) * (1 / voice.stack_size)
            mix = blend(dry, mix, clamp(circuit.device_value("MIX", 1)))
        circuit.close_loops()
        return mix

    with _bounded_depth(patch):
        left = channel(0)
        return circuit, left, channel(1) if circuit.is_stereo else left


@contextmanager
def _bounded_depth(patch: Patch) -> Iterator[None]:
    try:
        yield
    except RecursionError:
        name = patch.name or "The patch"
        raise LimitExceededError(f"{name} chains too many modules in a row to be played.") from None
