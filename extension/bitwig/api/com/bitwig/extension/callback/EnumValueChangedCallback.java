package com.bitwig.extension.callback;

public interface EnumValueChangedCallback extends ObjectValueChangedCallback<String> {}
