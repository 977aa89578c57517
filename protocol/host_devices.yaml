openapi: 3.1.0
info:
  title: Host primitives for devices
  version: "1"
  description: Device chains, the selection, remote controls, parameters and presets.
paths: {}
components:
  schemas:
    DeviceType:
      description: What a device does.
      type: string
      enum: [instrument, audio_effect, note_effect, unknown]

    DevicePosition:
      description: "Where a device goes: at an end of its track's chain, or by another device."
      type: string
      enum: [start, end, before, after, replace]

    HostDevice:
      description: One device in a chain.
      type: object
      required: [instance_id, index, name, type, enabled]
      properties:
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "Where the DAW has no id, the host makes one that changes when the chain does."}
        index: {type: integer, description: "Its place in the chain, from 0."}
        name: {type: string, description: Its name.}
        package_id: {type: string, description: What to insert to get another; left out where the host cannot tell.}
        type: {$ref: "#/components/schemas/DeviceType"}
        enabled: {type: boolean, description: Whether it is switched on.}
        preset_name: {type: string, description: The preset that it came from.}
        nested: {type: boolean, description: True inside another device.}
        unmet_settings: {type: array, items: {type: string}, description: "Once Tonewire has set it in this session, the settings that did not take."}

    SelectionFacet:
      description: The selected track and device. Its digest is the selection token.
      type: object
      required: [kind]
      properties:
        kind: {type: string, const: selection, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        track_index: {type: integer, description: The selected track's index.}
        track_name: {type: string, description: The selected track's name.}
        device: {$ref: "#/components/schemas/HostDevice"}

    DevicesFacet:
      description: >-
        One level of a chain. Takes a track, and gives its top level. With no track named, it gives
        the selected device's siblings, or the selected track's top level if no device is selected.
      type: object
      required: [kind, track_id, devices, complete]
      properties:
        kind: {type: string, const: devices, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        devices: {type: array, items: {$ref: "#/components/schemas/HostDevice"}, description: The devices in order.}
        complete: {type: boolean, description: False if this level has devices that the host cannot address.}
        hidden_count: {type: integer, description: "How many those are, where it is known."}

    HostParameter:
      description: A continuous or stepped control of a device.
      type: object
      required: [parameter_id, name, value, display, writable]
      properties:
        parameter_id: {type: string, description: "Its exact id. A remote control's is its place on the page, from `0` to `7`."}
        name: {type: string, description: Its name.}
        value: {$ref: "common.yaml#/components/schemas/Normalized"}
        display: {type: string, description: The value as the host shows it; empty if the host does not say.}
        has_automation: {type: boolean, description: "Whether an automation lane is attached, if the host can tell."}
        writable: {type: boolean, description: False if it is disabled or read-only.}
        steps: {type: integer, description: "How many values it has, if it is stepped."}
        options: {type: array, items: {type: string}, description: "The names of those values, lowest first."}

    RemoteControlsFacet:
      description: "The present page of a device's eight remote controls. Takes a track and a device, or else means the selected one."
      type: object
      required: [kind, track_id, instance_id, pages, page_index, controls]
      properties:
        kind: {type: string, const: remote_controls, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        pages: {type: array, items: {type: string}, description: The names of all its pages.}
        page_index: {type: integer, description: "The present page, or -1 if it has none."}
        controls: {type: array, items: {$ref: "#/components/schemas/HostParameter"}, description: The controls of that page that are mapped.}

    DeviceParametersFacet:
      description: All of a device's parameters. Takes a track and a device.
      type: object
      required: [kind, track_id, instance_id, parameters, complete]
      properties:
        kind: {type: string, const: device_parameters, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        parameters: {type: array, items: {$ref: "#/components/schemas/HostParameter"}, description: The parameters.}
        complete: {type: boolean, description: "False if the device has, or may have, parameters that the host cannot address."}

    ParameterValueProbe:
      x-probe: true
      description: >-
        Resolves a value such as `120 ms` without writing it. Takes a track, a device,
        `parameter_id` and `text`.
      type: object
      required: [kind, value]
      properties:
        kind: {type: string, const: parameter_value, description: The tag.}
        value: {$ref: "common.yaml#/components/schemas/Normalized"}

    DevicePackage:
      description: A device that can be inserted.
      type: object
      required: [device_id, name, type]
      properties:
        device_id: {type: string, description: What to pass to insert it.}
        name: {type: string, description: Its name.}
        type: {$ref: "#/components/schemas/DeviceType"}

    DeviceCatalogProbe:
      x-probe: true
      description: The devices that are installed. `text` may narrow a costly search.
      type: object
      required: [kind, devices, complete]
      properties:
        kind: {type: string, const: device_catalog, description: The tag.}
        devices: {type: array, items: {$ref: "#/components/schemas/DevicePackage"}, description: The devices.}
        complete: {type: boolean, description: False if the search was cut short.}
        is_filling: {type: boolean, description: "True while the host is still going through its library, so that a later reading has more."}

    SelectDevice:
      description: Selects a device, and its track.
      type: object
      required: [kind, track_id, instance_id]
      properties:
        kind: {type: string, const: select_device, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}

    NavigateDevice:
      description: Moves the selection from the selected device.
      type: object
      required: [kind, direction]
      properties:
        kind: {type: string, const: navigate_device, description: The tag.}
        direction: {type: string, enum: [first, next, previous, parent], description: Where to.}

    InsertDevice:
      description: Adds an installed device, and gives its id.
      type: object
      required: [kind, track_id, position, package_id]
      properties:
        kind: {type: string, const: insert_device, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        position: {$ref: "#/components/schemas/DevicePosition"}
        anchor_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "The device that `before`, `after` and `replace` refer to."}
        package_id: {type: string, maxLength: 500, description: The device to add.}

    LoadPreset:
      description: Adds the device in a preset file, and gives its id.
      type: object
      required: [kind, track_id, position, path]
      properties:
        kind: {type: string, const: load_preset, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        position: {$ref: "#/components/schemas/DevicePosition"}
        anchor_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: "The device that `before`, `after` and `replace` refer to."}
        path: {type: string, maxLength: 4096, description: "The file, as an absolute path."}

    RemoveDevice:
      description: Deletes a device.
      type: object
      required: [kind, track_id, instance_id]
      properties:
        kind: {type: string, const: remove_device, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}

    SetDeviceEnabled:
      description: Switches a device on or off.
      type: object
      required: [kind, track_id, instance_id, enabled]
      properties:
        kind: {type: string, const: set_device_enabled, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        enabled: {type: boolean, description: Whether it is on.}

    SelectRemotePage:
      description: Turns to a page of the selected device's remote controls.
      type: object
      required: [kind, page_index]
      properties:
        kind: {type: string, const: select_remote_page, description: The tag.}
        page_index: {type: integer, minimum: 0, description: The page.}

    SetRemoteControl:
      description: Sets a control on the selected device's present page.
      type: object
      required: [kind, index, value]
      properties:
        kind: {type: string, const: set_remote_control, description: The tag.}
        index: {type: integer, minimum: 0, maximum: 7, description: Its place on the page.}
        value: {$ref: "common.yaml#/components/schemas/Normalized"}

    SetDeviceParameter:
      description: Sets one of a device's parameters.
      type: object
      required: [kind, track_id, instance_id, parameter_id, value]
      properties:
        kind: {type: string, const: set_device_parameter, description: The tag.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        parameter_id: {type: string, maxLength: 500, description: The parameter.}
        value: {$ref: "common.yaml#/components/schemas/Normalized"}
