"""Read the protocol's YAML files and hold them to OpenAPI and to our meta-schema."""

from pathlib import Path
from typing import Any, TypeAlias

import yaml
from jsonschema import Draft202012Validator
from jsonschema.exceptions import best_match
from jsonschema_path import SchemaPath
from openapi_spec_validator import OpenAPIV31SpecValidator

Json: TypeAlias = dict[str, Any]

META_SCHEMA = Path(__file__).parent.parent / "protocol" / "meta" / "keys.yaml"


class ProtocolError(Exception):
    """The protocol files cannot be generated from."""


def read_documents(folder: Path) -> dict[str, Json]:
    """Return each domain's document by the name of its file."""
    meta_schema = Draft202012Validator(_read_yaml(META_SCHEMA))
    documents = {path.stem: _read_yaml(path) for path in sorted(folder.glob("*.yaml"))}
    for name, document in documents.items():
        if fault := best_match(meta_schema.iter_errors(document)):
            raise ProtocolError(f"{name}.yaml, at {fault.json_path}: {fault.message}")
    return documents


def validate_openapi(folder: Path, documents: dict[str, Json]) -> None:
    """Refuse documents that an independent OpenAPI 3.1 validator refuses."""
    by_uri = {(folder / f"{name}.yaml").resolve().as_uri(): name for name in documents}
    handlers = {"file": lambda uri: documents[by_uri[uri]]}
    for uri, name in by_uri.items():
        spec = SchemaPath.from_dict(documents[name], base_uri=uri, handlers=handlers)
        for fault in OpenAPIV31SpecValidator(spec).iter_errors():
            raise ProtocolError(f"{name}.yaml, at {fault.json_path}: {fault.message}")


def _read_yaml(path: Path) -> Json:
    try:
        document: Json = yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    except yaml.YAMLError as fault:
        raise ProtocolError(f"{path.name}: {fault}") from fault
    return document
