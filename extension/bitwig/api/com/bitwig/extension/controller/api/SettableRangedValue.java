package com.bitwig.extension.controller.api;

public interface SettableRangedValue extends RangedValue {
    void setImmediately(double value);
    void setRaw(double value);
}
