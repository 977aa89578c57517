package com.bitwig.extension.controller.api;

public interface SoloValue extends SettableBooleanValue {}
