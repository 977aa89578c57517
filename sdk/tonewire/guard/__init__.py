"""The one pipeline between an operation and a host, driven by the operation's `x-host` key.

    @guarded
    def rename(edit: Edit, request: TracksRenameRequest) -> WriteReceipt:
        track = edit.read(TrackFacet).track
        edit.write(UpdateTrack(track_id=track.track_id, name=request.name))
        return WriteReceipt(**edit.receipt())

Before the handler runs, the call is authorized, the host is found able, the contract's facets are
read in one exchange, and tokens and preconditions are checked on that reading. `Edit.write` then
has the host check again everything that was read, and reads the effect back.
"""

from tonewire.guard.edit import Edit, current_host, guarded
from tonewire.guard.effects.effect import near
from tonewire.guard.view import query

__all__ = ["Edit", "current_host", "guarded", "near", "query"]
