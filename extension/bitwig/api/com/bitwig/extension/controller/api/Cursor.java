package com.bitwig.extension.controller.api;

public interface Cursor {
    void selectPrevious();
    void selectNext();
    void selectFirst();
}
