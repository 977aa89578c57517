package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.StringValueChangedCallback;

public interface StringValue extends Value<StringValueChangedCallback> {
    String get();
}
