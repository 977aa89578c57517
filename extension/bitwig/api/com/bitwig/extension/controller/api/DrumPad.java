package com.bitwig.extension.controller.api;

public interface DrumPad extends Channel {}
