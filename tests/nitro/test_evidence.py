import json
import struct
import sys
import traceback
import warnings
import zipfile
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.nitro.installation import KEY
from tonewire import TonewireError

GAIN = "demo/level/toy_gain.nitrobin"
WRONG_KEY = bytes(range(1, 100)).hex()


def failed(call, *arguments):
    with pytest.raises(TonewireError) as caught:
        call(*arguments)
    assert caught.value.written == "no"
    return caught.value.evidence.status


def key_file(path, text=KEY):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"nitro_image_key": text}))
    return path


@pytest.fixture
def archive(tmp_path, monkeypatch):
    path = tmp_path / "nitro-image"
    monkeypatch.setenv("BITWIG_NITRO_IMAGE", str(path))

    def write(*members, method=zipfile.ZIP_DEFLATED):
        with warnings.catch_warnings(action="ignore"), zipfile.ZipFile(path, "w", method) as file:
            for name, data in members:
                file.writestr(name, data)
        return path

    return write


def test_an_agent_follows_the_workflow(agent, image, parser, key, recorded, tmp_path, home):
    prompt = agent.request("get_prompt", "nitro-evidence", {}).messages[0].content.text
    tools = ["grid_nitro_status", "search_grid_nitro", "inspect_grid_nitro"]
    assert sorted(tools, key=prompt.index) == tools

    ready = agent.call("grid_nitro_status")
    assert ready["status"] == "inspection_prerequisites_present"
    assert ready["keys"]["status"] == "configured_unverified"
    assert ready["inspection_verified"] is False
    catalog = agent.call("search_grid_nitro", query="FILTER smooth")
    assert "bitwig_nitro" not in sys.modules
    (module,) = catalog["modules"]
    found = agent.call("inspect_grid_nitro", name=module["name"])
    assert found["confidence"] == "parsed_ast_not_executed"
    assert found["image"]["sha256"] == recorded["image_sha256"]
    names = {
        bucket: [item["name"] for item in found["evidence"][bucket]["items"]]
        for bucket in ("imports", "ports", "state", "blocks", "calls", "annotations")
    }
    assert names == {
        "imports": ["demo/util/toy_math"],
        "ports": ["in", "speed", "clear", "out"],
        "state": ["memory"],
        "blocks": ["Reset", "Process"],
        "calls": ["toy_blend"],
        "annotations": ["@name", "@desc", "@inline"],
    }

    broken = agent.raw("inspect_grid_nitro", name="demo/broken/truncated.nitrobin")
    assert broken.is_error
    failure = broken.structured_content["error"]["evidence"]
    assert failure["status"] == "decryption_or_format_error"
    for result in (ready, catalog, found, failure):
        assert (result["schema_version"], result["read_only"]) == ("nitro-evidence.v1", True)
        assert result["upstream"]["commit"] == recorded["commit"]
        assert key not in json.dumps(result)
    assert [*tmp_path.iterdir(), *home.iterdir()] == []


def test_a_port_has_its_default_range_and_place_in_the_tree(face, image, parser, key):
    assert face.call("inspect_grid_nitro", name=GAIN)["evidence"]["ports"]["items"][1] == {
        "name": "amount",
        "kind": "InputValuePort",
        "source_path": "root.0.0.1.1",
        "type": "Float32Type",
        "value": "0.5",
        "minimum": "0.0",
        "maximum": "2.0",
    }


def test_the_catalogue_needs_no_parser_or_key(face, image, recorded):
    catalog = face.call("search_grid_nitro")
    sizes = {name: module["stored_size"] for name, module in recorded["modules"].items()}
    assert {module["name"]: module["stored_size"] for module in catalog["modules"]} == sizes
    page = face.call("search_grid_nitro", query="broken", limit=2, offset=2)
    assert (len(page["modules"]), page["match_count"], page["truncated"]) == (2, 5, True)
    ready = face.call("grid_nitro_status")
    assert (ready["status"], ready["catalog_available"]) == ("missing_dependency", True)


def test_every_module_reads_or_fails_as_with_the_real_parser(client, image, parser, key, recorded):
    statuses = {
        "NitroImageError": "incompatible_format",
        "NitroParseError": "decryption_or_format_error",
        "UnicodeDecodeError": "decryption_or_format_error",
        "RecursionError": "resource_limit",
    }
    for name, module in recorded["modules"].items():
        if "error" in module:
            assert failed(client.nitro.inspect, name) == statuses[module["error"]["type"]]
        else:
            found = client.nitro.inspect(name)
            assert found.stored_sha256 == module["stored_sha256"]
            assert found.evidence.node_count == module["node_count"]


def test_buckets_and_text_are_bounded(client, image, parser, key):
    ports = client.nitro.inspect("demo/mix/toy_wide.nitrobin").evidence.ports
    assert (ports.count, len(ports.items), ports.truncated) == (31, 24, True)
    notes = client.nitro.inspect("demo/text/toy_odd_text.nitrobin").evidence.annotations.items
    assert notes[0].value == 'Tøy ∿ "quoted" <b>'
    assert notes[1].value.startswith(r"line one\nline two \x1b[31m")
    assert (len(notes[1].value), notes[1].value[-1]) == (160, "…")


@pytest.mark.parametrize(("nodes", "truncated"), [(100_000, False), (100_001, True)])
def test_the_walk_stops_at_its_limit_however_deep(client, image, parser, key, nodes, truncated):
    double = import_module("bitwig_nitro")
    tree = double.AstNode("PortDeclaration", 9, [])
    for _ in range(nodes - 1):
        tree = double.AstNode("NotExpression", 1, [tree])
    double.decompile_nitrobin = lambda data: tree
    evidence = client.nitro.inspect(GAIN).evidence
    assert (evidence.node_count, evidence.traversal_truncated) == (100_000, truncated)


def test_a_wrong_key_is_not_shown_even_in_a_traceback(client, image, parser, monkeypatch):
    monkeypatch.setenv("BITWIG_NITRO_IMAGE_KEY", WRONG_KEY)
    with pytest.raises(TonewireError) as caught:
        client.nitro.inspect(GAIN)
    assert caught.value.evidence.status == "decryption_or_format_error"
    assert WRONG_KEY not in "".join(traceback.format_exception(caught.value))


def test_each_missing_prerequisite_has_its_status(client, image, parser, monkeypatch):
    assert failed(client.nitro.inspect, GAIN) == "missing_keys"
    assert failed(client.nitro.inspect, "demo/none.nitrobin") == "unknown_module"
    import_module("bitwig_nitro").__version__ = "0.3.0"
    assert failed(client.nitro.inspect, GAIN) == "incompatible_version"
    (parser / "bitwig_nitro_tools.dist-info/METADATA").write_text("Version: 0.1.0\n")
    assert client.nitro.status().status == "incompatible_version"
    sys.modules["bitwig_nitro"] = None
    assert failed(client.nitro.inspect, GAIN) == "missing_dependency"


@pytest.mark.parametrize(
    "name", ["", "a", f"/{GAIN}", f"../{GAIN}", "a//b.nitrobin", "C:a.nitrobin", "a\\b.nitrobin"]
)
def test_only_safe_relative_names_are_taken(client, image, name):
    assert failed(client.nitro.inspect, name) == "invalid_input"


def test_the_image_is_found_in_order_without_falling_back(client, image, tmp_path, monkeypatch):
    flatpak = tmp_path / "user/.local/share/flatpak/app/com.bitwig.BitwigStudio/current/active"
    chosen, installed = tmp_path / "Library", flatpak / "files/Library"
    for library in (chosen, installed):
        library.mkdir(parents=True)
        (library / "nitro-image").write_bytes(image.read_bytes())
    monkeypatch.setenv("BITWIG_NITRO_LIBRARY", str(chosen))
    assert client.nitro.search().image.path == image
    monkeypatch.setenv("BITWIG_NITRO_IMAGE", "absent")
    assert failed(client.nitro.search) == "missing_image"
    monkeypatch.delenv("BITWIG_NITRO_IMAGE")
    assert client.nitro.search().image.path.parent == chosen
    (chosen / "nitro-image").unlink()
    assert client.nitro.search().image.path.parent in (
        installed,
        Path("/opt/bitwig-studio/Library"),
    )


def test_keys_are_found_in_order(client, key, tmp_path, monkeypatch):
    monkeypatch.setenv("BITWIG_NITRO_KEYS", str(tmp_path / "named.json"))
    monkeypatch.setenv("BITWIG_NITRO_CONFIG", str(tmp_path / "config"))
    places = ["named.json", "keys.json", "config/keys.json", "user/.config/bitwig-nitro/keys.json"]
    files = [key_file(tmp_path / place) for place in places]
    assert client.nitro.status().keys.source == "BITWIG_NITRO_IMAGE_KEY"
    monkeypatch.delenv("BITWIG_NITRO_IMAGE_KEY")
    for file in files:
        assert client.nitro.status().keys.source == str(file)
        file.unlink()
    for name in ("XDG_CONFIG_HOME", "APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "platform"))
    file = key_file(tmp_path / "platform/bitwig-nitro/keys.json")
    assert client.nitro.status().keys.status == "missing_keys"
    monkeypatch.delenv("BITWIG_NITRO_CONFIG")
    assert client.nitro.status().keys.source == str(file)


@pytest.mark.parametrize(
    "text",
    [
        KEY,
        "[]",
        "{}",
        '{"nitro_image_key": 5}',
        json.dumps({"nitro_image_key": KEY[:-2]}),
        json.dumps({"nitro_image_key": "zz" + KEY[2:]}),
        json.dumps({"nitro_image_key": KEY}) + " " * 65536,
    ],
    ids=range(7),
)
def test_the_first_readable_key_source_is_final(client, image, parser, tmp_path, text):
    key_file(tmp_path / "user/.config/bitwig-nitro/keys.json")
    (tmp_path / "keys.json").write_text(text)
    assert failed(client.nitro.inspect, GAIN) == "invalid_keys"
    assert KEY[2:40] not in client.nitro.status().model_dump_json()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_key_file_saved_on_windows_works(client, image, parser, tmp_path, encoding):
    text = f'{{\r\n"nitro_image_key": "{KEY.upper()} "\r\n}}\r\n'
    (tmp_path / "keys.json").write_bytes(text.encode(encoding))
    assert client.nitro.inspect(GAIN).status == "inspected"


def test_unsafe_members_are_not_listed(client, archive):
    archive(("../a.nitrobin", b""), ("b\x1b.nitrobin", b""), ("notes", b""), ("c.nitrobin", b""))
    assert [module.name for module in client.nitro.search().modules] == ["c.nitrobin"]


def test_archives_of_other_kinds_are_refused(client, archive, monkeypatch):
    archive(("a.nitrobin", b"1"), ("a.nitrobin", b"2"))
    assert failed(client.nitro.search) == "incompatible_image"
    path = archive(("a.nitrobin", b"1"))
    whole = path.read_bytes()
    for damaged in (b"", whole[:-9], whole[:-18] + b"\1\0" + whole[-16:]):
        path.write_bytes(damaged)
        assert failed(client.nitro.search) == "incompatible_image"
    monkeypatch.setattr(zipfile, "ZIP64_LIMIT", 0)
    archive(("a.nitrobin", b"1"))
    assert failed(client.nitro.search) == "incompatible_image"
    path.unlink()
    path.mkdir()
    assert failed(client.nitro.search) == "incompatible_image"


def test_sizes_are_limited(client, archive):
    path = archive(("a.nitrobin", bytes(2 * 2**20 + 1)))
    assert failed(client.nitro.inspect, "a.nitrobin") == "resource_limit"
    understated = bytearray(path.read_bytes())
    struct.pack_into("<L", understated, understated.rindex(b"PK\1\2") + 24, 300)
    path.write_bytes(understated)
    assert failed(client.nitro.inspect, "a.nitrobin") == "incompatible_image"
    archive(*((f"{index:060000}.nitrobin", b"") for index in range(71)))
    assert failed(client.nitro.search) == "resource_limit"
    with path.open("ab") as file:
        file.truncate(64 * 2**20 + 1)
    assert failed(client.nitro.search) == "resource_limit"


@given(position=st.integers(0, 219), value=st.integers(0, 255))
def test_a_damaged_archive_always_gets_a_status(client, archive, position, value):
    path = archive(("a.nitrobin", b"1" * 50), ("b.nitrobin", b"2"))
    data = bytearray(path.read_bytes())
    data[position % len(data)] = value
    path.write_bytes(data)
    assert failed(client.nitro.inspect, "a.nitrobin") in {
        "incompatible_image",
        "missing_dependency",
        "resource_limit",
        "unknown_module",
    }
