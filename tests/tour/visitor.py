"""How large a tour's material is, and what every area does with a face."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Size:
    name: str
    bars: int
    """At 120 bpm, so a bar lasts two seconds."""
    passage_bars: int
    """Of what is recorded, or rendered to compare."""
    extra_tracks: int
    clip_notes: int
    modules: int
    """Added to a patch."""

    @property
    def brief(self):
        return f"deep house with a vocal, 120 bpm, A minor, {self.bars} bars"

    @property
    def notes(self):
        """Sixteenths, four voices deep."""
        return [
            {
                "start_beats": index // 4 / 4,
                "duration_beats": 0.25,
                "pitch": 48 + index % 4 * 7 + index // 4 % 5,
                "velocity": 60 + index * 7 % 61,
            }
            for index in range(self.clip_notes)
        ]


SMALL = Size("small", bars=8, passage_bars=1, extra_tracks=0, clip_notes=16, modules=1)
LARGE = Size("large", bars=900, passage_bars=90, extra_tracks=40, clip_notes=8192, modules=100)


class Visitor:
    """`visitor(name, **arguments)` gives a result as JSON.

    An area reads only what an agent is sent by default, unless it passes `detail="full"`.
    `unmeasured` is the same call for setting the scene, so that it need not cost a process.
    """

    def __init__(self, call, unmeasured, size, home, folder):
        self._call, self.unmeasured = call, unmeasured
        self.size, self.home, self.folder = size, home, folder

    def __call__(self, name, /, **arguments):
        return self._call(name, **arguments)

    def plan_then_confirm(self, name, **arguments):
        ticket = self(name, **arguments)["confirmation"]
        given = {"confirmationToken": ticket["token"], "planHash": ticket["planHash"]}
        return self(name, **arguments, **given, dryRun=False, confirm=True)

    @property
    def token(self):
        return {"expected_project_token": self.unmeasured("grid_song_state")["project_token"]}

    @property
    def guard(self):
        return self.token | {"confirm": True}

    @property
    def selection(self):
        return {"expected_selection_token": self.unmeasured("grid_list_devices")["selection_token"]}

    @property
    def graph_guard(self):
        return {"expected_revision": self.unmeasured("get_grid_graph")["revision"], "confirm": True}


def address(result):
    return {"session_id": result["session_id"], "revision": result["revision"]}


def after(result):
    """What authorizes the write that follows this result."""
    return {"expected_project_token": result["project_token"], "confirm": True}
