package com.bitwig.extension.controller;

public class AutoDetectionMidiPortNamesList {}
