package com.bitwig.extension.controller.api;

public interface SettableIntegerValue extends IntegerValue {
    void set(int value);
}
