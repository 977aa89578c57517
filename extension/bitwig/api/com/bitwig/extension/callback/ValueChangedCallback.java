package com.bitwig.extension.callback;

public interface ValueChangedCallback {}
