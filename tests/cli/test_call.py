import json

import pytest

from tonewire_protocol.operations import OPERATIONS

ARGUMENTS = '{\r\n  "query": "workflow – Größe",\r\n  "limit": "1"\r\n}\r\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_arguments_are_read_as_editors_and_shells_save_them(cli, tmp_path, encoding):
    path = tmp_path / "my arguments.json"
    path.write_bytes(ARGUMENTS.encode(encoding))
    typed = cli("call", "find_operations", ARGUMENTS).stdout
    assert len(json.loads(typed)["operations"]) == 1
    assert cli("call", "find_operations", f"@{path}").stdout == typed
    assert cli("call", "find_operations", "-", input=path.read_bytes()).stdout == typed


@pytest.mark.parametrize(
    ("arguments", "code", "cause"),
    [
        ("{query: mixer}", "invalid_input", "not valid JSON"),
        ('{"query": "mixer",}', "invalid_input", "not valid JSON"),
        ("```json\n{}\n```", "invalid_input", "line 1, before '```json'"),
        (" ", "invalid_input", "it is empty"),
        ("[" * 100_000, "invalid_input", "not valid JSON"),
        ('["mixer"]', "invalid_input", "one JSON object"),
        ('{"limit": 1, "limit": 2}', "conflict", "'limit' more than once"),
        ('{"limit": NaN}', "invalid_input", "limit"),
        ('{"qeury": "mixer"}', "invalid_input", "did you mean query"),
        ('{"\\ud800": 1}', "invalid_input", "unicode"),
        ("@missing.json", "unreadable_file", "missing.json"),
    ],
    ids=lambda value: value[:24],
)
def test_bad_arguments_give_a_json_error_and_a_failing_status(cli, arguments, code, cause):
    run = cli("call", "find_operations", arguments)
    error = json.loads(run.stdout)["error"]
    assert (run.exit_code, error["code"], error["written"]) == (1, code, "no")
    assert cause in error["message"]
    assert error["next_step"]


def test_assignments_give_what_json_does(cli):
    words = ["brief=electro, 8 bars", "title=808", "roles=kick, bass", "controls.energy=0.8"]
    given = {"brief": "electro, 8 bars", "title": "808", "roles": ["kick", "bass"]}
    given |= {"controls": {"energy": 0.8}, "tempo_bpm": 130}
    typed = cli("call", "grid_track_plan", *words, "tempo_bpm=130bpm")
    assert typed.exit_code == 0
    assert typed.stdout == cli("call", "grid_track_plan", json.dumps(given)).stdout


@pytest.mark.parametrize(
    ("words", "code"),
    [
        (["confirm=true"], None),
        (["confirm=false"], "not_authorized"),
        (["confirm=yes"], "invalid_input"),
        (["confirm=false", "confirm=true"], "conflict"),
        (["confirm=true", "confirm.x=1"], "conflict"),
        (["confirm=true", "name", "=", "A"], "invalid_input"),
    ],
    ids=str,
)
def test_only_one_plain_true_confirms(cli, words, code):
    reply = json.loads(cli("call", "start_offline_project", *words).stdout)
    assert reply.get("error", {}).get("code") == code


def test_every_operation_is_listed_and_has_help(cli):
    assert set(OPERATIONS) <= set(cli("call").stdout.split())
    assert all(cli("call", name, "--help").exit_code == 0 for name in OPERATIONS)
    shown = " ".join(cli("call", "grid_track_revise", "-h").stdout.split())
    assert "changes.gain_db NUMBER" in shown
    assert "timbre | mix" in shown


@pytest.mark.parametrize(
    ("typed", "hint"),
    [("sogn", "mean song"), ("dark techno", "`song`"), ("transport_stop", "call transport_stop")],
)
def test_an_unknown_command_gets_a_hint(cli, typed, hint):
    run = cli(typed)
    assert run.exit_code == 2
    assert hint in run.stderr
