package com.bitwig.extension.controller.api;

public interface SceneBank extends ClipLauncherSlotOrSceneBank<Scene> {
    Scene getScene(int indexInBank);
}
