package com.bitwig.extension.controller.api;

public interface RemoteControlsPage extends DeleteableObject {
    RemoteControl getParameter(int indexInBank);
}
