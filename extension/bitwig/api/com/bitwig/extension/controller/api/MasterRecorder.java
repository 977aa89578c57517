package com.bitwig.extension.controller.api;

public interface MasterRecorder {
    BooleanValue isActive();
    void start();
    void stop();
    IntegerValue duration();
}
