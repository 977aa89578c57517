package com.bitwig.extension.controller.api;

public interface Project extends ObjectProxy {
    void createScene();
    BooleanValue hasArmedTracks();
    BooleanValue isModified();
}
