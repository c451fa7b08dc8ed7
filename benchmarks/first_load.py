"""What a phone downloads, from an empty cache to its first hand at a full table, as Chromium counts it."""

import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from playwright.sync_api import Browser, Page
from websockets.sync.client import connect

from lastcard_gui.engine.games import GAMES
from lastcard_gui.net import protocol
from lastcard_gui.net.addresses import Address
from lastcard_gui.net.features import GAME_FEATURES
from lastcard_gui.net.protocol import Hello, Lobby, OpenTable, Start
from lastcard_gui.tournaments.tournament import Terms

from .chromium import chromium, new_device
from .targets import Figure, print_figures

MOST_KB = 200
LOCALE = "es-AR"  # which has the translations to load as well


@contextmanager
def server() -> Iterator[Address]:
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "main.py", "serve", "--port", "0", "--data", str(Path(folder, "data"))]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            try:
                assert process.stdout
                yield Address.parse(process.stdout.readline().split()[-1])
            finally:
                process.terminate()


def follow_invitation(address: Address, terms: Terms, page: Page) -> None:
    with connect(address.url("ws"), proxy=None, max_queue=None) as owner:
        lobbies = (message for message in map(protocol.read_server, owner) if isinstance(message, Lobby))
        owner.send(protocol.write(Hello(protocol.VERSION, tuple(GAME_FEATURES))), text=True)
        owner.send(protocol.write(OpenTable("Owner", terms, max(terms.variant.seats))), text=True)
        page.goto(address.web_link(next(lobbies).code))
        page.locator("form button.primary").tap()
        page.locator(".lobby").wait_for()
        owner.send(protocol.write(Start()), text=True)
        page.locator(".hand .held").first.wait_for()


def browse_and_practise(address: Address, page: Page) -> None:
    """The list of games shows every pack, so this is the most that a visitor can load."""
    page.goto(address.web_link())
    page.locator(".game-title [aria-haspopup]").tap()
    page.locator(".game-tiles button").first.tap()
    page.locator(".ways-in .buttons button").first.tap()
    page.locator("dialog[open] button.primary").tap()
    page.locator(".hand .held").first.wait_for()


def kilobytes(browser: Browser, visit: Callable[[Page], None]) -> float:
    """Counts the files, compressed and with their headers, and the socket's messages."""
    sizes: list[int] = []
    unfinished: set[str] = set()
    with closing(new_device(browser, locale=LOCALE)) as device:
        tools = device.new_cdp_session(page := device.new_page())
        tools.send("Network.enable")
        tools.on("Network.requestWillBeSent", lambda event: unfinished.add(event["requestId"]))
        tools.on("Network.loadingFinished", lambda event: unfinished.discard(event["requestId"]))
        tools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
        tools.on(
            "Network.webSocketFrameReceived",
            lambda event: sizes.append(len(event["response"]["payloadData"].encode())),
        )
        visit(page)
        page.wait_for_timeout(1000)  # for the pictures that the table has asked for
        if unfinished:
            sys.exit(f"{len(unfinished)} files did not load")
    return sum(sizes) / 1000


def main() -> None:
    games = (Terms(game) for game in reversed(GAMES))
    by_art = {terms.rules_for(2).pack.art: terms for terms in games}
    with server() as address, chromium() as browser:
        visits = {
            f"First load by a link, {art} cards": partial(follow_invitation, address, by_art[art])
            for art in sorted(by_art)
        }
        visits["First load by the front page, with every pack"] = partial(browse_and_practise, address)
        print_figures(
            [Figure(name, kilobytes(browser, visit), "KB", MOST_KB) for name, visit in visits.items()]
        )


if __name__ == "__main__":
    main()
