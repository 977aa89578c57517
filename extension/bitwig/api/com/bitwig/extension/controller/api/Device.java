package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.DirectParameterDisplayedValueChangedCallback;
import com.bitwig.extension.callback.DirectParameterNameChangedCallback;
import com.bitwig.extension.callback.DirectParameterNormalizedValueChangedCallback;
import com.bitwig.extension.callback.StringArrayValueChangedCallback;

public interface Device extends ObjectProxy, DeleteableObject {
    DeviceChain deviceChain();
    IntegerValue position();
    CursorRemoteControlsPage createCursorRemoteControlsPage(int parameterCount);
    CursorRemoteControlsPage createCursorRemoteControlsPage(String name, int parameterCount, String filterExpression);
    StringValue name();
    StringValue presetName();
    SettableBooleanValue isEnabled();
    BooleanValue isNested();
    BooleanValue isPlugin();
    void addDirectParameterIdObserver(StringArrayValueChangedCallback callback);
    void addDirectParameterNameObserver(int maxChars, DirectParameterNameChangedCallback callback);
    DirectParameterValueDisplayObserver addDirectParameterValueDisplayObserver(
            int maxChars, DirectParameterDisplayedValueChangedCallback callback);
    void addDirectParameterNormalizedValueObserver(DirectParameterNormalizedValueChangedCallback callback);
    void setDirectParameterValueNormalized(String id, Number value, Number resolution);
    DeviceBank createSiblingsDeviceBank(int numDevices);
    InsertionPoint afterDeviceInsertionPoint();
    InsertionPoint beforeDeviceInsertionPoint();
    InsertionPoint replaceDeviceInsertionPoint();
    EnumValue deviceType();
    BooleanValue hasDrumPads();
    DrumPadBank createDrumPadBank(int numPads);
}
