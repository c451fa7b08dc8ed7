"""What the table shows for special cards and for the end of a game."""

import pygame
import pytest

from tests.helpers import own_setup, setup
from tests.scenes.screens import at_result

UNTITLED = """name = "Ours"
pack = "french"

[cards]
4 = {reverse = true}
5 = {again = true}
6 = {skip = 1}
7 = {pick_up = 12}
"""
RIVALS = ("spades-9 spades-10 spades-J", "clubs-9 clubs-10 clubs-J")


def play(player, card):
    player.click(player.card(card))


def watch(player, on_screen, until):
    """The lines of text in each frame from now on."""
    frames = []
    player.each_frame = lambda: frames.append(on_screen(player).splitlines())
    player.wait_until(until)
    return frames


def passing_on(start, **settings):
    hands = ("circle-2 star-3 star-4", "cross-2 star-5 cross-7", "square-3 square-5 star-7")
    player = start(setup("checkup", *hands, top="circle-3", people=1), **settings)
    play(player, "circle-2")
    return player


@pytest.mark.parametrize("reduced_motion", [False, pytest.param(True, marks=pytest.mark.slow)])
def test_a_pick_up_waits_at_its_seat_grows_and_is_counted_down(start, on_screen, reduced_motion):
    player = passing_on(start, reduced_motion=reduced_motion)
    frames = watch(player, on_screen, lambda: len(player.table.hands[2]) == 7)
    counts = [[line for line in lines if line.startswith("+")] for lines in frames]
    assert ["+2", "+2"] in counts  # by the stock, and at the seat
    paying = counts[counts.index(["+4", "+4"]) :]
    assert list(dict.fromkeys(line for lines in paying for line in lines)) == ["+4", "+3", "+2", "+1"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("card", "words", "sound"),
    [
        ("hearts-4", "Reverse!", "reverse"),
        ("hearts-5", "Go again!", "again"),
        ("hearts-6", "Skipped", "flick"),
        ("hearts-7", "+12", "slam"),
    ],
)
def test_a_familys_untitled_card_is_still_said_with_reduced_motion(start, on_screen, card, words, sound):
    game = own_setup(UNTITLED, f"{card} clubs-2 clubs-3", *RIVALS, top="hearts-K")
    player, heard = start(game, reduced_motion=True), []
    player.shell.audio.play = heard.append
    play(player, card)
    player.wait_until(lambda: sound in heard and words in on_screen(player).splitlines(), seconds=2)
    assert not player.scene.animator.visuals.busy


def test_a_move_made_during_a_moment_is_not_lost(start):
    player = start(setup("checkup", "circle-14 circle-3 star-4 star-5", "cross-7 cross-5", top="circle-4"))
    play(player, "circle-14")
    player.wait(0.4)
    assert player.table.is_animating
    play(player, "circle-3")
    assert player.moves == ["play circle-14", "play circle-3"]


@pytest.mark.slow
def test_undo_takes_the_pick_up_away_from_its_seat(start, on_screen):
    player = passing_on(start)
    player.wait(1)
    assert "+2" in on_screen(player)
    player.key(pygame.K_u)
    player.settle()
    assert "+2" not in on_screen(player)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "hands", "top", "suit", "call", "logged"),
    [
        (
            "checkup",
            ("wild star-3 star-4", "cross-7"),
            "circle-4",
            "Star",
            "I need star",
            "said “I need star”",
        ),
        ("maumau", ("clubs-J clubs-9 clubs-K", "spades-9"), "hearts-9", "Clubs", "Clubs!", "named Clubs"),
    ],
)
def test_each_game_names_a_suit_in_its_own_words(start, on_screen, game, hands, top, suit, call, logged):
    player = start(setup(game, *hands, top=top))
    play(player, hands[0].split()[0])
    player.wait(0.4)
    player.press(suit)
    player.wait(0.6)
    assert call in on_screen(player).splitlines()
    assert any(line.endswith(logged) for line in player.table.log)


@pytest.mark.parametrize(
    ("people", "game", "hands", "call", "totals"),
    [
        (1, "checkup", ("circle-3", "star-7", "cross-2 cross-5"), "Check up!", {"14 points", "7 points"}),
        pytest.param(
            *(3, "maumau", ("hearts-9", *RIVALS), "Mau-Mau!", {"3 cards"}),
            marks=pytest.mark.slow,
        ),
    ],
)
def test_the_losers_hands_are_turned_up_and_counted(start, on_screen, people, game, hands, call, totals):
    player = start(setup(game, *hands, top=hands[0][:-1] + "10", people=people), speed="quick")
    if people > 1:
        player.wait(1)
        player.press("Show my cards")
        player.wait(1)
    table = player.table
    play(player, hands[0])
    frames = watch(player, on_screen, lambda: at_result(player))
    assert [sorted(hand) for hand in table.hands[1:]] == [sorted(hand.split()) for hand in hands[1:]]
    assert any(call in lines for lines in frames[:-1])
    assert totals <= {*frames[-2]}
    assert totals | {call} <= {*frames[-1]}
    assert {"0 cards", "Went out"}.isdisjoint(frames[-1])


@pytest.mark.slow
def test_a_player_who_resigns_does_not_show_their_hand(start):
    player = start(setup("maumau", "hearts-9 hearts-K", RIVALS[0], top="hearts-10", people=2))
    table = player.table
    player.key(pygame.K_ESCAPE)
    player.press("Resign")
    player.press("Resign")
    player.wait_until(lambda: at_result(player))
    assert table.face_up_seats == {1}


@pytest.mark.slow
def test_a_replay_turns_the_hands_up_only_at_its_end(start):
    player = start(setup("maumau", "hearts-9", *RIVALS, top="hearts-10"), speed="quick")
    play(player, "hearts-9")
    player.wait_until(lambda: at_result(player))
    player.press("Watch the replay")
    for key, face_up in ((pygame.K_END, {1, 2}), (pygame.K_HOME, {0})):
        player.key(key)
        player.wait(0.6)
        assert player.table.face_up_seats == face_up
