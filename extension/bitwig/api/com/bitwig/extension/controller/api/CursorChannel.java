package com.bitwig.extension.controller.api;

public interface CursorChannel extends Cursor, Channel {
    void selectChannel(Channel channel);
}
