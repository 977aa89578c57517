"""One writer for each kind of part. A writer turns a `Frame` into one phrase of notes."""
