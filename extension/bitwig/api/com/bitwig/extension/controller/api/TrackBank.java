package com.bitwig.extension.controller.api;

public interface TrackBank extends ChannelBank<Track> {
    SceneBank sceneBank();
}
