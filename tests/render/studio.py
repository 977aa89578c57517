"""Small patches, a way to play them, and ways to measure what comes out."""

import io
import tempfile
from pathlib import Path

import numpy as np
import soundfile

from tonewire.grid.builder import PatchBuilder
from tonewire.grid.design import connect_chain, port
from tonewire.music.notes import NOTE
from tonewire.music.score import Lane, Score, Track
from tonewire.render.media import InputAudio, load_patch
from tonewire.render.signals import Table
from tonewire.render.song import render_score
from tonewire.system.assets import digest_of
from tonewire_protocol.models.patch import ModulationRoute, Modulator, PatchAsset, VoiceSettings

RATE = 48_000
C3_HZ = 261.6256
# At 120 bpm a tick is then a frame.
TICKS_PER_QUARTER = RATE // 2


class Kept(dict):
    """Assets in memory."""

    read = dict.__getitem__

    def keep(self, content):
        self[digest_of(content)] = content
        return digest_of(content)


def wav(audio, rate_hz=RATE, subtype="FLOAT"):
    file = io.BytesIO()
    soundfile.write(file, audio, rate_hz, subtype, format="WAV")
    return file.getvalue()


def module(kind, **values):
    return kind, values


def patch(*chains, voice=None, routes=(), **modules):
    """Modules by id, cabled by chains such as `osc > out`. `out` is there, and does not clip."""
    builder = PatchBuilder("Test", voice=VoiceSettings(**voice or {}))
    for name, given in {"out": module("Audio Out", CLIP_MODE="Off"), **modules}.items():
        kind, values = module(given) if isinstance(given, str) else given
        builder.add(kind, name, **{key: value for key, value in values.items() if key != "steps"})
        if "steps" in values:
            builder.set_steps(name, values["steps"])
    for chain in chains:
        connect_chain(builder, chain)
    for source, target, amount in routes:
        builder.modulate(port(builder, source), port(builder, target), amount)
    return builder.build()


HELD = module("AR", ATTACK="1 ms", RELEASE="5 ms")


def held(source, voices=4):
    """A module that sounds while a key is down."""
    return patch("osc > amp > out", osc=source, amp=HELD, voice={"voices": voices})


def fx_grid(*chains, **modules):
    """What it is given comes from `source`."""
    return patch(*chains, source="Audio In", **modules).model_copy(update={"kind": "fx"})


def modulated(name, values, source, **fields):
    """A patch that gives out one source of a modulator."""
    package_id = "00000000-0000-0000-0000-000000000000"
    modulator = Modulator(id="m", package_id=package_id, name=name, values=values, **fields)
    route = ModulationRoute(
        source_id="m", source_output=source, target_id="v", target_parameter="VALUE", amount=1
    )
    moved = patch("v > out", v=module("Value", VALUE=0))
    return moved.model_copy(update={"modulators": [modulator], "routes": [route]})


def with_wavetable(instrument, samples):
    """The module `osc` gets cycles of 2,048 samples."""
    kept = Kept()
    table = PatchAsset(
        module_id="osc", kind="wavetable", embedded=True, digest=kept.keep(wav(samples))
    )
    return load_patch(instrument.model_copy(update={"assets": [table]}), kept)


def notes(*rows):
    """Each row is start and length in seconds, a pitch and, if not 127, a velocity."""
    ticks = [(round(row[0] * RATE), round(row[1] * RATE), *(*row[2:], 127)[:2]) for row in rows]
    return np.array(sorted(ticks), dtype=NOTE)


def lane(target, *points, holds=False):
    seconds, values = np.array(points, dtype=float).T
    return Lane(target, (seconds * RATE).astype(np.int64), values, np.full(len(points), holds))


def track(instrument, *rows, id="part", **mixer):
    return Track(id, id, notes(*rows), instrument, **mixer)


def score(*tracks, seconds, **options):
    ticks = round(seconds * RATE)
    return Score("", 500_000, (4, 4), ticks, tracks, ticks_per_quarter=TICKS_PER_QUARTER, **options)


def render(piece, **options):
    """The audio, shaped (frames, 2). Unless told otherwise it is dry and has no tail."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "a.wav")
        render_score(piece, path, **{"dry": True, "tail_seconds": 0, **options})
        return soundfile.read(path)[0]


def play_stereo(instrument, *rows, seconds=1.0, **mixer):
    """Without notes, C3 is held throughout. The file's closing fade is cut off."""
    part = track(instrument, *rows or [(0, seconds + 0.01, 60)], **mixer)
    return render(score(part, seconds=seconds + 0.01))[: round(seconds * RATE)]


def play(instrument, *rows, **options):
    return play_stereo(instrument, *rows, **options)[:, 0]


def played_through(audio, *effects, **mixer):
    """Any audio, mono or shaped (frames, 2), through a track's effects. The last 5 ms fade."""
    channels = np.atleast_2d(audio.T)
    wire = fx_grid("source > out")
    source = InputAudio(tuple(map(Table.of_samples, channels)), len(audio))
    player = load_patch(wire, None).model_copy(update={"input_audio": source})
    return render(score(track(player, effects=effects, **mixer), seconds=len(audio) / RATE))


def sine(hertz, seconds, level=1.0):
    return level * np.sin(2 * np.pi * hertz * np.arange(round(seconds * RATE)) / RATE)


def between(audio, start_seconds, end_seconds):
    return audio[round(start_seconds * RATE) : round(end_seconds * RATE)]


def at(audio, *seconds):
    return [audio[round(time * RATE)] for time in seconds]


def decibels(amplitude):
    return 20 * np.log10(np.maximum(amplitude, 1e-12))


def rms_db(audio):
    return decibels(np.sqrt(np.mean(audio**2)))


def amplitude_at(audio, hertz):
    window = np.kaiser(len(audio), 14)
    probe = np.exp(-2j * np.pi * hertz / RATE * np.arange(len(audio)))
    return 2 * abs(np.sum(audio * window * probe)) / window.sum()


def spectrum(audio, padding=1):
    window = np.kaiser(len(audio), 14)
    size = len(audio) * padding
    return np.fft.rfftfreq(size, 1 / RATE), 2 * abs(
        np.fft.rfft(audio * window, size)
    ) / window.sum()


def strongest_hz(audio):
    hertz, levels = spectrum(audio - audio.mean(), padding=4)
    top = levels.argmax()
    before, peak, after = np.log(levels[top - 1 : top + 2])
    return hertz[top] + hertz[1] * (before - after) / (2 * (before - 2 * peak + after))


def cents(hertz, reference_hz):
    return 1200 * np.log2(hertz / reference_hz)


def note_hz(pitch):
    return 440 * 2 ** ((pitch - 69) / 12)


def rising_edges(audio):
    """The times at which a logic signal becomes high."""
    high = np.concatenate(([False], audio >= 0.5))
    return np.flatnonzero(high[1:] & ~high[:-1]) / RATE
