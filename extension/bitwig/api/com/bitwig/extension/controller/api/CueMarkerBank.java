package com.bitwig.extension.controller.api;

public interface CueMarkerBank extends Bank<CueMarker> {}
