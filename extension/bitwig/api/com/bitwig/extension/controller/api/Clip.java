package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.NoteStepChangedCallback;
import com.bitwig.extension.callback.StepDataChangedCallback;

public interface Clip extends ObjectProxy {
    void scrollToKey(int key);
    void scrollToStep(int step);
    void setStep(int channel, int x, int y, int insertVelocity, double insertDuration);
    void clearStep(int channel, int x, int y);
    void moveStep(int channel, int x, int y, int dx, int dy);
    void setStepSize(double lengthInBeatTime);
    void addStepDataObserver(StepDataChangedCallback callback);
    void addNoteStepObserver(NoteStepChangedCallback callback);
    void setName(String name);
    SettableBeatTimeValue getPlayStart();
    SettableBeatTimeValue getPlayStop();
    SettableBooleanValue isLoopEnabled();
    SettableBeatTimeValue getLoopStart();
    SettableBeatTimeValue getLoopLength();
    Track getTrack();
    NoteStep getStep(int channel, int x, int y);
    ClipLauncherSlot clipLauncherSlot();
}
