"""Headless Chromium on a local file, driven through a pipe."""

import json
import os
import subprocess
import time
from contextlib import contextmanager

from tests.support import require_tool

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
    "--remote-debugging-pipe",
]
PATIENCE_SECONDS = 60
# Keeps what the page sends to the speakers, and each source that it starts.
TAP = """
window.started = [];
const { connect } = AudioNode.prototype, { start } = AudioBufferSourceNode.prototype;
AudioNode.prototype.connect = function (to) {
  if (to instanceof AudioDestinationNode)
    connect.call(this, (window.tap ??= new AnalyserNode(this.context, { fftSize: 16384 })));
  return connect.call(this, to);
};
AudioBufferSourceNode.prototype.start = function (when, offset) {
  started.push({ when, offset, source: this });
  start.call(this, when, offset);
};
window.peak = () => {
  const samples = new Float32Array(16384);
  window.tap?.getFloatTimeDomainData(samples);
  return Math.max(...samples);
};
"""


class Browser:
    def __init__(self, commands, replies):
        self._commands, self._replies, self._unread = commands, replies, b""
        self._count, self._session, self.events = 0, {}, []
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", **target, flatten=True)
        for domain in ("Page", "Runtime", "Network", "Log"):
            self.send(f"{domain}.enable")
        self.send("Page.addScriptToEvaluateOnNewDocument", source=TAP)

    def send(self, method, **params):
        self._count += 1
        call = {"id": self._count, "method": method, "params": params, **self._session}
        self._commands.write(json.dumps(call).encode() + b"\0")
        self._commands.flush()
        while (reply := self._read()).get("id") != self._count:
            self.events.append(reply)
        assert "error" not in reply, reply
        return reply["result"]

    def _read(self):
        while b"\0" not in self._unread:
            more = os.read(self._replies.fileno(), 1 << 22)
            assert more, "Chromium has ended"
            self._unread += more
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def open(self, path, width=1280, height=800):
        size = {"width": width, "height": height, "mobile": width < 600}
        self.send("Emulation.setDeviceMetricsOverride", **size, deviceScaleFactor=1)
        self.events.clear()
        self.send("Page.navigate", url=path.as_uri())
        self.until(f"location.href == {path.as_uri()!r} && document.readyState == 'complete'")

    def value(self, expression):
        found = self.send("Runtime.evaluate", expression=expression, returnByValue=True)
        assert "exceptionDetails" not in found, found
        return found["result"].get("value")

    def text(self, selector):
        return self.value(f"document.querySelector({selector!r}).innerText")

    def until(self, expression):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not self.value(expression):
            assert time.monotonic() < deadline, (expression, self.faults())
            time.sleep(0.03)

    def press(self, key):
        for kind in ("keyDown", "keyUp"):
            self.send("Input.dispatchKeyEvent", type=kind, key=key)

    def click(self, selector, share=0.5):
        box = self.value(f"document.querySelector({selector!r}).getBoundingClientRect().toJSON()")
        at = {"x": box["x"] + share * box["width"], "y": box["y"] + box["height"] / 2}
        for kind in ("mousePressed", "mouseReleased"):
            self.send("Input.dispatchMouseEvent", type=kind, button="left", clickCount=1, **at)

    def requests(self):
        sent = (each for each in self.events if each.get("method") == "Network.requestWillBeSent")
        addresses = {each["params"]["request"]["url"] for each in sent}
        return {each for each in addresses if not each.startswith("data:")}

    def faults(self):
        kinds = ("Runtime.exceptionThrown", "Log.entryAdded", "Page.javascriptDialogOpening")
        return [each for each in self.events if each.get("method") in kinds]


@contextmanager
def chromium(profile):
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    program = [require_tool("chromium"), *FLAGS, *as_root, f"--user-data-dir={profile}"]
    # Chromium reads its commands from descriptor 3, and answers on 4.
    command = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *program]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        try:
            yield Browser(process.stdin, process.stdout)
        finally:
            process.terminate()
