from dataclasses import replace

import numpy as np
import pytest

from tests.grid.calibration import play_phrase
from tests.render.studio import (
    RATE,
    Kept,
    between,
    cents,
    lane,
    module,
    patch,
    render,
    rms_db,
    score,
    sine,
    strongest_hz,
    track,
    wav,
)
from tonewire.errors import InvalidValueError
from tonewire.formats.bitwig.library import keep_grid
from tonewire.formats.bitwig.presets import new_preset
from tonewire.formats.bitwig.reader import SavedFile
from tonewire.grid.kits import kit_lanes, kit_losses, kit_patch, kit_sound
from tonewire.grid.pads import pad_sound
from tonewire.grid.recipes import recipe, recipes
from tonewire.grid.sounds import sound_patch
from tonewire.models import KitPad, SongMix, Sound
from tonewire.music.drums import drums
from tonewire.music.score import Pad, PatchParameter
from tonewire.render.calibration import PHRASES, excess_db
from tonewire.songs.samples import read_sample, sample_sound

KITS = [id for id, each in recipes().items() if each.is_kit]


def ping(**envelope):
    """A user's patch whose pitch comes by cable and whose filter tracks the key."""
    return Sound(
        name="Ping",
        origin="patch",
        patch=patch(
            "pitch > osc.PITCH_IN > filter > amp > out",
            pitch="Pitch In",
            osc=module("Sawtooth", KEYTRACK=False, RETRIGGER=True, PITCH_MOD="120 st"),
            filter=module("SVF", CUTOFF="400 Hz", RESONANCE=0.2),
            amp=module("AD", **{"ATTACK": "1 ms", "DECAY": "300 ms", **envelope}),
        ),
    )


def kit_pad(name, sound, **fields):
    drum = drums()[name]
    return KitPad(
        name=name,
        note=drum.note,
        sound=sound,
        choke_group=drum.choke_group,
        mix=SongMix(),
        **fields,
    )


def played(pad, **strip):
    strip = {"gain_db": pad.mix.gain_db, "pan": pad.mix.pan, **strip}
    return Pad(pad.name, pad.name, pad.note, pad_sound(pad).patch, pad.choke_group, **strip)


def one_by_one(pads, rows, seconds, assets=None):
    part = track(kit_patch("Kit", pads), *rows, pads=tuple(pads))
    return render(score(part, seconds=seconds, assets=assets))


def merged(pads, rows, seconds, assets=None):
    part = track(kit_patch("Kit", pads), *rows, lanes=kit_lanes(pads))
    return render(score(part, seconds=seconds, assets=assets))


def difference_db(one, other):
    return rms_db(one - other) - rms_db(one)


@pytest.fixture
def sampled(tmp_path):
    path, assets = tmp_path / "tone.wav", Kept()
    path.write_bytes(wav(sine(500, 0.2) * np.linspace(0.8, 0, RATE // 5)))
    return sample_sound(read_sample(path), assets, "drum"), assets


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_has_every_drum_on_its_note(kit):
    pads = recipe(kit).pads(drums(), seed=1)
    assert [(pad.name, pad.note) for pad in pads] == [(d.name, d.note) for d in drums().values()]
    assert {pad.name for pad in pads if pad.choke_group == "hats"} >= {"hat", "open_hat"}
    assert recipe(kit).pads(["snare"], seed=1) == [pad for pad in pads if pad.name == "snare"]


@pytest.mark.parametrize("kit", KITS)
def test_all_kits_are_equally_loud(kit):
    names = ["rim", "snare", "clap", "hat", "low_tom", "high_tom"]
    sound = kit_sound(kit, "", recipe(kit).pads(names))
    assert abs(excess_db(play_phrase(sound.patch, PHRASES["percussion"]), "percussion")) < 1


def test_a_wrong_kit_or_drum_is_refused_with_the_choices():
    with pytest.raises(InvalidValueError, match="kit_909"):
        recipe("bass_sub").pads(["hat"])
    with pytest.raises(InvalidValueError, match="open_hat"):
        recipe("kit_909").pads(["gong"])


@pytest.mark.parametrize("semitones", [-12, 0, 7])
def test_a_pad_is_its_sound_on_c3_and_tuned_whatever_its_note(semitones, sampled):
    sub = Sound(name="Sub", origin="patch", patch=patch("sub > amp > out", sub="Sub", amp="AD"))
    _, assets = sampled
    for sound in (ping(), sub, sampled[0], recipe("drum_conga").sound):
        as_it_is = render(score(track(sound.patch, (0, 0.05, 60)), seconds=0.3, assets=assets))
        pad = played(kit_pad("shaker", sound, tune_semitones=semitones))
        tuned = one_by_one([pad], [(0, 0.05, pad.note)], 0.3, assets)
        hertz = [strongest_hz(between(each, 0.04, 0.13)[:, 0]) for each in (tuned, as_it_is)]
        assert cents(*hertz) == pytest.approx(100 * semitones, abs=25)


def test_a_control_keeps_a_pads_tuning():
    sound = pad_sound(kit_pad("hat", recipe("drum_hat_909").sound, tune_semitones=-12))

    def cutoff(patch):
        return next(each.values["CUTOFF"] for each in patch.modules if each.id == "filter")

    moved = cutoff(sound_patch(sound, {"brightness": 0.51}))
    assert moved == pytest.approx(cutoff(recipe("drum_hat_909").sound.patch) - 12, abs=0.2)


def test_one_drum_of_a_whole_kit_sounds_as_it_did_there():
    kit = recipe("kit_808").sound
    pad = played(kit_pad("low_tom", kit, played_note=45))
    before = render(score(track(kit.patch, (0, 0.05, 45)), seconds=0.5))
    assert difference_db(before, one_by_one([pad], [(0, 0.05, 45)], 0.5)) < -50


def test_the_merged_grid_is_the_pads_with_their_levels_pans_and_lanes(sampled):
    sample, assets = sampled
    fade = lane("gain_db", (0, 0), (2, -30))
    sweep = lane(PatchParameter("filter", "CUTOFF"), (0, 60), (2, 110))
    pads = [
        played(kit_pad("snare", ping(), tune_semitones=3), gain_db=-9, pan=-0.6),
        played(kit_pad("clap", sample, tune_semitones=-2), gain_db=5, pan=0.3),
        played(kit_pad("rim", ping()), lanes=(fade, sweep, lane("pan", (0, -1), (2, 1)))),
        played(kit_pad("ride", ping()), muted=True),
    ]
    notes = [*(pad.note for pad in pads), 60]
    rows = [(0.1 * step, 0.03, notes[step % 5]) for step in range(20)]
    assert difference_db(one_by_one(pads, rows, 2.2, assets), merged(pads, rows, 2.2, assets)) < -40


@pytest.mark.parametrize("play", [one_by_one, merged])
def test_a_later_hat_chokes_the_open_one_and_nothing_else(play):
    pads = [
        played(kit_pad("open_hat", ping(DECAY="3 s")), pan=-1),
        played(kit_pad("hat", ping(DECAY="20 ms")), pan=1),
        played(kit_pad("ride", ping(DECAY="3 s")), pan=1),
    ]
    # The first closed hat is still held as the open one starts, and the ride is in no group.
    rows = [(0, 0.2, 42), (0.1, 0.03, 46), (0.25, 0.03, 51), (0.5, 0.03, 42), (0.8, 0.03, 46)]
    open_hat, others = play(pads, rows, 1).T
    assert rms_db(between(open_hat, 0.45, 0.5)) > -25
    assert rms_db(between(open_hat, 0.52, 0.79)) < -80
    assert rms_db(between(open_hat, 0.85, 0.95)) > -25
    assert rms_db(between(others, 0.6, 0.7)) > -25


def test_each_noisy_drum_is_as_loud_and_as_wide_in_the_merged_grid():
    names = ["snare", "clap", "hat", "open_hat", "crash", "shaker", "high_conga", "impact"]
    pads = [played(pad) for pad in recipe("kit_edm").pads(names, seed=5)]
    rows = [(0.5 * index, 0.03, pad.note) for index, pad in enumerate(pads)]

    def levels(audio):
        mid_and_side = audio @ [[1, 1], [1, -1]]
        return [rms_db(part) for hit in np.split(mid_and_side, len(pads)) for part in hit.T]

    assert levels(merged(pads, rows, 4)) == pytest.approx(levels(one_by_one(pads, rows, 4)), abs=1)


def test_the_merged_grid_is_a_preset_that_plays_the_same(sampled, tmp_path):
    sample, assets = sampled
    pads = [played(kit_pad("hat", sample)), played(kit_pad("open_hat", ping(DECAY="2 s")))]
    preset = new_preset(kit_patch("Kit", pads), assets)
    fresh = Kept()
    reopened = keep_grid(SavedFile.decode(preset.content, tmp_path), 0, fresh)
    rows = [(0, 0.03, 46), (0.3, 0.03, 42)]
    heard = render(score(track(reopened, *rows), seconds=0.7, assets=fresh))
    assert difference_db(merged(pads, rows, 0.7, assets), heard) < -60


def test_what_one_grid_cannot_hold_is_named():
    pad = played(kit_pad("clap", ping()))
    assert kit_losses([pad]) == []
    assert kit_losses([replace(pad, sends={"reverb": 0.3})]) == ["the clap pad's own sends"]
