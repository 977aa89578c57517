package com.bitwig.extension.controller.api;

import com.bitwig.extension.callback.ObjectValueChangedCallback;

public interface ObjectArrayValue<ObjectType> extends Value<ObjectValueChangedCallback<ObjectType[]>> {}
