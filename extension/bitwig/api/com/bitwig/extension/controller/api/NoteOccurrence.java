package com.bitwig.extension.controller.api;

public enum NoteOccurrence {
    ALWAYS,
    FIRST,
    NOT_FIRST,
    PREV,
    NOT_PREV,
    PREV_CHANNEL,
    NOT_PREV_CHANNEL,
    PREV_KEY,
    NOT_PREV_KEY,
    FILL,
    NOT_FILL,
}
