from itertools import count

import pytest

from tests.net.venue import FakeServer


@pytest.fixture(autouse=True)
def fixed_deals(monkeypatch):
    seeds = count(2**100)
    monkeypatch.setattr("secrets.randbits", lambda bits: next(seeds))


@pytest.fixture
def venue(tmp_path):
    venue = FakeServer(tmp_path / "server.sqlite")
    yield venue
    venue.close()
