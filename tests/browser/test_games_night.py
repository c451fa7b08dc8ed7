"""Phones in a real browser, at a games night in the game's own window."""

import re
import time
from urllib.parse import urlsplit

import pygame
import pytest
import zxingcpp
from playwright.sync_api import expect

from tests.browser.conftest import WAIT_SECONDS
from tests.browser.site import HOST


@pytest.fixture
def big_screen(start, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.night.server.NIGHT_PORT", 0)
    player = start(host_on="127.0.0.1", game="wildfour", night_seats=2)
    player.press("Games night")
    return player


def scanned(player):
    """The link in the QR code on the screen, as a camera would read it."""
    screen = player.screen()
    pixels = memoryview(pygame.image.tobytes(screen, "RGB")).cast("B", (screen.height, screen.width, 3))
    (code,) = zxingcpp.read_barcodes(pixels, zxingcpp.BarcodeFormat.QRCode)
    assert urlsplit(code.text).hostname == "127.0.0.1"
    return code.text.replace("127.0.0.1", HOST)


def until(player, condition):
    """The window answers phones only while its frames run."""
    deadline = time.monotonic() + WAIT_SECONDS
    while not condition():
        assert time.monotonic() < deadline
        player.wait()
        time.sleep(0.01)


def tap(player, button):
    until(player, button.is_visible)
    button.tap()


def sit_down(player, phone, link, name):
    phone.goto(link)
    phone.get_by_role("textbox").fill(name)
    phone.get_by_role("button", name="Sit down").tap()
    until(player, lambda: f"Remove {name}" in player.button_words)
    return phone


def play(player, phone, card):
    """Tap a card, and wait until the big screen has shown it."""
    made = len(player.moves)
    tap(player, phone.get_by_role("button", name=re.compile(f"{card}, can be played", re.IGNORECASE)))
    until(player, lambda: len(player.moves) > made)


def test_two_phones_scan_the_code_and_play_a_game_with_a_catch(big_screen, new_phone, deal, on_screen):
    player, link = big_screen, scanned(big_screen)
    deal("red-5 red-7", "red-1 red-2", top="red-3", stock="blue-8 yellow-9")
    ana = sit_down(player, new_phone(), link, "Ana")
    ben = sit_down(player, new_phone(), link.rpartition("/")[0], "<b>Ben</b>")  # he types the short address
    player.press("Start the game")
    record = player.record

    play(player, ana, "red 5")
    tap(player, ben.get_by_role("button", name=re.compile("^Ana: 1 card")))
    until(player, lambda: len(record.moves) == 2)
    assert record.moves[1].startswith("catch")
    expect(ana.get_by_role("toolbar", name="Your hand: 3 cards")).to_be_visible()

    player.key(pygame.K_ESCAPE)
    expect(ben.get_by_text("Paused").first).to_be_visible()
    player.press("Resume")
    expect(ben.get_by_text("Paused").first).to_be_hidden()
    play(player, ben, "red 1")
    ana.reload()
    play(player, ana, "red 7")
    play(player, ben, "red 2")
    until(player, lambda: "Play again" in player.button_words)
    assert player.title == "<b>Ben</b> wins"

    for phone in (ana, ben):
        tap(player, phone.get_by_role("button", name="Play again"))
    until(player, lambda: "Ana’s turn" in on_screen(player))
    expect(ben.get_by_role("toolbar", name="Your hand: 2 cards")).to_be_visible()


def test_a_phone_finds_a_saved_game_again_and_a_new_phone_takes_a_dead_ones_seat(
    big_screen, new_phone, deal, page_errors
):
    player, link = big_screen, scanned(big_screen)
    deal("red-5 red-7 red-8", "red-1 red-2 red-4 red-6", top="red-3")
    ana, ben = (sit_down(player, new_phone(), link, name) for name in ("Ana", "Ben"))
    player.press("Start the game")
    play(player, ana, "red 5")
    player.key(pygame.K_ESCAPE)
    player.press("Save and leave")
    ben.close()
    player.press("Continue")
    assert scanned(player) == link

    spare = new_phone()
    spare.goto(link)
    spare.get_by_role("textbox").fill("Guest")
    spare.get_by_role("button", name="Sit down").tap()
    tap(player, spare.get_by_role("button", name="I am Ben"))
    until(player, spare.get_by_role("toolbar", name="Your hand: 4 cards").is_visible)
    player.press("Continue the game")
    play(player, spare, "red 1")
    play(player, ana, "red 7")
    # Ana's page may have asked for a picture while the game was closed.
    page_errors[:] = [error for error in page_errors if "ERR_CONNECTION_REFUSED" not in error]
