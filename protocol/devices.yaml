openapi: 3.1.0
info:
  title: Devices and controls
  version: "1"
  description: Device chains, parameters, remote controls and their snapshots.
tags:
  - {name: devices, description: "Find, select, add and remove devices, and set their parameters."}
  - {name: controls, description: Turn the selected device's remote controls.}
  - {name: snapshots, description: "Keep, compare and restore the positions of remote controls."}
paths:
  /devices/selected:
    post:
      operationId: get_selected_device_state
      summary: Read the selected device and its remote controls.
      description: >-
        Use it before changing a device, for the `selection_token` and the controls' indexes. The
        user shares the selection, so read it again after navigating or waiting.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [selection, remote_controls]
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SelectedDeviceState"}}}

  /devices/list:
    post:
      operationId: grid_list_devices
      summary: List a chain of devices.
      description: >-
        Use it to see the selected device's siblings, or a track's top level. It does not look
        inside devices.
      x-effect: read
      x-toolset: project
      x-host:
        reads: [selection, devices]
      x-positional: track_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                track_index: {$ref: "mixer.yaml#/components/schemas/TrackIndex", description: A track whose top level to list instead.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeviceList"}}}

  /devices/navigate:
    post:
      operationId: grid_navigate_device
      summary: Move the selection to another device.
      description: Use it to reach the device that you want to work on, within the selected track.
      x-effect: write
      x-toolset: project
      x-host:
        reads: [selection, devices, remote_controls]
        needs: [navigate_device]
        tokens: {expected_selection_token: selection}
        authorization: implied
        recovery: Navigate back.
      x-positional: direction
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [direction]
              properties:
                direction: {type: string, enum: [first, next, previous, parent], description: Where to.}
                expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `selection_token` of the latest result.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SelectionReceipt"}}}

  /devices/search:
    post:
      operationId: search_bitwig_devices
      summary: Search the devices that can be inserted.
      description: Use it to get the exact `device_id` for `grid_insert_device`.
      x-effect: read
      x-toolset: mixer
      x-positional: query
      x-fine-print:
        - >-
          In Bitwig and offline, a query also finds the presets in `TONEWIRE_LIBRARY`, your Bitwig library and
          Bitwig's sound packages, after the devices. Offline, only a preset of a Grid loads.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "project.yaml#/components/schemas/Paging"
              type: object
              properties:
                query: {type: string, maxLength: 200, default: "", description: Words that must all be in the name or type.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeviceMatches"}}}

  /devices/insert:
    post:
      operationId: grid_insert_device
      summary: Add a device to the selected track, or replace the selected device.
      description: >-
        Use it with `start` or `end` for any track, and with `before`, `after` or `replace` by the
        selected device. Replace an unwanted instrument; do not stack another on it.
      x-effect: destructive
      x-toolset: mixer
      x-host:
        reads: [selection, devices]
        needs: [insert_device]
        tokens: {expected_selection_token: selection}
        requires: [not_recording]
      x-positional: device_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SelectionGuard"
              type: object
              required: [device_id, position]
              properties:
                device_id: {type: string, minLength: 1, maxLength: 500, description: "An id from `search_bitwig_devices`, or a device's `package_id`."}
                position: {$ref: "host_devices.yaml#/components/schemas/DevicePosition"}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChainReceipt"}}}

  /devices/load_preset:
    post:
      operationId: grid_load_preset
      summary: Load a preset file on the selected track.
      description: Use it to add the device in a `.bwpreset`, or to put it in place of the selected one.
      x-effect: destructive
      x-toolset: mixer
      x-host:
        reads: [selection, devices]
        needs: [load_preset]
        tokens: {expected_selection_token: selection}
        requires: [not_recording]
        instead: Ask the user to drag the preset onto the track.
      x-positional: path
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SelectionGuard"
              type: object
              required: [path]
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", description: The preset.}
                position: {$ref: "host_devices.yaml#/components/schemas/DevicePosition", default: end, description: Where it goes.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChainReceipt"}}}

  /devices/remove:
    post:
      operationId: grid_remove_device
      summary: Delete the selected device.
      description: Use it only when the user wants that device gone, with its settings and automation.
      x-effect: destructive
      x-toolset: mixer
      x-host:
        reads: [selection, devices]
        needs: [remove_device]
        tokens: {expected_selection_token: selection}
        requires: [not_recording]
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SelectionGuard"
              type: object
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChainReceipt"}}}

  /devices/enable:
    post:
      operationId: grid_enable_device
      summary: Switch the selected device on or off.
      description: Use it to hear a chain without one device, and lose nothing.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, devices]
        needs: [set_device_enabled]
        tokens: {expected_selection_token: selection}
        requires: [not_recording]
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
                - $ref: "#/components/schemas/SelectionGuard"
              type: object
              required: [enabled]
              properties:
                enabled: {type: boolean, description: Whether it is on.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ChainReceipt"}}}

  /devices/parameters:
    post:
      operationId: grid_device_parameters
      summary: Search all of the selected device's parameters.
      description: >-
        Use it when the eight remote controls are not enough, and for the `parameter_revision` that
        a write needs.
      x-effect: read
      x-toolset: mixer
      x-host:
        reads: [selection, device_parameters]
      x-positional: query
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "project.yaml#/components/schemas/Paging"
              type: object
              properties:
                query: {type: string, maxLength: 200, default: "", description: Words that must all be in the id or name.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ParameterList"}}}

  /devices/set_parameter:
    post:
      operationId: grid_set_device_parameter
      summary: Set one parameter of the selected device.
      description: >-
        Use it with a normalized `value`, or with a `display_value` such as `2 kHz` where the host
        knows the scale. An automated parameter is refused.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, device_parameters]
        needs: [set_device_parameter]
        tokens: {expected_parameter_revision: device_parameters, expected_selection_token: selection}
        requires: [not_recording]
      x-positional: parameter_id
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              type: object
              required: [parameter_id, expected_parameter_revision, expected_value]
              properties:
                parameter_id: {type: string, minLength: 1, maxLength: 500, description: "An id from `grid_device_parameters`, or a name that only one parameter has."}
                expected_parameter_revision: {$ref: "common.yaml#/components/schemas/Digest", description: The `parameter_revision` of the latest result. It covers which device this is.}
                expected_value: {$ref: "common.yaml#/components/schemas/Normalized", description: The parameter's present `value`.}
                value: {$ref: "common.yaml#/components/schemas/Normalized", description: Its new position.}
                display_value: {type: string, minLength: 1, maxLength: 200, description: "Its new value with a unit, or an option's label, in place of `value`."}
                expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `selection_token` of the latest result.}
                expected_project_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` of the latest result.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ParameterReceipt"}}}

  /controls/set:
    post:
      operationId: set_selected_device_parameters
      summary: Set several remote controls of the selected device.
      description: >-
        Use it to try a sound, also during playback. Values run from 0 to 128, not from 0 to 1. Save
        a snapshot first if you may want the sound back.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
        needs: [set_remote_control]
        tokens: {expected_selection_token: selection}
        requires: [not_recording]
        recovery: apply_parameter_snapshot, or send the values in `changes` back.
      x-positional: parameters
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              type: object
              required: [parameters]
              properties:
                parameters: {type: object, additionalProperties: {$ref: "#/components/schemas/ControlValue"}, maxProperties: 8, description: "New values, by each control's index or name."}
                expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: "The `selection_token` of the latest result, to refuse if the user has selected something else."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ControlsReceipt"}}}

  /controls/page:
    post:
      operationId: grid_select_remote_page
      summary: Turn to another page of remote controls.
      description: Use it to reach the selected device's other controls. It changes no sound.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
        needs: [select_remote_page]
        authorization: implied
        recovery: Turn back.
      x-positional: page_index
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [page_index]
              properties:
                page_index: {type: integer, minimum: 0, maximum: 4095, description: "A place in `pages`, from 0."}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SelectionReceipt"}}}

  /snapshots/save:
    post:
      operationId: save_parameter_snapshot
      summary: Keep the selected device's remote controls under a name.
      description: >-
        Use it before an experiment. It holds the present page only, not the device, and replaces a
        snapshot of the same name.
      x-effect: local
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "common.yaml#/components/schemas/Name", description: What to call it.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ParameterSnapshot"}}}

  /snapshots/compare:
    post:
      operationId: compare_parameter_snapshots
      summary: Show how two snapshots differ.
      description: Use it to see what an experiment changed. Both must be of the same device and page.
      x-effect: read
      x-toolset: mixer
      x-positional: first
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [first, second]
              properties:
                first: {$ref: "common.yaml#/components/schemas/Name", description: One snapshot.}
                second: {$ref: "common.yaml#/components/schemas/Name", description: The other.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/SnapshotComparison"}}}

  /snapshots/apply:
    post:
      operationId: apply_parameter_snapshot
      summary: Put the remote controls back as a snapshot has them.
      description: >-
        Use it to end an experiment. The snapshot's device and page must be selected. Naming the
        snapshot is authorization enough, unless `confirm` is given as false.
      x-effect: write
      x-toolset: mixer
      x-host:
        reads: [selection, remote_controls]
        needs: [set_remote_control]
        requires: [not_recording]
        authorization: implied
        recovery: Send the values in `changes` back with set_selected_device_parameters.
      x-positional: name
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [name]
              properties:
                name: {$ref: "common.yaml#/components/schemas/Name", description: The snapshot.}
                confirm: {type: boolean, description: May be left out; false refuses the write.}
                cooperative: {type: boolean, description: True if the user has given standing permission.}
      responses:
        "200":
          description: The result.
          content: {application/json: {schema: {$ref: "#/components/schemas/ControlsReceipt"}}}

components:
  schemas:
    ControlValue:
      description: A remote control's position, from 0 to 128.
      type: number
      minimum: 0
      maximum: 128

    SelectionGuard:
      description: Binds a write to the selection as the caller last saw it.
      type: object
      required: [expected_selection_token]
      properties:
        expected_selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `selection_token` of the latest result.}
        expected_project_token: {$ref: "common.yaml#/components/schemas/Digest", description: The `project_token` of the latest result.}

    ExposedControl:
      description: One remote control.
      type: object
      required: [index, name, value, normalized, display, writable]
      properties:
        index: {type: integer, description: "Its place on the page, from 0."}
        name: {type: string, description: Its name.}
        value: {$ref: "#/components/schemas/ControlValue"}
        normalized: {$ref: "common.yaml#/components/schemas/Normalized"}
        display: {type: string, description: The value as the host shows it.}
        has_automation: {type: boolean, description: "Whether an automation lane is attached, if the host can tell."}
        writable: {type: boolean, description: False if it is disabled or read-only.}
        options: {type: array, items: {type: string}, description: "The names of its steps, lowest first."}

    SelectionProperties:
      description: The selection's identities, which last as long as the open project.
      type: object
      required: [instance_id, track_id, package_id, selection_token, selection_guard_available, selection_guard_reason]
      properties:
        instance_id: {type: [string, "null"], description: The selected device.}
        track_id: {type: [string, "null"], description: The selected track.}
        package_id: {type: [string, "null"], description: "A built-in device's kind, which serves as a `device_id`."}
        selection_token: {$ref: "common.yaml#/components/schemas/Digest"}
        selection_guard_available: {type: boolean, description: Whether the token can guard a device edit.}
        selection_guard_reason: {type: [string, "null"], description: Why it cannot.}

    SelectedDeviceState:
      description: The selection, with its identities in one place.
      allOf:
        - $ref: "#/components/schemas/SelectedDevice"
      type: object
      required: [properties]
      properties:
        properties: {$ref: "#/components/schemas/SelectionProperties"}

    SelectedDevice:
      description: The selection, and the selected device's present page of remote controls.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [selection_token, pages, parameters]
      properties:
        selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it as `expected_selection_token`.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        track_index: {type: integer, description: The selected track.}
        track_name: {type: string, description: Its name.}
        device: {$ref: "host_devices.yaml#/components/schemas/HostDevice", description: Left out if no device is selected.}
        pages: {type: array, items: {type: string}, description: The names of the device's pages.}
        page_index: {type: integer, description: The present page.}
        parameters: {type: array, items: {$ref: "#/components/schemas/ExposedControl"}, description: The controls on that page.}

    SelectionReceipt:
      description: The selection after it has moved.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/SelectedDevice"
      type: object

    DeviceList:
      description: One level of a chain.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
      type: object
      required: [selection_token, track_id, devices, window_complete]
      properties:
        selection_token: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it as `expected_selection_token`.}
        selected_instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The selected device.}
        track_id: {$ref: "host_project.yaml#/components/schemas/ObjectId"}
        devices: {type: array, items: {$ref: "host_devices.yaml#/components/schemas/HostDevice"}, description: The devices in order.}
        window_complete: {type: boolean, description: False if this level has devices that are not listed.}

    ChainReceipt:
      description: A chain after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/DeviceList"
      type: object
      properties:
        instance_id: {$ref: "host_project.yaml#/components/schemas/ObjectId", description: The device that was added.}

    DeviceMatches:
      description: Matching devices.
      allOf:
        - $ref: "project.yaml#/components/schemas/Paged"
      type: object
      required: [host, devices, complete]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        devices: {type: array, items: {$ref: "host_devices.yaml#/components/schemas/DevicePackage"}, description: "This page of them, best match first."}
        complete: {type: boolean, description: "False if the host may have devices that were not searched, such as plug-ins."}

    ParameterList:
      description: Matching parameters of the selected device.
      allOf:
        - $ref: "host.yaml#/components/schemas/HostResult"
        - $ref: "project.yaml#/components/schemas/Paged"
      type: object
      required: [device_name, selection_token, parameter_revision, parameters, complete]
      properties:
        device_name: {type: string, description: The device.}
        selection_token: {$ref: "common.yaml#/components/schemas/Digest"}
        parameter_revision: {$ref: "common.yaml#/components/schemas/Digest", description: "Covers the device and all its parameters, listed or not."}
        parameters: {type: array, items: {$ref: "host_devices.yaml#/components/schemas/HostParameter"}, description: This page of them.}
        complete: {type: boolean, description: "False if the device has, or may have, parameters that the host cannot address."}

    ParameterReceipt:
      description: A parameter after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
      type: object
      required: [parameter_revision, previous, parameter]
      properties:
        parameter_revision: {$ref: "common.yaml#/components/schemas/Digest", description: Pass it to the next write.}
        previous: {$ref: "host_devices.yaml#/components/schemas/HostParameter", description: The parameter as it was.}
        parameter: {$ref: "host_devices.yaml#/components/schemas/HostParameter", description: The parameter as it is.}

    ControlChange:
      description: How one remote control differs.
      type: object
      required: [index, name, before, after, before_display]
      properties:
        index: {type: integer, description: Its place on the page.}
        name: {type: string, description: Its name.}
        before: {$ref: "#/components/schemas/ControlValue"}
        after: {$ref: "#/components/schemas/ControlValue"}
        before_display: {type: string, description: The earlier value as the host shows it.}
        after_display: {type: string, description: "The later value as the host shows it, once it has been seen."}

    ControlsReceipt:
      description: The remote controls after a write.
      allOf:
        - $ref: "host.yaml#/components/schemas/WriteReceipt"
        - $ref: "#/components/schemas/SelectedDevice"
      type: object
      required: [changes]
      properties:
        changes: {type: array, items: {$ref: "#/components/schemas/ControlChange"}, description: Those that moved.}

    ParameterSnapshot:
      description: The positions of one page of remote controls.
      type: object
      required: [host, name, device_name, page, parameters]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        name: {type: string, description: The snapshot's name.}
        device_name: {type: string, description: The device.}
        page: {type: string, description: The page.}
        parameters: {type: array, items: {$ref: "#/components/schemas/ExposedControl"}, description: The controls.}

    SnapshotComparison:
      description: How two snapshots differ.
      type: object
      required: [host, device_name, changes]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        device_name: {type: string, description: The device.}
        changes: {type: array, items: {$ref: "#/components/schemas/ControlChange"}, description: From the first to the second; empty if they are alike.}

x-workflows:
  - name: navigate-to-device
    title: Select another track or device
    description: Reach the device that you want to work on. The user sees the selection move.
    steps:
      - Call `grid_list_tracks`, and take the track's `index`, not its `position` or one that you remember.
      - Call `grid_select_track`, then `get_selected_device_state`.
      - Call `grid_navigate_device` with `first`, `next`, `previous` or `parent`, and check the device in each result.
      - If the device is not the one that you expect, the user may have clicked elsewhere. Stop and ask.
  - name: change-devices
    title: Insert, replace or remove a device
    description: Change one track's chain by one device.
    steps:
      - Select the track and, to replace or remove one, the device.
      - Call `grid_list_devices` for the chain and the `selection_token`. Check `window_complete`.
      - Call `search_bitwig_devices` for the exact `device_id`.
      - Ask the user, then call `grid_insert_device` or `grid_remove_device` once, with the token. Replace an unwanted instrument; do not add another beside it.
      - Check the chain in the result. To go back, call `grid_project_undo` before any other edit.
  - name: compare-settings
    title: Try a setting and compare it with the original
    description: A reversible experiment with the selected device's remote controls.
    steps:
      - Call `get_selected_device_state` for the controls and the `selection_token`.
      - Call `save_parameter_snapshot` with the name `before`.
      - Ask the user, then call `set_selected_device_parameters` with the token and values from 0 to 128.
      - Call `save_parameter_snapshot` with the name `candidate`, and `compare_parameter_snapshots` with the two names.
      - Let the user listen. Keep the change, or call `apply_parameter_snapshot` with `before`.
  - name: set-device-parameter
    title: Set a parameter that no remote control reaches
    description: Find one of a device's parameters by name, and set it.
    steps:
      - Select the device, and call `grid_device_parameters` with a `query`.
      - Ask the user, then call `grid_set_device_parameter` with the exact id, its present `value` and the `parameter_revision`. An automated parameter takes a curve instead.
      - Read the new `display` back to the user.
