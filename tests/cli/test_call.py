import json

import pytest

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
