openapi: 3.1.0
info:
  title: Common types
  version: "1"
  description: Values that every domain uses, and the errors that any operation may raise.
paths: {}
components:
  schemas:
    Digest:
      type: string
      pattern: "^[0-9a-f]{64}$"
      description: 64 lower-case hexadecimal digits.
    FilePath:
      type: string
      format: path
      description: A path on this computer.
    Name:
      type: string
      minLength: 1
      maxLength: 256
      description: A name for people to read, in any script.
    Identifier:
      type: string
      minLength: 1
      maxLength: 256
      description: An id taken from an earlier result.
    HostName:
      type: string
      enum: [offline, bitwig, live]
      description: Where a project lives.
    Beats:
      type: number
      minimum: 0
      maximum: 24576
      description: Quarter notes, whatever the meter.
    Normalized:
      type: number
      minimum: 0
      maximum: 1
      description: A position in a control's range.
    MidiPitch:
      type: integer
      minimum: 0
      maximum: 127
      description: A MIDI note number; C3 is 60.
    Velocity:
      type: integer
      minimum: 1
      maximum: 127
      description: A MIDI note-on velocity.
    Authorization:
      type: object
      description: The user's permission for a write. Only a real `true` gives it.
      x-fine-print:
        - >-
          Stopping the transport, selecting a track, device or page of controls, and restoring a snapshot by
          its name need none.
        - >-
          A host remembers how its last 4,096 writes ended. Asking about one that had not arrived also bars
          it, so it cannot turn up later.
      properties:
        confirm:
          type: boolean
          default: false
          description: True once the user has agreed to this change.
        cooperative:
          type: boolean
          default: false
          description: True if the user has given standing permission.
    Written:
      type: string
      enum: ["no", "yes", unknown]
      description: Whether anything was changed before the failure.
    ErrorReport:
      type: object
      description: A failure, as the command line and the MCP server report it.
      required: [code, message, written, next_step]
      properties:
        code: {$ref: "#/components/schemas/ErrorCode"}
        message: {type: string, description: What went wrong.}
        written: {$ref: "#/components/schemas/Written"}
        next_step: {type: string, description: What to do about it.}
        operation: {type: string, description: The operation that failed.}
        fields:
          type: array
          items: {type: string}
          description: The arguments at fault.
        evidence:
          description: What was observed, when the failure has something to show.
    ErrorCode:
      type: string
      description: Why an operation failed.
      oneOf:
        - const: invalid_input
          description: The arguments do not fit the operation.
          x-next-step: Correct the arguments and call again.
        - const: empty
          description: The input holds nothing to work on.
          x-parent: invalid_input
          x-next-step: Give some input and call again.
        - const: invalid_value
          description: A value is not one of the things that it could be.
          x-parent: invalid_input
          x-next-step: Correct the value and call again.
        - const: out_of_range
          description: A number lies outside its range.
          x-parent: invalid_input
          x-next-step: Choose a value inside the range.
        - const: conflict
          description: Two requests cannot both hold.
          x-parent: invalid_input
          x-next-step: Keep one of them and call again.
        - const: locked
          description: The change would touch something that is locked.
          x-parent: conflict
          x-next-step: Narrow the change, or remove the lock first.
        - const: limit_exceeded
          description: The input is larger than a stated limit.
          x-parent: invalid_input
          x-next-step: Split the work or make it smaller.
        - const: not_found
          description: Nothing has that name or id.
          x-next-step: List what exists and use an id from the result.
        - const: expired
          description: A preview or session is too old to use.
          x-parent: not_found
          x-next-step: Read the current state and make a new one.
        - const: consumed
          description: A one-use preview has been used.
          x-next-step: Read the current state to see what happened. Do not send the write again.
        - const: unreadable_file
          description: A file is missing, damaged or of another kind.
          x-next-step: Check the path and the file.
        - const: unwritable_file
          description: A file or folder could not be written.
          x-next-step: Choose a writable place that has room, and a name that is free.
        - const: unsupported
          description: This host, file or build cannot do that.
          x-next-step: Read the capabilities to see what is available.
        - const: not_authorized
          description: A write was requested without permission.
          x-next-step: Ask the user, then call again with confirm set to true.
        - const: stale_state
          description: A token or revision no longer describes the current state.
          x-next-step: Read the state again, review it, and use its tokens.
        - const: precondition
          description: The project is not in a state that allows this.
          x-next-step: Resolve the condition, read the state again, then call again.
        - const: frozen
          description: A session stopped at a surprise and takes no more steps.
          x-next-step: Inspect the project and start a new session.
        - const: host_unavailable
          description: The DAW is closed, or its extension is not running.
          x-next-step: Start the DAW, or run `tonewire doctor`.
        - const: host_refused
          description: The DAW declined the request.
          x-next-step: Read the current state before deciding what to do.
        - const: outcome_unknown
          description: A write was sent, and its effect could not be established.
          x-written: unknown
          x-next-step: Read the current state to see what happened. Do not send the write again.
        - const: cancelled
          description: The caller stopped the work.
          x-next-step: Call again if the work is still wanted.
        - const: internal
          description: A fault in Tonewire.
          x-next-step: Please report this, with the call that caused it.
