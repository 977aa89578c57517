package com.bitwig.extension.controller.api;

public interface DeviceChain extends ObjectProxy {
    SettableStringValue name();
    DeviceBank createDeviceBank(int numDevices);
    InsertionPoint startOfDeviceChainInsertionPoint();
    InsertionPoint endOfDeviceChainInsertionPoint();
}
