package com.bitwig.extension.controller.api;

public interface ClipLauncherSlotOrScene extends ObjectProxy, DeleteableObject {
    StringValue name();
    void launch();
    IntegerValue sceneIndex();
    InsertionPoint replaceInsertionPoint();
}
