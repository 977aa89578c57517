"""Reads from real projects of Bitwig 3, whose clips and automation the stand-in cannot save."""

import hashlib
import shutil

import pytest

from tests.formats.bitwig.independent import FILES, Parsed
from tonewire import errors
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
            "document": DocumentFacet(modified=False, can_undo=False, can_redo=False),
            "tracks": TracksFacet(tracks=tracks, complete=True),
            "selection": SelectionFacet(track_id=chosen.id, device=grid),
            "devices": DevicesFacet(track_id=chosen.id, devices=devices, complete=True),
        }

    def handshake(self):
        return Handshake.model_construct(session="s")

    def read(self, queries):
        return [Reading(query, self.states[query.kind], "0" * 64) for query in queries]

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
