"""Phones in Chromium, and a server for them. Only `-m browser` needs Playwright."""

import re

import pytest
from msgspec.structs import replace

from lastcard_gui.tournaments.tournament import Terms
from tests.browser.site import Site
from tests.helpers import position
from tests.net.sockets import listening
from tests.scenes.conftest import fixed_deals, on_screen, reader, sleepy_computers, start  # noqa: F401

WAIT_SECONDS = 30  # for anything on a page, which is long only on a busy machine


def pytest_ignore_collect(config):
    """Otherwise `-m slow` would run a slow browser test, and any run would import Playwright."""
    return None if re.search(r"(?<!not )\bbrowser\b", config.option.markexpr) else True


@pytest.hookimpl(tryfirst=True)
def pytest_itemcollected(item):
    item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect

    from benchmarks.chromium import chromium

    expect.set_options(timeout=WAIT_SECONDS * 1000)
    with chromium() as browser:
        yield browser


@pytest.fixture
def site():
    """A public server. It is in this process, so that a test can fix its deals and its computers."""
    with listening() as server:
        yield Site(server.address)


@pytest.fixture
def deal(monkeypatch):
    """Makes online games start from a set position. It takes the arguments of `tests.helpers.position`."""

    def set_position(*hands, **table):
        held = position(*hands, **table)
        monkeypatch.setattr(
            Terms, "setup", lambda *args, **more: replace(dealt(*args, **more), position=held)
        )

    dealt = Terms.setup
    return set_position


@pytest.fixture
def page_errors():
    """The test fails unless this ends empty. Chromium reports a breach of the security policy as an error."""
    errors = []
    yield errors
    assert not errors


@pytest.fixture
def new_phone(browser, page_errors):
    """Opens a blank page on a new device. It takes the options of `new_device`."""
    from benchmarks.chromium import new_device

    devices = []

    def note(message):
        # A page is meant to lose its server at times, and cannot keep the browser from logging that.
        if message.type == "error" and not message.text.startswith("WebSocket connection to"):
            page_errors.append(f"{message.text} ({message.location['url']})")

    def open_page(*args, **options):
        devices.append(device := new_device(browser, *args, **options))
        device.set_default_timeout(WAIT_SECONDS * 1000)
        device.on("console", note)
        device.on(
            "weberror", lambda failure: page_errors.append(failure.error.stack or failure.error.message)
        )
        return device.new_page()

    yield open_page
    for device in devices:
        device.close()


@pytest.fixture
def phone(new_phone):
    return new_phone()
