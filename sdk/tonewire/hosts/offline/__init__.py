"""A project on disk that answers the same exchanges as a DAW."""
