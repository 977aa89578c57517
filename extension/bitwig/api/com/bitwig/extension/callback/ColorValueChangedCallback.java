package com.bitwig.extension.callback;

public interface ColorValueChangedCallback extends ValueChangedCallback {
    void valueChanged(float red, float green, float blue);
}
