"""Daily edits: copying, moving and splitting, audio clips, drum pads, routing and the scale."""

from __future__ import annotations

from typing import get_args

from tonewire.guard import Edit, guarded
from tonewire.hosts.host import NOTE_TRACK_TYPES
from tonewire.music.pitch import parse_pitch_class
from tonewire.music.scales import find_scale
from tonewire.project import listings
from tonewire.project.arguments import check_end, one_of, some_of
from tonewire.project.audio_import import audio_setting, import_file
from tonewire.system.memory import collector_resting
from tonewire_protocol.errors import InvalidValueError, OutOfRangeError, UnsupportedError
from tonewire_protocol.models import edits as requests
from tonewire_protocol.models import host_edits as writes
from tonewire_protocol.models.clips import ClipAddress, ClipReceipt, SceneReceipt
from tonewire_protocol.models.host_clips import NotesFacet, PlaceClip
from tonewire_protocol.models.host_project import TrackFacet, TracksFacet
from tonewire_protocol.models.mixer import TrackReceipt


@collector_resting()
@guarded
def duplicate_track(edit: Edit, request: requests.EditsDuplicateTrackRequest) -> TrackReceipt:
    track = edit.read(TrackFacet).track
    if track.type not in (*NOTE_TRACK_TYPES, "Audio"):
        raise InvalidValueError(
            f"{track.name!r} is of type {track.type}, which cannot be copied",
            fields=["track_index"],
        )
    edit.write(writes.DuplicateTrack(track_id=track.track_id))
    made = (each for each in edit.read(TracksFacet).tracks if each.track_id == edit.created_ids[0])
    return TrackReceipt(**edit.receipt(), track=next(made, None))


@guarded
def duplicate_scene(edit: Edit, request: requests.EditsDuplicateSceneRequest) -> SceneReceipt:
    before, index = listings.scenes(edit), request.scene_index
    edit.check("expected_scenes_revision", before.scenes_revision)
    listings.existing_scene(edit, index)
    counts = [scene.clip_count for scene in before.scenes]
    counts.insert(index, counts[index])
    edit.write(
        writes.DuplicateScene(scene_index=index),
        verify=lambda: [scene.clip_count for scene in listings.scenes(edit).scenes] == counts,
    )
    return listings.scene_receipt(edit)


@collector_resting()
@guarded
def copy_clip(edit: Edit, request: requests.EditsCopyClipRequest) -> ClipReceipt:
    one_of(request, "to_scene_index", "to_start_beats")
    content = listings.clip_content(edit, request)
    check_end((request.to_start_beats or 0) + (content.clip.length_beats or 0), "to_start_beats")
    track_id = content.track_id
    if request.to_track_index is not None:
        track_id = edit.read(TrackFacet, track_index=request.to_track_index).track.track_id
    edit.write(
        writes.CopyClip(
            track_id=track_id,
            source_track_id=content.track_id,
            clip_id=content.clip.clip_id,
            scene_index=request.to_scene_index,
            start_beats=request.to_start_beats,
        )
    )
    return listings.clip_receipt(edit, track_id, edit.created_ids[0])


@collector_resting()
@guarded
def place_clip(edit: Edit, request: requests.EditsPlaceClipRequest) -> ClipReceipt:
    some_of(request, "start_beats", "length_beats")
    content, start, length = _arranged(edit, request)
    start = start if request.start_beats is None else request.start_beats
    length, track_id, clip_id = (
        request.length_beats or length,
        content.track_id,
        content.clip.clip_id,
    )
    check_end(start + length, "start_beats", "length_beats")
    edit.write(
        PlaceClip(track_id=track_id, clip_id=clip_id, start_beats=start, length_beats=length)
    )
    return listings.clip_receipt(edit, track_id, clip_id)


@collector_resting()
@guarded
def split_clip(edit: Edit, request: requests.EditsSplitClipRequest) -> ClipReceipt:
    content, start, length = _arranged(edit, request)
    if not start < request.at_beats < start + length:
        raise OutOfRangeError(
            f"The clip lies from beat {start:g} to {start + length:g}", fields=["at_beats"]
        )
    track_id, clip_id = content.track_id, content.clip.clip_id
    edit.write(writes.SplitClip(track_id=track_id, clip_id=clip_id, at_beats=request.at_beats))
    return listings.clip_receipt(edit, track_id, edit.created_ids[0])


@guarded
def import_audio(edit: Edit, request: requests.EditsImportAudioRequest) -> ClipReceipt:
    one_of(request, "scene_index", "start_beats")
    track = edit.read(TrackFacet).track
    return listings.clip_receipt(edit, track.track_id, import_file(edit, track, request))


@guarded
def set_audio(edit: Edit, request: requests.EditsSetAudioRequest) -> ClipReceipt:
    some_of(request, "gain_db", "pitch_semitones", "warped", "source_bpm")
    write = audio_setting(edit, listings.clip_content(edit, request), request)
    edit.write(write)
    return listings.clip_receipt(edit, write.track_id, write.clip_id)


@guarded
def drum_pads(edit: Edit, request: requests.EditsDrumPadsRequest) -> requests.DrumPadList:
    return requests.DrumPadList(**edit.result(), pads=edit.read(writes.DrumPadsFacet).pads)


@guarded
def routing(edit: Edit, request: requests.EditsRoutingRequest) -> requests.RoutingState:
    return requests.RoutingState(**edit.result(), **vars(edit.read(writes.RoutingFacet).routing))


@guarded
def set_routing(edit: Edit, request: requests.EditsSetRoutingRequest) -> requests.RoutingReceipt:
    choosers = get_args(writes.SetRouting.model_fields["chooser"].annotation)
    some_of(request, *choosers)
    # One at a time, since the channels on offer follow the input or output.
    for chooser in (each for each in choosers if vars(request)[each]):
        state, wanted = edit.read(writes.RoutingFacet), vars(request)[chooser]
        choice: writes.RoutingChoice | None = vars(state.routing)[chooser]
        if choice is None:
            offered = [name for name, each in state.routing if each]
            raise UnsupportedError(
                f"This host shows no {chooser} for that track",
                fields=[chooser],
                next_step=f"It has: {', '.join(offered) or 'nothing to route'}.",
            )
        options = choice.options
        found = [each for each in options if each.casefold() == wanted.strip().casefold()]
        if len(found) != 1:
            raise InvalidValueError(
                f"This track has {len(found) or 'no'} options called {wanted!r} for {chooser}",
                fields=[chooser],
                next_step="Rename one of them." if found else f"It has: {', '.join(options)}.",
            )
        edit.write(writes.SetRouting(track_id=state.track_id, chooser=chooser, option=found[0]))
    return requests.RoutingReceipt(**edit.receipt(), **vars(edit.read(writes.RoutingFacet).routing))


@guarded
def scale(edit: Edit, request: requests.EditsScaleRequest) -> requests.ScaleState:
    shown = edit.read(writes.ScaleFacet).model_dump(exclude={"kind"})
    return requests.ScaleState(**edit.result(), **shown)


@guarded
def set_scale(edit: Edit, request: requests.EditsSetScaleRequest) -> requests.ScaleReceipt:
    from tonewire.formats.live.codes import scale_name

    root, name = parse_pitch_class(request.root), scale_name(find_scale(request.scale).id)
    edit.write(writes.SetScale(root_pitch_class=root, scale_name=name, enabled=True))
    shown = edit.read(writes.ScaleFacet).model_dump(exclude={"kind"})
    return requests.ScaleReceipt(**edit.receipt(), **shown)


def _arranged(edit: Edit, request: ClipAddress) -> tuple[NotesFacet, float, float]:
    """An arranger clip, with its start and its length."""
    content = listings.clip_content(edit, request)
    if content.clip.start_beats is None or not content.clip.length_beats:
        raise InvalidValueError(
            "That clip is in a slot", next_step="Copy it into the arranger with grid_copy_clip."
        )
    return content, content.clip.start_beats, content.clip.length_beats
