package com.bitwig.extension.controller.api;

public interface ClipLauncherSlot extends ClipLauncherSlotOrScene {
    BooleanValue hasContent();
    BooleanValue isSelected();
    BooleanValue isPlaying();
    BooleanValue isPlaybackQueued();
    BooleanValue isRecording();
    BooleanValue isRecordingQueued();
    BooleanValue isStopQueued();
    SettableColorValue color();
}
