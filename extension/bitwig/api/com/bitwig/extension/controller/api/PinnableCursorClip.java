package com.bitwig.extension.controller.api;

public interface PinnableCursorClip extends CursorClip, PinnableCursor {}
