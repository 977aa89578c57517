package com.bitwig.extension.controller.api;

public interface SettableBeatTimeValue extends BeatTimeValue, SettableDoubleValue {}
