from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lastcard_gui.engine import new_game
from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.refusals import Reason, Refusal
from lastcard_gui.storage.languages import languages
from lastcard_gui.text import advice, rulebook
from lastcard_gui.text.cards import card_name
from lastcard_gui.text.commentary import log_line
from lastcard_gui.text.controls import controls
from lastcard_gui.text.i18n import ENGLISH
from lastcard_gui.text.names import LONGEST_NAME, clean_name, table_names
from lastcard_gui.text.prompts import prompt, refusal_words
from lastcard_gui.text.ultima import chip_changes
from lastcard_gui.typed_text import letters
from tests.helpers import set_game

RIVAL = "spades-3 spades-4"


@pytest.mark.parametrize(
    ("rules", "move", "line"),
    [
        ({}, "play hearts-8", "Play a heart or an 8, or draw"),
        ({}, "play clubs-A suit=spades", "Play a spade, or draw"),
        ({"must_play": True}, "play clubs-A suit=spades", "Play a spade"),
        ({}, "play hearts-5", "Answer with a 5 or the 2 of hearts, or pick up 5"),
        (
            {"mix_pickups": False, "blocks": True},
            "play hearts-5",
            "Answer with a 3, a 5 or a 7, or pick up 5",
        ),
        ({"pickups": "escalating"}, "play hearts-2", "Pick up 2"),
    ],
)
def test_the_prompt_says_what_can_be_done(rules, move, line):
    game = set_game("lastcard", "hearts-8 clubs-A hearts-5 hearts-2", RIVAL, top="hearts-9", rules=rules)
    game.play(move)
    assert prompt(ENGLISH, game.view(1)) == line


def test_the_prompt_explains_an_opening_card_that_gives_only_its_suit():
    game = new_game("lastcard", seed=1)
    assert prompt(ENGLISH, game.view(game.turn)).endswith("(the first card gives only its suit)")


def test_the_account_of_a_hand_adds_up():
    game = set_game(
        "ultima", "hearts-4 hearts-6", "spades-K diamonds-K joker", top="hearts-9", stock="clubs-2"
    )
    for move in ("play hearts-4", "bet 2", "call", "draw", "pass", "play hearts-6"):
        game.play(move)
    assert chip_changes(ENGLISH, game.view(0)) == [
        ("Ante and bets", [-3, -3]),
        ("Tab for cards left", [6, -6]),
        ("Pot", [0, 6]),
    ]


def test_the_help_lists_only_the_controls_that_a_game_has():
    titles = {game: [title for title, _words in controls(ENGLISH, rules_for(game, 2))] for game in GAMES}
    assert [game for game in GAMES if "Call “Last card!”" in titles[game]] == [
        "lastcard",
        "colours",
        "points",
        "wildfour",
        "switch",
    ]
    assert [game for game in GAMES if "Call “Mau!”" in titles[game]] == ["maumau"]
    assert [game for game in GAMES if {"Challenge", "Catch a missed call"} & {*titles[game]}] == ["wildfour"]
    party = dict(controls(ENGLISH, rules_for("wildfour", 3, {"seven_zero": True, "jump_in": True})))
    assert party.keys() - titles["wildfour"] == {"Jump in", "Swap hands"}
    assert [game for game in GAMES if "Meld" in titles[game]] == ["ultima"]


def test_check_up_has_its_own_words():
    game = set_game("checkup", "star-3", "star-4", top="circle-7")
    assert prompt(ENGLISH, game.view(0)) == "Play a circle or a 7, or go to market"
    assert log_line(ENGLISH, game.play("draw")[0], ["Ada", "Femi"], game.rules) == "Ada went to market"


def test_two_languages_are_worded_side_by_side_without_the_local_one(monkeypatch):
    monkeypatch.setattr("lastcard_gui.text.local._language", None)  # so that any use of it raises
    spanish = languages()["es"]
    game = set_game("lastcard", "hearts-8 clubs-4 clubs-6", RIVAL, top="hearts-9")
    assert [prompt(language, game.view(0)) for language in (ENGLISH, spanish, ENGLISH)] == [
        "Play a heart or a 9, or draw",
        "Juegue un corazón o un 9, o robe",
        "Play a heart or a 9, or draw",
    ]


@pytest.mark.parametrize("game_id", GAMES)
def test_every_line_at_a_table_is_in_the_language_that_was_passed(game_id, monkeypatch):
    monkeypatch.setattr("lastcard_gui.text.local._language", None)
    game, rng = new_game(game_id, players=2, seed=1), Random(1)

    def check(wording, *arguments):
        english, spanish = (wording(language, *arguments) for language in (ENGLISH, languages()["es"]))
        assert english != spanish or english is None
        assert wording(ENGLISH, *arguments) == english

    check(controls, game.rules)
    check(rulebook.basics, game.rules)
    check(rulebook.sections, game.rules)
    while not game.state.outcome and game.state.turns < 30:
        view, move = game.view(game.turn), rng.choice(game.legal_moves())
        check(prompt, view)
        check(refusal_words, Refusal(Reason.NO_MATCH, game.top), view)
        check(advice.move_words, move, view, ["Ada", "Femi"])
        check(advice.reason, move, view)
        for event in game.play(move):
            check(log_line, event, ["Ada", "Femi"], game.rules)


def test_every_refusal_has_its_own_words():
    game = set_game("lastcard", "hearts-8", RIVAL, top="hearts-9")
    assert len({refusal_words(ENGLISH, Refusal(reason, game.top), game.view(0)) for reason in Reason}) == len(
        Reason
    )


@pytest.mark.parametrize("game", GAMES)
def test_every_card_has_its_own_name(game):
    cards = set(rules_for(game, 2).definition.cards)
    assert len({card_name(ENGLISH, card) for card in cards}) == len(cards)


def test_the_rulebook_follows_the_house_rules():
    def specials(**rules):
        return {
            str(each.card): each.explanation
            for each in rulebook.specials(ENGLISH, rules_for("checkup", 4, rules))
        }

    assert specials()["circle-2"] == "The next player picks up 2, or adds to it with a 2."
    assert specials(pick_defence="none")["circle-2"] == "The next player picks up 2."
    assert specials(star_eight_skips_two=True)["star-8"] == "The next 2 players miss a turn."
    assert "circle-5" not in specials(plain_ranks=[5])
    assert rulebook.house_rules(ENGLISH, rules_for("checkup", 4)) == []
    assert rulebook.house_rules(ENGLISH, rules_for("checkup", 4, {"plain_ranks": [5, 8]}))[0][0].endswith(
        ": 5 and 8"
    )


@given(st.text(st.characters() | st.sampled_from("a \u0301\u200b\ud800")))
def test_a_cleaned_name_is_short_printable_and_stays_as_it_is(text):
    name = clean_name(text)
    assert name.isprintable()
    assert len(letters(name)) <= LONGEST_NAME
    assert clean_name(name) == name == name.strip()


def test_no_two_seats_share_a_name():
    assert table_names(ENGLISH, ["Ada", "Ada", "", "Tama"], 2) == [
        "Ada",
        "Ada 2",
        "Player 3",
        "Tama",
        "Mateo",
        "Aroha",
    ]
