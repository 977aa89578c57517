"""Delivery as audio: one track for each role, which holds its rendered stem."""

from __future__ import annotations

import hashlib
import tempfile
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from tonewire.delivery import mixing
from tonewire.delivery.planning import PlacedRole
from tonewire.delivery.route import Route
from tonewire.delivery.steps import Stage
from tonewire.delivery.stock import stock_return_device
from tonewire.delivery.versions import Version
from tonewire.dispatch.context import Context
from tonewire.guard import Edit, near, query
from tonewire.music.score import Send, Track
from tonewire.system.files import safe_name, writing
from tonewire_protocol.base import Model
from tonewire_protocol.models.host_clips import (
    ArrangerClipsFacet,
    DeleteClip,
    HostClip,
    LauncherClipsFacet,
)
from tonewire_protocol.models.host_devices import DevicePackage
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.host_project import CreateTrack, TracksFacet

_KIND = "song stems"
_TAIL_SECONDS = 2.0
_SLACK_SECONDS = 0.05


class _Stems(Model):
    paths: dict[str, Path]
    """By role id. A file is named for its content, so revisions share the stems that they keep."""


class StemsRoute(Route):
    name = "stems"

    @classmethod
    def fits(cls, edit: Edit) -> bool:
        return edit.has("create_audio_clip", "arranger_clips", "device_catalog")

    @classmethod
    def find_tracks(cls, edit: Edit, version: Version) -> dict[str, str]:
        roles = {path.stem: role_id for role_id, path in _known(edit.context, version).items()}
        tracks = [track for track in edit.read(TracksFacet).tracks if track.type == "Audio"]
        edit.fetch(query(ArrangerClipsFacet, track_id=track.track_id) for track in tracks)
        return {
            roles[clip.name]: track.track_id
            for track in tracks
            for clip in edit.read(ArrangerClipsFacet, track_id=track.track_id).clips
            if clip.name in roles
        }

    def plan(self) -> None:
        _rendered(self.edit.context, self.song)
        super().plan()
        if any(isinstance(write, CreateAudioClip) for step in self.steps for write in step.writes):
            self.leave_behind(
                f"The audio itself, which stays in {_folder(self.edit.context, self.song)}. "
                "Collect All and Save copies it into the Live Project."
            )

    def look(self, parts: Sequence[PlacedRole]) -> None:
        super().look(parts)
        self.edit.fetch(query(ArrangerClipsFacet, track_id=part.track_id) for part in parts)

    def new_track(self, track: Track) -> CreateTrack:
        return CreateTrack(type="Audio", name=track.name, colour=track.colour)

    def return_device(self, kind: str) -> DevicePackage | None:
        return stock_return_device(self, kind)

    def instrument(self, part: PlacedRole) -> None:
        """It is in the audio."""

    def effects(self, part: PlacedRole) -> None:
        """They are in the audio."""

    def bends(self, part: PlacedRole) -> None:
        """So are these."""

    def clips(self, part: PlacedRole) -> None:
        present, past = self.arranger_clips_of(part), part.versions(Stage.CLIPS)
        wanted, names = (
            self._stem_name(self.song, part),
            past.map(lambda v: self._stem_name(v, part)),
        )
        is_ours = [
            any(self._is_whole(clip, each, part) for each in (self.song, *past.known))
            for clip in present
        ]
        is_unchanged = all(name == wanted for name in names.forms)
        if is_unchanged or any(clip.name == wanted for clip in present):
            if is_ours != [True]:
                self.keep(part.name, "edits of the stem")
            return
        if not all(is_ours):
            # Whatever the policy, a stem goes over no clip that is not provably ours.
            self.collide(part.name, "the clips where the stem should go", can_overwrite=False)
            return
        is_deleted = not present and names.was_there and len({*names.known}) == 1
        if is_deleted and not self.collide(part.name, "the deleted stem"):
            return
        stale = (DeleteClip(track_id=part.track_id, clip_id=clip.clip_id) for clip in present)
        path = _rendered(self.edit.context, self.song)[part.key]
        write = CreateAudioClip(
            track_id=part.track_id, start_beats=0.0, name=path.stem, path=str(path)
        )
        self.add(Stage.CLIPS, part.name, "a new stem" if present else "its stem", *stale, write)

    def mix(self, part: PlacedRole) -> None:
        def baked(version: Version) -> Track | None:
            return (track := part.in_version(version)) and _without_fader(track)

        mixing.plan_levels(self, replace(part, strip=_without_fader(part.strip), in_version=baked))
        mixing.plan_mute(self, part)
        if any(any(pad.sends.values()) for pad in part.strip.pads if not pad.muted):
            self.fall_short(
                part.key, "mix", "approximate", f"{part.name}: the sends of single drums."
            )

    def automation(self, part: PlacedRole) -> None:
        lanes = (lane for strip in (part.strip, *part.strip.pads) for lane in strip.lanes)
        if any(isinstance(lane.target, Send) for lane in lanes):
            why = "Automation of sends: this host cannot write it."
            self.fall_short(part.key, "automation", "approximate", why)

    def holds_only_the_song(self, part: PlacedRole) -> bool:
        return (
            not self.edit.read(LauncherClipsFacet, track_id=part.track_id).clips
            and not self.devices_of(part)
            and mixing.has_only_our_mix(self, part)
            and not any(control.has_automation for control in self.controls_of(part).values())
        )

    def _stem_name(self, version: Version, part: PlacedRole) -> str | None:
        path = _known(self.edit.context, version).get(part.key)
        return path.stem if path else None

    def _is_whole(self, clip: HostClip, version: Version, part: PlacedRole) -> bool:
        """Whether a clip is this version's stem, where it was put and uncut."""
        # It is not known whether an unwarped clip's end follows a change of tempo.
        tempi = (self.edit.project.tempo_bpm, version.score.tempo_bpm)
        lengths = ((clip.length_beats or 0) * 60 / tempo - _TAIL_SECONDS for tempo in tempi)
        return (
            clip.name == self._stem_name(version, part)
            and near(clip.start_beats, 0.0)
            and not (clip.muted or clip.loop_enabled)
            and any(abs(each - version.score.duration_seconds) < _SLACK_SECONDS for each in lengths)
        )


def _without_fader(track: Track) -> Track:
    """A stem has its level and pan in it."""
    return replace(track, gain_db=0.0, pan=0.0, lanes=())


def _folder(context: Context, version: Version) -> Path:
    return context.home / "stems" / safe_name(version.plan.title)


def _known(context: Context, version: Version) -> dict[str, Path]:
    stems = context.store.find(_KIND, version.revision, _Stems)
    return stems.paths if stems else {}


def _rendered(context: Context, version: Version) -> dict[str, Path]:
    paths = _known(context, version)
    if paths and all(path.is_file() for path in paths.values()):
        return paths
    from tonewire.render.song import render_score

    folder, paths = _folder(context, version), {}
    with writing(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=folder) as scratch:
            drafts = {t.id: Path(scratch, f"{n}.wav") for n, t in enumerate(version.score.tracks)}
            render_score(
                version.score,
                Path(scratch, "sum.wav"),
                stems=drafts,
                dry=True,
                tail_seconds=_TAIL_SECONDS,
                progress=context.progress,
            )
            for role_id, draft in drafts.items():
                with draft.open("rb") as audio:
                    digest = hashlib.file_digest(audio, "sha256").hexdigest()
                paths[role_id] = folder / f"{safe_name(role_id)}-{digest[:12]}.wav"
                # Live may have the file of that name open, and it holds the same audio.
                if not paths[role_id].exists():
                    draft.rename(paths[role_id])
    context.store.put(_KIND, version.revision, _Stems(paths=paths))
    return paths
