"""Whole games on a phone, with a desktop window at the same table."""

import re

import pytest
from playwright.sync_api import expect

from lastcard_gui.engine.moves import Move
from lastcard_gui.tournaments.tournament import Terms
from tests.browser.table_player import sit_down
from tests.net.own_games import own


@pytest.fixture
def begin(site, new_phone, start, tmp_path):
    def begin(terms, size=(360, 640), **device):
        return sit_down(site, new_phone(size, **device), terms, 2, tmp_path, start)

    return begin


def my_turn(phone, desktop):
    desktop.wait(lambda: phone.is_my_turn)
    phone.pause()


def test_last_card_is_played_by_touch_to_a_win_and_a_rematch(begin, deal):
    deal(
        "hearts-4 clubs-A spades-6",
        "hearts-2 spades-9 spades-K diamonds-3",
        top="hearts-9",
        stock="spades-4 spades-8",
    )
    phone, desktop = begin(Terms("lastcard"))
    phone.tap("6 of spades")
    expect(phone.prompt).to_contain_text(re.compile("heart", re.I))
    expect(phone.prompt).to_have_attribute("data-tone", "alarm")
    phone.tap("4 of hearts")
    desktop.make(Move.parse("play hearts-2"))
    my_turn(phone, desktop)
    expect(phone.page.get_by_text("+2").first).to_be_visible()
    phone.button("Pick up 2").tap()
    expect(phone.cards).to_have_count(4)

    desktop.make(Move.parse("draw"))
    my_turn(phone, desktop)
    phone.tap("Ace of clubs")
    phone.picker.get_by_role("button", name="Back").tap()
    expect(phone.picker).to_be_hidden()
    phone.tap("Ace of clubs")
    expect(phone.picker).to_be_visible()
    phone.pause()
    phone.picker.get_by_role("button", name="Spades").tap()
    expect(phone.button("Pile")).to_have_accessible_name(re.compile("Follow spades", re.I))

    desktop.make(Move.parse("play spades-9"))
    my_turn(phone, desktop)
    phone.tap("8 of spades")
    desktop.make(Move.parse("play spades-K"))
    my_turn(phone, desktop)
    phone.tap("6 of spades")
    desktop.wait(phone.page.locator(".call.is-due").count)
    phone.button("Last card!").tap()  # after the play, within the grace
    desktop.make(Move.parse("draw"))
    my_turn(phone, desktop)
    phone.tap("4 of spades")
    desktop.wait(lambda: desktop.is_at_result)
    expect(phone.standings.get_by_role("listitem").first).to_contain_text("You")
    expect(phone.page.get_by_role("heading", name="You win")).to_have_accessible_description("You went out")
    assert desktop.player.result.winners == (0,)

    phone.button("Rematch").tap()
    desktop.player.press("Rematch")
    desktop.wait(lambda: desktop.player.at_table)
    expect(phone.cards).to_have_count(3)


def test_wild_four_is_played_with_a_catch(begin, deal):
    deal("red-1 red-3 red-7", "red-5 red-6", top="red-9", stock="blue-2 blue-4 blue-8")
    phone, desktop = begin(Terms("wildfour"))
    phone.button("Ana").tap()
    expect(phone.prompt).to_contain_text("Ana")  # a wrong catch is explained, and costs nothing
    phone.tap("red 1")
    desktop.make(Move.parse("play red-5"))
    desktop.wait(phone.button("Ana: 1 card").count)
    phone.button("Ana").tap()
    desktop.wait(lambda: len(desktop.player.hand) == 3)
    expect(phone.heard).to_contain_text(re.compile("catch|caught"))

    my_turn(phone, desktop)
    call = phone.page.locator(".call")
    call.tap()
    expect(call).to_have_attribute("aria-pressed", "true")
    phone.tap("red 3")
    desktop.wait(lambda: desktop.player.view.sizes[0] == 1)
    assert desktop.player.view.exposed is None
    desktop.make(Move.parse("play red-6 last"))
    my_turn(phone, desktop)
    phone.tap("red 7")
    desktop.wait(lambda: desktop.is_at_result)
    expect(phone.standings.get_by_role("listitem").first).to_contain_text("You")


def test_a_hand_of_ultima_has_a_meld_and_betting(begin, deal):
    deal(
        "clubs-5 spades-5 diamonds-5 hearts-6 hearts-7",
        "hearts-3 spades-J clubs-8 diamonds-Q",
        top="hearts-9",
    )
    phone, desktop = begin(Terms("ultima"))
    phone.tap("5 of clubs", "5 of spades")
    expect(phone.button("Meld")).to_be_disabled()
    phone.tap("5 of diamonds")
    phone.button("Meld").tap()
    melds = phone.page.get_by_role("group", name="Melds").get_by_role("button")
    expect(melds).to_have_accessible_name(re.compile("^You: .*5"))
    desktop.wait(lambda: len(desktop.player.view.melds) == 1)

    phone.pause()
    phone.swipe("6 of hearts", 60, seconds=0.06)
    desktop.wait(lambda: "Bet 2" in desktop.player.button_words)
    desktop.player.wait(1)
    desktop.player.press("Bet 2")
    my_turn(phone, desktop)
    assert phone.hard_to_tap() == []
    phone.button("Call").tap()
    expect(phone.page.get_by_text(re.compile("^Pot"))).to_contain_text("6")

    desktop.make(Move.parse("play hearts-3"))
    my_turn(phone, desktop)
    phone.swipe("7 of hearts", 60, seconds=0.06)
    desktop.wait(lambda: "Next hand" in desktop.player.button_words)
    expect(phone.standings.get_by_role("listitem").first).to_contain_text(re.compile("You.*26", re.S))
    phone.button("Next hand").tap()
    desktop.player.press("Next hand")
    desktop.wait(lambda: phone.cards.count() == 7)
    expect(phone.standings).to_be_hidden()


def test_a_whole_game_needs_only_keys_and_names(begin, deal):
    deal("hearts-4 clubs-A", "hearts-8 diamonds-9 diamonds-K spades-3", top="hearts-9", stock="clubs-4")
    phone, desktop = begin(Terms("lastcard"), (1280, 800), touch=False, reduced_motion=True)
    keys = phone.page.keyboard
    expect(phone.prompt).to_contain_text("heart")
    phone.tab_to("Draw")
    keys.press("Enter")
    expect(phone.heard).to_contain_text("4 of clubs")
    desktop.make(Move.parse("play hearts-8"))
    expect(phone.heard).to_contain_text(re.compile("Ana.*8 of hearts"))
    my_turn(phone, desktop)
    assert phone.focused == "Draw"

    phone.arrow_to("Ace of clubs, can be played")
    keys.press("Enter")
    expect(phone.picker).to_be_visible()
    keys.press("Escape")
    assert phone.focused == "Ace of clubs, can be played"
    keys.press("Enter")
    expect(phone.picker).to_be_visible()
    phone.arrow_to("Hearts")
    phone.pause()
    keys.press("Enter")
    desktop.make(Move.parse("draw"))
    my_turn(phone, desktop)
    assert " of " in phone.focused  # the hand has the focus again

    phone.tab_to("Last card!")
    keys.press("Space")
    phone.arrow_to("4 of hearts")
    keys.press("Enter")
    desktop.make(Move.parse("draw"))
    my_turn(phone, desktop)
    phone.arrow_to("4 of clubs, can be played")
    keys.press("Enter")
    desktop.wait(lambda: desktop.is_at_result)
    expect(phone.page.get_by_role("heading", name="You win")).to_be_focused()
    phone.tab_to("Leave")
    keys.press("Enter")
    expect(phone.button("Practise")).to_be_visible()


def test_an_own_games_markup_stays_text(begin, deal):
    game = """name = "<b>Ours</b>"
pack = "french"
[cards]
7 = {title = "<img src=x>&amp;", pick_up = 2}
"""
    deal("hearts-7 clubs-3 clubs-4", "spades-9 spades-K", top="hearts-9")
    phone, desktop = begin(own(game))
    expect(phone.page.get_by_role("heading", level=1)).to_have_text("<b>Ours</b>")
    phone.tap("7 of hearts")
    desktop.wait(lambda: desktop.player.view.pending == 2)
    phone.button("Rules").tap()
    expect(phone.picker).to_contain_text("<img src=x>&amp;")
    assert phone.page.locator("img[src=x], h1 b, h2 b").count() == 0
