"""What is compared between releases. It imports no Tonewire, so any release can run it."""

import hashlib
import json

import numpy as np
import soundfile

_BAND_EDGES_HZ = (20, 120, 500, 2000, 7000, 20000)
_FLOOR_DB = -70


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]


def levels_db(path, windows):
    """The power of mid and side in five bands, for each of some equal stretches of a file."""
    audio, rate_hz = soundfile.read(path)
    levels = []
    for left, right in (part.T for part in np.array_split(audio, windows)):
        spectrum = np.abs(np.fft.rfft([left + right, left - right]) / len(left)) ** 2 / 2
        edges = np.searchsorted(np.fft.rfftfreq(len(left), 1 / rate_hz), _BAND_EDGES_HZ)
        powers = np.add.reduceat(spectrum, edges, axis=1)[:, :-1]
        levels += (10 * np.log10(powers + 10 ** (_FLOOR_DB / 10))).round(2).ravel().tolist()
    return levels


def track_facts(track, sends):
    """A track of a `Score`, without the fields that later releases add."""
    lanes = [
        (
            [each.target.module_id, each.target.parameter_id]
            if hasattr(each.target, "module_id")
            else [str(each.target)],
            each.ticks.tolist(),
            (each.values.round(6) + 0.0).tolist(),
            each.holds.tolist(),
        )
        for each in track.lanes
    ]
    return {
        "name": track.name,
        "channel": track.channel,
        "notes": digest(track.notes.tolist()),
        "patch": digest(track.patch.model_dump(mode="json", exclude_defaults=True)),
        "lanes": digest(sorted(lanes)),
        "mix": [track.gain_db, track.pan, *sends, track.duck_db],
    }
