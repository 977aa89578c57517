package com.bitwig.extension.controller.api;

public interface SendBank extends Bank<Send> {}
