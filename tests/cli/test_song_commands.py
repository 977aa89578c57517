import json
from pathlib import Path
from typing import get_args

import pytest

from tonewire.compose.revision.reviser import OF_ANY_SCOPE, SCOPES
from tonewire_protocol.models.song_changes import SongChanges, SongScope


@pytest.fixture
def song(cli, tmp_path):
    run = cli("song", "house, 124 bpm, 32 bars", "--out", tmp_path, "--no-audio", "--json")
    return json.loads(run.stdout)


def test_song_writes_a_folder_and_says_what_it_did(cli, tmp_path):
    run = cli("song", "techno, F# minor, 4 bars, with a kazoo", "--out", tmp_path, "--seed", 7)
    assert run.exit_code == 0
    assert (tmp_path / "techno-in-f-sharp-minor" / "preview.wav").exists()
    for words in ("Techno in F# minor", "The tempo is", "Not done  “kazoo”", "LUFS"):
        assert words in run.stdout
    assert "Rendering" in run.stderr


def test_song_writes_around_a_loop(cli, tmp_path, song):
    loop = ("--loop", song["paths"]["midi"], "--out", tmp_path, "--no-audio")
    assert "bass (yours" in cli("song", "trance, 32 bars", *loop).stdout
    assert "--loop-role should be" in cli("song", "trance", *loop, "--loop-role", "tuba").stderr


@pytest.mark.parametrize(("brief", "cause"), [("", "empty"), ("techno at 999 bpm", "tempo_bpm")])
def test_a_bad_brief_leaves_no_folder(cli, tmp_path, brief, cause):
    run = cli("song", brief, "--out", tmp_path / "out")
    assert (run.exit_code, list(tmp_path.iterdir())) == (1, [])
    assert cause in run.stderr


def test_an_unwritable_folder_is_named(cli, tmp_path):
    (tmp_path / "taken").write_text("mine")
    run = cli("song", "techno, 4 bars", "--out", tmp_path / "taken")
    assert (run.exit_code, (tmp_path / "taken").read_text()) == (1, "mine")
    assert "taken" in run.stderr


def test_revise_changes_locks_restores_and_exports_without_json(cli, song, tmp_path):
    assert song["session_id"] in cli("revise").stdout
    run = cli(
        "revise", song["session_id"], "timbre", "--role", "bass", "drive=1", "--lock", "bass:sound"
    )
    assert "→ 1" in run.stdout
    assert "lock on the sound of bass" in cli("revise", "last", "--restore", 1).stderr
    run = cli(
        "revise",
        "last",
        "arrangement",
        "--in",
        "peak",
        "bars=2",
        "add_roles=acid,lead",
        "--hear",
        tmp_path / "peak.wav",
    )
    assert "acid: added" in run.stdout
    assert (tmp_path / "peak.wav").exists()
    assert "Locked    bass:sound" in cli("revise", "last").stdout
    cli("revise", "last", "--restore", 1, "--unlock", "bass:sound", "--out", tmp_path / "again")
    manifest = json.loads(next(tmp_path.glob("again/*/manifest.json")).read_bytes())
    assert manifest["plan"] == song["plan"]


def test_revise_takes_the_scope_from_the_names_and_a_unit_in_the_value(cli, song):
    run = cli("revise", "last", "--role", "bass", "gain_db=−3 dB", "pan=0.5", "--json")
    (bass,) = (role for role in json.loads(run.stdout)["plan"]["roles"] if role["id"] == "bass")
    assert (bass["mix"]["gain_db"], bass["mix"]["pan"]) == (-3, 0.5)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("nosuch",), "songs with `tonewire songs`"),
        (("--role", "bass", "gain_db=-3"), "SONG first"),
        (("--role", "bass", "--regenerate"), "SONG first"),
        (("--lock", "bass"), "SONG first"),
        (("--restore", 1), "SONG first"),
        (("--for", "live"), "SONG first"),
        (("last", "--role", "bass", "--lufs", -9), "what to change"),
        (("last", "mix", "--role", "bass", "pan=1", "drive=1"), "timbre scope"),
        (("last", "--role", "bass", "gian=-3"), "gain_db"),
        (("last", "--and", "--role 'bass"), "quotation"),
        (("last", "colour"), "scope"),
        (("last", "mix", "--role", "bass", "gain_db=loud"), "gain_db"),
        (("last", "mix", "--role", "bass", "gain_db"), "NAME=VALUE"),
        (("last", "--role", "bass", "--in", "peak"), "what to change"),
        (("last", "--lock", "bass:colour"), "--lock should be"),
    ],
)
def test_revise_explains_bad_words(cli, song, words, cause):
    run = cli("revise", *words)
    assert run.exit_code
    assert cause in run.stderr


def test_the_help_and_the_protocol_agree_with_the_scopes(cli):
    assert set(SCOPES) == set(get_args(SongScope.__value__))
    text = " ".join(cli("revise", "--help").stdout.split())
    for name, scope in SCOPES.items():
        assert not scope.changes or " ".join([name, *scope.changes]) in text
    scoped = {name for scope in SCOPES.values() for name in scope.changes}
    assert scoped | {*OF_ANY_SCOPE} == set(SongChanges.model_fields)


def test_export_writes_the_revised_song_with_its_stems_and_makes_no_revision(cli, tmp_path):
    cli("song", "house, 2 bars, only kick and bass", "--out", tmp_path, "--no-audio")
    cli("revise", "last", "remove_roles=bass")
    run = cli("export", "--out", tmp_path, "--stems", "--format", "mp3", "--lufs", -10, "--json")
    manifest = json.loads(run.stdout)
    assert manifest["paths"]["preview"].endswith("preview.mp3")
    assert [Path(stem).stem for stem in manifest["paths"]["stems"]] == ["kick"]
    assert "revision 2 " in cli("songs").stdout


def test_a_role_alone_shows_its_settings_under_the_names_that_change_them(cli, song):
    cli("revise", "last", "--role", "bass", "gain_db=-7.5", "drive=0.9", "add_effects=phaser")
    cli("revise", "last", "--role", "bass", "phaser.rate_hz=0.25", "--and", "--role clap tune=3")
    text = cli("revise", "last", "--role", "bass,clap,percussion,reverb,master").stdout
    bass, clap = text.split("percussion.clap\n")
    assert {"gain_db=-7.5", "drive=0.9", "phaser", "rate_hz=0.25"} <= set(bass.split())
    assert {"tune=3", "drums", "reverb", "master", "limiter"} <= set(clap.split())
    assert "revision 3 " in cli("songs").stdout
    assert "no role or drum 'tuba'" in cli("revise", "last", "--role", "tuba").stderr


@pytest.mark.parametrize("quote", ["'", '"'])
def test_a_further_step_keeps_its_backslashes_and_sharps(cli, client, song, quote):
    step = rf"--in intro name={quote}Up \ down{quote}"
    assert cli("revise", "last", "--and", step, "--and", "key=F#m").exit_code == 0
    plan = client.song.review("last").plan
    assert plan.sections[0].name == r"Up \ down"
    assert "F#" in plan.intent.harmony
