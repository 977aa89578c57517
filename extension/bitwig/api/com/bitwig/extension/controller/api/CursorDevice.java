package com.bitwig.extension.controller.api;

public interface CursorDevice extends Cursor, Device {
    void selectParent();
    void selectDevice(Device device);
}
