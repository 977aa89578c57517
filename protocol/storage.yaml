openapi: 3.1.0
info:
  title: Storage
  version: "1"
  description: The state of what Tonewire keeps in its home, and mending it.
tags:
  - {name: storage, description: Mend the store.}
paths:
  /storage/repair:
    post:
      operationId: repair_store
      summary: Mend a damaged or cut-off store, keeping whatever is whole.
      description: >-
        Use it when an error or diagnose_daws says that the store is damaged. The file is first
        copied as it is. A damaged song goes back to its latest whole revision.
      x-effect: local
      x-toolset: system
      responses:
        "200":
          description: What was done.
          content: {application/json: {schema: {$ref: "#/components/schemas/StorageRepair"}}}
components:
  schemas:
    DamagedSong:
      description: A song whose current revision cannot be read.
      type: object
      required: [session_id]
      properties:
        session_id: {type: string, description: The song.}
        title: {type: string, description: "Its name, if that can be read."}
    DamagedSongs:
      description: Songs that cannot be read.
      type: array
      items: {$ref: "#/components/schemas/DamagedSong"}
    StorageDiagnosis:
      description: How things stand with the songs, patches, samples and offline project in the home.
      type: object
      required: [status, message, next_steps, path, damaged_songs]
      properties:
        status:
          type: string
          enum: [ready, read_only, full, damaged, too_new]
          description: "Whatever is whole can still be read, unless a later Tonewire wrote it."
        message: {type: string, description: "What was found, for a person."}
        next_steps: {type: array, items: {type: string}, description: What to do about it.}
        path: {$ref: "common.yaml#/components/schemas/FilePath", description: The home.}
        damaged_songs: {$ref: "#/components/schemas/DamagedSongs"}
    StorageRepair:
      description: What a repair did.
      type: object
      required: [actions]
      properties:
        actions: {type: array, items: {type: string}, description: Empty if nothing was damaged.}
        backup_path: {$ref: "common.yaml#/components/schemas/FilePath", description: The store as it was.}
