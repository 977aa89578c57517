"""From what a user names as a sound, to something that a song can hold."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from tonewire.dispatch.context import Context
from tonewire.grid.catalogue import fold
from tonewire.grid.parameters import DEVICE_NAMES
from tonewire.system.assets import Assets
from tonewire.system.files import typed_path
from tonewire.system.wording import counted, listing
from tonewire_protocol.errors import (
    InvalidValueError,
    NotFoundError,
    TonewireError,
    UnsupportedError,
)
from tonewire_protocol.models.instrument import Sound
from tonewire_protocol.models.kit import KitPad
from tonewire_protocol.models.patch import GridKind, Patch
from tonewire_protocol.models.song_mix import SongMix

if TYPE_CHECKING:
    from tonewire.music.score import Score

STORED_PATCH = "patch"
"""The store's kind of record, and how its ids begin."""
_BITWIG_SUFFIXES = (".bwpreset", ".bwclip", ".bwproject")


def resolve_sound(
    context: Context, text: str, kind: str, field: str = "sound", like: Score | None = None
) -> Sound:
    """A recipe, stored patch, Bitwig file or audio file, for a role's kind or for a `drum`.

    Whatever it needs is copied into the home, and it is as loud as `like`, an excerpt of
    the role, or else as that kind's recipes.
    """
    from tonewire.grid.recipes import recipe_called, recipes

    with blaming(field), context.assets.all_or_none() as assets:
        found = next((r for id, r in recipes().items() if fold(id) == fold(text)), None)
        if not found and not os.path.lexists(source_path(text)):
            found = recipe_called(text, kind)
        if found:
            if found.role in (kind, "percussion"):
                return found.sound
            return fitted(assets, found.sound, kind, like)
        if patch := _patch(context, assets, text, "poly"):
            sound = Sound(
                name=patch.name, origin="preset" if patch.source else "patch", patch=patch
            )
            return fitted(assets, sound, kind, like)
        if not os.path.lexists(path := source_path(text)):
            usual = [id for id, each in recipes().items() if each.role == kind] or recipes()
            raise NotFoundError(
                f"{text!r} is not a recipe or a stored patch, and there is no file {path}.",
                next_step="Give the path of a .bwpreset or an audio file, a patch_id, or one of: "
                f"{listing(usual)}.",
            )
        if path.is_dir():
            raise InvalidValueError(
                f"{path} is a folder, which only drums can play.",
                next_step="Give one file of it, or give the folder to the kick or the percussion.",
            )
        from tonewire.songs.samples import read_sample, sample_sound

        return sample_sound(read_sample(path), assets, kind, like)


def resolve_fx_grid(context: Context, text: str, field: str = "grid") -> Patch:
    """A stored patch or a Bitwig file, refused now if it could not be played later."""
    from tonewire.render.wiring import require_playable

    with blaming(field), context.assets.all_or_none() as assets:
        patch = _patch(context, assets, text, "fx")
        if patch is None:
            raise InvalidValueError(
                f"{text!r} is not an FX Grid.", next_step="Give a .bwpreset file or a patch_id."
            )
        require_playable(patch, assets)
        return patch


def source_folder(text: str) -> Path | None:
    path = source_path(text)
    return path if os.path.lexists(path) and path.is_dir() else None


def source_path(text: str) -> Path:
    if not text.strip():
        raise InvalidValueError(f"{text!r} cannot name a sound.")
    return typed_path(text)


def _patch(context: Context, assets: Assets, text: str, kind: GridKind) -> Patch | None:
    path = source_path(text)
    if path.suffix.lower() in _BITWIG_SUFFIXES:
        from tonewire.formats.bitwig.library import keep_grid
        from tonewire.formats.bitwig.reader import open_file

        saved = open_file(path)
        kinds = [saved.patch(grid).kind for grid in saved.grids]
        fitting = [index for index, each in enumerate(kinds) if each == kind]
        if len(fitting) == 1 or (fitting[:1] == [0] and saved.is_one_grid):
            patch = keep_grid(saved, fitting[0], assets)
            return patch.model_copy(update={"name": path.stem.encode(errors="replace").decode()})
        held = listing(dict.fromkeys(counted(kinds.count(k), DEVICE_NAMES[k]) for k in kinds))
        raise InvalidValueError(
            f"{path} holds {held or 'no Grid'}, and one {DEVICE_NAMES[kind]} is needed here.",
            next_step="Store the Grid that you mean with grid_patch_build, and give its patch_id."
            if fitting
            else "Of Bitwig's devices, only the Grid can be played with Bitwig closed.",
        )
    if not text.startswith(f"{STORED_PATCH}-") or os.path.lexists(path):
        return None
    patch = context.store.get(STORED_PATCH, text, Patch)
    if patch.kind != kind:
        raise InvalidValueError(
            f"{text} is a patch for {DEVICE_NAMES[patch.kind]}, not for {DEVICE_NAMES[kind]}."
        )
    return patch if patch.name else patch.model_copy(update={"name": text})


def fitted(assets: Assets, sound: Sound, kind: str, like: Score | None) -> Sound:
    from tonewire.formats.bitwig.library import AROUND
    from tonewire.grid.patch_controls import patch_controls
    from tonewire.grid.recipes import recipes
    from tonewire.render.calibration import family
    from tonewire.render.wiring import has_one_voice, may_sound_without_notes
    from tonewire.songs.levels import matched

    if sound.origin == "recipe" and recipes()[sound.name].role == family(kind):
        return sound
    patch, gain_db = matched(sound.patch, family(kind), assets, like)
    remarks = [sound.description, f"It is at {gain_db:+g} dB to match the mix."]
    devices = [device.name for device in patch.devices if device.enabled]
    if devices := devices + [part.what for part in patch.unavailable if part.reason == AROUND]:
        named = listing(devices[:16])
        remarks.append(
            f"As a drum of the kit it goes without its {named}."
            if kind == "drum"
            else f"Bitwig also plays its {named}, which the preview does not."
        )
    if has_one_voice(patch) and kind in ("chords", "pad"):
        remarks.append("It has one voice, so it plays one note of each chord.")
    if may_sound_without_notes(patch):
        remarks.append("It may sound between its notes.")
    controls = sound.controls or patch_controls(patch)
    changes = {"patch": patch, "description": " ".join(remarks).strip(), "controls": controls}
    sound = sound.model_copy(update=changes)
    if kind == "drum":
        _require_fit_for_a_kit(assets, sound)
    return sound


def _require_fit_for_a_kit(assets: Assets, sound: Sound) -> None:
    """A kit's preset is written afresh, so it cannot carry what only the user's own file can."""
    from tonewire.formats.bitwig.presets import new_preset
    from tonewire.grid.kits import kit_sound

    pad = KitPad(name="drum", note=60, sound=sound, mix=SongMix())
    try:
        new_preset(kit_sound(sound.name, "", [pad]).patch, assets)
    except TonewireError as error:
        raise UnsupportedError(
            f"{sound.name} cannot become part of a kit's Grid. {error.message}",
            next_step="Give it to a role of its own, or render one hit and give the drum that.",
        ) from None


@contextmanager
def blaming(field: str) -> Iterator[None]:
    try:
        yield
    except TonewireError as error:
        error.fields = (field,)
        raise
