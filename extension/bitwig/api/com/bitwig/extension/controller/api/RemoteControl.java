package com.bitwig.extension.controller.api;

public interface RemoteControl extends Parameter, DeleteableObject {}
