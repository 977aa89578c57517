package com.bitwig.extension.controller.api;

public interface SettableBooleanValue extends BooleanValue {
    void set(boolean value);
}
