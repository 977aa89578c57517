package com.bitwig.extension.callback;

public interface StringArrayValueChangedCallback extends ObjectValueChangedCallback<String[]> {}
