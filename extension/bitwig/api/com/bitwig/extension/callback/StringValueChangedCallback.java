package com.bitwig.extension.callback;

public interface StringValueChangedCallback extends ObjectValueChangedCallback<String> {}
