"""Which returns of a score are heard."""

from __future__ import annotations

from tonewire.music.score import Return, Score, Send, Strip


def used_returns(score: Score, *, through_others: bool = True) -> list[Return]:
    """Those that a track sends to, in order. `through_others` adds what pads and returns feed."""
    sources: list[Strip] = [*score.tracks]
    sources += (pad for track in score.tracks for pad in track.pads if through_others)
    used = {each for each in score.returns if any(t.output_id == each.id for t in score.tracks)}
    sources += used if through_others else ()
    while fed := {r for r in score.returns if any(s.uses(Send(r.id)) for s in sources)} - used:
        used |= fed
        sources = [*fed] if through_others else []
    return [each for each in score.returns if each in used]
