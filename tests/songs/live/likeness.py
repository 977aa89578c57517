"""How near a Set's tracks come to the song's dry stems."""

from dataclasses import replace

import numpy as np
import soundfile

from tests.songs.live.player import RATE, Player
from tonewire.render.song import render_score

OCTAVES_HZ = 1000 * 2.0 ** np.arange(-5, 5)
MATTERS_DB = 20
"""A band matters if either side has it within this of the stem's loudest."""


def without_effects(score):
    def bare(strip):
        return replace(strip, effects=())

    tracks = (replace(bare(each), pads=tuple(map(bare, each.pads))) for each in score.tracks)
    return replace(score, tracks=tuple(tracks))


def dry_stem(score, track_id, folder):
    path = folder / f"{track_id}.dry.wav"
    render_score(without_effects(score), path, track_ids=[track_id], dry=True)
    stem = soundfile.read(path, dtype="float32")[0].T
    path.unlink()
    return stem


def _power(audio):
    """In blocks of a third of a second, by frequency."""
    blocks = audio[:, : audio.shape[1] >> 14 << 14].reshape(2, -1, 1 << 14)
    window = np.hanning(1 << 14).astype(np.float32) ** 0.25
    return (np.abs(np.fft.rfft(blocks * window)) ** 2).sum(axis=0), np.fft.rfftfreq(
        1 << 14, 1 / RATE
    )


def _loudness_db(power, hz):
    """BS.1770's weighting and relative gate."""
    z = np.exp(-2j * np.pi * hz / RATE)
    shelf = np.polyval([1.19839281, -2.69169619, 1.53512486], z)
    shelf /= np.polyval([0.73248077, -1.69065929, 1], z)
    cut = np.polyval([1, -2, 1], z) / np.polyval([0.99007225, -1.99004745, 1], z)
    blocks = power @ np.abs(shelf * cut) ** 2
    blocks = blocks[blocks > blocks.max() * 1e-5]
    return 10 * np.log10(blocks[blocks > blocks.mean() / 10].mean())


def differences_db(played, stem):
    """In loudness, and in the worst octave band that matters."""
    (ours, hz), (wanted, _) = _power(played), _power(stem)
    bands = (hz >= OCTAVES_HZ[:, None] / 2**0.5) & (hz < OCTAVES_HZ[:, None] * 2**0.5)
    ours_db, wanted_db = (
        10 * np.log10(bands @ each.sum(axis=0) + 1e-20) for each in (ours, wanted)
    )
    matters = np.maximum(ours_db, wanted_db) > wanted_db.max() - MATTERS_DB
    worst = max((ours_db - wanted_db)[matters], key=abs)
    return float(_loudness_db(ours, hz) - _loudness_db(wanted, hz)), float(worst)


def compare_roles(score, set_path, account, folder):
    """Each role's account, with its two differences."""
    player = None
    for role in account.roles:
        stem = dry_stem(score, role.role_id, folder)
        player = player or Player(set_path, stem.shape[1])
        yield role, *differences_db(player.play(role.track_name), stem)
