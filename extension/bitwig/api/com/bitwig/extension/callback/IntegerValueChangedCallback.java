package com.bitwig.extension.callback;

public interface IntegerValueChangedCallback extends ValueChangedCallback {
    void valueChanged(int newValue);
}
