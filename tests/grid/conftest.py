import pytest

from tests.support import require_shared
from tonewire.errors import UnsupportedError
from tonewire.formats.bitwig.reader import read_patches


@pytest.fixture(scope="session")
def real_patches():
    """Every Grid in the real presets of up to 200 kB, by file name and index."""
    patches = {}
    for path in sorted((require_shared() / "reference/bitwig/files/presets").iterdir()):
        if path.stat().st_size < 200_000:
            try:
                patches |= {(path.stem, i): patch for i, patch in enumerate(read_patches(path))}
            except UnsupportedError:
                continue
    assert len(patches) > 100
    return patches
