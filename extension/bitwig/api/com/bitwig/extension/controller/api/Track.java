package com.bitwig.extension.controller.api;

public interface Track extends Channel {
    IntegerValue position();
    ClipLauncherSlotBank clipLauncherSlotBank();
    SettableBooleanValue arm();
    SettableEnumValue monitorMode();
    void stop();
    void returnToArrangement();
    StringValue trackType();
    SettableBooleanValue isGroupExpanded();
    Track createParentTrack(int numSends, int numScenes);
    void createNewLauncherClip(int slotIndex, int lengthInBeats);
    void selectSlot(int slotIndex);
}
