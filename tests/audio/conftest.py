import pytest

from tests.audio.signals import RATE_HZ, write


@pytest.fixture
def measure(client, tmp_path):
    """Write samples to a file and analyse it."""

    def measure(samples, rate_hz=RATE_HZ, subtype="FLOAT", name="signal.wav", **arguments):
        return client.audio.analyze(write(tmp_path / name, samples, rate_hz, subtype), **arguments)

    return measure
