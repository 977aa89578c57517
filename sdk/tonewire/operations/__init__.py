"""One handler for each operation, the dispatcher that all faces share, and the guard pipeline."""
