package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.DoubleValueChangedCallback;

public interface DoubleValue extends Value<DoubleValueChangedCallback> {
    double get();
}
