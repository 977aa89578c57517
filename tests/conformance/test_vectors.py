"""Runs `vectors.json` against every kernel."""

import http.client
import json
from contextlib import closing
from pathlib import Path

import pytest

from tonewire.hosts.kernel import now_ms, random_id
from tonewire.hosts.loopback import discovery_path
from tonewire_protocol.models.host import ExchangeReply, Handshake

VECTORS = json.loads(Path(__file__).with_name("vectors.json").read_bytes())


class Conversation:
    def __init__(self, rig, link):
        self.rig, self.link = rig, link
        self.handshake = Handshake.model_validate(link.hello())
        self.names, self.sent_at_ms = {}, {}

    def send(self, age_ms=0, request_id=None, **fields):
        request_id = request_id or random_id()
        message = {
            "session": self.handshake.session,
            "request_id": request_id,
            "sent_at_ms": self.sent_at_ms.setdefault(request_id, now_ms() - age_ms),
            "budget_ms": 30_000,
            "expect": [],
            "writes": [],
            "observe": [],
            **self.filled(fields),
        }
        reply = self.link.exchange(message)
        if message["writes"]:
            self.rig.settle()
        return ExchangeReply.model_validate(reply)

    def filled(self, value):
        if isinstance(value, dict):
            return {key: self.filled(item) for key, item in value.items()}
        if isinstance(value, list):
            return [self.filled(item) for item in value]
        return self.names[value[1:]] if isinstance(value, str) and value[0] == "@" else value

    def state(self, kind):
        return self.send(observe=[{"kind": kind}]).observations[0].state


def outline(reply):
    return {
        "status": reply.status,
        "repeated": bool(reply.repeated),
        "stale": reply.stale,
        "problem": reply.problem and reply.problem.code,
        "result_count": len(reply.results),
        "observed": [
            each.state.kind if each.state else f"!{each.problem.code}"
            for each in reply.observations
        ],
    }


@pytest.mark.parametrize("name", VECTORS["exchanges"])
def test_exchange(rig, name):
    with closing(rig.link()) as link:
        talk = Conversation(rig, link)
        talk.send(writes=[{"kind": "set_tempo", "tempo_bpm": 100}])
        talk.names["first_track"] = talk.state("tracks").tracks[0].track_id
        for step in VECTORS["exchanges"][name]:
            atomic = step.get("reply_if_atomic") if talk.handshake.atomic else None
            wanted = {"repeated": False, **(atomic or step["reply"])}
            for _ in range(step.get("times", 1)):
                reply = talk.send(**step["send"])
                assert {key: outline(reply)[key] for key in wanted} == wanted, step
            if "keep_digest_as" in step:
                talk.names[step["keep_digest_as"]] = reply.observations[0].digest
            if "tempo_afterwards" in step:
                assert talk.state("project").tempo_bpm == pytest.approx(step["tempo_afterwards"])
            if "first_track_name_afterwards" in step:
                assert talk.state("tracks").tracks[0].name == step["first_track_name_afterwards"]


def test_http(rig):
    if not rig.over_http:
        assert not (rig.home / "hosts").exists(), "a host in this process listens nowhere"
        return
    found = json.loads(discovery_path(rig.home, rig.host).read_bytes())
    for case in VECTORS["http"]:
        body = case.get("body", '{"protocol": 1}').encode()
        headers = {
            "Host": f"127.0.0.1:{found['port']}",
            "Authorization": f"Bearer {found['secret']}",
            "Content-Length": str(len(body)),
            **case.get("headers", {}),
        }
        with closing(http.client.HTTPConnection("127.0.0.1", found["port"], timeout=10)) as peer:
            peer.putrequest(case.get("method", "POST"), case.get("path", "/hello"), skip_host=True)
            for name, value in headers.items():
                if value is not None:
                    peer.putheader(name, value)
            peer.endheaders(body)
            response = peer.getresponse()
            answer = json.loads(response.read())
        assert response.status == case["status"], case["name"]
        assert answer.keys() >= ({"session"} if response.status == 200 else {"code", "message"})
        assert found["secret"] not in json.dumps(answer)
