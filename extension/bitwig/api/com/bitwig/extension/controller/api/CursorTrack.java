package com.bitwig.extension.controller.api;

public interface CursorTrack extends CursorChannel, Track, PinnableCursor {
    PinnableCursorDevice createCursorDevice(String id, String name, int numSends, CursorDeviceFollowMode followMode);
    PinnableCursorClip createLauncherCursorClip(int gridWidth, int gridHeight);
}
