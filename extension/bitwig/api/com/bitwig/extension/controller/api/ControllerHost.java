package com.bitwig.extension.controller.api;

import com.bitwig.extension.api.Host;
import java.util.UUID;

public interface ControllerHost extends Host {
    Project getProject();
    Transport createTransport();
    Application createApplication();
    Arranger createArranger();
    TrackBank createTrackBank(int numTracks, int numSends, int numScenes, boolean hasFlatTrackList);
    MasterTrack createMasterTrack(int numScenes);
    CursorTrack createCursorTrack(String id, String name, int numSends, int numScenes, boolean shouldFollowSelection);
    Clip createArrangerCursorClip(int gridWidth, int gridHeight);
    void scheduleTask(Runnable callback, long delay);
    void requestFlush();
    void errorln(String s);
    void showPopupNotification(String text);
    DeviceMatcher createBitwigDeviceMatcher(UUID id);
    MasterRecorder createMasterRecorder();
}
