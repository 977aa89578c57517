package com.bitwig.extension.controller.api;

public interface SettableColorValue extends ColorValue {
    void set(float red, float green, float blue);
}
