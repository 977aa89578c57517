package com.bitwig.extension.controller.api;

public interface Action {
    String getId();
    String getName();
    ActionCategory getCategory();
    void invoke();
}
