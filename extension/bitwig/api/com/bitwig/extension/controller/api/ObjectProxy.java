package com.bitwig.extension.controller.api;

public interface ObjectProxy {
    BooleanValue exists();
}
