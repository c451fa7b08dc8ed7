from itertools import count

import pytest

from tests.net.fake_server import FakeServer


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    seeds = count(2**100)
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))


@pytest.fixture
def fake_server(tmp_path):
    fake_server = FakeServer(tmp_path / "server.sqlite")
    yield fake_server
    fake_server.close()
