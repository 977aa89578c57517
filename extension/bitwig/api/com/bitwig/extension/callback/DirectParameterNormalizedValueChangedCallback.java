package com.bitwig.extension.callback;

public interface DirectParameterNormalizedValueChangedCallback {
    void directParameterNormalizedValueChanged(String id, double normalizedValue);
}
