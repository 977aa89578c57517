package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.IntegerValueChangedCallback;

public interface Channel extends DeviceChain, DeleteableObject {
    StringValue channelId();
    Parameter volume();
    Parameter pan();
    SettableBooleanValue mute();
    SoloValue solo();
    void addVuMeterObserver(int range, int channel, boolean peak, IntegerValueChangedCallback callback);
    SettableColorValue color();
    SendBank sendBank();
    void duplicate();
}
