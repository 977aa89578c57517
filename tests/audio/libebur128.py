"""libebur128, as an independent meter."""

import ctypes
import ctypes.util
import math

import numpy as np

from tests.support import missing

_ALL_MODES = 0b111111


def measure(samples, rate_hz):
    library = ctypes.CDLL(ctypes.util.find_library("ebur128") or missing("the library libebur128"))
    library.ebur128_init.restype = ctypes.c_void_p
    frames, channels = samples.shape
    state = ctypes.c_void_p(library.ebur128_init(channels, ctypes.c_ulong(rate_hz), _ALL_MODES))
    data = np.ascontiguousarray(samples, dtype=np.float64)
    library.ebur128_add_frames_double(
        state, ctypes.c_void_p(data.ctypes.data), ctypes.c_size_t(frames)
    )

    def read(function, *arguments):
        value = ctypes.c_double()
        assert function(state, *arguments, ctypes.byref(value)) == 0
        return value.value

    peak = max(read(library.ebur128_true_peak, channel) for channel in range(channels))
    readings = {
        "integrated_lufs": read(library.ebur128_loudness_global),
        "lra_lu": read(library.ebur128_loudness_range),
        "true_peak_dbtp": 20 * math.log10(peak),
    }
    library.ebur128_destroy(ctypes.byref(state))
    return readings
