package com.bitwig.extension.controller.api;

public interface CueMarker extends ObjectProxy, DeleteableObject {
    SettableStringValue name();
    SettableBeatTimeValue position();
}
