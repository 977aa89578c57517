"""The ways in which a delivery is cut off at one of its exchanges."""

import signal
from contextlib import contextmanager

import pytest

from tonewire import errors
from tonewire.hosts.exchange import ExchangeHost, ReplyLostError
from tonewire.hosts.http_link import HttpLink
from tonewire.hosts.offline.link import OfflineLink

WAYS = ("ctrl-c", "ctrl-c twice", "cancel", "lost reply", "killed after", "killed before")


class Killed(BaseException):
    """Nothing catches it, so the store is left as the death of the process would leave it."""


@contextmanager
def cut_off(place, way, number):
    """Strike at the exchange of this number, from 1. Gives a list of what then came out."""
    caught, sent, is_silent = [], 0, False

    def exchange(link, message, send):
        nonlocal sent, is_silent
        if is_silent:
            raise ReplyLostError("the connection broke")
        sent += bool(message["writes"])
        if not message["writes"] or sent != number or way == "cancel":
            return send(link, message)
        if way == "killed before":
            raise Killed
        if way.startswith("ctrl-c"):
            signal.raise_signal(signal.SIGINT)
        reply = send(link, message)
        if way == "killed after":
            raise Killed
        if way == "ctrl-c twice":
            signal.raise_signal(signal.SIGINT)
        if is_silent := way == "lost reply":
            raise ReplyLostError("the connection broke")
        return reply

    def cancel(done, total, message):
        if way == "cancel" and message == "Delivering" and sent >= number:
            raise errors.CancelledError("The client cancelled the call")

    handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.MonkeyPatch.context() as patch:
        for kind in (HttpLink, OfflineLink):
            patch.setattr(kind, "exchange", lambda *both, send=kind.exchange: exchange(*both, send))
        patch.setattr(place, "on_progress", cancel)
        try:
            yield caught
        except (Killed, KeyboardInterrupt, errors.TonewireError) as stop:
            assert sent >= number, stop
            caught.append(stop)
        finally:
            signal.signal(signal.SIGINT, handler)


@contextmanager
def counting_exchanges():
    writes, write = [], ExchangeHost.write
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            ExchangeHost, "write", lambda *given: writes.append(given[2]) or write(*given)
        )
        yield writes
