"""How the names of audio files end. What a file holds is read from its content."""

READ_SUFFIXES = frozenset(
    ".wav .wave .rf64 .w64 .aif .aiff .aifc .caf .flac .ogg .oga .opus .mp3 .m4a".split()  # noqa: SIM905
)
