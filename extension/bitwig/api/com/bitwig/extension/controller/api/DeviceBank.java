package com.bitwig.extension.controller.api;

public interface DeviceBank extends Bank<Device> {
    void setDeviceMatcher(DeviceMatcher matcher);
}
