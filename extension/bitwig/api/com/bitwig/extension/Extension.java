package com.bitwig.extension;

import com.bitwig.extension.api.Host;

public abstract class Extension<HostType extends Host, DefinitionType extends ExtensionDefinition> {
    protected Extension(DefinitionType extensionDefinition, HostType host) {}
}
