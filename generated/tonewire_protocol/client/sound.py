# Generated from protocol/ by `python -m codegen`. Do not edit.
"""`client.sound`."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tonewire_protocol import models

if TYPE_CHECKING:
    from tonewire_protocol.arrays import AudioLike


class SoundOperations:
    """Play Grid patches with the DAW closed."""

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def render(
        self,
        note: int | str | None = None,
        *,
        chord: str | None = None,
        notes: str | None = None,
        midi_path: str | Path | None = None,
        midi_track: int | None = None,
        audio_path: str | Path | AudioLike | None = None,
        velocity: int = 100,
        hold_seconds: float = 2,
        tail_seconds: float | None = None,
        tempo_bpm: float | None = None,
        mod_wheel: float = 0,
        output_path: str | Path | None = None,
        picture: bool = False,
        file: str | Path | None = None,
        grid_index: int | None = None,
        recipe: str | None = None,
        controls: Mapping[str, float] | None = None,
        patch_id: str | None = None,
        patch: models.Patch | None = None,
        selected: bool | None = None,
        design: models.PatchDesign | None = None,
    ) -> models.RenderedPatch:
        """Play a Poly or FX Grid patch into a WAV file, and measure it.

        Use it to hear and measure a sound before changing it again. Give one of `note`, `chord`,
        `notes` or `midi_path`, or none for a note that suits the patch. This is our model of the
        Grid, not Bitwig's sound; what cannot be played is refused by name. Its MCP name is
        `grid_patch_render`.

        Args:
            note: A name such as `F#1` (C3 is 60), or a MIDI number.
            chord: A symbol such as `Am7`, or notes such as `C3 Eb3 G3`.
            notes: A phrase in the note notation, such as `C2:1/8 . Eb2@80 G2`.
            midi_path: A MIDI file to play.
            midi_track: One track of that file, from 0. Without it, all but the drums.
            audio_path: Up to five minutes of audio for Audio In, which an FX Grid needs.
            velocity: For a note or a chord.
            hold_seconds: How long a note or a chord is held.
            tail_seconds: How long to go on after the last note: 2, or 14 for a patch that may
                sound without notes.
            tempo_bpm: Without it, the MIDI file's tempo or 120.
            mod_wheel: Where the modulation wheel stands.
            output_path: A WAV file that does not exist yet. Without it, one is made in
                Tonewire's home.
            picture: Also draw the waveform and spectrogram, in a PNG beside the WAV.
            file: A Bitwig preset, clip or project.
            grid_index: Which Grid in `file`, from 0. Needed when it holds several, unless it is
                the preset's own device.
            recipe: A recipe's id, such as `bass_reese`.
            controls: The recipe's controls, such as `{"brightness": 0.8}`.
            patch_id: A patch stored by `client.design.build`.
            patch: A whole patch, as another result gave it.
            selected: True for the Grid device that is selected in the project.
            design: A patch, or changes to one, with modules by name and values in musical
                units.
        """
        result: models.RenderedPatch = self._call(
            "grid_patch_render",
            note=note,
            chord=chord,
            notes=notes,
            midi_path=midi_path,
            midi_track=midi_track,
            audio_path=audio_path,
            velocity=velocity,
            hold_seconds=hold_seconds,
            tail_seconds=tail_seconds,
            tempo_bpm=tempo_bpm,
            mod_wheel=mod_wheel,
            output_path=output_path,
            picture=picture,
            file=file,
            grid_index=grid_index,
            recipe=recipe,
            controls=controls,
            patch_id=patch_id,
            patch=patch,
            selected=selected,
            design=design,
        )
        return result
