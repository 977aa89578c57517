"""A tour that calls every operation, for the tests and the benchmark alike."""
