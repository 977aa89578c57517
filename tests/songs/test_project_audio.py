"""A saved project's audio clips in a song that is started from it."""

import zipfile

import numpy as np
import pytest
import soundfile

from tests.formats.saved_files import dawproject, live_clip, live_set, live_track, nested, values
from tonewire import errors
from tonewire.models import SongPart

RATE = 44_100
HERTZ = (220, 330, 440, 550, 660, 770, 880, 990)
BEAT_SECONDS = 60 / 126


def beeps(path):
    """Eight of them, half a second apart."""
    path.parent.mkdir(parents=True, exist_ok=True)
    time = np.arange(RATE // 2) / RATE
    audio = [np.sin(2 * np.pi * hertz * time) * np.exp(-8 * time) / 2 for hertz in HERTZ]
    soundfile.write(path, np.concatenate(audio), RATE)
    return path


def audio_track(name="Vocal", file="Samples/beeps.wav", warps=((0, 0), (8, 4)), **clip):
    settings = {"CurrentStart": 0, "CurrentEnd": 8, "IsWarped": True} | clip
    first, last = settings.pop("loop", (0, 8))
    markers = "".join(f'<WarpMarker BeatTime="{b}" SecTime="{s}" />' for b, s in warps)
    body = (
        values(**settings)
        + nested("Loop", values(LoopStart=first, LoopEnd=last, LoopOn=settings["IsWarped"]))
        + nested("SampleRef/FileRef", values(RelativePath=file, Path=f"C:/Users/me/{file}"))
        + nested("WarpMarkers", markers)
    )
    track = live_track(name, nested("AudioClip", body), id=2, tag="AudioTrack")
    return track.replace("ClipTimeable", "Sample")


def heard(client, path, beat_seconds=BEAT_SECONDS, beats=8, **part):
    """The song, and the pitch of its vocal early in each beat; 0 is a rest."""
    song = client.song.start(
        "2 bars", parts=[SongPart(midi_path=path, **part)], roles=["vocal", "bass"]
    )
    folder = client.song.export(song.session_id, output_dir=path.parent, stems=True).paths.directory
    audio, rate = soundfile.read(folder / "stems" / "vocal.wav")
    starts = (round((beat + 0.05) * beat_seconds * rate) for beat in range(beats))
    spectra = np.array([abs(np.fft.rfft(audio[at : at + rate // 8, 0], rate)) for at in starts])
    return song, (spectra.argmax(axis=1) * (spectra.max(axis=1) > spectra.max() / 8)).tolist()


@pytest.mark.parametrize(
    ("clip", "pitches"),
    [
        ({}, HERTZ),
        ({"loop": (2, 4)}, (440, 550) * 4),
        ({"CurrentStart": 5, "loop": (1, 8)}, (0, 0, 0, 0, 0, 330, 440, 550)),
        ({"warps": ((0, 0), (4, 2), (6, 4))}, (220, 330, 440, 550, 660, 880, 0, 0)),
        ({"PitchCoarse": 12}, [2 * each for each in HERTZ]),
        ({"WarpMode": 3}, [1.05 * each for each in HERTZ]),
        ({"IsWarped": False, "loop": (3, 4), "CurrentEnd": 2}, (880, 990, 0, 0, 0, 0, 0, 0)),
    ],
    ids=str,
)
def test_a_sets_audio_plays_as_its_clips_do_in_step_with_its_notes(client, tmp_path, clip, pitches):
    beeps(tmp_path / "Samples" / "beeps.wav")
    bass = live_track("Bass", live_clip([(0, 1, 42), (2, 1, 45)], end=8))
    song, found = heard(client, live_set(tmp_path, bass, audio_track(**clip)))
    assert found == pytest.approx(pitches, rel=0.02)
    assert song.plan.tempo_bpm == 126
    assert [role.id for role in song.plan.roles if role.loop] == ["bass", "vocal"]


def test_a_dawprojects_audio_comes_out_of_its_archive(client, tmp_path):
    warps = '<Warp time="0" contentTime="0"/><Warp time="8" contentTime="4"/>'
    audio = '<Audio channels="1" sampleRate="44100" duration="4"><File path="a/b.wav"/></Audio>'
    inner = f'<Clip time="1" duration="3" playStart="4"><Warps>{audio}{warps}</Warps></Clip>'
    clip = f'<Clip time="0" duration="8" loopEnd="4"><Clips>{inner}</Clips></Clip>'
    track = '<Track id="t" name="Vocal" contentType="audio"><Channel id="c"/></Track>'
    path = dawproject(tmp_path, f'<Clips track="t">{clip}</Clips>', track, tempo_bpm=100)
    with pytest.raises(errors.EmptyError, match="audio whose file is here"):
        heard(client, path)
    with zipfile.ZipFile(path, "a") as archive:
        archive.write(beeps(tmp_path / "beeps.wav"), "a/b.wav")
    song, found = heard(client, path, 0.6)
    assert found == pytest.approx((0, 660, 770, 880) * 2, rel=0.02)
    assert song.plan.tempo_bpm == 100


def test_audio_that_cannot_be_used_is_named_and_the_rest_is_taken(face, tmp_path):
    (tmp_path / "bad.wav").write_bytes(b"RIFF")
    beeps(tmp_path / "Samples" / "Imported" / "moved.wav")
    tracks = [
        audio_track("Lost", "gone.wav"),
        audio_track("Broken", "bad.wav"),
        audio_track("Pad", "../elsewhere/moved.wav"),
    ]
    path = live_set(tmp_path, *tracks)
    plan = face.call("grid_track_plan", brief="2 bars", parts=[{"midi_path": path}])
    said = " ".join(plan["inferences"])
    assert "Audio of Lost is left out" in said and "audio of Broken is left out" in said
    assert [role["id"] for role in plan["roles"] if role.get("loop")] == ["pad"]
    with pytest.raises(errors.EmptyError, match=r"bad\.wav"):
        face.call("grid_track_plan", parts=[{"midi_path": path, "track": "Broken"}])
