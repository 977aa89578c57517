import pytest

from tonewire import Client, errors


def test_a_misspelt_host_is_refused_with_the_choices():
    with pytest.raises(errors.InvalidValueError, match="offline, bitwig, live"):
        Client("Bitwig")
