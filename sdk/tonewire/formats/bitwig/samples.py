"""The samples of a Sampler: described as zones, and stored from them."""

from __future__ import annotations

import io
import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, Final

from tonewire.formats.bitwig.ids import Class, Field
from tonewire.formats.bitwig.nodes import FieldValue, MalformedError, Node
from tonewire.system.files import safe_name
from tonewire_protocol.errors import NotFoundError, UnreadableFileError
from tonewire_protocol.models.patch import PatchAsset, SampleZone

if TYPE_CHECKING:
    from tonewire.music.score import AssetReader

_SINGLE, _MULTISAMPLE, _ZONE, _AUDIO = 0x210, 0x219, 0x21A, 0x4A9
_PLACE, _PLACES, _CHECKSUM = 0x2A, 0x2B4, 0x1E2
_CONTENT, _ZONES, _ZONE_SAMPLE = 0x74C, 0x76D, 0x76E
FILE_TITLE, FILE, ENTRY = 0x129F, 0x129E, 0xFB8
_PLACE_FIELD, _OTHER_PLACES, _PLACE_LIST, _PATH = 0xD3B, 0x15, 0xC5B, 0x3B
_CHECKSUM_FIELD, _DIGEST, _SIZE = 0x513, 0x16, 0x17
_LOOP, _REVERSE, _ROUND_ROBIN = 0x763, 0x764, 0x269A
_LOOPS: Final = ("none", "forward", "ping_pong")
_NUMBERS: Final = {
    "key_tracking": 0x75B,
    "root_key": 0x75C,
    "tune_semitones": 0x75D,
    "gain_db": 0x9E6,
    "start_seconds": 0x75E,
    "end_seconds": 0x75F,
    "loop_start_seconds": 0x760,
    "loop_end_seconds": 0x761,
    "loop_crossfade_seconds": 0x762,
}
_RANGES: Final = {
    "low_key": 0x76F,
    "high_key": 0x770,
    "low_velocity": 0x771,
    "high_velocity": 0x772,
    "low_select": 0x2696,
    "high_select": 0x2697,
}
_FADES, _ZONE_PARAMETERS = (0xFA6, 0xFA7, 0xFA8, 0xFA9, 0x2698, 0x2699), (0x274B, 0x274C, 0x274D)


def zones_of(child: Node) -> Iterator[tuple[Node, dict[str, Any]]]:
    """Each sample's object with its `SampleZone`'s fields. A form that is not known gives none."""
    content = child.optional_node(_CONTENT)
    if content and content.class_id == _SINGLE:
        yield content, _zone(content)
    elif content and content.class_id == _MULTISAMPLE:
        for zone in content.nodes(_ZONES):
            ranges = {name: zone.integer(id) for name, id in _RANGES.items() if id in zone.fields}
            ranges["round_robin"] = bool(zone.fields.get(_ROUND_ROBIN))
            yield zone.node(_ZONE_SAMPLE), _zone(zone.node(_ZONE_SAMPLE)) | ranges


def _zone(sample: Node) -> dict[str, Any]:
    row: dict[str, Any] = {
        name: sample.integer(id) if name == "root_key" else sample.number(id)
        for name, id in _NUMBERS.items()
        if id in sample.fields or name == "end_seconds"
    }
    if not all(map(math.isfinite, row.values())):
        raise MalformedError("a sample's position or tuning is not a finite number")
    # Since Bitwig 6.1 the audio lies one object deeper.
    inner = (each for held in sample.held() for each in (held, *held.held()))
    audio = next((each for each in inner if each.class_id == _AUDIO), None)
    return row | {
        "entry": (audio and audio.text(ENTRY, "")) or None,
        "loop": _LOOPS[sample.integer(_LOOP, 0) % len(_LOOPS)],
        "reverse": sample.flag(_REVERSE, False),
    }


def stated_digest(file: Node) -> str | None:
    checksum = file.optional_node(_CHECKSUM_FIELD)
    digest = checksum and checksum.fields.get(_DIGEST)
    return digest.hex() if isinstance(digest, bytes) and len(digest) == 16 else None


def stated_size(file: Node) -> int:
    return file.integer(_SIZE, 0)


def stated_paths(file: Node) -> list[str]:
    """Where the file was on its author's disk."""
    others = file.optional_node(_OTHER_PLACES)
    places = [
        file.optional_node(_PLACE_FIELD),
        *(others.nodes_if_any(_PLACE_LIST) if others else ()),
    ]
    return [path for place in places if place and (path := place.text(_PATH, ""))]


def archive_name(name: str, digest: str) -> str:
    """Two files of one name must not meet in a preset, nor in the folder it is unpacked into."""
    path = PurePosixPath(name)
    folder = "wavetables" if path.suffix == ".wt" else "samples"
    return f"{folder}/{safe_name(path.stem)}-{digest[:8]}.{safe_name(path.suffix or 'wav', 16)}"


def sample_child(key: str, zones: Sequence[PatchAsset], files: FileRecords) -> Node:
    """A Sampler's child, in the form of Bitwig 5 and 6.0."""
    content = None
    if len(zones) == 1 and _is_everywhere(zones[0].zone):
        content = _sample(zones[0], files)
    elif zones:
        stored = [_stored_zone(asset, files) for asset in zones]
        texts: dict[int, FieldValue] = dict.fromkeys(range(0xFB4, 0xFB8), "")
        content = Node(_MULTISAMPLE, {Field.KEY: "MUTLISAMPLE", _ZONES: stored, 0xFAC: [], **texts})
    return Node(Class.SAMPLE, {Field.KEY: key, _CONTENT: content, 0x17CE: None, 0x26A6: True})


class FileRecords:
    """One record for each audio file, however many samples play it."""

    def __init__(self, assets: AssetReader | None) -> None:
        self._assets = assets
        self._contents: dict[str, bytes] = {}
        self._made: dict[str, tuple[Node, Any]] = {}

    def can_store(self, asset: PatchAsset) -> bool:
        if not (self._assets and asset.digest and asset.zone) or asset.zone.entry:
            return False
        if asset.digest not in self._contents:
            with suppress(NotFoundError):
                self._contents[asset.digest] = self._assets.read(asset.digest)
        return asset.digest in self._contents

    def audio(self, name: str, digest: str) -> Node:
        if digest not in self._made:
            self._made[digest] = self._record(name, digest)
        file, info = self._made[digest]
        described: dict[int, FieldValue] = {
            FILE_TITLE: file.text(Field.FILE_NAME),
            FILE: file,
            ENTRY: "",
        }
        described |= {0x94: info.samplerate, 0x95: info.duration, 0x96: info.channels}
        own_loop: dict[int, FieldValue] = {
            0x8BD: False,
            0x8BE: 0.0,
            0x8BF: 0.0,
            0x8C0: -1,
            0x8C1: 0.0,
        }
        audio = Node(_AUDIO, {**described, **own_loop, 0x299F: False})
        file.nodes(Field.FILE_USERS).append(audio)
        return audio

    def _record(self, name: str, digest: str) -> tuple[Node, Any]:
        import soundfile

        content = self._contents[digest]
        try:
            info = soundfile.info(io.BytesIO(content))
        except soundfile.LibsndfileError:
            raise UnreadableFileError(f"The sample {name} is not an audio file.") from None
        return file_record(name, digest, len(content)), info


def file_record(name: str, digest: str, size_bytes: int) -> Node:
    """Of a file that will be inside the preset, and that nothing uses yet."""
    path = archive_name(name, digest)
    # Every real record has a place. A real one names its author, so this one names nobody.
    place = Node(_PLACE, {0x38: "", 0x4CD: "", 0x3A: "", _PATH: path})
    fields: dict[int, FieldValue] = {
        Field.FILE_NAME: PurePosixPath(name).name,
        Field.FILE_RELATIVE_PATH: path,
        Field.FILE_PACKAGE_PATH: "",
        _PLACE_FIELD: None,
        _OTHER_PLACES: Node(_PLACES, {_PLACE_LIST: [place]}),
        _CHECKSUM_FIELD: Node(_CHECKSUM, {_DIGEST: bytes.fromhex(digest)}),
        _SIZE: size_bytes,
        Field.FILE_USERS: [],
    }
    return Node(Class.SHARED_FILE, fields)


def _is_everywhere(zone: SampleZone | None) -> bool:
    return all(getattr(zone, name) == SampleZone.model_fields[name].default for name in _RANGES)


def _sample(asset: PatchAsset, files: FileRecords) -> Node:
    zone = asset.zone
    assert zone
    assert asset.digest
    numbers = dict(zone)
    if zone.loop_end_seconds is None:
        numbers["loop_end_seconds"] = zone.end_seconds
    return Node(
        _SINGLE,
        {
            Field.KEY: "SAMPLE",
            0x748: files.audio(asset.name or "sample.wav", asset.digest),
            **{id: (int if n == "root_key" else float)(numbers[n]) for n, id in _NUMBERS.items()},
            _LOOP: _LOOPS.index(zone.loop),
            _REVERSE: zone.reverse,
            0x276D: 0.0,
            0x276E: -1.0,
        },
    )


def _stored_zone(asset: PatchAsset, files: FileRecords) -> Node:
    assert asset.zone
    fields: dict[int, FieldValue] = {
        Field.KEY: "ZONE",
        _ZONE_SAMPLE: _sample(asset, files),
        0x2693: -1,
    }
    fields |= {id: getattr(asset.zone, name) for name, id in _RANGES.items()}
    fields |= dict.fromkeys(_FADES, 0)
    fields[_ROUND_ROBIN] = int(asset.zone.round_robin)
    return Node(_ZONE, fields | dict.fromkeys(_ZONE_PARAMETERS, 0.0))
