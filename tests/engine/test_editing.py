"""The editor's changes to a game, apart from its screen."""

from contextlib import suppress
from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.engine import new_game, read_game
from lastcard_gui.engine.cards import PACKS
from lastcard_gui.engine.definition import Effect, is_named
from lastcard_gui.engine.editing.cards import CardsInForce, like_its_rank, with_field, with_listed, with_power
from lastcard_gui.engine.editing.choosing import changes_for, is_editable
from lastcard_gui.engine.editing.names import cards_called, is_one_card, rank_of, ranks_of
from lastcard_gui.engine.editing.powers import PICK_UP_LISTS
from lastcard_gui.engine.editing.table import (
    starting_file,
    why_no_jokers,
    with_jokers,
    with_key,
    with_pack,
    with_rules,
    with_words,
)
from lastcard_gui.engine.files.faults import Fault
from lastcard_gui.engine.files.write import text_of
from lastcard_gui.engine.games import GAMES, as_file, rules_for, variant
from lastcard_gui.text.editor import POWERS

FIELDS = {
    **dict.fromkeys(["wild", "names_suit", "see_through", "singly", "reverse", "again"], (False, True)),
    "finish": ("any", "in_suit", "never"),
    "hands": ("stay", "swap", "rotate"),
    "skip": (0, 1, 7),
    "rivals_draw": (0, 5),
    "pick_up": (0, 1, 20),
    "points": (None, 0, 100),
    "title": ("", "Gotcha"),
}
PICK_UP_FIELDS = {"challenge": (False, True), "answering": ("add", "keep", "replace")}
KEYS = {
    "draw_limit": (0, 3),
    "has_call": (False, True),
    "hand_size_for_two": (None, 8, 15),
    "target": (0, 100),
    "two_packs_from": (None, 3),
}
TANGLED = """
name = "Tangled"
pack = "french"
jokers = 1
two_packs_from = 2
never_start = ["K", "clubs-3"]
[rules]
hand_size = 15
four = true
mean = true
[cards]
2 = {pick_up = 2, answered_by = ["2"], cancelled_by = ["hearts-3", "9"]}
8 = {skip = 1, not_on = ["joker"]}
[switches.four]
cards.4 = {pick_up = 4, answered_by = ["2", "4"]}
cards.2 = {answered_by = ["2", "4"]}
[switches.mean]
cards.spades-Q = {pick_up = 5, cancelled_by = ["8"]}
[switches.calm]
cards.8 = {skip = 0, hands = "swap"}
[switches.empty]
"""
STARTS = [
    *(
        as_file(game, options)
        for game in filter(is_editable, GAMES.values())
        for options in ({}, *game.presets.values())
    ),
    read_game(TANGLED),
]


def change_a_card(file, rng):
    """Makes one change that the editor offers, and checks that it took effect."""
    cards = CardsInForce(file)
    name = rng.choice([*ranks_of(file), *file.cards, *file.cards, str(rng.choice(PACKS[file.pack].cards))])
    effect, kind = cards.effect(name), rng.choice(["power", "power", "field", "list", "same"])
    if kind == "power":
        power = rng.choice([each for each in POWERS if not cards.why_power_is_closed(name, each)])
        file = with_power(file, name, power)
        assert power in CardsInForce(file).powers(name)
    elif kind == "field":
        field, values = rng.choice([*(FIELDS | (PICK_UP_FIELDS if effect.pick_up else {})).items()])
        if not cards.why_field_is_closed(name, field, value := rng.choice(values)):
            file = with_field(file, name, field, value)
            assert getattr(CardsInForce(file).effect(name), field) == value or (field, value) == ("title", "")
    elif kind == "list" and not (cards.stands_in(name) or cards.is_all_exceptions(name)):
        field = rng.choice(["not_on", *(PICK_UP_LISTS if effect.pick_up else ())])
        if others := cards.candidates(name, field):
            card = cards_called(file, other := rng.choice(others))[0]
            file = with_listed(file, name, field, other)
            was_listed = is_named(card, getattr(effect, field))
            assert is_named(card, getattr(CardsInForce(file).effect(name), field)) != was_listed
    elif is_one_card(name):
        file = like_its_rank(file, name)
        assert name not in CardsInForce(file).exceptions(rank_of(name))
    return file


def change_the_table(file, rng):
    option, (key, values) = rng.choice(file.options), rng.choice([*KEYS.items()])
    kind = rng.choice(["pack", "jokers", "words", "rule", "rule", "rule", "key"])
    if kind == "pack":
        return with_pack(file, rng.choice([*PACKS]))
    if kind == "jokers":
        return with_jokers(file, 0 if why_no_jokers(file) else rng.randrange(5))
    if kind == "words":
        typed = rng.choice(['a "b" \\', "é\u0301\u0301" * 300, " x\n\0 y "])
        return with_words(file, rng.choice(["name", "about", "call"]), typed)
    with suppress(Fault):  # the editor offers a rule only if setting it raises nothing
        if kind == "key":
            return with_key(file, key, rng.choice(values))
        return with_rules(file, {option.key: rng.choice([*option.choices])})
    return file


@pytest.mark.parametrize("seeds", [range(6), pytest.param(range(6, 150), marks=pytest.mark.slow)], ids=str)
def test_any_run_of_offered_changes_gives_a_valid_file(seeds):
    for seed in seeds:
        rng = Random(seed)
        file = rng.choice(STARTS) if seed % 4 else STARTS[-1]
        for _step in range(25):
            file = (change_a_card if rng.random() < 0.75 else change_the_table)(file, rng)
            assert read_game(text_of(file)) == file, seed
        assert new_game(file, 2, seed).legal_moves()


def test_a_new_power_takes_the_place_of_the_old_and_brings_its_title():
    file = with_power(with_power(as_file("maumau"), "J", "reverse"), "K", "pick_up")
    assert file.cards["J"] == Effect("Reverse", reverse=True, points=20)
    assert file.cards["K"] == Effect("Pick up two", pick_up=2, answered_by=("K",), points=4)
    assert with_field(file, "K", "pick_up", 5).cards["K"].title == "Pick up five"
    assert "10" not in with_power(as_file("lastcard"), "10", "plain").cards


def test_a_typed_title_stays_until_it_is_rubbed_out():
    file = with_power(with_field(as_file("lastcard"), "10", "title", "Hard luck"), "10", "again")
    assert file.cards["10"].title == "Hard luck"
    assert with_field(file, "10", "title", "").cards["10"].title == "Go again"


def test_a_market_game_keeps_its_words_and_its_count():
    file = with_power(as_file("checkup"), "7", "skip")
    assert file.cards["7"] == Effect("Suspension", skip=1, points=7)


def test_lists_lose_the_cards_that_no_longer_belong_in_them():
    file = as_file("lastcard", {"blocks": True})
    assert with_power(file, "5", "skip").cards["2"].answered_in_suit_by == ()
    assert with_power(file, "3", "pick_up").cards["2"].cancelled_by == ("7",)
    assert with_power(file, "hearts-2", "plain").cards["2"].answered_by == (
        "clubs-2",
        "diamonds-2",
        "spades-2",
    )


def test_one_card_can_cancel_and_then_rejoin_its_rank():
    file = with_power(as_file("lastcard"), "hearts-3", "cancel")
    assert file.cards["2"].cancelled_by == file.cards["5"].cancelled_by == ("hearts-3",)
    assert like_its_rank(file, "hearts-3") == as_file("lastcard")


def test_a_power_for_a_rank_whose_cards_all_differ_goes_to_them_all():
    file = with_power(as_file("switch"), "J", "reverse")
    assert [name for name in file.cards if name.endswith("J")] == ["J"]


def test_a_switch_loses_a_card_that_would_clash_and_goes_when_it_does_nothing():
    file = with_power(as_file("wildfour"), "7", "skip")
    assert [*file.switches["seven_zero"].cards] == ["0"]
    assert "seven_zero" not in with_power(file, "0", "pick_up").switches
    assert [*with_power(as_file("maumau"), "9", "reverse").switches] == ["jack_on_jack"]


def test_a_switch_that_is_on_survives_a_change_that_does_not_touch_it():
    file = as_file("wildfour", {"stacking": True})
    changed = with_field(file, "draw2", "pick_up", 3)
    assert (changed.switches, changed.cards["draw2"].answered_by) == (file.switches, ())


def test_keys_with_no_control_survive():
    file = as_file("lastcard", {"pickups": "escalating"})
    changed = with_field(with_power(file, "8", "skip"), "4", "pick_up", 6)
    assert changed.cards["4"].ignores_wild_blocks
    assert changed.cards["5"] == file.cards["5"]
    duel = with_power(as_file("points"), "7", "again")
    assert replace(duel, cards={}) == replace(as_file("points"), cards={})


@pytest.mark.parametrize(
    ("game", "key", "value", "rule"),
    [
        ("eights", "draw_limit", 0, {"after_draw": "until_fits"}),
        ("eights", "has_call", True, {"call_fine": 2}),
        ("points", "target", 0, {"ending": "places"}),
    ],
)
def test_a_key_that_closes_a_house_rule_can_be_turned_off(game, key, value, rule):
    with pytest.raises(Fault, match=key):
        with_rules(as_file(game), rule)
    file = with_rules(with_key(as_file(game), key, value), rule)
    assert rule.items() <= rules_for(file, 2).options.items()


def test_a_new_pack_keeps_what_it_can():
    file = with_pack(with_rules(as_file("pesten"), {"hand_size": 15}), "piquet")
    assert ([*file.cards], file.rules["hand_size"]) == (["A", "7", "8", "J", "joker"], 12)
    assert file.cards["joker"].answered_by == ("joker",)
    colours = with_pack(file, "colour108")
    assert (colours.jokers, colours.cards["skip"].skip, colours.cards["wild4"].pick_up) == (0, 1, 4)


def test_a_closed_change_says_why():
    with pytest.raises(Fault, match="A pick-up card cannot also"):
        with_field(as_file("lastcard"), "2", "reverse", True)
    with pytest.raises(Fault, match="nothing to cancel"):
        with_power(as_file("eights"), "3", "cancel")


def test_a_house_rule_that_two_cannot_play_by_becomes_a_default_all_the_same():
    assert starting_file(variant(as_file("eights")), {"hand_size": 6}).rules["hand_size"] == 6


def test_a_rule_brings_what_it_needs_only_where_that_is_missing():
    def changes(game):
        return partial(changes_for, rules_for(game, 4))

    assert changes("lastcard")("jump_in", True) == {"jump_in": True, "packs": 2}
    assert changes("wildfour")("jump_in", True) == changes("checkup")("jump_in", True) == {"jump_in": True}
    assert changes("checkup")("missed_call", "catch") == {"missed_call": "catch", "call_fine": 2}
    assert changes("switch")("missed_call", "catch") == {"missed_call": "catch"}
