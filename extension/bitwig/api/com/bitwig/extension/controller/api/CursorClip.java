package com.bitwig.extension.controller.api;

public interface CursorClip extends Clip, Cursor {}
