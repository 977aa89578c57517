package com.bitwig.extension.controller.api;

public interface PinnableCursorDevice extends CursorDevice, PinnableCursor {}
