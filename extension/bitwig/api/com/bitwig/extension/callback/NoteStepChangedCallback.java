package com.bitwig.extension.callback;

import com.bitwig.extension.controller.api.NoteStep;

public interface NoteStepChangedCallback {
    void noteStepChanged(NoteStep noteStep);
}
