package com.bitwig.extension.callback;

public interface DirectParameterNameChangedCallback {
    void directParameterNameChanged(String id, String name);
}
