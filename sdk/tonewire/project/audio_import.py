"""Putting a user's audio file on a track."""

from __future__ import annotations

from tonewire.guard import Edit
from tonewire.hosts.host import MAX_NAME_LENGTH
from tonewire.project.arguments import check_end
from tonewire.system.files import reading
from tonewire_protocol.errors import InvalidValueError, PreconditionError, UnreadableFileError
from tonewire_protocol.models.edits import EditsImportAudioRequest
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, NotesFacet, PlaceClip
from tonewire_protocol.models.host_edits import CreateSlotAudioClip
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.host_project import HostTrack


def import_file(edit: Edit, track: HostTrack, request: EditsImportAudioRequest) -> str | None:
    """Gives the new clip's id."""
    import soundfile

    if track.type != "Audio":
        raise InvalidValueError(
            f"{track.name!r} is not an audio track",
            fields=["track_index"],
            next_step="Make one with grid_create_track.",
        )
    path, track_id = request.path.absolute(), track.track_id
    with reading(path), path.open("rb") as file:
        try:
            seconds = soundfile.info(file).duration
        except soundfile.SoundFileError as fault:
            raise UnreadableFileError(f"{path} is not audio that can be read") from fault
    source = {"track_id": track_id, "name": path.stem[:MAX_NAME_LENGTH], "path": str(path)}
    if (start := request.start_beats) is None:
        edit.write(
            CreateSlotAudioClip.model_validate({**source, "scene_index": request.scene_index})
        )
        return edit.created_ids[0]
    end = start + seconds * edit.project.tempo_bpm / 60
    check_end(end, "start_beats")
    landing = start
    for clip in edit.read(ArrangerClipsFacet, track_id=track_id).clips:
        clip_end = (clip.start_beats or 0) + (clip.length_beats or 0)
        if (clip.start_beats or 0) < end and start < clip_end:
            raise PreconditionError(
                f"The file would last until beat {end:g}, and {clip.name!r} is in the way"
            )
        landing = max(landing, clip_end)
    # A DAW may stretch a file as it arrives, over what follows. So it arrives last, and is moved.
    if landing != start:
        edit.need("place_clip")
    outcome = edit.write(CreateAudioClip.model_validate({**source, "start_beats": landing}))
    clip_id = edit.created_ids[0]
    if landing != start and clip_id and outcome == "verified":
        length = edit.read(NotesFacet, track_id=track_id, clip_id=clip_id).clip.length_beats or 0.0
        edit.write(
            PlaceClip(track_id=track_id, clip_id=clip_id, start_beats=start, length_beats=length)
        )
    return clip_id
