package com.bitwig.extension.controller.api;

public interface DrumPadBank extends ChannelBank<DrumPad> {
    void setIndication(boolean shouldIndicate);
}
