import os
import subprocess
import sys

import numpy as np
import pytest

from tonewire.system.kernels import kernel

PROGRAM = """
import sys
import numpy as np
from tonewire.system.kernels import announce_compilation, kernel

@kernel
def total(values, scale) -> float:
    found = 0.0
    for index in range(len(values)):
        found += values[index] * scale
    return found + OFFSET

OFFSET = 0
with announce_compilation(lambda done, of, message: print(message)):
    print(total(np.arange(4.0), 0.5), "numba" in sys.modules)
"""


def test_cached_code_starts_without_numba_and_is_never_stale_or_damaged(tmp_path):
    script = tmp_path / "program.py"

    def run(source):
        script.write_text(source)
        environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path)}
        return subprocess.check_output([sys.executable, script], env=environment, text=True)

    compiling = "Compiling the audio kernels (first run only)\n"
    assert run(PROGRAM) == f"{compiling}3.0 True\n"
    assert run(PROGRAM) == "3.0 False\n"
    (cached,) = (tmp_path / "tonewire/kernels").iterdir()
    cached.write_bytes(cached.read_bytes()[:-9])
    assert run(PROGRAM) == f"{compiling}3.0 True\n"
    assert run(PROGRAM.replace("OFFSET = 0", "OFFSET = 1")) == f"{compiling}4.0 True\n"


def test_an_array_with_gaps_is_refused():
    @kernel
    def first(values) -> float:
        return values[0]

    with pytest.raises(ValueError, match="contiguous"):
        first(np.zeros(8)[::2])
