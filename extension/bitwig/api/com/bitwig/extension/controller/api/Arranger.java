package com.bitwig.extension.controller.api;

public interface Arranger {
    CueMarkerBank createCueMarkerBank(int size);
}
