package com.bitwig.extension.controller;

import com.bitwig.extension.Extension;
import com.bitwig.extension.controller.api.ControllerHost;

public abstract class ControllerExtension extends Extension<ControllerHost, ControllerExtensionDefinition> {
    protected ControllerExtension(ControllerExtensionDefinition definition, ControllerHost host) {
        super(definition, host);
    }
    public abstract void init();
    public abstract void exit();
    public abstract void flush();
}
