package com.bitwig.extension.controller.api;

public interface ClipLauncherSlotOrScene extends ObjectProxy, DeleteableObject {
    StringValue name();
    void launch();
    void launchWithOptions(String quantization, String launchMode);
    IntegerValue sceneIndex();
    InsertionPoint replaceInsertionPoint();
    InsertionPoint nextSceneInsertionPoint();
}
