"""An agent at work in the stand-in, and the steps that several workflows share."""

import functools
import re

import pytest

from tests import support
from tests.bitwig.test_delivery import in_ticks
from tests.tour.visitor import SMALL, Visitor, address
from tonewire.compose.scoring import to_score
from tonewire.dispatch.wording import at_the_shell, in_python
from tonewire_protocol.operations import OPERATIONS

BRIEF = {"brief": "deep house, 120 bpm, A minor, 8 bars", "seed": 1, "roles": ["bass", "vocal"]}


@functools.cache
def promised():
    """What `docs/hosts.md` says of each operation, on a proved build and on a public one."""
    lines = (support.REPOSITORY / "docs/hosts.md").read_text("utf-8").splitlines()
    rows = (line.split(" | ") for line in lines if line.startswith("| `"))
    return {row[0].strip("| `"): {"proved": row[2], "public": row[3]} for row in rows}


class Producer(Visitor):
    """Every answer that it gets is held against `docs/hosts.md`."""

    def __init__(self, face, client, bitwig, build, folder):
        super().__init__(face.call, support.SdkFace(client).call, SMALL, bitwig.home, folder)
        self.client, self.bitwig, self.build = client, bitwig, build

    def __call__(self, name, /, **arguments):
        result = super().__call__(name, **arguments)
        if way := promised().get(name, {}).get(self.build):
            source = (result.get("evidence") or {}).get("source")
            assert way != "unavailable", name
            if OPERATIONS[name].effect in ("write", "destructive"):
                is_staged = result.get("outcome") == "staged"
                assert ("staged" in way) if is_staged else way != "staged", name
            elif way == "direct" and name != "get_grid_capabilities":
                assert source != "saved_file", name
        return result

    def refusal(self, kind, name, /, **arguments):
        """The error of a call that must be refused, and leave the project as it is."""
        before = self.bitwig.state()
        with pytest.raises(kind) as caught:
            self(name, **arguments)
        error = caught.value
        assert (error.written, self.bitwig.state() | {"exports": 0}) == (
            "no",
            before | {"exports": 0},
        )
        assert error.next_step
        return error

    def way_round(self, kind, name, /, **arguments):
        """The operations that a refusal names."""
        return named_in(self.refusal(kind, name, **arguments).next_step)

    def start_song(self, **options):
        return address(self("grid_track_start", **BRIEF | options))

    def revise(self, song, role_id, **changes):
        revised = self("grid_track_revise", **song, target={"role_id": role_id}, changes=changes)
        return address(revised)

    def planned(self, song, role_id):
        score = to_score(self.client.song.review(song["session_id"]).plan)
        return sorted(next(track for track in score.tracks if track.id == role_id).notes.tolist())

    def arranged(self, name):
        return in_ticks((clip["start"], clip) for clip in self.bitwig.track(name)["arranger"])

    def launched(self, song, name):
        sections = self.client.song.review(song["session_id"]).plan.sections
        starts = [section.start_tick / 480 for section in sections]
        return in_ticks(zip(starts, self.bitwig.track(name)["slots"], strict=False))

    def export_to_import(self, song):
        """The arguments of an import."""
        digest = self("grid_track_export", **song, audio=False)["artifact_sha256"]
        return song | self.guard | {"artifact_sha256": digest}

    def import_song(self, song):
        """Gives each role's track."""
        self.bitwig.do("add_track", "Instrument", "Mine")
        self("grid_select_track", track_index=0)
        return self("grid_track_import", **self.export_to_import(song))["track_indexes"]

    def deliver(self, song, **options):
        preview = self("grid_delivery_preview", session_id=song["session_id"], **options)
        receipt = self("grid_delivery_apply", preview_id=preview["preview_id"], confirm=True)
        return receipt["track_indexes"]

    def insert_device(self, name, position):
        device_id = self("search_bitwig_devices", query=name)["devices"][0]["device_id"]
        where = {"device_id": device_id, "position": position}
        return self("grid_insert_device", **where, **self.selection, confirm=True)

    def chain(self, track="Poly Grid"):
        return self.bitwig.track(track)["devices"]

    def playing_grid(self, track="Poly Grid"):
        (grid,) = (d for d in self.chain(track) if d["name"] == "Poly Grid" and d["enabled"])
        return grid

    def commit(self):
        """The last step of every workflow that edits a Grid."""
        review = self("grid_draft_review")
        if review["changes"] or review["losses"]:
            return self("grid_draft_commit", expected_revision=review["revision"], confirm=True)
        return None

    def as_saved(self):
        """The selected Grid as Bitwig holds it, by module id."""
        self.bitwig.do("save")
        graph = self("get_grid_graph")
        assert graph["evidence"]["source"] == "saved_file"
        return {module["instance_id"]: module for module in graph["modules"]["items"]}

    def set_voice(self, parameter, value):
        state = self("grid_voice_state", **self.token)
        names = ("project_token", "selection_token", "voice_revision")
        guards = {f"expected_{name}": state[name] for name in names}
        return self(
            "grid_set_voice_parameter", parameter=parameter, value=value, **guards, confirm=True
        )

    def finish(self, session):
        while session["status"] == "preview":
            session = self("grid_patch_step", **address(session), confirm=True)
        assert session["status"] == "completed"
        return session

    def prepare(self, role):
        return self("grid_track_prepare_role", **role, **self.token, **self.selection)

    def build_role(self, role, track_index):
        """Gives the finished patch session."""
        self("grid_select_track", track_index=track_index)
        self.insert_device("Poly Grid", "start")
        self.bitwig.save_as("Song")
        self("grid_clear_graph", **self.graph_guard)
        for change in self.prepare(role)["voice_changes"]:
            self.set_voice(change["parameter"], change["value"])
        session = self.finish(self.prepare(role)["patch"])
        self.commit()
        assert self("grid_track_observe_role", **role)["status"] == "observed"
        return session

    def apply_curve(self, preview):
        handle = {"automation_id": preview["automation_id"]}
        receipt = self(
            "grid_automation_apply", **handle, revision=preview["revision"], **self.guard
        )
        assert self("grid_automation_status", **handle)["status"] == receipt["status"] == "applied"

    def knobs(self):
        return [each["value"] for each in self("get_selected_device_state")["parameters"]]


def named_in(advice):
    """The operations that it names, as any face spells them."""
    return {
        name
        for name in OPERATIONS
        for spelling in (name, in_python(name), at_the_shell(name))
        if re.search(rf"{re.escape(spelling)}(?!\w)", advice)
    }


def value_of(module, parameter_id):
    return next(each["value"] for each in module["parameters"] if each["id"] == parameter_id)


def source_of(module, port):
    source = next(each.get("source") for each in module["inputs"] if each["name"] == port)
    return source and source["module_id"]
