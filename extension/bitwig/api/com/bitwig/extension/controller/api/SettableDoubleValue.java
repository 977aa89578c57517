package com.bitwig.extension.controller.api;

public interface SettableDoubleValue extends DoubleValue {
    void set(double value);
}
