"""Planning a loop of the arrangement, starting it, and seeing whether it started."""

from __future__ import annotations

from collections.abc import Sequence

from tonewire.guard import Edit, near, query
from tonewire.hosts.exchange import StoppedPartWayError
from tonewire.recording.confirming import later_looks, planned_fields
from tonewire_protocol.errors import (
    ConflictError,
    InvalidValueError,
    LimitExceededError,
    NotFoundError,
    OutOfRangeError,
    TonewireError,
)
from tonewire_protocol.models.audition import (
    AuditionObservation,
    AuditionPassageRequest,
    AuditionPhase,
    AuditionPlan,
    AuditionResult,
    AuditionTrack,
    AuditionVerification,
    LoopControls,
)
from tonewire_protocol.models.host import HostQuery, HostWrite
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    HostClip,
    LauncherPlaybackProbe,
    StopClips,
)
from tonewire_protocol.models.host_live import SessionPlaybackFacet, TrackPlayback
from tonewire_protocol.models.host_project import (
    ActivityFacet,
    HostTrack,
    MixFacet,
    Play,
    PositionProbe,
    ProjectFacet,
    ScenesFacet,
    Seek,
    SetLoop,
    TracksFacet,
)

LONGEST_BEATS = 512
MOST_TRACKS = 256
MOST_SLOTS = 16_384
MOST_CLIPS = 4096

_HOLDS_CLIPS = ("Instrument", "Audio", "Hybrid")
_PHASES: dict[str, AuditionPhase] = {
    "set_loop": "loop",
    "seek": "playhead",
    "stop_clips": "return_tracks",
    "play": "playback",
    "loop_matches": "loop",
    "playhead_in_window": "playhead",
    "tracks_returned": "return_tracks",
    "playing": "playback",
}
"""The phase of each write, and of the check that shows it."""
_WARNING = (
    "This starts the whole transport, so other tracks may sound too. It moves the loop and the "
    "playhead, and plays until it is stopped."
)
_LOOK_FIRST = "Some controls may have changed. Read the state before anything else."


def make_plan(edit: Edit, request: AuditionPassageRequest) -> AuditionPlan:
    start, end = request.start_beats, request.end_beats
    if not 0 < end - start <= LONGEST_BEATS:
        raise OutOfRangeError(
            f"endBeats must come after startBeats, by at most {LONGEST_BEATS} beats",
            fields=["startBeats", "endBeats"],
        )
    _check_scope(edit)
    tracks = _named_tracks(edit, request.track_ids)
    if not edit.has("session_playback"):
        # Only Live can show that playing with an armed track records nothing.
        edit.require("disarmed")
    of_each = [
        query(kind, track_id=t.track_id) for t in tracks for kind in (MixFacet, ArrangerClipsFacet)
    ]
    edit.fetch([*(each for each in of_each if edit.has(each.kind)), *_controls(edit)])
    _check_loop(edit.read(PositionProbe), start, end)
    lanes = [_arranger_clips(edit, track) for track in tracks]
    if sum(len(lane or ()) for lane in lanes) > MOST_CLIPS:
        raise _too_many_clips()
    entries = [
        _entry(edit, track, lane, start, end) for track, lane in zip(tracks, lanes, strict=True)
    ]
    session, launched = edit.find(SessionPlaybackFacet), _launched(edit)
    return AuditionPlan(
        start_beats=start,
        end_beats=end,
        warning=_warning(edit, entries, launched),
        before=_loop_controls(edit),
        recording_modes=session.modes if session else None,
        tracks=entries,
        launched=launched,
    )


def start(edit: Edit, plan: AuditionPlan) -> AuditionResult:
    writes: list[HostWrite] = [
        SetLoop(
            enabled=True,
            start_beats=plan.start_beats,
            duration_beats=plan.end_beats - plan.start_beats,
        ),
        Seek(position_beats=plan.start_beats),
        *(StopClips(track_id=each.track.track_id) for each in plan.tracks),
        Play(),
    ]
    topology, controls, fields = _topology(edit), _controls(edit), planned_fields(edit)
    phase = detail = observed = None
    try:
        edit.write(*writes, read_back=False)
    except StoppedPartWayError as error:
        phase, detail = _PHASES[writes[min(error.done, len(writes) - 1)].kind], error.message
    is_partial = phase is not None
    try:
        for _ in later_looks(edit, controls):
            observed, fields = _observe(edit, plan, topology, is_partial), planned_fields(edit)
            if observed.started:
                break
    except TonewireError as error:
        phase, detail = phase or "verification", detail or error.message
    if observed and not observed.started and not phase:
        missing = [check for check, holds in observed.verification if not holds]
        phase, detail = _PHASES.get(missing[0], "verification"), f"Not so: {', '.join(missing)}"
    return AuditionResult(
        **fields,
        dry_run=False,
        outcome="requires_observation" if phase else "verified",
        status="partial" if is_partial else "unverified" if phase else "started",
        plan=plan,
        failed_phase=phase,
        detail=detail and f"{detail.rstrip('.')}. {_LOOK_FIRST}",
        observed=observed,
    )


def _check_scope(edit: Edit) -> None:
    inventory, scenes = edit.read(TracksFacet), edit.find(ScenesFacet)
    rows = sum(track.type not in ("Effect", "Master") for track in inventory.tracks)
    if not inventory.complete or len(inventory.tracks) > MOST_TRACKS:
        excess = f"{min(MOST_TRACKS, edit.handshake.track_capacity)} tracks"
    elif scenes and rows * len(scenes.scenes) > MOST_SLOTS:
        excess = f"{MOST_SLOTS:,} launcher slots"
    else:
        return
    raise LimitExceededError(
        f"The project has more than {excess}, too many to check an audition against",
        next_step="Set the loop and play with grid_song_transport.",
    )


def _check_loop(position: PositionProbe, start: float, end: float) -> None:
    shortest, limit = position.shortest_loop_beats, position.limit_beats
    if shortest is not None and end - start < shortest:
        raise OutOfRangeError(
            f"The passage is shorter than this host's shortest loop, {shortest:g} beat",
            fields=["startBeats", "endBeats"],
        )
    if limit is not None and end > limit and not near(float(end), limit):
        raise OutOfRangeError(
            f"Beat {end:g} is past the arrangement's end, at {limit:g}", fields=["endBeats"]
        )


def _named_tracks(edit: Edit, track_ids: Sequence[str]) -> list[HostTrack]:
    tracks = {track.track_id: track for track in edit.read(TracksFacet).tracks}
    if len(set(track_ids)) < len(track_ids):
        raise ConflictError("trackIds names a track twice", fields=["trackIds"])
    for track_id in track_ids:
        if (track := tracks.get(track_id)) is None:
            raise NotFoundError(
                f"There is no track with the id {track_id!r}",
                fields=["trackIds"],
                next_step="Use each track's track_id from grid_song_state.",
            )
        if track.type == "Group":
            inside = (
                f"{t.track_id} ({t.name})" for t in tracks.values() if t.parent_id == track_id
            )
            raise InvalidValueError(
                f"{track.name!r} is a group, and would return every track in it",
                fields=["trackIds"],
                next_step=f"Name those that you mean: {', '.join(inside)}.",
            )
        if track.type not in _HOLDS_CLIPS:
            raise InvalidValueError(f"{track.name!r} holds no clips", fields=["trackIds"])
    return [tracks[track_id] for track_id in track_ids]


def _arranger_clips(edit: Edit, track: HostTrack) -> list[HostClip] | None:
    """None where the arranger cannot be read, as in Bitwig while there are unsaved changes."""
    try:
        lane = edit.find(ArrangerClipsFacet, track_id=track.track_id)
    except TonewireError:
        return None
    if lane and not lane.complete:
        raise _too_many_clips()
    return lane.clips if lane else None


def _too_many_clips() -> LimitExceededError:
    return LimitExceededError(
        f"Those tracks hold more arrangement clips than can be checked, at most {MOST_CLIPS:,}",
        fields=["trackIds"],
        next_step="Name fewer tracks.",
    )


def _entry(
    edit: Edit, track: HostTrack, lane: list[HostClip] | None, start: float, end: float
) -> AuditionTrack:
    within = [
        clip
        for clip in lane or ()
        if (at := clip.start_beats or 0) < end and start < at + (clip.length_beats or 0)
    ]
    controls = edit.read(MixFacet, track_id=track.track_id).controls
    return AuditionTrack(
        track=track,
        mix=", ".join(f"{c.name} {c.display}" for c in controls if c.kind != "send" or c.value),
        clip_count=None if lane is None else len(within),
        clips=None if lane is None else within,
    )


def _warning(
    edit: Edit, entries: Sequence[AuditionTrack], launched: Sequence[TrackPlayback]
) -> str:
    named = {entry.track.track_id for entry in entries}
    held = {each.track_id for each in launched}
    tracks = edit.read(TracksFacet).tracks
    findings = {
        "These leave their launcher clips, whose timing cannot be restored": named & held,
        "These stay with the launcher": held - named,
        "These have no clip in the passage": {
            e.track.track_id for e in entries if e.clip_count == 0
        },
        "These are muted": {t.track_id for t in tracks if t.muted} & named,
        "These other tracks are soloed": {t.track_id for t in tracks if t.soloed} - named,
    }
    sentences = [
        f"{finding}: {', '.join(track.name for track in tracks if track.track_id in ids)}."
        for finding, ids in findings.items()
        if ids
    ]
    if any(entry.clip_count is None for entry in entries):
        sentences.append("The arrangement's clips could not be read.")
    if edit.handshake.host == "offline":
        sentences.append("The offline host makes no sound; render the project to hear it.")
    return " ".join([_WARNING, *sentences])


def _controls(edit: Edit) -> list[HostQuery]:
    """All that `_observe` reads, so that it takes one exchange."""
    whole = [query(kind) for kind in (ProjectFacet, ActivityFacet, PositionProbe, TracksFacet)]
    if edit.has("session_playback"):
        return [*whole, query(SessionPlaybackFacet)]
    return [
        *whole,
        *(query(LauncherPlaybackProbe, track_id=each) for each in _clip_track_ids(edit)),
    ]


def _clip_track_ids(edit: Edit) -> list[str]:
    return [each.track_id for each in edit.read(TracksFacet).tracks if each.type in _HOLDS_CLIPS]


def _launched(edit: Edit) -> list[TrackPlayback]:
    if session := edit.find(SessionPlaybackFacet):
        return [t for t in session.tracks if t.overridden or t.playing_scene_index is not None]
    # The other hosts show a playing clip, but not a track that a stopped one has left silent.
    probes = (edit.read(LauncherPlaybackProbe, track_id=each) for each in _clip_track_ids(edit))
    return [
        TrackPlayback(
            track_id=probe.track_id,
            overridden=True,
            playing_scene_index=probe.playing_scene_index,
            launch_pending=probe.queued_scene_index is not None,
            recording=False,
        )
        for probe in probes
        if probe.playing_scene_index is not None
    ]


def _loop_controls(edit: Edit) -> LoopControls:
    project = edit.project
    return LoopControls(
        loop_enabled=project.loop_enabled,
        loop_start_beats=project.loop_start_beats,
        loop_end_beats=project.loop_start_beats + project.loop_duration_beats,
        position_beats=edit.read(PositionProbe).position_beats,
    )


def _topology(edit: Edit) -> list[tuple[str, str | None]]:
    return [(track.track_id, track.parent_id) for track in edit.read(TracksFacet).tracks]


def _observe(
    edit: Edit, plan: AuditionPlan, topology: list[tuple[str, str | None]], is_partial: bool
) -> AuditionObservation:
    loop, launched = _loop_controls(edit), _launched(edit)
    named = [each.track.track_id for each in plan.tracks]
    held = {each.track_id for each in launched}

    def others(tracks: Sequence[TrackPlayback]) -> set[str]:
        return {each.track_id for each in tracks if each.overridden}.difference(named)

    verification = AuditionVerification(
        loop_matches=loop.loop_enabled
        and near(loop.loop_start_beats, float(plan.start_beats))
        and near(loop.loop_end_beats, float(plan.end_beats)),
        playhead_in_window=plan.start_beats - 1e-3 <= loop.position_beats < plan.end_beats,
        tracks_returned=held.isdisjoint(named),
        playing=edit.activity.playing,
        tracks_unchanged=_topology(edit) == topology,
        other_overrides_preserved=others(launched) == others(plan.launched),
        recording_off=not edit.activity.recording,
    )
    return AuditionObservation(
        **vars(loop),
        started=not is_partial and all(holds for _, holds in verification),
        returned_track_ids=[track_id for track_id in named if track_id not in held],
        launched=launched,
        verification=verification,
    )
