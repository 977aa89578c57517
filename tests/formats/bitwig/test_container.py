import random
import struct
import tracemalloc
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.formats.bitwig.independent import FILES
from tonewire import errors
from tonewire.formats.bitwig import container, decoder, nodes
from tonewire.formats.bitwig.container import Document, decode_document
from tonewire.formats.bitwig.nodes import Node
from tonewire.formats.bitwig.presets import edited_preset, new_preset
from tonewire.formats.bitwig.reader import SavedFile
from tonewire.grid.recipes import recipe

REFUSALS = (errors.UnreadableFileError, errors.UnsupportedError, errors.LimitExceededError)

scalars = st.one_of(
    st.none(),
    st.booleans(),
    st.integers(-(2**31), 2**31 - 1),
    st.integers(-100, 100).flatmap(
        lambda n: st.sampled_from([nodes.Int16(n), nodes.Int32(n), nodes.Int64(n)])
    ),
    st.floats(allow_nan=False),
    st.floats(width=32, allow_nan=False).map(nodes.Float32),
    st.text(max_size=8),
    st.sampled_from([nodes.WideText("plain"), nodes.NarrowText("é"), nodes.WideText("")]),
    st.binary(max_size=8),
    st.binary(min_size=16, max_size=16).flatmap(
        lambda b: st.sampled_from([nodes.Packed(code, b) for code in (15, 21, 22, 23, 24)])
    ),
    st.lists(st.text(max_size=4), max_size=3).map(tuple),
)


def objects(values):
    fields = st.dictionaries(st.integers(1, 0x5000), values, max_size=4)
    return st.builds(Node, st.integers(4, 0x2000), fields)


def containers(inner):
    return objects(
        scalars
        | inner
        | st.lists(inner, max_size=2).map(lambda items: items * 2)
        | st.dictionaries(st.text(max_size=3), inner, max_size=2)
        | st.builds(nodes.InnerLink, inner, st.text(max_size=4))
    )


def shape(value):
    if isinstance(value, Node):
        return value.class_id, shape(value.fields)
    if isinstance(value, nodes.InnerLink):
        return shape(value.owner), value.path
    if isinstance(value, dict):
        return [(key, shape(each)) for key, each in value.items()]
    return [shape(each) for each in value] if isinstance(value, list) else (type(value), value)


def with_body(body):
    empty = Document(Node(0x561, {}), {}).encode()
    return empty[:-8] + body


def read(content):
    return SavedFile.decode(content, Path("test.bwpreset")).describe()


@given(st.recursive(objects(scalars), containers, max_leaves=6))
def test_any_graph_of_objects_survives_a_round_trip(root):
    content = Document(root, {"comment": "näive 🎹"}).encode()
    decoded = decode_document(content)
    assert shape(decoded.root) == shape(root)
    assert decoded.encode() == content


@pytest.mark.parametrize(
    ("content", "refusal", "cause"),
    [
        (b"", errors.UnreadableFileError, "empty"),
        (b"PK\x03\x04 a zip", errors.UnreadableFileError, "not a Bitwig"),
        (b"BtWg0003", errors.UnreadableFileError, "header"),
        (b"BtWg0003000400c1" + b"0" * 26, errors.UnsupportedError, "opaque"),
        (b"BtWg0009000200c1" + b"0" * 26, errors.UnsupportedError, "container 0009"),
        (with_body(struct.pack(">II", 0x999, 0)), errors.UnsupportedError, "another kind"),
        (with_body(struct.pack(">II", 0x561, 0) + b"x"), errors.UnreadableFileError, "unexpected"),
        (with_body(struct.pack(">IIBII", 9, 5, 11, 7, 0)), errors.UnreadableFileError, "nowhere"),
        (
            with_body(struct.pack(">IIB", 9, 5, 9) * 100_000 + bytes(4)),
            errors.LimitExceededError,
            "deep",
        ),
        (
            with_body(b"\0\0\0\x09" + struct.pack(">IB", 5, 10) * 2000 + bytes(4)),
            errors.LimitExceededError,
            "fields",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, refusal, cause):
    with pytest.raises(refusal, match=cause):
        read(content)


@pytest.mark.parametrize("type_code", [0x08, 0x0D, 0x0F, 0x17, 0x18, 0x19])
def test_a_huge_stated_length_allocates_nothing(type_code):
    content = with_body(struct.pack(">IIBII", 0x561, 5, type_code, 0x7FFFFFFF, 0))
    tracemalloc.start()
    with pytest.raises(errors.UnreadableFileError, match="cut off"):
        read(content)
    _, peak_bytes = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak_bytes < 1e6


def test_files_past_the_limits_are_refused(client, tmp_path, monkeypatch):
    with (tmp_path / "huge.bwproject").open("wb") as sparse:
        sparse.truncate(container.MAX_FILE_BYTES + 1)
    with pytest.raises(errors.LimitExceededError, match="limit"):
        client.files.read(tmp_path / "huge.bwproject")
    content = new_preset(recipe("bass_sub").patch()).content
    monkeypatch.setattr(decoder, "MAX_OBJECTS", 20)
    with pytest.raises(errors.LimitExceededError, match="20 objects"):
        read(content)
    monkeypatch.setattr(container, "MAX_OBJECT_BYTES", 6000)
    with pytest.raises(errors.LimitExceededError, match="6,000 bytes"):
        read(content)


def test_objects_that_contain_themselves_are_refused():
    document = decode_document(new_preset(recipe("bass_sub").patch()).content)
    chain = next(node for node in document.nodes if node.class_id == 0x33)
    chain.fields[0x87].append(document.root.fields[0x1421])
    with pytest.raises(errors.UnreadableFileError, match="two places"):
        read(document.encode())


def test_a_small_file_cannot_describe_an_enormous_grid():
    document = decode_document(new_preset(recipe("bass_sub").patch()).content)
    modules = next(node for node in document.nodes if node.class_id == 0x771).fields[0x1A46]
    steps = Node(0x74F, {0x2B9: "DATA", 0x19D2: nodes.Packed(0x17, bytes(250_000))})
    modules[0].fields[0x18C7].fields[0x20C].append(steps)
    modules += [Node(0x76F, {**modules[0].fields, 0x2B9: f"copy {n}"}) for n in range(4000)]
    with pytest.raises(errors.UnreadableFileError, match="two places"):
        read(document.encode())


def test_a_file_cut_off_anywhere_is_refused(shared):
    content = (FILES / "presets/Kick-Cloner.bwpreset").read_bytes()
    lengths = [*range(60), *range(60, len(content), 1499), *range(len(content) - 30, len(content))]
    for length in lengths:
        with pytest.raises(errors.UnreadableFileError):
            read(content[:length])


SEEDS = [
    "presets/All-Pass-Resoance.bwpreset",
    "presets/Gravity-Modulator-Emma.bwpreset",
    "clips/Amin_EDM_Progression_1.bwclip",
    "projects/polygrid-fx-chain.bwproject",
]


def damaged_bytes(content, chance):
    damaged = bytearray(content)
    for _ in range(chance.choice([1, 1, 2, 8])):
        at = chance.choice([chance.randrange(900), chance.randrange(5600, len(content) - 8)])
        patch = chance.choice([chance.randbytes(1), chance.randbytes(4), b"\xff" * 4, bytes(4)])
        damaged[at : at + chance.choice([len(patch), len(patch), 0])] = patch
    return bytes(damaged)


def damaged_objects(content, chance):
    """Well-formed bytes whose objects are wrong, which reach the readers behind the decoder."""
    document = decode_document(content)
    for node in chance.sample([node for node in document.nodes if node.fields], 3):
        field_id, other = chance.choice(list(node.fields)), chance.choice(document.nodes)
        wrong = [None, True, -1, 2**30, 1e308, "", "\ud800", [], [other] * 2, other, b"x", ()]
        node.fields[field_id] = chance.choice(wrong)
        if chance.random() < 0.2:
            del node.fields[field_id]
    return document.encode()


def fuzz(name, damage, seed, rounds):
    """Gives how many damaged files were read and how many refused. Any other end is a failure."""
    content, chance, refused = (FILES / name).read_bytes(), random.Random(seed), 0
    for _ in range(rounds):
        damaged = damage(content, chance)
        try:
            saved = SavedFile.decode(damaged, Path(name))
            file = saved.describe()
            file.model_dump_json()
        except REFUSALS:
            refused += 1
            continue
        try:
            if file.grids:
                edited_preset(saved, 0, file.grids[0])
        except (*REFUSALS, errors.InvalidInputError):
            pass
    return rounds - refused, refused


@pytest.mark.parametrize("damage", [damaged_bytes, damaged_objects])
@pytest.mark.parametrize("name", SEEDS)
def test_a_damaged_file_is_read_or_refused_and_nothing_else(shared, name, damage):
    accepted, refused = fuzz(name, damage, seed=1, rounds=100)
    assert accepted
    assert refused
