"""The rules page says all that a game's file and house rules say, in every language."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from lastcard_gui.engine.cards import Card
from lastcard_gui.engine.definition import PLAIN, Effect, is_named
from lastcard_gui.engine.files.game_file import GameFile, Switch
from lastcard_gui.engine.files.read import check_game
from lastcard_gui.engine.games import rules_for
from lastcard_gui.engine.house_rules import FOR_FILES
from lastcard_gui.storage.languages import languages
from lastcard_gui.text import rulebook
from lastcard_gui.text.captions import caption, shows_true_count
from lastcard_gui.text.i18n import ENGLISH
from tests.engine.random_games import EFFECT_PARTS, LISTS, PICK_UP_PARTS, random_file

OTHER_VALUES = {
    "pack": ["french", "piquet", "spanish", "colour", "colour108", "shapes"],
    "jokers": [0, 1, 3],
    "never_start": [("7",)],
    "draw_limit": [0, 2],
    "target": [0, 50],
    "about": ["As we play it."],
    "call": ["Snap!"],
    "table_talk": ["market"],
    "two_packs_from": [None, 7],
    "hand_size_for_two": [2],
    "switches": [{"mean": Switch("Kind")}],
}
SAID_ELSEWHERE = {"name", "rules", "cards"}  # the name heads the page, and the others are changed key by key


def page(rules, language=ENGLISH):
    entries = (entry for section in rulebook.sections(language, rules) for entry in section.entries)
    return [rulebook.basics(language, rules), rules.variant.blurb, *entries]


def words(game, seats=4, **options):
    return {entry.title: entry.words for entry in page(rules_for(game, seats, options))[2:]}


def own(cards, pack="french", **more):
    return GameFile(name="Ours", pack=pack, cards=cards, **more)


def changed_files(file, rng):
    """The key, the entry of `cards` that it is in if any, and the file, for one change to each key."""
    for key in GameFile.__struct_fields__:
        if key not in SAID_ELSEWHERE:
            yield (
                key,
                None,
                replace(file, **{key: rng.choice(OTHER_VALUES.get(key, [not getattr(file, key)]))}),
            )
    for option in FOR_FILES:
        yield option.key, None, replace(file, rules=file.rules | {option.key: rng.choice([*option.choices])})
    parts = EFFECT_PARTS | PICK_UP_PARTS | {key: [(name,) for name in file.cards] for key in LISTS}
    for key in Effect.__struct_fields__:
        name, effect = rng.choice([*file.cards.items()])
        value = rng.choice([*parts[key], getattr(PLAIN, key)])
        yield key, name, replace(file, cards=file.cards | {name: replace(effect, **{key: value})})


def matters(key, name, before, after):
    """False if a change makes no difference to play, such as one to the goal of an ending not in use."""
    definition, cards = after.definition, set(after.cards)
    pick_ups = [card for card in cards if after.effects_as_answers[card].pick_up]
    is_counted = (
        definition.hands_are_counted or definition.target or definition.ending in ("points", "elimination")
    )
    if key in ("points", "stars_count_double"):
        return is_counted and before.worth != after.worth
    if key in ("answered_by", "answered_in_suit_by", "cancelled_by", "wild_blocks", "ignores_wild_blocks"):
        return any(before.fitting(card, None, True) != after.fitting(card, None, True) for card in pick_ups)
    if name or key == "no_action_finish":
        changed = [card for card in cards if before.effects[card] != after.effects[card]]
        if key == "singly":
            return definition.multiples != "never" and any(
                not after.effects[card].as_answer for card in changed
            )
        if key == "not_on":
            barred = (
                {top for top in cards if is_named(top, rules.effects[card].not_on)}
                for card in changed[:1]
                for rules in (before, after)
            )
            return len(set(map(frozenset, barred))) == 2
        overruled_by = {"skip": "again", "see_through": "names_suit"}.get(key, "")
        return any(not getattr(after.effects[card], overruled_by, False) for card in changed)
    conditions = {
        "wins_to": definition.ending == "wins",
        "points_to": definition.ending == "points",
        "jokers_stand_in": definition.jokers,
        "missed_call": definition.call_fine,
        "play_after_paying": pick_ups,
        "out_wins_at_once": definition.ending != "places"
        and any(after.effects[card].finish != "never" for card in pick_ups),
    }
    return conditions.get(key, True) and getattr(before.definition, key, 0) != getattr(definition, key, 1)


@pytest.mark.parametrize("seeds", [range(4), pytest.param(range(4, 120), marks=pytest.mark.slow)], ids=str)
def test_every_key_of_a_file_that_makes_a_difference_changes_its_page(seeds):
    tried = Counter()
    for seed in seeds:
        file = random_file(rng := Random(seed))
        before = rules_for(file, 2)
        english = page(before)
        assert all(
            page(before, language) != english for code, language in languages().items() if code != "en"
        )
        for key, name, changed in changed_files(file, rng):
            try:
                check_game(changed)
                after = rules_for(changed, 2)
            except ValueError:
                continue
            if changed != file and matters(key, name, before, after):
                assert page(after) != english, (seed, key, name)
                tried[key] += 1
    keys = {*GameFile.__struct_fields__, *Effect.__struct_fields__, *(option.key for option in FOR_FILES)}
    assert len(tried) > 20
    assert len(seeds) < 100 or set(tried) == keys - SAID_ELSEWHERE


def test_cards_with_one_effect_share_an_entry():
    switch = words("switch")
    assert switch["Black Jack (clubs and spades)"] == (
        "The next player picks up 5, or adds to it with a black Jack. They can cancel it with a red Jack."
    )
    assert switch["Red Jack (diamonds and hearts)"] == "Cancels the pick-up from a black Jack."
    assert switch["The end of a hand"].startswith(
        "You can’t go out on an Ace, a 2, an 8, a Jack, a Queen or a King."
    )


def test_a_card_that_differs_from_its_rank_is_told_apart():
    said = words(own({"8": Effect(skip=1), "spades-8": PLAIN, "hearts-Q": Effect(hands="swap")}))
    assert said["8 (except spades)"] == "The next player misses a turn."
    assert said["Queen (hearts)"] == "Swap hands with a player of your choice."


def test_the_call_is_the_games_own_and_has_no_grace_where_rivals_catch():
    assert "“Mau!” within two seconds" in words("maumau")["The call"]
    caught = words("maumau", missed_call="catch")["The call"]
    assert ("catch you" in caught, "seconds" in caught) == (True, False)


def test_jumping_in_says_when_it_cannot_happen():
    assert "only with two packs" in words("switch", jump_in=True)["Jumping in"]
    assert words("switch", jump_in=True, packs=2)["Jumping in"].endswith("on an Ace, a 2 or a black Jack.")


def test_worth_is_listed_only_where_it_decides_something():
    assert "11 points" not in words("maumau")
    said = words("maumau", ending="points")
    assert [said[title] for title in ("20 points", "11 points", "Its number")] == [
        "A Jack.",
        "An Ace.",
        "Any other card.",
    ]
    assert (words("checkup")["20 points"], words("checkup")["Twice as much"]) == ("A wild card.", "A star.")


def test_what_players_type_is_shown_as_it_is():
    said = words(own({"8": Effect("{count} %s", skip=1)}, call="{cards}"))
    assert "8: {count} %s" in said
    assert "“{cards}”" in said["The call"]


@pytest.mark.parametrize(
    ("pack", "cards", "card", "printed", "has_count"),
    [
        ("colour108", {"draw2": Effect(pick_up=2)}, "red-draw2", "", True),
        ("colour108", {"draw2": Effect("Draw 2", pick_up=5)}, "red-draw2", "Pick up 5", False),
        ("colour108", {}, "wild4", "Wild", False),
        ("colour108", {}, "red-skip", "Plain card", True),
        ("colour108", {"7": Effect(hands="swap")}, "red-7", "Swap hands", True),
        ("shapes", {}, "circle-2", "", True),
        ("shapes", {"2": Effect(skip=2, reverse=True)}, "circle-2", "Skip 2, reverse", True),
        ("shapes", {"2": Effect("Ouch", pick_up=3)}, "circle-2", "Ouch", True),
    ],
)
def test_what_is_printed_on_a_card_is_true_of_it(pack, cards, card, printed, has_count):
    rules, card = rules_for(own(cards, pack), 2), Card.parse(card)
    assert (caption(ENGLISH, rules, card), shows_true_count(rules, card)) == (printed, has_count)
