import json
import re

import pytest

from tests.support import REPOSITORY
from tonewire import errors
from tonewire_protocol.operations import OPERATIONS


def test_every_operation_is_found_first_by_its_name(client):
    for name in OPERATIONS:
        assert client.help.find(name).operations[0].name == name


def test_pages_say_that_more_follow_and_together_hold_everything(face):
    names, offset = [], 0
    while offset is not None:
        page = face.call("find_operations", offset=offset, limit=len(OPERATIONS) // 3)
        names += [entry["name"] for entry in page["operations"]]
        offset = page.get("next_offset")
    assert names == list(OPERATIONS)
    assert page["total"] == len(names)


def test_a_description_gives_the_arguments(face):
    manual = face.call("describe_operation", name="find_operations")
    assert manual["sdk_method"] == "client.help.find"
    assert json.loads(manual["arguments_schema"])["properties"]["limit"]["maximum"] == 200


def test_a_misspelt_operation_gets_a_suggestion(face):
    with pytest.raises(errors.NotFoundError, match="Did you mean 'find_operations'"):
        face.call("describe_operation", name="find_operation")


def test_a_number_out_of_range_names_its_argument(face):
    with pytest.raises(errors.OutOfRangeError) as refusal:
        face.call("find_operations", limit=0)
    assert (refusal.value.fields, refusal.value.written) == (("limit",), "no")


def test_every_operation_that_a_description_or_a_message_names_exists():
    sources = [*REPOSITORY.glob("protocol/*.yaml"), *REPOSITORY.glob("sdk/**/*.py")]
    texts = [path.read_text("utf-8") for path in sources]
    # A field, a variable or a function of the same form is declared somewhere.
    declared = {
        name for text in texts for name in re.findall(r"(\w+)(?:\(|:| =|=|\.\w|\]|\.yaml)", text)
    }
    prose = (line for text in texts for line in re.findall(r'"[^"\n]* [^"\n]*"|`\w+`', text))
    named = {name for line in prose for name in re.findall(r"\b(?:grid|get|search)_\w+", line)}
    assert len(named & OPERATIONS.keys()) > 50
    assert named - declared - OPERATIONS.keys() == set()
