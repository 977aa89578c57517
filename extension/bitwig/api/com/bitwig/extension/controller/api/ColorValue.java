package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.ColorValueChangedCallback;

public interface ColorValue extends Value<ColorValueChangedCallback> {
    float red();
    float green();
    float blue();
}
