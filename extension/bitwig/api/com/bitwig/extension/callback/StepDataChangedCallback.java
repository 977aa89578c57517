package com.bitwig.extension.callback;

public interface StepDataChangedCallback {
    void stepStateChanged(int x, int y, int state);
}
