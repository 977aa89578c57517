"""Settings that start this installation's MCP server from another program."""

import json
import sys
from importlib.resources import files
from pathlib import Path
from typing import Any

import tomli

from tonewire_protocol.errors import InvalidValueError


def known_clients() -> dict[str, dict[str, Any]]:
    return tomli.loads(files(__package__).joinpath("mcp_clients.toml").read_text("utf-8"))


def client_settings(name: str, home: Path) -> tuple[str, str]:
    """The settings as text, and the file that they belong in."""
    clients = known_clients()
    if name not in clients:
        raise InvalidValueError(
            f"There are no settings for {name!r}",
            fields=["client"],
            next_step=f"Choose one of: {', '.join(clients)}.",
        )
    client = clients[name]
    # Desktop programs give a server no PATH and any working folder; -P keeps that off sys.path.
    command = {"command": sys.executable, "args": ["-P", "-m", "tonewire", "mcp"]}
    if client["location"].endswith(".toml"):
        # These JSON strings and lists are TOML too.
        lines = [
            f"[{client['key']}.tonewire]",
            *(f"{key} = {json.dumps(value, ensure_ascii=False)}" for key, value in command.items()),
            f"env.TONEWIRE_HOME = {json.dumps(str(home), ensure_ascii=False)}",
        ]
        return "\n".join(lines), client["location"]
    server = {**client.get("extra", {}), **command, "env": {"TONEWIRE_HOME": str(home)}}
    return json.dumps({client["key"]: {"tonewire": server}}, indent=2), client["location"]
