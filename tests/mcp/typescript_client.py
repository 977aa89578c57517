"""The official TypeScript client, talking to `tonewire mcp` over standard input and output."""

import json
import os
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

from mcp import types

from tests import support

FOLDER = Path(__file__).parent / "typescript"
REPLY_BYTES, REPLY_TOKENS = 500_000, 20_000


class ThrownError(Exception):
    """The client threw, so an agent would have seen no result."""


class TypeScriptAgent(support.Agent):
    """Every reply is held to the limits, with its text and its structure both counted."""

    def __init__(self, relay):
        self._relay = relay
        self.answers = []
        """What each call of a tool weighed."""

    def request(self, method, params=None):
        request = json.dumps({"method": method, "params": params or {}}, default=str)
        print(request, file=self._relay.stdin, flush=True)
        answer = json.loads(self._relay.stdout.readline())
        if "thrown" in answer:
            raise ThrownError(answer["thrown"])
        result = answer.pop("result")
        assert answer["bytes"] < REPLY_BYTES, request[:200]
        assert answer["content_tokens"] + answer["structured_tokens"] < REPLY_TOKENS, request[:200]
        if method == "callTool":
            self.answers.append(answer | {"name": params["name"]})
        return result

    def raw(self, name, /, **arguments):
        result = self.request("callTool", {"name": name, "arguments": arguments})
        assert json.loads(result["content"][0]["text"]) == result["structuredContent"]
        return types.CallToolResult.model_validate(result)


@contextmanager
def connect_typescript(*options):
    node = support.require_tool("node")
    if not (FOLDER / "node_modules").is_dir():
        support.missing("the TypeScript MCP client (run `npm ci` in tests/mcp/typescript)")
    server = [sys.executable, "-m", "tonewire", "mcp", *options]
    command = [node, FOLDER / "relay.js", *server]
    with subprocess.Popen(
        command,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        encoding="utf-8",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
    ) as relay:
        yield TypeScriptAgent(relay)
