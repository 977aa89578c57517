package com.bitwig.extension;

import java.util.UUID;

public abstract class ExtensionDefinition {
    public abstract String getName();
    public abstract String getAuthor();
    public abstract String getVersion();
    public abstract UUID getId();
    public abstract int getRequiredAPIVersion();
}
