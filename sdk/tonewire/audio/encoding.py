"""FLAC and MP3 copies of rendered audio."""

import base64
import io
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

SUFFIXES = (".wav", ".flac", ".mp3")
_BLOCK_FRAMES = 1 << 16


@contextmanager
def as_wav(path: Path) -> Iterator[Path]:
    """Where to write a WAV file, of which `path` is then made in the format that it names."""
    if path.suffix.lower() == ".wav":
        yield path
        return
    wav_path = path.with_suffix(".wav")
    yield wav_path
    with wav_path.open("rb") as source, path.open("xb") as target:
        if path.suffix.lower() == ".flac":
            _write_flac(source, target, "PCM_24", compression=0.625)
        else:
            _write_mp3(source, target, bits_per_second=320_000, haste=7)
    wav_path.unlink()


def quick_flac(source: BinaryIO) -> bytes:
    """In 16 bits, to listen to."""
    _write_flac(source, encoded := io.BytesIO(), "PCM_16", compression=0)
    return encoded.getvalue()


def quick_mp3(source: BinaryIO) -> bytes:
    """A fifth of the size of `quick_flac`, and six times as slow to make."""
    _write_mp3(source, encoded := io.BytesIO(), bits_per_second=192_000, haste=9)
    return encoded.getvalue()


def data_address(media_type: str, content: bytes) -> str:
    return f"data:{media_type};base64,{base64.b64encode(content).decode()}"


def _write_flac(source: BinaryIO, target: BinaryIO, subtype: str, compression: float) -> None:
    import soundfile

    # libsndfile cannot be told of a failed write, such as on a full disk, so it writes to memory.
    encoded = io.BytesIO()
    with (
        soundfile.SoundFile(source) as wav,
        soundfile.SoundFile(
            encoded,
            "w",
            wav.samplerate,
            wav.channels,
            subtype,
            format="FLAC",
            compression_level=compression,
        ) as flac,
    ):
        for block in wav.blocks(_BLOCK_FRAMES, dtype="int32"):
            flac.write(block)
    target.write(encoded.getbuffer())


def _write_mp3(source: BinaryIO, target: BinaryIO, bits_per_second: int, haste: int) -> None:
    """The header states the encoder's padding, so that a player can keep the exact length."""
    import av
    import soundfile

    with soundfile.SoundFile(source) as wav, av.open(target, "w", format="mp3") as mp3:
        layout = "mono" if wav.channels == 1 else "stereo"
        options = {"compression_level": str(haste)}
        stream = mp3.add_stream("libmp3lame", wav.samplerate, options, layout=layout)
        assert isinstance(stream, av.AudioStream)
        stream.bit_rate, done = bits_per_second, 0
        for block in wav.blocks(_BLOCK_FRAMES, dtype="float32", always_2d=True):
            frame = av.AudioFrame.from_ndarray(block.T.copy(), format="fltp", layout=layout)
            frame.sample_rate, frame.pts = wav.samplerate, done
            mp3.mux(stream.encode(frame))
            done += len(block)
        mp3.mux(stream.encode(None))
