package com.bitwig.extension.callback;

public interface DoubleValueChangedCallback extends ValueChangedCallback {
    void valueChanged(double newValue);
}
