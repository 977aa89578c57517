openapi: 3.1.0
info:
  title: Setting up a DAW
  version: "1"
  description: Installing Tonewire's extension in a DAW, and finding out why it does not answer.
tags:
  - {name: setup, description: Install and check a DAW's extension.}
paths:
  /setup/install:
    post:
      operationId: install_extension
      summary: Install Tonewire's extension in a DAW, and make that DAW the default host.
      description: >-
        Use it once for each DAW, and again after upgrading Tonewire. What it replaces is backed up.
        Pass `next_steps` on to the user.
      x-effect: local
      x-toolset: delivery
      x-positional: daw
      x-fine-print:
        - >-
          Bitwig's folder is `Bitwig Studio/Extensions` in your home on Linux, and in Documents elsewhere. You
          need no Java. Start Bitwig with the same `TONEWIRE_HOME`. If it ignores Save, add **Tonewire with
          MIDI ports** instead, and give it any.
        - >-
          Live's script goes into `Remote Scripts/Tonewire` in the User Library that your newest Live's
          `Library.cfg` names, or else in the usual place. If Live cannot start it, its status bar and
          `Log.txt` say why.
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [daw]
              properties:
                daw: {$ref: "#/components/schemas/DawName"}
                folder: {$ref: "common.yaml#/components/schemas/FilePath", description: "Where the DAW looks for extensions, if not in its usual place. It is remembered."}
      responses:
        "200":
          description: What was installed.
          content: {application/json: {schema: {$ref: "#/components/schemas/Installation"}}}

  /setup/diagnose:
    post:
      operationId: diagnose_daws
      summary: Check the stored songs, and whether each DAW's extension is installed and answering.
      description: Use it when a DAW's host is unavailable, or the store is damaged, full or read-only. It changes nothing, and says what to do next.
      x-effect: read
      x-toolset: delivery
      x-positional: daw
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                daw: {$ref: "#/components/schemas/DawName", description: Look at this DAW only.}
      responses:
        "200":
          description: What was found.
          content: {application/json: {schema: {$ref: "#/components/schemas/Diagnosis"}}}

  /setup/self_test:
    post:
      operationId: run_self_test
      summary: Try each of the host's primitives in an empty project.
      description: >-
        Use it when the user wants to know that their DAW works with Tonewire, or has a fault to
        report, or to switch on writing to Bitwig's arranger. It adds tracks, plays for a moment and removes what it added. It refuses a project
        that holds any music.
      x-effect: write
      x-toolset: delivery
      x-host:
        recovery: Close the project without saving it.
      x-fine-print:
        - >-
          In Bitwig an attempt is recorded before it is made, and one that never came back is not repeated
          without `retry`. In Live it tries everything but Capture.
      requestBody:
        content:
          application/json:
            schema:
              allOf:
                - $ref: "common.yaml#/components/schemas/Authorization"
              type: object
              properties:
                retry: {type: boolean, default: false, description: Also try again what may have crashed Bitwig in an earlier self-test.}
      responses:
        "200":
          description: The report.
          content: {application/json: {schema: {$ref: "#/components/schemas/SelfTestReport"}}}
components:
  schemas:
    DawName:
      description: A DAW that Tonewire has an extension for.
      type: string
      enum: [bitwig, live]

    Installation:
      description: An extension in its place.
      type: object
      required: [daw, path, version, changed, next_steps]
      properties:
        daw: {$ref: "#/components/schemas/DawName"}
        path: {$ref: "common.yaml#/components/schemas/FilePath", description: The extension.}
        version: {type: string, description: Its version.}
        changed: {type: boolean, description: False if this very version was there already.}
        backup_path: {$ref: "common.yaml#/components/schemas/FilePath", description: A copy of what it replaced.}
        next_steps: {type: array, items: {type: string}, description: What the user does now in the DAW.}

    DawStatus:
      description: >-
        `not_enabled` means that the DAW runs but has not started the extension, and
        `not_answering` that the extension runs but the DAW gives it no turn.
      type: string
      enum: [ready, not_installed, outdated, not_running, not_enabled, not_answering]

    DawDiagnosis:
      description: How things stand with one DAW.
      type: object
      required: [daw, status, message, next_steps, path, version]
      properties:
        daw: {$ref: "#/components/schemas/DawName"}
        status: {$ref: "#/components/schemas/DawStatus"}
        message: {type: string, description: "What was found, for a person."}
        next_steps: {type: array, items: {type: string}, description: What to do about it.}
        path: {$ref: "common.yaml#/components/schemas/FilePath", description: Where the extension belongs.}
        version: {type: string, description: The version of the extension that this Tonewire has.}
        running_version: {type: string, description: The version that answered.}
        daw_version: {type: string, description: "The DAW's own version, if it answered."}

    Diagnosis:
      description: How things stand with the DAWs.
      type: object
      required: [default_host, daws, storage]
      properties:
        storage: {$ref: "storage.yaml#/components/schemas/StorageDiagnosis"}
        default_host: {$ref: "common.yaml#/components/schemas/HostName", description: Where calls go that name no host.}
        daws: {type: array, items: {$ref: "#/components/schemas/DawDiagnosis"}, description: One for each DAW.}

    SelfTestCheck:
      description: What became of one primitive.
      type: object
      required: [primitive, outcome]
      properties:
        primitive: {type: string, description: "The kind of facet, probe or write."}
        outcome: {type: string, enum: [passed, failed, skipped], description: A write passes only if its effect was read back.}
        detail: {type: string, description: "Why it failed or was skipped, or what the host showed."}
        elapsed_ms: {type: integer, description: How long it took.}

    SelfTestReport:
      description: The result of a self-test, with nothing in it that is private.
      type: object
      required: [host, host_version, extension_version, platform, passed, checks]
      properties:
        host: {$ref: "common.yaml#/components/schemas/HostName"}
        host_version: {type: string, description: The DAW's version.}
        api_version: {type: integer, description: Its controller API level.}
        extension_version: {type: string, description: The extension's version.}
        platform: {type: string, description: The operating system and processor.}
        passed: {type: boolean, description: Whether no check failed.}
        checks: {type: array, items: {$ref: "#/components/schemas/SelfTestCheck"}, description: "The checks in the order made, then the primitives that were not tried."}
