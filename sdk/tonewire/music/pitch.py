"""Note names and pitch classes. C3 is MIDI note 60, as Bitwig Studio and Live show it."""

import re

from tonewire_protocol.errors import InvalidValueError, OutOfRangeError

PITCH_CLASS_PATTERN = r"[A-Ga-g](?:##|bb|[#b♯♭♮])?"
_NOTE = re.compile(rf"({PITCH_CLASS_PATTERN})([-−]?[0-9]{{1,2}})")
_NATURALS = {"c": 0, "d": 2, "e": 4, "f": 5, "g": 7, "a": 9, "b": 11}
_ACCIDENTALS = {"#": 1, "♯": 1, "b": -1, "♭": -1, "♮": 0}
_SHARP_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")
_FLAT_NAMES = ("C", "Db", "D", "Eb", "E", "F", "Gb", "G", "Ab", "A", "Bb", "B")
_LOWEST_OCTAVE = -2


def accidental_semitones(accidentals: str) -> int:
    return sum(_ACCIDENTALS[sign] for sign in accidentals)


def _semitones_above_c(name: str) -> int:
    return _NATURALS[name[0].lower()] + accidental_semitones(name[1:])


def parse_pitch_class(name: str) -> int:
    """Read a name such as `F#` or `Bb` as 0 (C) to 11 (B)."""
    if not re.fullmatch(PITCH_CLASS_PATTERN, name.strip()):
        raise InvalidValueError(
            f"{name!r} is not a note name", next_step="Use A to G, with # or b if needed."
        )
    return _semitones_above_c(name.strip()) % 12


def pitch_class_name(pitch_class: int, *, flats: bool = False) -> str:
    return (_FLAT_NAMES if flats else _SHARP_NAMES)[pitch_class % 12]


def parse_note(note: str | int) -> int:
    """Read a name such as `F#2`, or a MIDI note number, as 0 (C-2) to 127 (G8)."""
    text = str(note).strip()
    if re.fullmatch(r"-?[0-9]{1,9}", text):
        pitch = int(text)
    elif match := _NOTE.fullmatch(text):
        octave = int(match[2].replace("−", "-"))
        pitch = _semitones_above_c(match[1]) + 12 * (octave - _LOWEST_OCTAVE)
    else:
        raise InvalidValueError(
            f"{text!r} is not a note",
            next_step="Give a name with its octave, such as F#2 (C3 is 60), or a MIDI number.",
        )
    if not 0 <= pitch <= 127:
        raise OutOfRangeError(f"The note {text} lies outside C-2 (0) to G8 (127)")
    return pitch


def note_name(pitch: int, *, flats: bool = False) -> str:
    return f"{pitch_class_name(pitch, flats=flats)}{pitch // 12 + _LOWEST_OCTAVE}"


def frequency_hz(pitch: float) -> float:
    """Equal temperament, with note 69 at 440 Hz."""
    return float(440.0 * 2.0 ** ((pitch - 69) / 12))
