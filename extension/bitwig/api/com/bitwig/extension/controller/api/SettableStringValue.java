package com.bitwig.extension.controller.api;

public interface SettableStringValue extends StringValue {
    void set(String value);
}
