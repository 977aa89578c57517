package com.bitwig.extension.controller.api;

public interface BeatTimeValue extends DoubleValue {}
