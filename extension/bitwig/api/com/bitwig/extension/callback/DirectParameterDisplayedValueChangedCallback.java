package com.bitwig.extension.callback;

public interface DirectParameterDisplayedValueChangedCallback {
    void directParameterDisplayedValueChanged(String id, String value);
}
