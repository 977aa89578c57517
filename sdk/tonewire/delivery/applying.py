"""Carrying out a reviewed delivery, with the ledger ahead of every exchange."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from tonewire.delivery import ledger, recording
from tonewire.delivery.ledger import Delivered, Progress
from tonewire.delivery.live.furnishing import LiveRoute
from tonewire.delivery.live.prints import Source, write_prints
from tonewire.delivery.recording import Take
from tonewire.delivery.route import Route
from tonewire.delivery.sending import Run
from tonewire.delivery.stem_parts import write_stems
from tonewire.delivery.steps import Work
from tonewire.delivery.versions import Version
from tonewire.dispatch.context import Context
from tonewire.guard import Edit
from tonewire.project.curves import own_as_delivered
from tonewire.songs.reviews import Reviews
from tonewire_protocol.models.delivery import DeliveryReceipt
from tonewire_protocol.models.host_live import CreateAudioClip
from tonewire_protocol.models.host_project import CreateTrack, DeleteTrack, TracksFacet


class DeliveryPlan(Work):
    """As it is kept between the preview and the apply."""

    session_id: str
    record: Delivered
    """What the ledger gets, once the ids of new objects are added."""
    earlier: list[Delivered]
    collisions: list[str]
    curve_digests: list[str]
    take: Take | None = None
    sampled_role_ids: Sequence[str] = ()
    prints: Sequence[Source] = ()

    @classmethod
    def of(cls, route: Route, earlier: list[Delivered], *, is_copy: bool) -> DeliveryPlan:
        edit, song, steps = route.edit, route.song, route.steps
        record = Delivered(
            scope=edit.scope,
            route=route.name,
            revision=song.revision,
            ids=route.ids,
            memo=route.memo,
            made=[s.makes for s in steps if s.makes and isinstance(s.writes[0], CreateTrack)],
            is_first=not route.history.attempts,
            is_copy=is_copy,
        )
        return cls(
            session_id=song.session_id,
            record=record,
            earlier=earlier,
            role_ids=[track.id for track in song.score.tracks],
            steps=steps,
            collisions=route.collisions,
            curve_digests=route.curve_digests,
            take=route.take,
            sampled_role_ids=song.sampled_role_ids if song.unwritten_samples else (),
            prints=route.prints if isinstance(route, LiveRoute) else (),
            notes_per_exchange=route.notes_per_exchange or edit.handshake.notes_per_exchange,
        )


def apply_plan(edit: Edit, plan: DeliveryPlan) -> DeliveryReceipt:
    store = edit.context.store
    record, earlier = _folded(plan.record, plan.earlier)
    deleted = {w.track_id for step in plan.steps for w in step.writes if isinstance(w, DeleteTrack)}

    def note(ids: Mapping[str, str], progress: Progress | None) -> None:
        if progress:
            stage = max(progress.stage, record.progress.stage)
            so_far = {"stage": stage, "faders": {**progress.faders, **record.progress.faders}}
            news = {"ids": ids, "progress": progress.model_copy(update=so_far)}
        else:
            standing = {key: id for key, id in ids.items() if id not in deleted}
            news = {"ids": standing, "progress": Progress(), "is_complete": True}
        ledger.note(store, plan.session_id, [record.model_copy(update=news), *earlier])

    _write_audio(edit.context, plan)
    # Only the one caller that uses up the preview may touch the ledger.
    edit.write()
    own_as_delivered(store, plan.curve_digests)
    resume = "Do not send it again. A new grid_delivery_preview plans only what is missing."
    receipt = Run(edit, plan, record.ids, note, resume).run()
    if plan.take is None:
        return receipt
    tracks = [edit.read(TracksFacet).tracks[at] for at in receipt.track_indexes.values()]
    recording.record(edit, plan.take, [track.track_id for track in tracks])
    doubt = recording.unseen(edit, plan.take, tracks)
    outcome = {"outcome": "requires_observation", "detail": doubt} if doubt else {}
    return receipt.model_copy(update={**edit.result(), **outcome})


def _write_audio(context: Context, plan: DeliveryPlan) -> None:
    """The stems and samples that the preview only named."""
    has_stems = any(isinstance(e, CreateAudioClip) for step in plan.steps for e in step.writes)
    if not (has_stems or plan.sampled_role_ids):
        return
    from tonewire.delivery.live.sounds import write_samples

    session_id, revision = plan.session_id, plan.record.revision
    song = Version(context, session_id, revision, Reviews(context.store).plan(session_id, revision))
    if has_stems:
        write_stems(song)
    write_samples(song, plan.sampled_role_ids)
    write_prints(song, plan.prints)


def _folded(record: Delivered, earlier: list[Delivered]) -> tuple[Delivered, list[Delivered]]:
    """Taking up an unfinished attempt at the same revision makes one record of the two."""
    begun = earlier[0] if earlier and not record.is_first else None
    if begun is None or begun.is_complete or begun.revision != record.revision:
        return record, earlier
    joint = {"ids": record.ids, "memo": record.memo, "made": [*begun.made, *record.made]}
    return begun.model_copy(update=joint), earlier[1:]
