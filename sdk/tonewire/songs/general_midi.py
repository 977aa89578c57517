"""`song.mid`, with the nearest General MIDI instrument for each role."""

from tonewire.formats.midi.writer import GeneralVoice, encode_midi
from tonewire.music.score import Score
from tonewire_protocol.models.song_plan import SongPlan, SongRoleKind

# By kind alone, so that a change of sound or mix leaves the file as it is.
_VOICES: dict[SongRoleKind, GeneralVoice] = {
    "kick": GeneralVoice(None),
    "percussion": GeneralVoice(None),
    "bass": GeneralVoice(38),  # Synth Bass 1
    "sub": GeneralVoice(39, 70),  # Synth Bass 2
    "acid": GeneralVoice(87, 70),  # Lead 8 (bass + lead)
    "chords": GeneralVoice(4, 80),  # Electric Piano 1
    "pad": GeneralVoice(89, 75),  # Pad 2 (warm)
    "arpeggio": GeneralVoice(80, 65),  # Lead 1 (square)
    "lead": GeneralVoice(81, 85),  # Lead 2 (sawtooth)
    "vocal": GeneralVoice(53, 85),  # Voice Oohs
    "counter": GeneralVoice(82, 70),  # Lead 3 (calliope)
    "texture": GeneralVoice(122, 70),  # Seashore
    "riser": GeneralVoice(95, 85),  # Pad 8 (sweep)
}


def song_midi(plan: SongPlan, score: Score) -> bytes:
    return encode_midi(score, voices={role.id: _VOICES[role.kind] for role in plan.roles})
