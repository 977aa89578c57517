package com.bitwig.extension.controller.api;

public interface Send extends Parameter {
    BooleanValue isPreFader();
    SettableBooleanValue isEnabled();
}
