"""A stored song, an offline project, and someone at the DAW whom nothing guards."""

from collections import Counter

from tests.support import refused_whole
from tonewire.compose.scoring import role_notes
from tonewire_protocol.models import host_clips
from tonewire_protocol.models.host import HostQuery
from tonewire_protocol.models.host_grid import SetPatch
from tonewire_protocol.models.host_project import Play, UpdateTrack

BRIEF = "deep house with a vocal, 122 bpm, A minor, 48 bars"
BEND = {"kind": "transpose", "points": [{"time_beats": 0.0, "value": 0.5}]}


class Song:
    def __init__(self, client, brief=BRIEF, **fields):
        self._client = client
        self.review = client.song.start(brief, **fields)

    @property
    def plan(self):
        return self.review.plan

    @property
    def address(self):
        return {"session_id": self.review.session_id, "revision": self.review.revision}

    def role(self, role_id):
        return {**self.address, "role_id": role_id}

    def revise(self, scope, role_id=None, *, section_id=None, regenerate=False, **changes):
        target = {"role_id": role_id, "section_id": section_id}
        self.review = self._client.song.revise(
            **self.address,
            scope=scope,
            target=target if role_id or section_id else None,
            changes=changes,
            regenerate=regenerate,
        )

    def change(self, role_id=None, *, place=None, **changes):
        target = {"role_id": role_id, "place": place} if role_id or place else None
        self.review = self._client.song.revise(**self.address, target=target, changes=changes)

    def restore(self, number):
        self.review = self._client.song.restore(**self.address, number=number)

    def notes(self, role_id):
        return Counter(role_notes(self.plan, role_id).tolist())

    def preview(self, **options):
        return self._client.delivery.preview(self.review.session_id, **options)

    def deliver(self, **options):
        return self._client.delivery.apply(self.preview(**options).preview_id, confirm=True)

    def export(self):
        manifest = self._client.song.export(**self.address, audio=False)
        return {**self.address, "artifact_sha256": manifest.artifact_sha256}


class User:
    def __init__(self, host):
        self._host = host

    def does(self, *writes):
        return self._host.write([], writes, []).created_ids[0]

    def sees(self, kind, name=None, **address):
        return self.sees_by_id(kind, self.track(name).track_id if name else None, **address)

    def sees_by_id(self, kind, track_id, **address):
        return self._host.read([HostQuery(kind=kind, track_id=track_id, **address)])[0].state

    def track(self, name):
        (found,) = (track for track in self.sees("tracks").tracks if track.name == name)
        return found

    def track_names(self):
        return [track.name for track in self.sees("tracks").tracks]

    def clips(self, name):
        clips = self.sees("arranger_clips", name).clips
        return [self.sees("notes", name, clip_id=clip.clip_id) for clip in clips]

    def notes(self, name):
        """In ticks from the start of the song."""
        return Counter(
            (
                round((content.clip.start_beats + note.start_beats) * 480),
                round(note.duration_beats * 480),
                note.pitch,
                note.velocity,
            )
            for content in self.clips(name)
            for note in content.notes
        )

    def level(self, name, parameter_id="gain"):
        return next(c for c in self.sees("mix", name).controls if c.parameter_id == parameter_id)

    def grid(self, name):
        return self.sees(
            "grid", name, instance_id=self.sees("devices", name).devices[0].instance_id
        )

    def sets_patch(self, grid, patch):
        self.does(SetPatch(track_id=grid.track_id, instance_id=grid.instance_id, patch=patch))

    def edits(self, content, remove=(), update=(), insert=()):
        address = {"track_id": content.track_id, "clip_id": content.clip.clip_id}
        self.does(
            host_clips.EditNotes(**address, remove=[*remove], update=[*update], insert=[*insert])
        )

    def updates(self, content, **fields):
        address = {"track_id": content.track_id, "clip_id": content.clip.clip_id}
        self.does(host_clips.UpdateClip(**address, **fields))

    def bends(self, content, notes):
        bent = [{**note.model_dump(), "expressions": [BEND]} for note in notes]
        self.edits(content, remove=[note.note_id for note in notes], insert=bent)

    def records(self):
        self.does(UpdateTrack(track_id=self.track("Keys").track_id, armed=True))
        self.does(Play())

    def sees_refused(self, kind, match=None):
        return refused_whole(self._everything, kind, match)

    def _everything(self):
        # Every edit of any kind moves the offline project's history.
        return [self.sees(kind) for kind in ("document", "project", "activity", "selection")]
