"""Conversations between the released client and the released server."""

import gzip
import json
from pathlib import Path

import pytest

from lastcard_gui.net import protocol
from tests.net.fake_server import FakeServer
from tests.released.chance import fix_chance
from tests.released.transcript import as_released

CONVERSATIONS = sorted((Path(__file__).parent / "frames").glob("*.jsonl.gz"))


def lines_of(path):
    return [*map(json.loads, gzip.decompress(path.read_bytes()).splitlines())]


@pytest.mark.parametrize("path", CONVERSATIONS, ids=lambda path: path.name)
def test_the_server_answers_the_released_client_as_the_released_server_did(path, monkeypatch):
    fix_chance(monkeypatch)
    fake_server, lines = FakeServer(), lines_of(path)
    clients = {
        line["from"]: fake_server.visitor(line["from"], features=()) for line in lines if "from" in line
    }
    for line in lines:
        if "wait" in line:
            fake_server.wait(line["wait"], line["wait"])
        elif "drop" in line:
            clients[line["drop"]].drop()
        elif "from" in line:
            clients[line["from"]].say(protocol.read_client(json.dumps(line["frame"])))
    fake_server.close()
    for name, client in clients.items():
        expected = [line["frame"] for line in lines if line.get("to") == name]
        for number, (data, released) in enumerate(zip(client.sent, expected, strict=True)):
            assert as_released(json.loads(data), released) == released, f"frame {number} to {name}"


@pytest.mark.parametrize("path", CONVERSATIONS, ids=lambda path: path.name)
def test_every_frame_is_read_without_loss_and_written_as_it_was(path):
    for line in (line for line in lines_of(path) if "frame" in line):
        read = protocol.read_client if "from" in line else protocol.read_server
        written = json.loads(protocol.write(read(json.dumps(line["frame"]))))
        assert as_released(written, line["frame"]) == line["frame"]


def test_the_greeting_is_still_that_of_version_1():
    assert json.loads(protocol.write(protocol.Hello(protocol.VERSION))) == {"type": "Hello", "version": 1}
