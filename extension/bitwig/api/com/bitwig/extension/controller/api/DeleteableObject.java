package com.bitwig.extension.controller.api;

public interface DeleteableObject {
    void deleteObject();
}
