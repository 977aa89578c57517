package com.bitwig.extension.controller.api;

public interface Application {
    void createAudioTrack(int position);
    void createInstrumentTrack(int position);
    void createEffectTrack(int position);
    Action[] getActions();
    void activateEngine();
    void deactivateEngine();
    BooleanValue hasActiveEngine();
    StringValue projectName();
    void undo();
    BooleanValue canUndo();
    void redo();
    BooleanValue canRedo();
}
