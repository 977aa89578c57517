package com.bitwig.extension.controller.api;

public interface DirectParameterValueDisplayObserver {
    void setObservedParameterIds(String[] parameterIds);
}
