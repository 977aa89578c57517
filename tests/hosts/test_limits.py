"""The limits that code relies on are the ones that the protocol states."""

from tonewire.hosts.host import LAST_BEAT, MAX_NAME_LENGTH, MAX_NOTES
from tonewire_protocol.models.host_clips import CreateArrangerClip


def stated(field):
    schema = CreateArrangerClip.model_json_schema()
    found = schema["properties"][field]
    return schema["$defs"][found["$ref"].rpartition("/")[2]] if "$ref" in found else found


def test_the_shared_limits_are_the_protocols():
    assert stated("start_beats")["maximum"] == LAST_BEAT
    assert stated("name")["maxLength"] == MAX_NAME_LENGTH
    assert stated("notes")["maxItems"] == MAX_NOTES
