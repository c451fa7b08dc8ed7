"""The page's table under a finger: gestures, large hands, clocks and leaving."""

import json

import pytest
from playwright.sync_api import expect

from lastcard_gui.engine.moves import Move
from lastcard_gui.tournaments.tournament import Terms
from tests.browser.table_player import sit_down

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
CARDS = [f"{suit}-{rank}" for rank in RANKS for suit in ("clubs", "diamonds", "hearts", "spades")]


@pytest.fixture
def begin(site, new_phone, start, tmp_path):
    def begin(terms, seats=2, size=(360, 640), **device):
        return sit_down(site, new_phone(size, **device), terms, seats, tmp_path, start)

    return begin


def test_a_flick_plays_a_card_and_a_slow_nudge_does_not(begin, deal):
    deal(" ".join(CARDS[:25]), "spades-K spades-Q", top="hearts-K")
    phone, desktop = begin(Terms("lastcard"))
    phone.swipe("8 of hearts", 40, seconds=1)
    phone.swipe("4 of hearts", 40, seconds=0.05)
    desktop.wait(lambda: desktop.player.view.sizes[0] == 24)
    assert str(desktop.player.view.top) == "hearts-4"


def test_a_mouse_drags_a_card_to_the_pile_or_back(begin, deal):
    deal("hearts-3 hearts-4 hearts-6 clubs-8", "spades-K spades-Q", top="hearts-K")
    laptop, desktop = begin(Terms("lastcard"), size=(1280, 800), touch=False)
    mouse, pile = laptop.page.mouse, laptop.button("Pile").bounding_box()
    for name, is_taken_back in (("3 of hearts", True), ("6 of hearts", False)):
        home = laptop.corner(laptop.card(name))
        mouse.move(*home)
        mouse.down()
        mouse.move(pile["x"] + 30, pile["y"] + 30, steps=3)
        if is_taken_back:
            mouse.move(*home, steps=3)
        mouse.up()
    desktop.wait(lambda: desktop.player.view.sizes[0] == 3)
    assert str(desktop.player.view.top) == "hearts-6"


def test_a_double_tap_makes_one_move(begin, deal):
    deal("red-skip red-3 red-4 red-5", "blue-1 blue-2", top="red-9")
    phone, desktop = begin(Terms("wildfour"))
    x, y = phone.corner(phone.card("red skip"))
    session, now = phone.page.context.new_cdp_session(phone.page), phone.page.evaluate("Date.now() / 1000")
    for seconds in (0, 0.2):  # the skip has given the turn back before the second tap
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": now + seconds}
            session.send("Input.dispatchTouchEvent", event)
        expect(phone.cards).to_have_count(3)
        phone.settle()
    phone.tap("red 3")
    desktop.wait(lambda: desktop.is_my_turn)
    assert (str(desktop.player.view.top), desktop.player.view.sizes[0]) == ("red-3", 2)


@pytest.mark.parametrize("held", [25, 40])
def test_every_card_and_button_is_a_full_target_with_eight_seats(begin, deal, held):
    rivals = ["clubs-A", "spades-A", "hearts-A", "diamonds-A", "clubs-2", "spades-2", "hearts-2"]
    deal(" ".join(CARDS[:held]), *rivals, top="hearts-K")
    phone, _desktop = begin(Terms("lastcard"), seats=8, reduced_motion=True)
    expect(phone.cards).to_have_count(held)
    for width, height in ((360, 640), (390, 844), (1280, 800)):
        phone.page.set_viewport_size({"width": width, "height": height})
        assert phone.hard_to_tap() == [], (width, height)
    phone.page.set_viewport_size({"width": 640, "height": 360})
    assert phone.hard_to_tap(size=24) == []


def test_the_last_seconds_are_counted_and_the_log_says_what_happened(begin, deal):
    deal("hearts-3 clubs-8", "spades-K spades-Q", top="hearts-K")
    phone, desktop = begin(Terms("lastcard", turn_seconds=5))
    desktop.wait(phone.page.locator(".countdown").is_visible)
    expect(phone.heard).to_contain_text("seconds left")
    phone.button("Draw").tap()
    expect(phone.page.locator(".countdown")).to_be_hidden()
    desktop.make(Move.parse("play spades-K last"))
    phone.button("Menu").tap()
    phone.button("Log").tap()
    expect(phone.page.get_by_role("list", name="Log")).to_contain_text("King of spades")


def test_a_player_says_something_and_resigns(begin, deal, on_screen):
    deal("hearts-3 clubs-8", "spades-K spades-Q", top="hearts-K")
    phone, desktop = begin(Terms("lastcard"))
    phone.button("Say something").tap()
    phone.button("Good game").tap()
    desktop.wait(lambda: "Good game" in on_screen(desktop.player))
    phone.button("Menu").tap()
    phone.button("Resign").tap()
    phone.page.get_by_role("dialog", name="Resign?").get_by_role("button", name="Resign").tap()
    desktop.wait(lambda: desktop.is_at_result)
    assert desktop.player.result.winners == (1,)


def test_an_idle_seat_is_given_to_a_computer_and_taken_back(begin, deal, monkeypatch):
    monkeypatch.setattr("lastcard_gui.net.server.online_game.IDLE_SECONDS", 1)
    deal(" ".join(CARDS[:9]), " ".join(CARDS[9:18]), top="hearts-K")
    phone, desktop = begin(Terms("lastcard"))
    desktop.wait(lambda: "Let a computer play for Bo" in desktop.player.button_words)
    desktop.player.press("Let a computer play for Bo")
    take_back = phone.page.get_by_role("button", name="seat back")
    desktop.wait(lambda: take_back.count() and desktop.is_my_turn)
    take_back.tap()
    phone.pause()
    phone.button("Let a computer play for Ana").tap()
    desktop.wait(lambda: any("Take your seat back" in words for words in desktop.player.button_words))


def test_a_card_that_is_drawn_without_a_signal_has_its_picture(begin, deal):
    deal("hearts-3 clubs-8", "spades-K spades-Q", top="hearts-K", stock="clubs-J")
    phone, _desktop = begin(Terms("lastcard"))
    has_picture = "(card) => card.querySelector('use').getBBox().width > 0"
    phone.page.wait_for_function(has_picture, arg=phone.cards.first.element_handle())
    phone.page.route("**/static/cards/*", lambda route: route.abort())
    phone.button("Draw").tap()
    assert phone.card("Jack of clubs").evaluate(has_picture)


def test_a_phone_jumps_in_and_challenges(begin, deal):
    deal("red-5 red-5 blue-2 blue-3", "wild4 red-8 blue-8", top="red-9")
    phone, desktop = begin(Terms("wildfour", {"jump_in": True}))
    phone.tap("red 5")
    desktop.wait(phone.button("Jump in").count)
    phone.button("Jump in").tap()
    desktop.wait(lambda: desktop.player.view.sizes[0] == 2)
    desktop.make(Move.parse("play wild4 suit=blue"))
    desktop.wait(phone.button("Challenge").count)
    phone.button("Challenge").tap()
    desktop.wait(lambda: len(desktop.player.hand) == 6)


def test_a_rival_is_chosen_for_a_swap(begin, deal):
    deal("red-7 blue-2 blue-3", "yellow-1 yellow-2 yellow-3 yellow-4", "purple-1 purple-2", top="red-9")
    phone, desktop = begin(Terms("wildfour", {"seven_zero": True}), seats=3)
    phone.tap("red 7")
    expect(phone.picker).to_be_visible()
    assert phone.page.evaluate("document.activeElement.closest('[role=dialog]') !== null")
    phone.picker.get_by_role("button", name="Ana").tap()
    desktop.wait(lambda: set(desktop.player.hand) == {"blue-2", "blue-3"})
    expect(phone.heard).to_contain_text("yellow 4")


def test_a_hidden_tab_lets_the_game_go_on_without_its_timers(site, phone, deal, tmp_path):
    deal("hearts-3 clubs-8 clubs-9", "spades-K spades-Q", top="hearts-K")
    sent = []
    phone.on("websocket", lambda socket: socket.on("framesent", lambda frame: sent.append(json.loads(frame))))
    player, _desktop = sit_down(site, phone, Terms("lastcard"), 2, tmp_path)
    phone.evaluate("Object.defineProperty(document, 'hidden', { value: true }); window.setTimeout = () => 0")
    player.tap("3 of hearts")
    expect(player.heard).to_contain_text("3 of hearts")
    phone.wait_for_timeout(200)  # Playwright hears of frames only during a call
    assert {"type": "Shown", "number": 1} in sent
