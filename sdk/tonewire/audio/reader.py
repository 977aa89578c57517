"""Decode an audio file into blocks, noting whatever is wrong with it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np
import soundfile
from numpy.typing import NDArray

from tonewire.audio import mp3
from tonewire.audio.blocks import Block
from tonewire.audio.layout import speakers
from tonewire.audio.loudness import LOWEST_RATE_HZ
from tonewire.audio.wave_header import Finished, WaveHeader, read_wave_header
from tonewire.system.files import reading
from tonewire.system.kernels import helper, kernel
from tonewire_protocol.errors import LimitExceededError, UnreadableFileError

if TYPE_CHECKING:
    from tonewire.audio.mp4 import Mp4

HIGHEST_RATE_HZ = 768_000
MAX_CHANNELS = 64
_BLOCK_SAMPLES = 1 << 19
_UNKNOWN_FRAMES = 1 << 62
_TRAILER_BYTES = 8192
_INTEGER_BITS = re.compile(r"(?:PCM|ALAC|DPCM|DWVW)_[SU]?(\d+)")
# libsndfile shortens a cut-off file to what is there, and says so only in its log.
_SHORT_CHUNK = re.compile(r"(?:data|SSND|Data Size|riff) *: (\d+) \(should be (\d+)\)")
_LARGEST_OGG_PAGE_BYTES = 27 + 255 + 255 * 255
_LAST_OGG_PAGE = re.compile(rb"OggS\0[\4-\7].{20}(.)", re.DOTALL)


class _Stream(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile would seek after every read, which restarts the MP3 decoder with a glitch."""
        return False


class AudioFile:
    """An open file. `frames`, `non_finite_samples` and `truncated` are final once it is read."""

    def __init__(self, file: BinaryIO, sound: _Stream | Mp4, header: WaveHeader | None) -> None:
        self._file, self._sound, self._header = file, sound, header
        self.format: str = sound.format
        self.encoding: str = sound.subtype
        self.rate_hz: int = sound.samplerate
        self.layout = speakers(sound.channels, sound.format, header.channel_mask if header else 0)
        is_endless = isinstance(sound, _Stream) and isinstance(sound.name, mp3.Endless)
        stated = sound.frames < _UNKNOWN_FRAMES and not is_endless
        self.expected_frames: int | None = sound.frames if stated else None
        self.frames = 0
        self.non_finite_samples = 0
        if header:
            present_bytes = os.fstat(file.fileno()).st_size - header.data_offset
            self.truncated = (header.data_bytes or 0) > present_bytes
        else:
            sizes = _SHORT_CHUNK.findall(sound.extra_info if isinstance(sound, _Stream) else "")
            self.truncated = any(int(promised) > int(present) for promised, present in sizes)

    @property
    def full_scale(self) -> float:
        """The highest positive sample that the encoding holds; 1 for floats."""
        bits = _INTEGER_BITS.fullmatch(self.encoding)
        return 1 - 2.0 ** (1 - int(bits[1])) if bits else 1.0

    @property
    def warnings(self) -> list[str]:
        found = []
        if self.truncated:
            found.append(
                "The file is cut off, damaged or joined from several: the figures cover only its "
                f"first {self.frames / self.rate_hz:.3f} s."
            )
        if (header := self._header) and header.is_unfinished:
            stated_seconds = (header.data_bytes or 0) / max(header.frame_bytes, 1) / self.rate_hz
            found.append(
                f"The header was never finished: it says {stated_seconds:.3f} s, and all "
                f"{self.frames / self.rate_hz:.3f} s that follow it were read."
            )
        if self.non_finite_samples:
            found.append(
                f"{self.non_finite_samples} samples are NaN or infinite, and were measured as zero."
            )
        return found

    def blocks(self, block_frames: int | None = None) -> Iterator[Block]:
        """Every block is full but the last. Non-finite samples are counted and become zero."""
        channels = len(self.layout)
        buffer = np.empty((block_frames or _BLOCK_SAMPLES // channels, channels), dtype=np.float32)
        header = self._header
        if header and self.encoding == "PCM_24" and header.frame_bytes == 3 * channels:
            counts = self._unpack(buffer, header)
        elif isinstance(self._sound, _Stream):
            counts = self._decode(self._sound, buffer)
        else:
            counts = self._convert(self._sound, buffer)
        for frames in filter(None, counts):
            block = np.empty((channels, frames), dtype=np.float32)
            self.non_finite_samples += _split_channels(buffer.reshape(-1), block)
            self.frames += frames
            yield block
        if self.frames < (self.expected_frames or 0) or self._stopped_early():
            self.truncated = True

    def _stopped_early(self) -> bool:
        """Whether an Ogg stream lacks its end, or another stream was joined on behind."""
        sound = self._sound
        if not isinstance(sound, _Stream):
            return sound.is_damaged
        if self.format not in ("OGG", "MP3") or not isinstance(sound.name, int):
            return False
        rest = os.read(sound.name, _TRAILER_BYTES)
        if self.format == "OGG":
            return bool(rest) or not self._has_last_ogg_page()
        return len(rest) == _TRAILER_BYTES and not rest.startswith((b"APETAGEX", b"LYRICS", b"TAG"))

    def _has_last_ogg_page(self) -> bool:
        """libsndfile's log misses it in the whole files of older encoders."""
        size = os.fstat(self._file.fileno()).st_size
        self._file.seek(max(size - _LARGEST_OGG_PAGE_BYTES, 0))
        tail = self._file.read()
        for page in _LAST_OGG_PAGE.finditer(tail):
            body = page.end() + page[1][0]
            if body + sum(tail[page.end() : body]) <= len(tail):
                return True
        return False

    def _convert(self, sound: Mp4, buffer: NDArray[np.float32]) -> Iterator[int]:
        for piece in sound.pieces(len(buffer)):
            buffer[: len(piece)] = piece
            yield len(piece)

    def _decode(self, sound: _Stream, buffer: NDArray[np.float32]) -> Iterator[int]:
        done, frames = 0, len(buffer)
        while frames == len(buffer):
            try:
                frames = len(sound.read(len(buffer), out=buffer))
            except soundfile.LibsndfileError:
                self.truncated = True
                yield min(max(sound.tell() - done, 0), len(buffer))
                return
            done += frames
            yield frames

    def _unpack(self, buffer: NDArray[np.float32], header: WaveHeader) -> Iterator[int]:
        """libsndfile takes longer over 24-bit samples than the meters do."""
        packed = np.empty((len(buffer), header.frame_bytes), dtype=np.uint8)
        self._file.seek(header.data_offset)
        for done in range(0, self._sound.frames, len(buffer)):
            wanted = packed[: self._sound.frames - done]
            frames = self._file.readinto(wanted) // header.frame_bytes  # type: ignore[attr-defined]
            _unpack_24_bit(packed.reshape(-1), buffer[:frames].reshape(-1))
            yield frames


@contextmanager
def open_audio(path: Path) -> Iterator[AudioFile]:
    with ExitStack() as stack:
        with reading(path) as status:
            if not status.st_size:
                raise _unreadable(path, "it is empty")
            file = stack.enter_context(path.open("rb"))
            header = read_wave_header(file)
            file.seek(4)
            is_mp4 = file.read(4) == b"ftyp"
            file.seek(0)
        try:
            sound = _open_mp4(file) if is_mp4 else _open_stream(path, file, header)
        except soundfile.LibsndfileError as error:
            raise _unreadable(path, error.error_string.rstrip(".")) from None
        except ValueError as error:
            raise _unreadable(path, str(error)) from None
        stack.callback(sound.close)
        if (
            not LOWEST_RATE_HZ <= sound.samplerate <= HIGHEST_RATE_HZ
            or sound.channels > MAX_CHANNELS
        ):
            raise LimitExceededError(
                f"{path} has {sound.channels} channels at {sound.samplerate} Hz; the meter takes "
                f"up to {MAX_CHANNELS} channels at {LOWEST_RATE_HZ} to {HIGHEST_RATE_HZ} Hz",
                next_step="Convert the file.",
            )
        yield AudioFile(file, sound, header)


def _open_mp4(file: BinaryIO) -> Mp4:
    from tonewire.audio.mp4 import Mp4

    return Mp4(file)


def _open_stream(path: Path, file: BinaryIO, header: WaveHeader | None) -> _Stream:
    if header and header.is_unfinished:
        return _Stream(Finished(file, header), "r")
    # Given a name, soundfile would go by its extension. libsndfile closes the descriptor.
    with reading(path):
        descriptor = os.open(path, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    sound = _Stream(descriptor)
    if sound.format == "MP3" and not mp3.states_length(file):
        sound.close()
        return _Stream(mp3.Endless(file), "r")
    return sound


def _unreadable(path: Path, reason: str) -> UnreadableFileError:
    return UnreadableFileError(
        f"Cannot read {path} as audio: {reason}",
        next_step="Give a WAV, RF64, AIFF, FLAC, Ogg, MP3 or M4A file.",
    )


@kernel
def _unpack_24_bit(packed: NDArray[np.uint8], samples: NDArray[np.float32]) -> None:
    for index in range(len(samples)):
        low = np.uint32(packed[np.uint64(3 * index)])
        middle = np.uint32(packed[np.uint64(3 * index + 1)])
        high = np.uint32(packed[np.uint64(3 * index + 2)])
        samples[index] = np.float32(np.int32(low << 8 | middle << 16 | high << 24)) * np.float32(
            2.0**-31
        )


@helper
def _copy_channel(interleaved: Block, channel: int, channels: int, samples: Block) -> int:
    non_finite = 0
    for frame in range(len(samples)):
        sample = interleaved[np.uint64(frame * channels + channel)]
        finite = abs(sample) < np.float32(np.inf)
        samples[frame] = sample if finite else np.float32(0)
        non_finite += not finite
    return non_finite


@kernel
def _split_channels(interleaved: NDArray[np.float32], block: Block) -> int:
    non_finite = 0
    for channel in range(len(block)):
        # A stride that is known when compiling turns into SIMD shuffles.
        if len(block) == 2:
            non_finite += _copy_channel(interleaved, channel, 2, block[channel])
        else:
            non_finite += _copy_channel(interleaved, channel, len(block), block[channel])
    return non_finite
