"""What a person said of a recording."""

from __future__ import annotations

import secrets

from tonewire.dispatch.context import Context
from tonewire.songs.reviews import Reviews
from tonewire.system.files import file_digest, new_file
from tonewire_protocol.errors import NotAuthorizedError, StaleStateError
from tonewire_protocol.models.capture import (
    ListeningHistory,
    ListeningHistoryRequest,
    ListeningRecordRequest,
)
from tonewire_protocol.models.song import SongListening


def record(context: Context, request: ListeningRecordRequest) -> SongListening:
    from tonewire.audio.reader import open_audio

    # Standing permission to edit says nothing about what the user has heard.
    if not request.confirm:
        raise NotAuthorizedError(
            "Only a person who has listened can give a judgment",
            fields=["confirm"],
            next_step="Ask the user to listen, then call again with confirm set to true.",
        )
    reviews, path = Reviews(context.store), request.audio_path
    review = reviews.current(request.session_id, request.revision)
    with open_audio(path):
        digest = file_digest(path)
    if digest != request.audio_sha256:
        raise StaleStateError(
            f"{path} is not the file with that digest",
            fields=["audio_sha256"],
            next_step="Check which file the user heard, and measure it with grid_audio_analyze.",
        )
    name = f"{review.session_id}-{review.number}-{secrets.token_hex(4)}.json"
    judgment = SongListening(
        revision=review.revision,
        judgment=request.judgment,
        notes=request.notes,
        audio_path=path,
        audio_sha256=digest,
        record_path=context.home / "listening" / name,
    )
    with context.store.transaction(), new_file(judgment.record_path) as staging:
        reviews.add_listening(review.session_id, judgment)
        staging.write_text(judgment.model_dump_json(indent=2), encoding="utf-8")
    return judgment


def history(context: Context, request: ListeningHistoryRequest) -> ListeningHistory:
    reviews = Reviews(context.store)
    return ListeningHistory(
        current_revision=reviews.entry(request.session_id).revision,
        records=reviews.judgments(request.session_id),
    )
