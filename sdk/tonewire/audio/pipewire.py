"""Recording exactly two of Bitwig's output ports, with PipeWire's own command-line tools."""

from __future__ import annotations

import json
import os
import secrets
import shutil
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tonewire_protocol.errors import HostUnavailableError, PreconditionError, UnsupportedError
from tonewire_protocol.models.capture import OutputPort

_TOOL_SECONDS = 5
_LINK_SECONDS = 5
_FRAME_BYTES = 8
_HEADER_BYTES = 4096
_LOOK_AGAIN = "Call grid_audio_outputs, and make a new proposal."


class Graph:
    """PipeWire's objects at one moment. Their ids are reused at once; their serials never are."""

    def __init__(self) -> None:
        dump = _run("pw-dump", "--no-colors")
        # If the graph changes meanwhile, further lists follow the first.
        objects, _ = json.JSONDecoder().raw_decode(dump)
        self._objects: dict[int, dict[str, Any]] = {each["id"]: each for each in objects}

    @property
    def rate_hz(self) -> int:
        """Recording at any other rate would resample without a word."""
        settings = {
            entry["key"]: entry["value"]
            for each in self._objects.values()
            for entry in each.get("metadata") or ()
        }
        return int(settings.get("clock.force-rate") or settings.get("clock.rate") or 48_000)

    def bitwig_outputs(self) -> dict[int, OutputPort]:
        """By id."""
        found = {}
        for port_id, port, node in self._ports("output"):
            client = self._properties(node.get("client.id"))
            names = (
                node.get("node.name"),
                client.get("application.name"),
                client.get("application.process.binary"),
            )
            # A device, a microphone or a monitor may be given any name.
            is_a_stream = node.get("media.class", "Stream/Output").startswith("Stream/Output")
            is_audio = "audio" in port.get("format.dsp", "") and not port.get("port.monitor")
            if is_a_stream and is_audio and any("bitwig" in str(name).lower() for name in names):
                found[port_id] = OutputPort(
                    port_serial=port["object.serial"],
                    node_serial=node["object.serial"],
                    name=f"{node.get('node.name')}:{port.get('port.name')}",
                    channel=port.get("audio.channel"),
                )
        return found

    def ids_of(self, ports: Sequence[OutputPort]) -> list[int]:
        present = {port: port_id for port_id, port in self.bitwig_outputs().items()}
        for port in ports:
            if port not in present:
                raise PreconditionError(f"The port {port.name} has gone", next_step=_LOOK_AGAIN)
        return [present[port] for port in ports]

    def stereo_inputs(self, node_name: str) -> list[int]:
        """The ids of a node's left and right inputs; none until it has both."""
        found = {
            port.get("audio.channel"): port_id
            for port_id, port, node in self._ports("input")
            if node.get("node.name") == node_name
        }
        return [found["FL"], found["FR"]] if found.keys() >= {"FL", "FR"} else []

    def links_into(self, input_ids: Sequence[int]) -> set[tuple[int, int, str]]:
        links = (each["info"] for each in self._of_type("Link"))
        return {
            (link["output-port-id"], link["input-port-id"], link["state"])
            for link in links
            if link["input-port-id"] in input_ids
        }

    def _of_type(self, name: str) -> Iterator[dict[str, Any]]:
        wanted = f"PipeWire:Interface:{name}"
        return (
            each
            for each in self._objects.values()
            if each.get("type") == wanted and each.get("info")
        )

    def _properties(self, object_id: object) -> dict[str, Any]:
        found = self._objects.get(object_id, {}) if isinstance(object_id, int) else {}
        return dict((found.get("info") or {}).get("props", {}))

    def _ports(self, direction: str) -> Iterator[tuple[int, dict[str, Any], dict[str, Any]]]:
        for each in self._of_type("Port"):
            port = each["info"]["props"]
            if each["info"]["direction"] == direction and (
                node := self._properties(port.get("node.id"))
            ):
                yield each["id"], port, node


class PortRecorder:
    """Records in 32-bit float, which keeps every sample as Bitwig made it."""

    def __init__(self, ports: Sequence[OutputPort], path: Path, limit_seconds: float) -> None:
        self._ports, self._path, self._limit_seconds = ports, path, limit_seconds
        self._name = f"tonewire-capture-{secrets.token_hex(4)}"
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        graph = Graph()
        graph.ids_of(self._ports)
        limit_bytes = round(self._limit_seconds * graph.rate_hz) * _FRAME_BYTES + _HEADER_BYTES
        # The system enforces both bounds, so they hold if this process dies.
        bounded = [_tool("prlimit"), f"--fsize={limit_bytes}", "--core=0"]
        bounded += [_tool("timeout"), "--kill-after=2", f"{self._limit_seconds:.3f}"]
        # With any target but 0, PipeWire falls back to the default input, such as a microphone.
        options = ["--target=0", f"--rate={graph.rate_hz}", "--channels=2", "--format=f32"]
        properties = f"{{ node.name={self._name} node.autoconnect=false }}"
        self._process = subprocess.Popen(
            [*bounded, _tool("pw-record"), *options, "--properties", properties, self._path],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        deadline, is_linked = time.monotonic() + _LINK_SECONDS, False
        while not self._is_routed(graph := Graph()):
            if time.monotonic() > deadline:
                raise PreconditionError(
                    "PipeWire did not connect the recorder",
                    next_step="Check that WirePlumber runs, and that Bitwig's engine is on.",
                )
            if not is_linked and (inputs := graph.stereo_inputs(self._name)):
                for output_id, input_id in zip(graph.ids_of(self._ports), inputs, strict=True):
                    _run("pw-link", str(output_id), str(input_id))
                is_linked = True
            time.sleep(0.01)

    def check(self) -> None:
        if not self._is_routed(Graph()):
            raise PreconditionError("The recorder's connections changed", next_step=_LOOK_AGAIN)

    def stop(self) -> None:
        # pw-record exits with 1 even when its file is whole, so only the file is judged.
        if self._process:
            self._process.terminate()
            self._process.wait()

    def _is_routed(self, graph: Graph) -> bool:
        """Whether the two ports, and nothing else, flow into the recorder."""
        outputs, inputs = graph.ids_of(self._ports), graph.stereo_inputs(self._name)
        if self._process is None or self._process.poll() is not None:
            raise PreconditionError("The recorder ended by itself", next_step=_LOOK_AGAIN)
        wanted = {(*pair, "active") for pair in zip(outputs, inputs, strict=False)}
        return bool(inputs) and graph.links_into(inputs) == wanted


def _tool(name: str) -> str:
    # An MCP client may start us with an empty PATH.
    if path := shutil.which(name) or shutil.which(name, path=os.defpath):
        return path
    raise UnsupportedError(
        f"{name} is not installed",
        next_step="On Linux, install PipeWire's tools. Anywhere, use the source master_recorder.",
    )


def _run(name: str, *arguments: str) -> str:
    try:
        return subprocess.run(
            [_tool(name), *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=_TOOL_SECONDS,
            check=True,
        ).stdout
    except subprocess.SubprocessError as fault:
        cause = str(getattr(fault, "stderr", "") or fault).strip()[-200:]
        raise HostUnavailableError(
            f"{name} failed: {cause}", next_step="Check that PipeWire is running."
        ) from fault
