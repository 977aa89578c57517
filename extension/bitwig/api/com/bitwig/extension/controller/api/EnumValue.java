package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.EnumValueChangedCallback;

public interface EnumValue extends Value<EnumValueChangedCallback> {
    String get();
}
