package com.bitwig.extension.controller.api;

public interface Scene extends ClipLauncherSlotOrScene {
    SettableStringValue name();
}
