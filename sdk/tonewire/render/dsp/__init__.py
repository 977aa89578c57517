"""Everything that runs as machine code. Importing it does not import numba."""
