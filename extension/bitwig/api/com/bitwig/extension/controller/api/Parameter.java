package com.bitwig.extension.controller.api;

public interface Parameter extends SettableRangedValue, ObjectProxy {
    SettableRangedValue value();
    StringValue name();
    BooleanValue hasAutomation();
    void deleteAllAutomation();
}
