package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.ValueChangedCallback;

public interface Value<ObserverType extends ValueChangedCallback> {
    void markInterested();
    void addValueObserver(ObserverType callback);
}
