package com.bitwig.extension.controller.api;

public interface CursorRemoteControlsPage extends Cursor, RemoteControlsPage {
    StringArrayValue pageNames();
    SettableIntegerValue selectedPageIndex();
}
