"""Some bars of a MIDI file, named as those of a project are."""

from dataclasses import replace

from tonewire.compose.loops.bars import LEAD_IN_TICKS
from tonewire.compose.loops.spans import find_span
from tonewire.music import PPQ
from tonewire.music.expression import Expression, Moves
from tonewire.music.played import Played, PlayedTrack
from tonewire_protocol.errors import EmptyError
from tonewire_protocol.models.bitwig_file import SavedMarker, SavedProject


def some_bars(played: Played, text: str) -> Played:
    """`text` is bars, or a marker's name."""
    markers = [*played.markers, (played.end_tick, "")]
    timeline = SavedProject(
        tempo_bpm=None,
        meter="{}/{}".format(*played.meter or (4, 4)),
        tracks=[],
        markers=[SavedMarker(name=name, time_beats=tick / PPQ) for tick, name in markers],
        scenes=None,
        layout_verified=True,
    )
    span = find_span(timeline, [], text, played.name)
    first, last = round(span.first_beats * PPQ), round(span.last_beats * PPQ)
    tracks = [cut for track in played.tracks if (cut := _cut(track, first, last)).notes]
    if not tracks:
        raise EmptyError(f"No notes play in {span.words} of {played.name}", fields=["parts"])
    remarks = [*played.remarks, f"The notes are those of {span.words}."]
    return replace(played, tracks=tracks, end_tick=last - first, remarks=remarks, bars=span.bars)


def _cut(track: PlayedTrack, first: int, last: int) -> PlayedTrack:
    """A note that is played just early goes with the bar that it leads into."""

    def is_inside(tick: int) -> bool:
        return first <= tick + LEAD_IN_TICKS < last

    def moved(expression: Expression) -> Expression:
        return {key: Moves(each.ticks - first, each.values) for key, each in expression.items()}

    return replace(
        track,
        notes=[
            note._replace(
                start_tick=note.start_tick - first,
                duration_ticks=min(note.end_tick, last) - note.start_tick,
            )
            for note in track.notes
            if is_inside(note.start_tick)
        ],
        expression=moved({key: e.during(first, last) for key, e in track.expression.items()}),
        note_expression={
            (tick - first, pitch): moved(expression)
            for (tick, pitch), expression in track.note_expression.items()
            if is_inside(tick)
        },
    )
