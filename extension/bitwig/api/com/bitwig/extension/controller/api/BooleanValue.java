package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.BooleanValueChangedCallback;

public interface BooleanValue extends Value<BooleanValueChangedCallback> {
    boolean get();
}
