"""The exchange with a DAW, and the offline host."""
