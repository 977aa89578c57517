package com.bitwig.extension.controller.api;

public interface ActionCategory {
    String getName();
}
