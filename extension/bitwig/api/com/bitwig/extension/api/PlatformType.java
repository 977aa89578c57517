package com.bitwig.extension.api;

public enum PlatformType {
    WINDOWS,
    LINUX,
    MAC,
}
