"""Reads from real projects of Bitwig 3, whose clips and automation the stand-in cannot save."""

import hashlib
import shutil
from functools import partial

import pytest

from tests.formats.bitwig.independent import FILES, Parsed
from tests.operations.songs.studio import Song
from tonewire import Client, errors
from tonewire.formats.bitwig.container import decode_document
from tonewire.formats.bitwig.nodes import Node, Packed
from tonewire.formats.bitwig.pointers import pointers_at
from tonewire.formats.bitwig.reader import describe_file, open_file
from tonewire.hosts.file_route.host import FileRoute
from tonewire.hosts.host import Reading
from tonewire_protocol.models.host import Handshake, HostProblem, HostQuery
from tonewire_protocol.models.host_clips import UpdateClip
from tonewire_protocol.models.host_devices import DevicesFacet, HostDevice, SelectionFacet
from tonewire_protocol.models.host_project import (
    ActivityFacet,
    DocumentFacet,
    HostTrack,
    ProjectFacet,
    TracksFacet,
)


class Showing:
    """An extension that shows a saved project unchanged, with its first Grid selected."""

    def __init__(self, path):
        project = describe_file(path).project
        tracks = [
            HostTrack(
                track_id=track.id,
                index=index,
                position=index,
                name=track.name,
                type=track.kind.title(),
                muted=False,
                soloed=False,
                armed=False,
            )
            for index, track in enumerate(project.tracks)
        ]
        self.indexes = {track.name: track.index for track in tracks}
        chosen = next(t for t in project.tracks if any(d.grid_index == 0 for d in t.devices))
        devices = [
            HostDevice(instance_id=d.address, index=n, name=d.name, type="unknown", enabled=True)
            for n, d in enumerate(device for device in chosen.devices if not device.depth)
        ]
        grid = next(device for device in devices if device.name == "Poly Grid")
        self.states = {
            "project": ProjectFacet.model_construct(
                document_id="d",
                name=path.stem,
                tempo_bpm=project.tempo_bpm,
                selected_track_id=chosen.id,
            ),
            "activity": ActivityFacet(
                playing=False,
                recording=False,
                armed=False,
                engine_active=True,
                launch_pending=False,
            ),
            "document": DocumentFacet(modified=False, can_undo=False, can_redo=False),
            "tracks": TracksFacet(tracks=tracks, complete=True),
            "selection": SelectionFacet(track_id=chosen.id, device=grid),
            "devices": DevicesFacet(track_id=chosen.id, devices=devices, complete=True),
        }

    def handshake(self):
        return Handshake.model_construct(
            host="bitwig", session="s", reads=[*self.states, "notes"], writes=[], limitations=[]
        )

    def read(self, queries):
        return [Reading(query, self.states.get(query.kind), "0" * 64) for query in queries]

    def close(self):
        pass


@pytest.fixture
def opened(shared, home, tmp_path, monkeypatch):
    monkeypatch.setenv("TONEWIRE_BITWIG_PROJECTS", str(tmp_path))
    routes = []

    def open_project(name, change=None):
        path = tmp_path / name / f"{name}.bwproject"
        path.parent.mkdir()
        shutil.copy(FILES / "projects" / path.name, path)
        if change:
            document = decode_document(path.read_bytes())
            change(document)
            path.write_bytes(document.encode())
        bitwig = Showing(path)
        routes.append(route := FileRoute(bitwig, home))

        def read(kind, track=None, **address):
            index = bitwig.indexes.get(track)
            return route.read([HostQuery(kind=kind, track_index=index, **address)])[0]

        read.route, read.path = route, path
        return read

    yield open_project
    for route in routes:
        route.close()


def test_arranger_clips_and_their_notes_come_from_the_file_with_its_digest(opened):
    read = opened("GenericHouse")
    reading = read("arranger_clips", "E-Kick")
    assert reading.evidence.model_dump() == {
        "source": "saved_file",
        "path": str(read.path),
        "sha256": hashlib.sha256(read.path.read_bytes()).hexdigest(),
    }
    track = next(
        t
        for t in Parsed(read.path.read_bytes()).of(0x90)
        if t[0xF].hex() == reading.state.track_id.replace("-", "")
    )
    stored = track[0x15D][0x238][0x21F]
    assert [(c.start_beats, c.length_beats) for c in reading.state.clips] == sorted(
        (clip[0x2AF], clip[0x26]) for clip in stored
    )
    clip = reading.state.clips[0]
    notes = read("notes", "E-Kick", clip_id=clip.clip_id).state
    first = min(stored, key=lambda each: each[0x2AF])
    assert [note.start_beats for note in notes.notes] == sorted(
        note[0x2AF] for key in first[0x288][0x49C][0x18CB] for note in key[0x21F]
    )
    assert (len(notes.notes), notes.complete) == (clip.note_count, True)


def test_a_saved_clip_authorizes_no_write(opened):
    read = opened("GenericHouse")
    state = read("arranger_clips", "E-Kick").state
    write = UpdateClip(track_id=state.track_id, clip_id=state.clips[0].clip_id, loop_enabled=False)
    with pytest.raises(errors.UnsupportedError, match="select it in the arranger"):
        read.route.write([], [write], [])


def straighten(document):
    for node in document.nodes:
        if node.class_id == 0x108:
            node.fields[0xBA6] = 0.0


def test_a_grids_automation_is_read_and_marks_its_parameters(opened):
    read = opened("GenericHouse", straighten)
    automated = {(lane.module_id, lane.parameter_id) for lane in read("grid").state.automated}
    assert automated == {("3", "CUTOFF"), ("1", "SPREAD")}
    curve = read("automation", module_id="3", parameter_id="CUTOFF").state
    assert (curve.scale.minimum, curve.scale.maximum, curve.has_automation) == (15, 144, True)
    assert [(p.time_beats, p.normalized) for p in curve.points[:2]] == [(0, 0), (24, 0)]
    assert read("automation", module_id="3", parameter_id="RESONANCE").state.points == []


def test_a_curved_lane_is_refused_rather_than_straightened(opened):
    problem = opened("GenericHouse")("automation", module_id="3", parameter_id="CUTOFF").problem
    assert (problem.code, "curved" in problem.message) == ("unsupported", True)


def test_bitwig_6_timelines_are_marked_unverified(opened):
    read = opened("polygrid-fx-chain")
    gain = read("automation", "Inst 1", parameter_id="gain")
    assert 2 * gain.state.base_normalized**3 == pytest.approx(10 ** (-10 / 20))
    assert gain.evidence.caveat.startswith("Unverified")
    assert read("arranger_clips", "Inst 1").evidence.caveat.startswith("Unverified")
    assert read("grid").evidence.caveat is None


def test_an_unknown_layout_is_refused_and_never_empty(opened):
    def add_timeline(document):
        next(n for n in document.nodes if n.class_id == 0x90).fields[0x2BF9].append(Node(0x999, {}))

    read = opened("polygrid-fx-chain", add_timeline)
    for reading in (
        read("arranger_clips", "Inst 1"),
        read("automation", "Inst 1", parameter_id="pan"),
    ):
        assert isinstance(reading.problem, HostProblem)
        assert (reading.state, reading.problem.code) == (None, "unsupported")


def clips_of(document, read_order):
    """The arranger clips of a track that has several note clips."""
    tracks = (node for node in document.nodes if node.class_id == 0x90)
    lists = (track.node(0x15D).node(0x238).fields[0x21F] for track in tracks)
    return [clips for clips in lists if len(clips) > 1 and clips[0].class_id == 0x47][read_order]


def stray(document, class_id):
    """A timeline with one more note or point. No real file shows where Bitwig would put it."""
    model = next(node for node in document.nodes if node.class_id == class_id)
    return Node(0x999, {0x21F: [Node(class_id, dict(model.fields))]})


def share_content(document, other_track):
    clips_of(document, other_track)[1].fields[0x288] = clips_of(document, 0)[0].fields[0x288]


def test_clips_of_one_track_that_share_their_content_are_refused(opened):
    read = opened("GenericHouse", lambda document: share_content(document, 0))
    (track,) = (t for t in describe_file(read.path).project.tracks if t.arranger_clips is None)
    assert read("arranger_clips", track.name).problem.code == "unsupported"


def add_overlay(document):
    clips_of(document, 0)[0].node(0x288).fields[0xBAC].append(stray(document, 0x66))


def add_alternate(document):
    track = next(node for node in document.nodes if node.class_id == 0x90)
    track.node(0x15D).fields[0x7777] = stray(document, 0x66)


@pytest.mark.parametrize(
    "change", [lambda document: share_content(document, -1), add_overlay, add_alternate]
)
def test_notes_are_not_complete_beside_shared_overlaid_or_alternate_content(opened, change):
    read = opened("GenericHouse", change)
    clip = read("arranger_clips", "E-Kick").state.clips[0]
    notes = read("notes", "E-Kick", clip_id=clip.clip_id).state
    assert not notes.complete
    assert "share this clip's content or add to it" in notes.limitations[0]


@pytest.mark.parametrize("place", ["clip", "lane"])
def test_automation_in_a_clip_or_beside_a_lanes_points_refuses_the_curve(opened, place):
    def change(document):
        straighten(document)
        points = stray(document, 0x108)
        if place == "clip":
            clips_of(document, 0)[0].node(0x288).fields[0x49D].append(points)
        else:
            next(node for node in document.nodes if node.class_id == 0x122).fields[0x7777] = points

    read = opened("GenericHouse", change)
    for reading in (
        read("automation", module_id="3", parameter_id="CUTOFF"),
        read("automation", "E-Kick", parameter_id="pan"),
    ):
        assert (reading.state, reading.problem.code) == (None, "unsupported")


@pytest.mark.parametrize("is_overlaid", [False, True])
def test_a_saved_clip_is_bound_only_if_it_is_all_there_is(opened, client, monkeypatch, is_overlaid):
    song = Song(client, "techno, 8 bars", roles=["bass"])

    def hold_the_bass(document):
        clip = clips_of(document, 0)[0]
        content, by_pitch = clip.node(0x288), {}
        key = content.node(0x49C).nodes(0x18CB)[0]
        for start, ticks, pitch, velocity in sorted(song.notes("bass")):
            fields = {0x2AF: start / 480, 0x26: ticks / 480, 0xEF: velocity / 127}
            by_pitch.setdefault(pitch, []).append(Node(0x66, key.nodes(0x21F)[0].fields | fields))
        content.node(0x49C).fields[0x18CB] = [
            Node(key.class_id, key.fields | {0xEE: pitch, 0x21F: notes})
            for pitch, notes in by_pitch.items()
        ]
        clip.fields.update({0x2AF: 0.0, 0x26: 32.0})
        content.node(0x98F).fields[0x991] = False
        del clips_of(document, 0)[1:]
        if is_overlaid:
            content.fields[0xBAC].append(stray(document, 0x66))

    read = opened("GenericHouse", hold_the_bass)
    tracks = enumerate(describe_file(read.path).project.tracks)
    count = song.notes("bass").total()
    index = next(n for n, t in tracks if [len(c.notes or ()) for c in t.arranger_clips] == [count])
    monkeypatch.setattr("tonewire.guard.edit.open_host", lambda *_: read.route)
    with Client() as on_bitwig:
        bind = partial(on_bitwig.role.bind_notes, **song.role("bass"), track_index=index)
        if is_overlaid:
            with pytest.raises(errors.UnsupportedError, match="add to it"):
                bind()
        else:
            bound = bind()
            assert (bound.note_count, bound.evidence.source) == (count, "saved_file")


def pointers(saved, grid_index=0):
    device = saved.grids[grid_index]
    track = next(track for track, chain in saved.chains.items() if device in chain)
    return pointers_at(saved.document.root, track, device)


def test_automation_counts_as_pointing_at_a_device(shared):
    assert pointers(open_file(FILES / "projects/polygrid-fx-chain.bwproject")) == []
    found = pointers(open_file(FILES / "projects/GenericHouse.bwproject"))
    assert "automation or a mapping of Cutoff" in found


@pytest.mark.parametrize(
    ("pointer", "words"),
    [
        (lambda entry, grid: Node(0x999, {1: entry}), "a reference"),
        (lambda entry, grid: Node(0x999, {1: [grid.modules()[0]]}), "a reference"),
        (
            lambda entry, grid: Node(0x999, {1: Packed(0x15, entry.fields[0xF].content)}),
            "sidechain",
        ),
    ],
)
def test_a_pointer_of_a_kind_that_no_real_file_shows_is_found_too(shared, pointer, words):
    saved = open_file(FILES / "projects/polygrid-fx-chain.bwproject")
    track = next(track for track, chain in saved.chains.items() if chain)
    saved.document.root.fields[0x7777] = pointer(track.entries()[0], saved.grids[0])
    assert [words in each for each in pointers(saved)] == [True]
