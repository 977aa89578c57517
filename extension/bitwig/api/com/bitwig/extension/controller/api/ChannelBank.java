package com.bitwig.extension.controller.api;

public interface ChannelBank<ChannelType extends Channel> extends ObjectProxy, Bank<ChannelType> {}
