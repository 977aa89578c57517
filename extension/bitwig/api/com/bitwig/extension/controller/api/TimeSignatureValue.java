package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.StringValueChangedCallback;

public interface TimeSignatureValue extends Value<StringValueChangedCallback> {
    SettableIntegerValue numerator();
    SettableIntegerValue denominator();
}
