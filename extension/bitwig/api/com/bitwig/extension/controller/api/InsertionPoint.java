package com.bitwig.extension.controller.api;

import java.util.UUID;

public interface InsertionPoint {
    void insertFile(String path);
    void insertBitwigDevice(UUID id);
    void moveDevices(Device... devices);
    void copySlotsOrScenes(ClipLauncherSlotOrScene... clipLauncherSlotOrScenes);
}
