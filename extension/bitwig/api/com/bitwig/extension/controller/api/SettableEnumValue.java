package com.bitwig.extension.controller.api;

public interface SettableEnumValue extends EnumValue {
    void set(String value);
}
