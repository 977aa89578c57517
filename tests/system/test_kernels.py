import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tonewire.system.kernel_cache import MAX_FILES
from tonewire.system.kernels import kernel

PROGRAM = """
import sys
import numpy as np
from constants import OFFSET
from tonewire.system.kernels import announce_compilation, kernel

@kernel
def total(values, scale) -> float:
    found = 0.0
    for index in range(len(values)):
        found += values[index] * scale
    return found + OFFSET

with announce_compilation(lambda done, of, message: print(message)):
    print(total(np.arange(4.0), 0.5), "numba" in sys.modules)
"""
COMPILING = "Compiling the audio kernels (first run only)\n"

# Its C function is in the process only when the program is given an argument.
BORROWING_PROGRAM = """
import ctypes, sys
import llvmlite.binding, numba
from tonewire import errors
from tonewire.system.kernels import kernel

double = ctypes.CFUNCTYPE(ctypes.c_double, ctypes.c_double)(lambda x: 2 * x)
if sys.argv[1:]:
    llvmlite.binding.add_symbol("borrowed", ctypes.cast(double, ctypes.c_void_p).value)
borrowed = numba.types.ExternalFunction("borrowed", numba.float64(numba.float64))

@kernel
def twice(x) -> float:
    return borrowed(x)

try:
    print(twice(4.0))
except errors.UnsupportedError as error:
    print(error)
"""


@pytest.fixture
def script(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    (tmp_path / "program.py").write_text(PROGRAM)
    (tmp_path / "constants.py").write_text("OFFSET = 0")
    return tmp_path / "program.py"


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache/tonewire/kernels"


def run(script, *arguments):
    return subprocess.check_output([sys.executable, "-B", script, *arguments], text=True)


def test_cached_code_starts_without_numba_and_is_never_stale_or_damaged(script, cache):
    with ThreadPoolExecutor() as pool:
        at_once = list(pool.map(run, [script] * 2))
    assert [output.split()[-2] for output in at_once] == ["3.0", "3.0"]
    assert run(script) == "3.0 False\n"
    (cached,) = cache.glob("program.*")
    cached.write_bytes(cached.read_bytes()[:-9])
    assert run(script) == f"{COMPILING}3.0 True\n"
    script.with_name("constants.py").write_text("OFFSET = 1")
    assert run(script) == f"{COMPILING}4.0 True\n"


def test_kernels_of_earlier_versions_make_way(script, cache):
    cache.mkdir(parents=True)
    for age in range(MAX_FILES):
        (cache / f"old.{age}").touch()
        os.utime(cache / f"old.{age}", (1e9 - age, 1e9 - age))
    run(script)
    assert len(list(cache.iterdir())) == MAX_FILES
    assert (cache / "old.0").exists() and not (cache / f"old.{MAX_FILES - 1}").exists()
    assert run(script) == "3.0 False\n"


def test_an_unusable_cache_is_named_and_only_costs_time(script, tmp_path):
    (tmp_path / "cache").write_text("a file where the folder should be")
    output = run(script)
    assert "on every run" in output and "XDG_CACHE_HOME" in output
    assert output.endswith("3.0 True\n")


@pytest.mark.parametrize("user_imports_numba", [False, True])
def test_numbas_debugging_variables_change_nothing(script, cache, monkeypatch, user_imports_numba):
    for name in ("DISABLE_JIT", "BOUNDSCHECK", "DEBUGINFO", "DUMP_LLVM"):
        monkeypatch.setenv(f"NUMBA_{name}", "1")
    afterwards = "import numba, os\nassert os.environ['NUMBA_BOUNDSCHECK']\n"
    if user_imports_numba:
        script.write_text(f"import numba{PROGRAM}{afterwards}assert numba.config.DISABLE_JIT")
    assert run(script) == f"{COMPILING}3.0 True\n"
    (cached,) = cache.glob("program.*")
    assert b"debug_info" not in cached.read_bytes()


def test_a_missing_c_function_is_an_error_and_not_a_crash(script):
    script.write_text(BORROWING_PROGRAM)
    assert run(script, "lend") == "8.0\n"
    assert "twice needs a C function that this Python process lacks" in run(script)


def test_an_array_with_gaps_is_refused():
    @kernel
    def first(values) -> float:
        return values[0]

    with pytest.raises(ValueError, match="contiguous"):
        first(np.zeros(8)[::2])
