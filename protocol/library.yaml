openapi: 3.1.0
info:
  title: The library
  version: "1"
  description: Finding, renaming, forking, deleting and importing stored songs.
tags:
  - {name: library, description: "Find, rename, fork, delete and import songs."}
paths:
  /library/find:
    post:
      operationId: find_songs
      summary: Find stored songs by words of their title, or the start of their id.
      description: Use it when the user remembers only part of a song's name.
      x-effect: read
      x-toolset: compose
      x-positional: query
      requestBody:
        content:
          application/json:
            schema:
              allOf: [{$ref: "song.yaml#/components/schemas/SongPaging"}]
              type: object
              required: [query]
              properties:
                query: {type: string, maxLength: 256, description: "Its words may come in any order, and case and accents do not count."}
      responses:
        "200":
          description: The most recently changed first.
          content: {application/json: {schema: {$ref: "song.yaml#/components/schemas/SongList"}}}
  /library/rename:
    post:
      operationId: rename_song
      summary: Give a song another title.
      description: Use it to name a song. The title names its exports, so this makes a revision.
      x-effect: local
      x-toolset: compose
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id, title]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                title: {$ref: "common.yaml#/components/schemas/Name", description: The new one.}
      responses: &entry
        "200":
          description: The song.
          content: {application/json: {schema: {$ref: "song.yaml#/components/schemas/SongEntry"}}}
  /library/fork:
    post:
      operationId: fork_song
      summary: Copy a revision of a song into a new song.
      description: >-
        Use it to try another direction and keep both. The copy has the locks, and starts with no
        history and no deliveries.
      x-effect: local
      x-toolset: compose
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                title: {$ref: "common.yaml#/components/schemas/Name", description: "Default: the song's, with a number."}
                number: {type: integer, minimum: 1, description: "Which revision. Default: the current one."}
      responses: *entry
  /library/delete:
    post:
      operationId: delete_song
      summary: Delete a song and all of its revisions, for good.
      description: >-
        Use it only when the user has named the song. Without `confirm` it is refused, with words
        to ask them in. Exports, samples and whatever was delivered to a project stay.
      x-effect: destructive
      x-toolset: compose
      x-positional: session_id
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [session_id]
              properties:
                session_id: {$ref: "song.yaml#/components/schemas/SongSessionId"}
                revision: {$ref: "song.yaml#/components/schemas/SongRevisionName", description: "Its current revision or that one's number, which `confirm` needs unless the song is damaged."}
                confirm: {type: boolean, default: false, description: True once the user has agreed to lose this song.}
      responses:
        "200":
          description: What was deleted.
          content: {application/json: {schema: {$ref: "#/components/schemas/DeletedSong"}}}
  /library/import_folder:
    post:
      operationId: import_song
      summary: Store the song in an exported folder as a new song.
      description: >-
        Use it for a song from another computer, or one that was deleted. It arrives with its
        sounds, samples, audio and locks, and without its earlier revisions.
      x-effect: local
      x-toolset: compose
      x-positional: path
      requestBody:
        content:
          application/json:
            schema:
              type: object
              required: [path]
              properties:
                path: {$ref: "common.yaml#/components/schemas/FilePath", description: "The folder, or its manifest.json."}
                title: {$ref: "common.yaml#/components/schemas/Name", description: "Default: its own, with a number if a song has that."}
      responses: *entry
components:
  schemas:
    DeletedSong:
      description: A song that is no longer stored.
      type: object
      required: [session_id, revision_count]
      properties:
        session_id: {type: string, description: The id that it had.}
        title: {type: string, description: "Its name, if that could be read."}
        revision_count: {type: integer, description: How many revisions went with it.}
