package com.bitwig.extension.controller.api;

public interface StringArrayValue extends ObjectArrayValue<String> {
    String[] get();
}
