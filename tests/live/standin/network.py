"""The script's own sockets, watched, and made to misbehave when a test asks."""

import socket
import weakref

from .core import world

sockets = weakref.WeakSet()
traffic = {"exchanges": 0, "replies_to_lose": 0}


class Socket(socket.socket):
    def __init__(self, *arguments, **named):
        super().__init__(*arguments, **named)
        self._carried_a_write = False
        sockets.add(self)

    def bind(self, address):
        if address[0] != "127.0.0.1":
            raise SystemExit(f"The script listens on {address[0]!r}")
        if "cannot_listen" in world.quirks:
            raise PermissionError("the firewall says no")
        super().bind(address)

    def accept(self):
        self._check_never_blocks()
        return super().accept()

    def recv(self, size):
        self._check_never_blocks()
        chunk = super().recv(1 if "trickles" in world.quirks else size)
        traffic["exchanges"] += chunk.count(b"POST /exchange")
        self._carried_a_write |= b'"writes":[{' in chunk
        return chunk

    def send(self, content):
        self._check_never_blocks()
        is_of_a_write, self._carried_a_write = self._carried_a_write, False
        if is_of_a_write and traffic["replies_to_lose"]:
            traffic["replies_to_lose"] -= 1
            raise ConnectionResetError
        return super().send(content[:7] if "trickles" in world.quirks else content)

    def _check_never_blocks(self):
        if self.getblocking():
            raise SystemExit("A blocking socket would freeze Live")
