"""Hints for the moves that house rules add."""

import pytest

from lastcard_gui.engine.moves import Move
from lastcard_gui.text.advice import move_words, reason
from lastcard_gui.text.i18n import ENGLISH
from tests.helpers import set_game


def hint(game, text):
    view, move = game.view(game.turn), Move.parse(text)
    assert not view.why_illegal(move)
    return move_words(ENGLISH, move, view, ["You", "Ada", "Femi"]), reason(ENGLISH, move, view)


@pytest.mark.parametrize(
    ("move", "words", "why"),
    [
        ("play red-7 with=1", "Play the red 7, and swap with Ada", "You give away 3 cards and get only 1."),
        ("play red-0", "Play the red 0", "You give away 3 cards and get only 2."),
    ],
)
def test_moving_hands_is_explained_by_the_hand_that_comes(move, words, why):
    hands = "red-7 red-0 blue-1 blue-2", "purple-1", "purple-2 purple-3"
    assert hint(set_game("wildfour", *hands, top="red-9", rules={"seven_zero": True}), move) == (words, why)


@pytest.mark.parametrize(
    ("move", "words", "why"),
    [
        ("challenge", "Challenge", "They kept 2 cards, and may well have held a red card."),
        ("draw", "Pick up 4", "A wrong challenge would cost 2 cards more."),
    ],
)
@pytest.mark.parametrize("kept", ["red-1 red-2", "blue-1 blue-2"])
def test_the_advice_on_a_challenge_is_the_same_for_a_bluff(kept, move, words, why):
    game = set_game("wildfour", f"wild4 {kept}", "purple-1", top="red-9")
    game.play("play wild4 suit=blue")
    assert hint(game, move) == (words, why)


def test_a_pass_after_drawing_is_not_blamed_on_the_cards_already_held():
    game = set_game("wildfour", "red-1 red-2", "purple-1", top="red-9", stock="blue-3")
    game.play("draw")
    assert hint(game, "pass") == ("Pass", "The card you drew doesn’t fit.")
