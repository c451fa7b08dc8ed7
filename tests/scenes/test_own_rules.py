"""The table under a household's own cards, call and ways of drawing."""

import pygame
import pytest

from tests.helpers import own_setup, setup

RIVAL = "spades-3 spades-4 spades-6"
LONG = "The most magnificent and wonderful card that Grandma played"


def own_game(start, cards, *hands, head='name = "Ours"', top="hearts-9", **more):
    text = f'{head}\npack = "french"\njokers = 1\n[cards]\n{cards}'
    return start(own_setup(text, *hands, top=top, people=2, **more), curtain=False, speed="quick")


def test_a_games_own_call_is_used_everywhere(start, on_screen):
    player = start(setup("maumau", "hearts-10 clubs-9", "spades-9 spades-10", top="hearts-9"))
    player.click(player.card("hearts-10"))
    player.wait(0.5)
    assert player.guide == "Quick: call “Mau!”"
    player.press("Mau!")
    player.wait(0.3)
    assert player.table.log[-1] == "Seat 0 called “Mau!”"
    assert on_screen(player).splitlines().count("Mau!") == 2  # the callout and the plate


@pytest.mark.parametrize(("card", "title"), [("hearts-J", "Make a wish!"), ("hearts-3", "Not today!")])
def test_a_card_that_only_names_a_suit_or_cancels_is_announced(start, on_screen, card, title):
    cards = """J = {title = "Make a wish", names_suit = true}
               2 = {pick_up = 2, cancelled_by = ["3"]}
               3 = {title = "Not today!"}"""
    player = own_game(start, cards, "hearts-J hearts-3 clubs-4", RIVAL)
    player.click(player.card(card))
    if player.table.choices:
        player.press("Clubs")
    player.wait(0.35)
    assert title in on_screen(player).splitlines()


def test_long_names_titles_and_calls_are_shortened(start, reader, on_screen):
    head = f'name = "{LONG}"\ncall = "{"W" * 24}"'
    player = own_game(
        start, f'8 = {{title = "{LONG}", pick_up = 2}}', "hearts-8 clubs-4 clubs-6", RIVAL, head=head
    )
    player.click(player.card("hearts-8"))
    player.wait(0.35)
    reader.look_at(player)
    assert (
        sum(line.startswith("The most") and line.endswith("…") for line in on_screen(player).splitlines())
        == 2
    )
    assert sorted(reader.faults) == []


def test_anything_follows_a_suitless_card_that_named_no_suit(start, on_screen):
    player = own_game(start, "joker = {wild = true}", "joker clubs-4 clubs-6", RIVAL)
    player.click(player.card("joker"))
    player.settle()
    assert (player.guide, "Any card" in on_screen(player)) == ("Play any card, or draw", True)
    player.click(player.card("spades-3"))
    player.settle()
    assert "Any card" not in on_screen(player)


@pytest.mark.slow
def test_the_card_to_match_stays_in_sight_under_any_number_of_see_through_cards(start):
    cards = "3 = {see_through = true, wild = true}\n4 = {see_through = true, wild = true}"
    hands = ("clubs-3 hearts-3 spades-3 clubs-6 clubs-7", "clubs-4 hearts-4 spades-4 spades-6 spades-7")
    player = own_game(start, cards, *hands)
    for suit in ("clubs", "hearts", "spades"):
        for rank in "34":
            player.click(player.card(f"{suit}-{rank}"))
            player.settle()
    lead, *others = player.table.pile_poses
    assert (player.table.pile[0], player.guide) == ("hearts-9", "Play a heart or a 9, or draw")
    assert all(pose.x > lead.x + 30 for pose in others)


def test_drawing_until_a_card_fits(start):
    hands, rules = ("clubs-4 clubs-6", RIVAL), {"after_draw": "until_fits"}
    player = start(setup("switch", *hands, top="hearts-9", stock="clubs-3 hearts-4", rules=rules))
    assert player.guide == "Play a heart or a 9, or draw until a card fits"
    player.press("Draw")
    player.settle()
    assert player.guide == "That one doesn’t fit: keep drawing (1 so far)"
    player.press("Draw another")
    player.settle()
    assert (player.guide, "Pass" in player.button_words) == ("Play the card you drew, or pass", True)


def test_a_double_press_on_a_pick_up_does_not_spend_the_turn_that_follows(start):
    player = start(
        setup("pesten", "hearts-2 clubs-4 clubs-6", RIVAL, top="hearts-9", people=2), curtain=False
    )
    player.click(player.card("hearts-2"))
    player.settle()
    assert player.guide == "Answer with a 2 or a joker, or pick up 2 and then take your turn"
    player.key(pygame.K_d)
    player.key(pygame.K_d)
    player.settle()
    assert (player.moves[1:], player.guide) == (["draw"], "Play a heart or a 2, or draw")
