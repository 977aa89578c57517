package com.bitwig.extension.callback;

public interface ObjectValueChangedCallback<ValueType> extends ValueChangedCallback {
    void valueChanged(ValueType newValue);
}
