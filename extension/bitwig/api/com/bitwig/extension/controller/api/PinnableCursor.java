package com.bitwig.extension.controller.api;

public interface PinnableCursor extends Cursor {
    SettableBooleanValue isPinned();
}
