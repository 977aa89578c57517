from tests.bitwig.fixtures import bitwig, bitwig_client

__all__ = ["bitwig", "bitwig_client"]
