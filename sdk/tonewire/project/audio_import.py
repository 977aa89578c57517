"""Putting a user's audio file on a track, and setting how it plays."""

from __future__ import annotations

from tonewire.guard import Edit
from tonewire.hosts.host import MAX_NAME_LENGTH, TIME_QUANTUM_BEATS
from tonewire.project.arguments import check_end
from tonewire_protocol.errors import (
    ConflictError,
    EmptyError,
    InvalidValueError,
    PreconditionError,
    UnsupportedError,
)
from tonewire_protocol.models.edits import EditsImportAudioRequest, EditsSetAudioRequest
from tonewire_protocol.models.host_clips import ArrangerClipsFacet, NotesFacet, PlaceClip
from tonewire_protocol.models.host_edits import CreateSlotAudioClip, SetClipAudio
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.host_project import HostTrack


def import_file(edit: Edit, track: HostTrack, request: EditsImportAudioRequest) -> str | None:
    """Gives the new clip's id."""
    from tonewire.audio.reader import open_audio

    if track.type != "Audio":
        raise InvalidValueError(
            f"{track.name!r} is not an audio track",
            fields=["track_index"],
            next_step="Make one with grid_create_track.",
        )
    path, track_id = request.path.absolute(), track.track_id
    with open_audio(path) as file:
        frames = file.expected_frames or sum(block.shape[1] for block in file.blocks())
    if not frames:
        raise EmptyError(f"{path} holds no audio", fields=["path"])
    seconds = frames / file.rate_hz
    source = {"track_id": track_id, "name": path.stem[:MAX_NAME_LENGTH], "path": str(path)}
    if (start := request.start_beats) is None:
        edit.write(
            CreateSlotAudioClip.model_validate({**source, "scene_index": request.scene_index})
        )
        return edit.created_ids[0]
    edit.need("create_audio_clip")
    end = start + seconds * edit.project.tempo_bpm / 60
    check_end(end, "start_beats")
    landing = start
    for clip in edit.read(ArrangerClipsFacet, track_id=track_id).clips:
        clip_end = (clip.start_beats or 0) + (clip.length_beats or 0)
        if min(end, clip_end) - max(start, clip.start_beats or 0) > TIME_QUANTUM_BEATS:
            raise PreconditionError(
                f"The file would last until beat {end:g}, and {clip.name!r} is in the way"
            )
        # Live may stretch a file as it arrives, over what follows. So it lands last, and is moved.
        if edit.handshake.host == "live":
            landing = max(landing, clip_end)
    outcome = edit.write(CreateAudioClip.model_validate({**source, "start_beats": landing}))
    clip_id = edit.created_ids[0]
    if landing != start and clip_id and outcome == "verified":
        length = edit.read(NotesFacet, track_id=track_id, clip_id=clip_id).clip.length_beats or 0.0
        edit.write(
            PlaceClip(track_id=track_id, clip_id=clip_id, start_beats=start, length_beats=length)
        )
    return clip_id


def audio_setting(edit: Edit, content: NotesFacet, request: EditsSetAudioRequest) -> SetClipAudio:
    clip, warped, source_bpm = content.clip, request.warped, request.source_bpm
    if clip.content != "audio":
        raise InvalidValueError(f"{clip.name!r} is not an audio clip")
    guesses_tempo = edit.handshake.host == "live"
    if source_bpm:
        if warped is False:
            raise ConflictError("A source tempo is for warping", fields=["warped", "source_bpm"])
        if guesses_tempo:
            raise UnsupportedError(
                "Live guesses a file's tempo itself",
                fields=["source_bpm"],
                next_step="Give warped alone, and ask the user to check the clip's tempo.",
            )
        warped = True
    elif warped and not guesses_tempo and not (clip.audio and clip.audio.warped):
        from tonewire.compose.loops.names import tempo_in

        source_bpm = tempo_in(clip.name) or edit.project.tempo_bpm
    return SetClipAudio(
        track_id=content.track_id,
        clip_id=clip.clip_id,
        gain_db=request.gain_db,
        pitch_semitones=request.pitch_semitones and round(request.pitch_semitones, 2),
        warped=warped,
        source_bpm=source_bpm,
    )
