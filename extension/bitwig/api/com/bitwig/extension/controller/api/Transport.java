package com.bitwig.extension.controller.api;

public interface Transport extends ObjectProxy {
    void play();
    void stop();
    SettableBooleanValue isPlaying();
    SettableBooleanValue isArrangerRecordEnabled();
    SettableBooleanValue isArrangerLoopEnabled();
    SettableBeatTimeValue arrangerLoopStart();
    SettableBeatTimeValue arrangerLoopDuration();
    SettableBooleanValue isArrangerOverdubEnabled();
    SettableBooleanValue isClipLauncherOverdubEnabled();
    SettableBooleanValue isArrangerAutomationWriteEnabled();
    SettableBooleanValue isClipLauncherAutomationWriteEnabled();
    SettableBooleanValue isPunchInEnabled();
    SettableBooleanValue isPunchOutEnabled();
    SettableEnumValue preRoll();
    SettableEnumValue defaultLaunchQuantization();
    Parameter tempo();
    BeatTimeValue playPosition();
    SettableBeatTimeValue playStartPosition();
    void jumpToPlayStartPosition();
    void addCueMarkerAtPlaybackPosition();
    TimeSignatureValue timeSignature();
}
