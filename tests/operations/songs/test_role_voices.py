"""Building, refining and recognising a role's instrument, and giving it its movement."""

import hashlib

import numpy as np
import pytest
import soundfile

from tests.operations.songs.studio import Song
from tonewire import errors
from tonewire.compose.scoring import to_score
from tonewire.grid.builder import PatchBuilder
from tonewire.grid.catalogue import module_types
from tonewire.grid.merging import renamed
from tonewire.grid.parameters import with_value
from tonewire_protocol.models import host_clips, host_devices, host_grid, host_project
from tonewire_protocol.models.patch import ModulationRoute, Patch

EMPTY = Patch(modules=[], cables=[])


class Bench:
    def __init__(self, client, user, song):
        self.client, self.user, self.song = client, user, song

    def patch(self, role_id):
        return next(track.patch for track in to_score(self.song.plan).tracks if track.id == role_id)

    def select(self, name, patch=None):
        track_id = self.user.track(name).track_id
        if patch:
            self.user.does(host_grid.InsertPatch(track_id=track_id, position="start", patch=patch))
        instance_id = self.user.grid(name).instance_id
        self.user.does(host_devices.SelectDevice(track_id=track_id, instance_id=instance_id))

    def guards(self):
        selected = self.client.devices.list()
        return {
            "expected_project_token": selected.project_token,
            "expected_selection_token": selected.selection_token,
        }

    def prepare(self, role_id, **more):
        return self.client.role.prepare(**self.song.role(role_id) | self.guards() | more)

    def build(self, role_id):
        for change in self.prepare(role_id).voice_changes:
            revision = self.client.voice.state().voice_revision
            setting = {"value": change.value, "expected_voice_revision": revision}
            self.client.voice.set(change.parameter, **setting, **self.guards(), confirm=True)
        session = self.prepare(role_id).patch
        while session.status == "preview":
            session = self.client.patch_session.step(
                session_id=session.session_id, revision=session.revision, confirm=True
            )
        return session

    def observe(self, role_id):
        return self.client.role.observe(**self.song.role(role_id))

    def reconcile(self, role_id, modules=None, **more):
        arguments = {
            "module_bindings": modules or {m.id: m.id for m in self.patch(role_id).modules},
            "expected_graph_revision": self.client.graph.read().revision,
        }
        return self.client.role.reconcile(
            **self.song.role(role_id) | self.guards() | arguments | more
        )

    def bind(self, role_id):
        index = self.user.track(role_id.title()).index
        self.client.role.bind_notes(**self.song.role(role_id), track_index=index)

    def movement(self, role_id, **more):
        token = self.guards()["expected_project_token"]
        return self.client.role.preview_automation(
            **self.song.role(role_id), expected_project_token=token, **more
        )

    def apply(self, review):
        return self.client.automation.apply(
            review.automation_id,
            revision=review.revision,
            expected_project_token=review.project_token,
            confirm=True,
        )


@pytest.fixture
def bench(client, user, song):
    return Bench(client, user, song)


def test_a_role_is_built_and_then_refined_by_parameters_alone(bench, user, song):
    bench.select("Keys", EMPTY)
    first = bench.prepare("chords")
    assert (first.status, first.patch) == ("requires_voice_configuration", None)
    bench.build("chords")
    built, wanted = user.grid("Keys").patch, bench.patch("chords")
    assert set(built.cables) == set(wanted.cables)
    assert built.voice.voices == wanted.voice.voices > 1
    assert bench.observe("chords").binding.instance_id == user.grid("Keys").instance_id

    song.revise("timbre", "chords", brightness=0.9)
    with user.sees_refused(errors.StaleStateError, "PHASE_MOD is"):
        bench.observe("chords")
    session = bench.build("chords")
    assert (session.parameter_only, session.completed_steps) == (True, 1)
    assert bench.observe("chords").audio_acceptance == "not_recorded"
    song.revise("timbre", "chords", recipe="chords_organ")
    with user.sees_refused(errors.PreconditionError, "Only parameters"):
        bench.prepare("chords")


def test_a_whole_kit_is_built_in_one_step(bench, user):
    bench.select("Keys", EMPTY)
    assert bench.build("percussion").completed_steps == 1
    assert set(user.grid("Keys").patch.cables) == set(bench.patch("percussion").cables)
    assert bench.observe("percussion").status == "observed"
    assert bench.prepare("percussion").patch.remaining_steps == 0


def changed_values(patch):
    kinds = module_types()
    return {
        (module.id, id): value
        for module in patch.modules
        for id, value in module.values.items()
        if value != kinds[module.package_id].value({}, id)
    }


def test_a_control_that_returns_to_a_modules_default_is_set_too(bench, user, song):
    song.revise("timbre", "vocal", recipe="vocal_formant", vowel=1.0, drive=1.0)
    bench.select("Keys", bench.patch("vocal"))
    bench.reconcile("vocal")
    song.revise("timbre", "vocal", vowel=0.5, drive=0.5)
    bench.build("vocal")
    assert changed_values(user.grid("Keys").patch) == changed_values(bench.patch("vocal"))


def test_what_may_not_be_prepared_or_observed(bench, client, user):
    with user.sees_refused(errors.PreconditionError, "empty Poly Grid"):
        bench.prepare("kick")
    with user.sees_refused(errors.PreconditionError, "no Grid in this session"):
        bench.observe("kick")
    bench.select("Keys", EMPTY.model_copy(update={"kind": "fx"}))
    with user.sees_refused(errors.PreconditionError, "empty Poly Grid"):
        bench.prepare("kick")
    bench.select("Keys", EMPTY.model_copy(update={"voice": bench.patch("kick").voice}))
    for stale in ("revision", "expected_project_token", "expected_selection_token"):
        with user.sees_refused(errors.StaleStateError):
            bench.prepare("kick", **{stale: "0" * 64})
    assert bench.prepare("kick").status == "prepared"
    with user.sees_refused(errors.StaleStateError, "it has no"):
        bench.observe("kick")
    with user.sees_refused(errors.ConflictError, "kick's Grid is bound"):
        bench.prepare("bass")
    bench.select("Keys", EMPTY)
    for attempt in (bench.prepare, bench.observe):
        with user.sees_refused(errors.ConflictError, "another Grid"):
            attempt("kick")


def test_words_of_the_brief_that_were_not_honoured_block_until_accepted(client, user):
    bench = Bench(client, user, Song(client, "techno, 32 bars, with zorbles"))
    bench.select("Keys", EMPTY.model_copy(update={"voice": bench.patch("kick").voice}))
    blocked = bench.prepare("kick")
    assert (blocked.status, blocked.patch) == ("unresolved_requests", None)
    assert bench.prepare("kick", accept_unresolved=True).patch.remaining_steps > 0


def test_notes_and_voice_must_share_a_track_in_either_order(bench, user, song):
    song.deliver()
    bench.bind("bass")
    bench.select("Keys", bench.patch("bass"))
    with user.sees_refused(errors.ConflictError, "notes are bound on another track"):
        bench.reconcile("bass")
    bench.select("Keys", EMPTY)
    with user.sees_refused(errors.ConflictError, "notes are bound on another track"):
        bench.prepare("bass")
    bench.select("Keys", bench.patch("kick"))
    bench.reconcile("kick")
    with user.sees_refused(errors.ConflictError, "Grid is bound on another track"):
        bench.bind("kick")


def test_reconciling_takes_a_map_and_asks_for_fresh_listening(bench, client, song, tmp_path):
    soundfile.write(audio := tmp_path / "take.wav", 0.1 * np.sin(np.arange(48_000) / 9), 48_000)
    heard = {"audio_path": audio, "audio_sha256": hashlib.sha256(audio.read_bytes()).hexdigest()}
    client.listening.record(**song.address, **heard, judgment="accepted", confirm=True)
    modules = {module.id: str(n) for n, module in enumerate(bench.patch("bass").modules)}
    bench.select("Keys", renamed(bench.patch("bass"), modules))
    assert bench.reconcile("bass", modules).binding.module_bindings == modules
    assert client.song.review(song.review.session_id).listening[0].requires_fresh_capture
    song.revise("timbre", "bass", brightness=0.9)
    assert bench.build("bass").bindings == modules


def with_noise(patch):
    builder = PatchBuilder.editing(patch)
    builder.add("Noise", "hiss")
    return builder.build()


def with_route(patch):
    route = {"source_id": "lfo", "source_output": "OUT", "target_id": "filter", "amount": 1.0}
    return patch.model_copy(
        update={"routes": [ModulationRoute(**route, target_parameter="CUTOFF")]}
    )


def rewired(patch):
    moved = patch.cables[0].model_copy(update={"source_module_id": patch.modules[-1].id})
    return patch.model_copy(update={"cables": [moved, *patch.cables[1:]]})


DIFFERENCES = {
    "extra Noise": with_noise,
    "modulates": with_route,
    "extra cable": rewired,
    "lacks the cable": lambda patch: patch.model_copy(update={"cables": patch.cables[1:]}),
    "CUTOFF is": lambda patch: with_value(patch, "filter", "CUTOFF", 1.0),
    "voices is": lambda patch: patch.model_copy(
        update={"voice": patch.voice.model_copy(update={"voices": 7})}
    ),
}


@pytest.mark.parametrize("cause", DIFFERENCES)
def test_any_difference_refuses_reconciling_and_binds_nothing(bench, user, cause):
    bench.select("Keys", DIFFERENCES[cause](bench.patch("bass")))
    with user.sees_refused(errors.ConflictError, cause):
        bench.reconcile("bass")
    with user.sees_refused(errors.PreconditionError, "no Grid in this session"):
        bench.observe("bass")


def test_the_map_must_be_whole_and_current(bench, user):
    bench.select("Keys", bench.patch("bass"))
    ids = [module.id for module in bench.patch("bass").modules]
    for modules in (dict(zip(ids[1:], ids[1:], strict=True)), dict.fromkeys(ids, ids[0])):
        with user.sees_refused(errors.InvalidInputError, "each of exactly"):
            bench.reconcile("bass", modules)
    with user.sees_refused(errors.ConflictError, "it has no"):
        bench.reconcile("bass", dict(zip(ids, ids[::-1], strict=True)))
    with user.sees_refused(errors.StaleStateError, "graph"):
        bench.reconcile("bass", expected_graph_revision="0" * 64)
    bench.reconcile("bass")
    bench.select("Keys", bench.patch("bass"))
    with user.sees_refused(errors.ConflictError, "another Grid"):
        bench.reconcile("bass")


def test_no_other_grid_stands_in_for_a_deleted_one_until_a_reload(bench, client, user):
    bench.select("Keys", bench.patch("bass"))
    bound = bench.reconcile("bass").binding
    user.does(host_devices.RemoveDevice(track_id=bound.track_id, instance_id=bound.instance_id))
    bench.select("Keys", bench.patch("bass"))
    with user.sees_refused(errors.ConflictError, "Grid is gone"):
        bench.reconcile("bass")
    kept = client.offline.new(confirm=True).previous_project_file
    client.offline.open(path=kept, confirm=True)
    bench.select("Keys")
    assert bench.reconcile("bass").binding.instance_id == user.grid("Keys").instance_id


def test_a_role_whose_grid_was_deleted_can_be_built_anew(bench, user):
    bench.select("Keys", bench.patch("bass"))
    bound = bench.reconcile("bass").binding
    user.does(host_devices.RemoveDevice(track_id=bound.track_id, instance_id=bound.instance_id))
    bench.select("Keys", EMPTY)
    bench.build("bass")
    assert bench.observe("bass").binding.instance_id != bound.instance_id


@pytest.fixture
def imported(bench, client, song, token):
    client.song_import.submit(**song.export(), **token(), confirm=True)

    def ready(role_id):
        bench.select(role_id.title(), bench.patch(role_id))
        bench.reconcile(role_id)
        bench.bind(role_id)

    return ready


def test_vowels_follow_the_plan_and_rest_between_phrases(bench, client, user, song, imported):
    imported("vocal")
    movement = bench.movement("vocal")
    assert [bench.apply(review).status for review in movement.previews] == ["applied"] * 2
    (target,) = (r.destination for r in movement.previews if r.destination.parameter_id == "VOWEL")
    vocal = next(track for track in to_score(song.plan).tracks if track.id == "vocal")
    planned = next(ln for ln in vocal.lanes if getattr(ln.target, "parameter_id", "") == "VOWEL")

    def value_at(tick):
        user.does(host_project.Seek(position_beats=(tick + 1) / 480))
        return client.automation.inspect(**dict(target)).automation_native_value

    assert [*map(value_at, planned.ticks.tolist())] == pytest.approx(planned.values)
    assert len(set(planned.values)) > 1
    ends = [each.end_tick for each in song.plan.placements if each.role_id == "vocal"]
    assert [*map(value_at, ends)] == pytest.approx([value_at(0)] * len(ends))

    song.revise("timbre", "vocal", motion=1.0)
    assert all(review.replaces_owned_span for review in bench.movement("vocal").previews)


def test_what_gets_no_curve(bench, user, song, imported):
    imported("kick")
    assert (bench.movement("kick").status, bench.movement("kick").previews) == (
        "no_curve_required",
        [],
    )
    with user.sees_refused(errors.UnsupportedError, "no control 'vowel'"):
        bench.movement("kick", control="vowel")
    bench.select("Vocal", bench.patch("vocal"))
    bench.reconcile("vocal")
    with user.sees_refused(errors.PreconditionError, "not bound"):
        bench.movement("vocal")
    bench.bind("vocal")
    grid, point = user.grid("Vocal"), {"time_beats": 9, "normalized": 0, "interpolation": "hold"}
    address = {"track_id": grid.track_id, "instance_id": grid.instance_id, "module_id": "mouth"}
    span = {"start_beats": 9, "end_beats": 9, "points": [point]}
    user.does(host_clips.SetAutomation(**address, parameter_id="VOWEL", **span))
    with user.sees_refused(errors.ConflictError, "not ours"):
        bench.movement("vocal", control="vowel")
    song.revise("melody", "vocal", octave=-1)
    with user.sees_refused(errors.PreconditionError, "not this revision's"):
        bench.movement("vocal")
