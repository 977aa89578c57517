package com.bitwig.extension.callback;

public interface BooleanValueChangedCallback extends ValueChangedCallback {
    void valueChanged(boolean newValue);
}
