"""M4A and its kin, which libsndfile does not read, decoded by PyAV."""

from __future__ import annotations

from collections.abc import Iterator
from typing import BinaryIO

import av
import numpy as np
from numpy.typing import NDArray


class Mp4:
    """The first audio stream. It raises ValueError with the reason if there is none to read."""

    def __init__(self, file: BinaryIO) -> None:
        try:
            self._container = av.open(file, "r", format="mp4")
        except av.FFmpegError as error:
            raise ValueError("it is cut off or damaged") from error
        streams = [each for each in self._container.streams.audio if each.codec_context]
        if not streams:
            self.close()
            raise ValueError("it holds no audio that can be decoded")
        self._stream = stream = streams[0]
        self.format, self.samplerate, self.channels = "MP4", stream.rate, stream.channels
        bits = {"s16p": "_16", "s32p": "_24"}.get(stream.format.name, "") if stream.format else ""
        self.subtype = stream.codec_context.name.upper() + bits
        self.frames = round((stream.duration or 0) * (stream.time_base or 0) * stream.rate)
        self.is_damaged = False

    def close(self) -> None:
        self._container.close()

    def pieces(self, frames: int) -> Iterator[NDArray[np.float32]]:
        """Interleaved, of `frames` each but the last, without the encoder's padding."""
        layout, left = self._stream.layout, self.frames or 1 << 62
        converter = av.AudioResampler("flt", layout, self.samplerate, frame_size=frames)
        for frame in self._frames():
            for piece in converter.resample(frame):
                yield np.asarray(piece.to_ndarray(), np.float32).reshape(-1, self.channels)[
                    : max(left, 0)
                ]
                left -= piece.samples

    def _frames(self) -> Iterator[av.AudioFrame | None]:
        try:
            yield from self._container.decode(self._stream)
        except av.FFmpegError:
            self.is_damaged = True
        yield None
