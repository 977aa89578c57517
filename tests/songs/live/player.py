"""A small sampler that plays a Set's tracks from its XML and files alone.

It knows Simpler, Drum Rack, audio clips, Utility's gain and the faders, and passes over other
devices. Its laws are those that public measurements of Live give: a release falls 84 dB over its
time, and `Vol < Vel` adds 0.4 dB for each step above 70. Its low-pass is taken to be Butterworth.
"""

from functools import lru_cache

import numpy as np
import soundfile
import soxr

from tests.formats.live.set_checks import read_set, value

RATE = 48_000
VOICES = (1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 32)
HOP = 1024


def number(element, path):
    return float(value(element, path))


@lru_cache(40)
def _audio(path):
    audio, rate = soundfile.read(path, dtype="float32", always_2d=True)
    assert rate == RATE
    return audio.T


class Player:
    def __init__(self, path, frames):
        self.live, self.folder, self.frames = read_set(path).find("LiveSet"), path.parent, frames
        self.beat = RATE * 60 / number(self.live, "MasterTrack/DeviceChain/Mixer/Tempo/Manual")
        self.tracks = {value(each, "Name/UserName"): each for each in self.live.find("Tracks")}
        self.envelopes = {
            value(each, "EnvelopeTarget/PointeeId"): np.array(
                [[float(e.get("Time")), float(e.get("Value"))] for e in each.iter("FloatEvent")]
            ).T
            for each in self.live.iter("AutomationEnvelope")
        }

    def play(self, name):
        """After its fader, as two rows."""
        track = self.tracks[name]
        mixer, devices = (
            track.find("DeviceChain/Mixer"),
            track.find("DeviceChain/DeviceChain/Devices"),
        )
        audio = self._audio_clips(track) + self._chain(devices, self.notes(name), self._bend(track))
        return self._fader(self._utilities(audio, devices), mixer, "Pan")

    def notes(self, name):
        """Start and end in beats, key and velocity."""
        found = []
        for clip in self.tracks[name].iter("MidiClip"):
            shift = number(clip, "CurrentStart") - number(clip, "Loop/LoopStart")
            for key in clip.iter("KeyTrack"):
                for note in key.iter("MidiNoteEvent"):
                    start = shift + float(note.get("Time"))
                    end = min(start + float(note.get("Duration")), number(clip, "CurrentEnd"))
                    found.append(
                        (start, end, int(value(key, "MidiKey")), float(note.get("Velocity")))
                    )
        return sorted(found)

    def _at(self, parameter, frames=None):
        events = self.envelopes.get(parameter.find("AutomationTarget").get("Id"))
        if events is None:
            return number(parameter, "Manual")
        frames = np.arange(self.frames) if frames is None else frames
        return np.interp(frames / self.beat, *events).astype(np.float32)

    def _bend(self, track):
        """From -1 to 1, for every frame."""
        target = track.find(".//ControllerTargets.0")
        bend = np.zeros(self.frames, np.float32)
        for clip in track.iter("MidiClip"):
            for envelope in clip.iter("ClipEnvelope"):
                if value(envelope, "EnvelopeTarget/PointeeId") == target.get("Id"):
                    first = round(number(clip, "CurrentStart") * self.beat)
                    times, values = zip(
                        *(
                            (float(e.get("Time")), float(e.get("Value")))
                            for e in envelope.iter("FloatEvent")
                        ),
                        strict=True,
                    )
                    bend[first:] = (
                        np.interp(np.arange(self.frames - first) / self.beat, times, values) / 8191
                    )
        return bend

    def _fader(self, audio, mixer, pan):
        if value(mixer, "Speaker/Manual") == "false":
            return audio * 0
        angle = (self._at(mixer.find(pan)) + 1) * np.pi / 4
        gain = self._at(mixer.find("Volume")) * 2**0.5
        return np.array(
            [audio[0] * gain * np.cos(angle), audio[1] * gain * np.sin(angle)], np.float32
        )

    def _file(self, holder):
        audio = _audio(self.folder / value(holder, "SampleRef/FileRef/RelativePath"))
        assert audio.shape[1] == number(holder, "SampleRef/DefaultDuration")
        return audio

    def _audio_clips(self, track):
        out = np.zeros((2, self.frames), np.float32)
        for clip in track.iter("AudioClip"):
            last = clip.find("WarpMarkers")[-1]
            file_beat = RATE * float(last.get("SecTime")) / float(last.get("BeatTime"))
            assert abs(file_beat / self.beat - 1) < 1e-4, "this player does not stretch"
            first, end = (
                round(number(clip, f"Loop/Loop{at}") * file_beat) for at in ("Start", "End")
            )
            piece = self._file(clip)[:, first:end] * number(clip, "SampleVolume")
            self._add(out, piece, round(number(clip, "CurrentStart") * file_beat))
        return out

    def _add(self, out, piece, start):
        piece = piece[:, : max(self.frames - start, 0)]
        out[:, start : start + piece.shape[1]] += piece

    def _chain(self, devices, notes, bend, chokes=()):
        out = np.zeros((2, self.frames), np.float32)
        for device in devices:
            if device.tag == "OriginalSimpler":
                out += self._simpler(device, notes, bend, chokes)
            elif device.tag == "DrumGroupDevice":
                out += self._rack(device, notes, bend)
        return out

    def _utilities(self, audio, devices):
        for device in devices.iterfind("StereoGain"):
            # One with no name is part of an effect.
            if value(device, "UserName"):
                audio = audio * self._at(device.find("Gain"))
        return audio

    def _rack(self, rack, notes, bend):
        pads = [
            (
                pad,
                128 - number(pad, "BranchInfo/ReceivingNote"),
                number(pad, "BranchInfo/ChokeGroup"),
            )
            for pad in rack.find("Branches")
        ]
        out = np.zeros((2, self.frames), np.float32)
        for pad, key, group in pads:
            sent = int(value(pad, "BranchInfo/SendingNote"))
            own = [(start, end, sent, velocity) for start, end, at, velocity in notes if at == key]
            rivals = {other for _, other, its in pads if group and its == group}
            chokes = [start for start, _, at, _ in notes if at in rivals]
            devices = pad.find("DeviceChain/MidiToAudioDeviceChain/Devices")
            audio = self._utilities(self._chain(devices, own, bend, chokes), devices)
            out += self._fader(audio, pad.find("MixerDevice"), "Panorama")
        return out

    def _simpler(self, simpler, notes, bend, chokes):
        out = np.zeros((2, self.frames), np.float32)
        is_one_shot = value(simpler, "Globals/PlaybackMode") == "1"
        voices = 1 if is_one_shot else VOICES[int(value(simpler, "Globals/NumVoices"))]
        release = number(simpler, "VolumeAndPan/Envelope/ReleaseTime/Manual") * RATE / 1000
        is_curved = number(simpler, "VolumeAndPan/Envelope/ReleaseSlope/Manual") == 1
        glide_mode = int(value(simpler, "Globals/PortamentoMode/Manual"))
        glide = number(simpler, "Globals/PortamentoTime/Manual") * RATE / 1000
        restarts = value(simpler, "Globals/RetriggerMode") == "true"
        per_step_db = 0.4 * number(simpler, "VolumeAndPan/VolumeVelScale/Manual")
        bend = bend * number(simpler, "Globals/PitchBendRange")
        zones = [
            (
                [
                    number(z, f"{of}Range/{end}")
                    for of in ("Key", "Velocity")
                    for end in ("Min", "Max")
                ],
                z,
            )
            for z in simpler.iter("MultiSamplePart")
        ]
        chokes = np.array([*chokes, np.inf])
        for at, (start, end, key, velocity) in enumerate(notes):
            (zone,) = (z for (a, b, c, d), z in zones if a <= key <= b and c <= velocity <= d)
            audio, first = self._file(zone), round(start * self.beat)
            cuts = [chokes[np.searchsorted(chokes, start, "right")]]
            cuts += [each[0] for each in notes[at + voices : at + voices + 1]]
            cuts += [each[0] for each in notes[at + 1 : at + 64] if restarts and each[2] == key][:1]
            held = (end - start) * self.beat
            is_looped = value(zone, "SustainLoop/Mode") == "1"
            length = min((min(cuts) - start) * self.beat, self.frames - first)
            length = min(length, np.inf if is_one_shot else held + release)
            length = int(min(length, np.inf if is_looped else 2 * audio.shape[1]))
            ages = np.arange(max(length, 0))
            semitones = key - number(zone, "RootKey") + bend[first : first + len(ages)]
            if at and (glide_mode == 2 or (glide_mode == 1 and notes[at - 1][1] > start)):
                semitones = semitones + (notes[at - 1][2] - key) * np.maximum(1 - ages / glide, 0)
            voice = self._read(zone, audio, semitones, is_looped)
            if not is_one_shot:
                done = np.maximum(ages[: voice.shape[1]] - held, 0) / release
                voice = voice * (10 ** (-84 / 20 * done) if is_curved else 1 - done)
            voice = voice * number(zone, "Volume") * 10 ** (per_step_db * (velocity - 70) / 20)
            if voice.shape[1] == length > 240:
                voice[:, -240:] *= np.linspace(1, 0, 240)
            self._add(out, voice, first)
        if value(simpler, "Filter/IsOn/Manual") == "true":
            out = self._low_pass(out, simpler.find("Filter/Slot/Value/SimplerFilter"))
        return out * 10 ** (self._at(simpler.find("VolumeAndPan/Volume")) / 20)

    def _read(self, zone, audio, semitones, is_looped):
        speeds = 2.0 ** (semitones.astype(float) / 12)
        places = np.cumsum(speeds) - speeds
        if is_looped:
            start, end = number(zone, "SustainLoop/Start"), number(zone, "SustainLoop/End") + 1
            places = np.where(places < end, places, start + (places - start) % (end - start))
        else:
            places = places[places <= number(zone, "SampleEnd")]
        if not semitones.any():
            return audio[:, places.astype(int)]
        fine = _oversampled(self.folder / value(zone, "SampleRef/FileRef/RelativePath"))
        return fine[:, np.minimum(np.rint(places * 8).astype(int), fine.shape[1] - 1)]

    def _low_pass(self, audio, low_pass):
        padded = np.pad(audio, ((0, 0), (HOP, 2 * HOP - self.frames % HOP)))
        blocks = np.lib.stride_tricks.sliding_window_view(padded, 2 * HOP, axis=1)[:, ::HOP]
        window = np.sin(np.pi * np.arange(2 * HOP, dtype=np.float32) / (2 * HOP))
        cutoffs = np.reshape(
            self._at(low_pass.find("Freq"), np.arange(blocks.shape[1]) * HOP), (-1, 1)
        )
        sections = 2 if value(low_pass, "Slope/Manual") == "true" else 1
        hz = np.fft.rfftfreq(2 * HOP, 1 / RATE)
        gains = ((1 + (hz / cutoffs) ** 4) ** (-sections / 2)).astype(np.float32)
        blocks = np.fft.irfft(np.fft.rfft(blocks * window) * gains) * window
        return (blocks[:, :-1, HOP:] + blocks[:, 1:, :HOP]).reshape(2, -1)[:, : self.frames]


@lru_cache(40)
def _oversampled(path):
    return soxr.resample(_audio(path).T, RATE, 8 * RATE).T
