package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.DoubleValueChangedCallback;

public interface RangedValue extends Value<DoubleValueChangedCallback> {
    double get();
    double getRaw();
    IntegerValue discreteValueCount();
    StringArrayValue discreteValueNames();
    StringValue displayedValue();
}
