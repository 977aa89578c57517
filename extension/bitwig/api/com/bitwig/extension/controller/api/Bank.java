package com.bitwig.extension.controller.api;

public interface Bank<ItemType extends ObjectProxy> extends ObjectProxy {
    ItemType getItemAt(int index);
    IntegerValue itemCount();
}
