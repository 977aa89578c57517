package com.bitwig.extension.controller.api;

public interface DeviceMatcher {}
