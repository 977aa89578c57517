package com.bitwig.extension.api;

public interface Host {
    int getHostApiVersion();
    String getHostVersion();
}
