"""Games that are made up here, to show that the engine and the help need nothing but a definition."""

from collections import Counter
from contextlib import suppress
from random import Random

import msgspec
import pytest

from lastcard_gui.bots import BOTS
from lastcard_gui.engine import IllegalMove, new_game
from lastcard_gui.engine.cards import PACKS
from lastcard_gui.engine.definition import Effect, GameDefinition
from lastcard_gui.engine.events import Skipped, Struck
from lastcard_gui.engine.games import GAMES, rules_for
from lastcard_gui.engine.serialise import from_plain, to_plain
from lastcard_gui.engine.view import View
from lastcard_gui.text import rulebook
from lastcard_gui.text.i18n import ENGLISH
from tests.engine.soundness import play_and_check
from tests.helpers import set_game

EFFECT_PARTS = {
    "title": ["Bang"],
    "finish": ["in_suit", "never"],
    "skip": [1, 2, 7],
    "rivals_draw": [1, 2],
    "pick_up": [1, 2, 4],
    "answering": ["keep", "replace"],
    "as_answer": [Effect(pick_up=3), Effect("Back", pick_up=2, reverse=True)],
} | {
    name: [True]
    for name in ("wild", "names_suit", "see_through", "singly", "reverse", "again", "passes_hands", "blocks")
}
SWITCHES = (
    "start_suit_only",
    "must_play",
    "only_drawn_card",
    "no_action_finish",
    "out_wins_at_once",
    "tender",
)


def french(effects, **more):
    return GameDefinition(pack="french", effects=effects, **more)


def random_effect(rng, names):
    """Any parts that may go together. `names` are the cards that could answer it."""
    while True:
        parts = {
            name: rng.choice(EFFECT_PARTS[name]) for name in rng.sample([*EFFECT_PARTS], rng.randint(1, 4))
        }
        if "pick_up" in parts:
            parts[rng.choice(["answered_by", "answered_in_suit_by"])] = tuple(
                rng.sample(names, rng.randint(0, 2))
            )
        with suppress(ValueError):
            return Effect(**parts)


def random_definition(rng):
    pack, jokers, wilds = rng.choice([*PACKS.values()]), rng.choice([0, 0, 2]), rng.choice([0, 4])
    ranks = rng.sample(pack.ranks, 4)
    names = [*ranks, str(rng.choice([card for card in pack.cards if card.rank == ranks[0]]))]
    names += ["joker"] * bool(jokers) + ["wild"] * bool(wilds)
    while True:
        effects = {name: random_effect(rng, names) for name in names if rng.random() < 0.9}
        # Cards that make everyone draw can fill hands faster than they empty. Only the clock ends such a
        # hand, and in a match the clock lets it be played out, so those games are not made matches.
        could_be_endless = any(effect.rivals_draw for effect in effects.values())
        with suppress(ValueError):  # most often, a card that answers is not a pick-up
            return GameDefinition(
                pack=pack.name,
                jokers=jokers,
                wilds=wilds,
                packs=rng.choice([1, 2]),
                effects=effects,
                worth=rng.choice([{}, {rank: rng.randint(1, 20) for rank in pack.ranks}]),
                jokers_stand_in=bool(jokers) and pack.name == "french" and rng.random() < 0.5,
                hand_size=rng.randint(1, 5),
                multiples=rng.choice(["never", "finish", "always"]),
                draws=rng.choice([0, 0, 1, 3]),
                call_fine=rng.choice([0, 2]),
                target=0 if could_be_endless else rng.choice([0, 15]),
                **{name: rng.random() < 0.3 for name in SWITCHES},
            )


@pytest.mark.parametrize("seeds", [range(25), pytest.param(range(25, 400), marks=pytest.mark.slow)], ids=str)
def test_random_definitions_are_saved_explained_and_played_to_the_end(seeds):
    endings = Counter()
    for seed in seeds:
        definition = random_definition(rng := Random(seed))
        assert msgspec.json.decode(msgspec.json.encode(definition), type=GameDefinition) == definition
        game = new_game(definition, rng.randint(2, 6), seed)
        special = {card.rank for card in game.rules.cards if game.rules.effects[card].is_special}
        assert special <= {each.card.rank for each in rulebook.specials(ENGLISH, game.rules)}
        assert len({card for card, _caption in rulebook.matching(ENGLISH, game.rules)}) == 4
        for bot in ("easy", "normal"):
            assert game.why_illegal(BOTS[bot](game.view(game.turn), [game.opening()], rng)) is None
        # With pick-ups on many cards, players can stop each other going out for ever.
        play_and_check(game, rng, checked_moves=40, time_at=400)
        endings[game.state.outcome.ending] += 1
    assert endings["out"] > len(seeds) / 2


@pytest.mark.parametrize("name", GAMES)
def test_a_shipped_game_plays_the_same_from_its_definition_as_text(name):
    shipped = new_game(name, seed=3)
    text = msgspec.json.encode(shipped.rules.definition)
    copy, rng = new_game(msgspec.json.decode(text, type=GameDefinition), seed=3), Random(1)
    while not shipped.state.outcome:
        move = BOTS["random"](shipped.view(shipped.turn), [], rng)
        assert copy.play(move) == shipped.play(move)


def test_a_view_of_a_made_up_game_can_be_sent():
    view = new_game(french({"7": Effect(skip=1)}), seed=1).view(0)
    assert (
        msgspec.json.decode(msgspec.json.encode(view, enc_hook=to_plain), type=View, dec_hook=from_plain)
        == view
    )


WILD_FOUR = french({"K": Effect("Wild four", wild=True, names_suit=True, pick_up=4)})


def test_a_wild_pick_up_names_its_suit_and_makes_the_next_player_draw():
    game = set_game(WILD_FOUR, "spades-K clubs-3 clubs-4", "hearts-3", top="hearts-9")
    assert Struck(0, "Wild four") in game.play("play spades-K suit=clubs")
    game.play("draw")
    assert (len(game.hands[1]), game.view(0).suit) == (5, "clubs")


def test_a_suit_must_be_named_on_going_out_if_the_hand_may_go_on():
    game = set_game(WILD_FOUR, "spades-K", "hearts-3", top="hearts-9")
    with pytest.raises(IllegalMove, match="needs suit"):
        game.play("play spades-K")


def test_a_skip_needs_no_title():
    game = set_game(french({"4": Effect(skip=1)}), "hearts-4 clubs-3", "clubs-5", "clubs-6", top="hearts-9")
    assert (Skipped(1) in game.play("play hearts-4"), game.turn) == (True, 2)


def test_any_game_can_pass_hands_on_and_that_needs_no_call():
    definition = french({"4": Effect(passes_hands=True)}, call_fine=2)
    game = set_game(definition, "hearts-4 clubs-3", "clubs-5 clubs-7", "clubs-6", top="hearts-9")
    game.play("play hearts-4")
    assert [" ".join(map(str, hand)) for hand in game.hands] == ["clubs-6", "clubs-3", "clubs-5 clubs-7"]
    assert game.view(0).called == (True, True, False)


def test_an_ordinary_card_can_be_see_through_and_what_follows_goes_by_the_card_beneath():
    definition = french({"4": Effect(wild=True, see_through=True)})
    rules = rules_for(definition, 2)
    for beneath, follows, does_not in (
        ("hearts-9", "hearts-3", "clubs-3"),
        ("clubs-9", "clubs-3", "hearts-3"),
    ):
        game = set_game(definition, "spades-4 spades-5", "hearts-3 clubs-3 spades-3", top=beneath)
        game.state.rules = rules  # so that the second game meets whatever the first has cached
        game.play("play spades-4")
        assert [*map(str, game.legal_moves())] == [f"play {follows}", "draw"]
        with pytest.raises(IllegalMove, match="no match"):
            game.play(f"play {does_not}")


def test_a_move_is_judged_again_even_if_it_has_just_been_listed():
    game = set_game("lastcard", "hearts-4 clubs-3 clubs-6", "clubs-5", top="hearts-9")
    move = game.legal_moves()[0]
    game.hands[0].remove(move.cards[0])
    with pytest.raises(IllegalMove, match="not held"):
        game.play(move)


def test_in_any_game_a_seat_that_has_left_is_passed_over_and_dealt_nothing():
    definition = french({"4": Effect(skip=1)}, target=100)
    game = set_game(definition, "hearts-4 hearts-3", "clubs-5", "clubs-6", top="hearts-9")
    game.state.left_seats = (1,)
    assert Skipped(2) in game.play("play hearts-4")
    for move in ("play hearts-3", "deal"):
        game.play(move)
    assert (game.view(0).sizes, game.turn) == ((5, 0, 5), 2)


def test_the_picture_of_matching_avoids_special_sevens_and_nines():
    rules = rules_for(french({"7": Effect(skip=1), "9": Effect(reverse=True)}), 2)
    top, *others = (card for card, _caption in rulebook.matching(ENGLISH, rules))
    assert not any(rules.effects[card].is_special for card in (top, *others))
    assert [card in rules.fitting(top, None, False) for card in others] == [True, True, False]


@pytest.mark.parametrize(
    ("make", "named"),
    [
        (lambda: Effect(pick_up=2, skip=1), "pick_up"),
        (lambda: Effect(answered_by=("2",)), "only a pick-up"),
        (lambda: french({"14": Effect(skip=1)}), "'14'"),
        (lambda: french({"2": Effect(pick_up=2, answered_by=("3",))}), "must be a pick-up card"),
        (lambda: french({"joker": Effect(as_answer=Effect(pick_up=1))}, jokers=1), "as_answer"),
        (lambda: french({"2": Effect(skip=1)}, poker_hands=True, hands=1, chips=5, ante=1), "poker_hands"),
        (lambda: GameDefinition(pack="tarot"), "pack"),
        (lambda: new_game(french({}, hand_size=13), 4), "too small"),
    ],
)
def test_a_definition_that_cannot_be_played_is_refused_by_name(make, named):
    with pytest.raises(ValueError, match=named):
        make()
