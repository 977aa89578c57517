"""The status bytes and meta-event types that the reader and the writer share."""

NOTE_OFF = 0x80
NOTE_ON = 0x90
KEY_PRESSURE = 0xA0
CONTROL_CHANGE = 0xB0
PROGRAM_CHANGE = 0xC0
CHANNEL_PRESSURE = 0xD0
PITCH_BEND = 0xE0
SYSEX = 0xF0
SYSEX_ESCAPE = 0xF7
META = 0xFF

TRACK_NAME = 0x03
MARKER = 0x06
END_OF_TRACK = 0x2F
TEMPO = 0x51
METER = 0x58

# The controllers that choose a registered parameter and set it, and two such parameters.
PARAMETER_COARSE, PARAMETER_FINE, DATA_ENTRY = 101, 100, 6
BEND_RANGE_PARAMETER, MPE_ZONE_PARAMETER = 0, 6

VOLUME = 7
DRUM_CHANNEL = 9
