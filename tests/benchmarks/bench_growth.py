"""How the offline project's operations grow with ten times the input, in processor time.

A size is the notes in a clip, and also the project around it: its tracks, scenes, a track's clips,
its devices, and the seconds of an audio file.
"""

import tempfile
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile

from tests.benchmarks.harness import Figure
from tests.support import guard
from tonewire import Client
from tonewire.hosts.bitwig_devices import bitwig_device
from tonewire.hosts.choice import open_host
from tonewire_protocol.models.host_clips import CreateArrangerClip, CreateLauncherClip, HostNote
from tonewire_protocol.models.host_devices import InsertDevice
from tonewire_protocol.models.host_project import CreateMarker, CreateScene, CreateTrack

MOST_GROWTH = 13
"""Sorting notes takes a little more than their number."""
RUNS = 5


class Size(NamedTuple):
    notes: int
    tracks: int
    scenes: int
    clips: int
    devices: int
    audio_seconds: int


USUAL = Size(notes=1500, tracks=20, scenes=20, clips=40, devices=5, audio_seconds=20)
LARGE = Size(*(10 * each for each in USUAL))


def notes(count, velocity=100):
    return [
        {"start_beats": n / 8, "duration_beats": 0.125, "pitch": 36 + n % 48, "velocity": velocity}
        for n in range(count)
    ]


def furnish(home, size):
    """Track 0 has the clips and the devices, and track 1 is for audio."""
    riff = {"name": "Riff", "length_beats": 4, "notes": [HostNote(**each) for each in notes(32)]}
    tool = bitwig_device("Tool").device_id
    with closing(open_host(home, "offline")) as host:
        first = [
            CreateTrack(type="Instrument", name="Part"),
            CreateTrack(type="Audio", name="Audio"),
            *(CreateTrack(type="Effect", name=f"Bus {n}") for n in range(4)),
            *(CreateScene(name="") for _ in range(size.scenes)),
            *(CreateMarker(name="Here", position_beats=n) for n in range(size.clips)),
            *(InsertDevice(track_id="$0", position="end", package_id=tool),) * size.devices,
            *(
                CreateArrangerClip(track_id="$0", start_beats=4 * n, **riff)
                for n in range(size.clips)
            ),
            *(
                CreateLauncherClip(track_id="$0", scene_index=n, **riff)
                for n in range(2, size.scenes)
            ),
        ]
        host.write([], first, [])
        for number in range(size.tracks):
            track = CreateTrack(type="Instrument", name=f"Part {number}")
            slots = (CreateLauncherClip(track_id="$0", scene_index=n, **riff) for n in range(4))
            host.write([], [track, *slots], [])


def one_round(client, size, path, timed):
    """It leaves the project as it found it."""

    def seen(receipt, track_index=0):
        address = {"track_index": track_index, "clip_id": receipt.clip.clip_id}
        revision = client.clips.read(**address).content_revision
        return address | guard(client) | {"expected_content_revision": revision}

    clips, edits, end = client.clips, client.edits, 4 * size.clips
    made = timed(
        clips.create, track_index=0, start_beats=end, notes=notes(size.notes), **guard(client)
    )
    timed(clips.read, track_index=0, clip_id=made.clip.clip_id)
    timed(clips.list, track_index=0)
    timed(clips.write, notes=notes(size.notes, velocity=90), **seen(made))
    timed(clips.transform, transpose=2, **seen(made))
    timed(clips.update, name="Renamed", **seen(made))
    timed(edits.place_clip, start_beats=end + 4, **seen(made))
    later = timed(edits.split_clip, at_beats=end + 8, **seen(made))
    copy = timed(edits.copy_clip, to_scene_index=0, **seen(made))
    timed(edits.duplicate_track, track_index=0, **guard(client))
    timed(client.tracks.delete, track_index=1, **guard(client))
    revision = timed(client.scenes.list).scenes_revision
    timed(edits.duplicate_scene, scene_index=0, expected_scenes_revision=revision, confirm=True)
    timed(client.project.undo, confirm=True)
    for each in (made, later, copy):
        timed(clips.delete, **seen(each))

    audio = timed(edits.import_audio, track_index=1, path=path, start_beats=0, **guard(client))
    timed(edits.set_audio, gain_db=-3, warped=True, **seen(audio, 1))
    clips.delete(**seen(audio, 1))
    timed(edits.set_routing, track_index=0, output="Bus 0", **guard(client))
    timed(edits.set_scale, root="D", scale="dorian", **guard(client))

    timed(client.project.overview)
    timed(client.tracks.list)
    mix = timed(client.mixer.inspect, track_index=0)
    reviewed = {"expected_value": mix.pan.value, "expected_mix_revision": mix.mix_revision}
    timed(
        client.mixer.set, "pan", track_index=0, value=mix.pan.value / 2, **reviewed, **guard(client)
    )

    def selection():
        token = client.devices.selected().selection_token
        return {"expected_selection_token": token, "confirm": True}

    client.tracks.select(track_index=0)
    timed(client.devices.list)
    timed(client.devices.insert, bitwig_device("Tool").device_id, position="end", **selection())
    timed(client.devices.remove, **selection())


def seconds_by_operation(size):
    seconds = {}

    def timed(call, *given, **options):
        start = time.process_time()
        result = call(*given, **options)
        name = call.__qualname__.replace("Operations", "").lower()
        seconds.setdefault(name, []).append(time.process_time() - start)
        return result

    with tempfile.TemporaryDirectory() as folder, Client("offline", home=folder) as client:
        client.offline.new(template="empty", confirm=True)
        furnish(Path(folder), size)
        noise = np.random.default_rng(1).uniform(-0.5, 0.5, (48_000 * size.audio_seconds, 2))
        soundfile.write(path := Path(folder, "take.wav"), noise, 48_000)
        for _ in range(RUNS + 1):
            one_round(client, size, path, timed)
    # The median keeps in what the best run would hide, such as collecting garbage.
    return {name: np.median(each[len(each) // (RUNS + 1) :]) for name, each in seconds.items()}


def run():
    usual, large = seconds_by_operation(USUAL), seconds_by_operation(LARGE)
    for name in usual:
        note = f"{usual[name] * 1e3:,.1f} ms, then {large[name] * 1e3:,.1f} ms"
        growth = large[name] / usual[name]
        yield Figure(f"`{name}`, ten times the size", growth, "x", at_most=MOST_GROWTH, note=note)
