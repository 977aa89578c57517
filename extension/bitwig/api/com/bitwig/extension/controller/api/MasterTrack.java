package com.bitwig.extension.controller.api;

public interface MasterTrack extends Track {}
