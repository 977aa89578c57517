package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.IntegerValueChangedCallback;

public interface IntegerValue extends Value<IntegerValueChangedCallback> {
    int get();
    void addValueObserver(IntegerValueChangedCallback callback, int valueWhenUnassigned);
}
