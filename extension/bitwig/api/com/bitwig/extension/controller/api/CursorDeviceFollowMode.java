package com.bitwig.extension.controller.api;

public enum CursorDeviceFollowMode {
    FOLLOW_SELECTION,
    FIRST_DEVICE,
    FIRST_INSTRUMENT,
    FIRST_AUDIO_EFFECT,
    FIRST_INSTRUMENT_OR_DEVICE,
    LAST_DEVICE,
}
