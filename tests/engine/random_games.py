"""Game files that are made up at random, from every key of the format."""

from contextlib import suppress

from lastcard_gui.engine.cards import PACKS
from lastcard_gui.engine.definition import Effect
from lastcard_gui.engine.files.game_file import GameFile, Switch
from lastcard_gui.engine.files.read import check_game
from lastcard_gui.engine.house_rules import FOR_FILES

EFFECT_PARTS = {
    "title": ["Bang"],
    "finish": ["in_suit", "never"],
    "skip": [1, 2, 7],
    "rivals_draw": [1, 2],
    "pick_up": [1, 2, 4],
    "hands": ["swap", "rotate"],
    "as_answer": [Effect(pick_up=3), Effect("Back", pick_up=2, reverse=True)],
    "points": [0, 7],
} | {name: [True] for name in ("wild", "names_suit", "see_through", "singly", "reverse", "again")}
PICK_UP_PARTS = {"answering": ["keep", "replace"], "challenge": [True], "ignores_wild_blocks": [True]}
LISTS = ("answered_by", "answered_in_suit_by", "cancelled_by", "not_on")
TABLE_SWITCHES = ("start_suit_only", "out_wins_at_once", "tender", "hands_are_counted", "stars_count_double")


def random_keys(rng, names):
    keys = {name: rng.choice(EFFECT_PARTS[name]) for name in rng.sample([*EFFECT_PARTS], rng.randint(1, 3))}
    if rng.random() < 0.4:
        keys["pick_up"] = rng.randint(1, 4)
        keys |= {name: rng.choice(values) for name, values in PICK_UP_PARTS.items() if rng.random() < 0.3}
    return keys | {name: (rng.choice(names),) for name in LISTS if rng.random() < 0.25}


def random_cards(rng, table, names):
    """Entries are added one at a time, and each is kept only if the game is still valid."""
    cards = {}
    for name in names * 12:
        trial = cards | {name: Effect(**random_keys(rng, names))}
        with suppress(ValueError):
            check_game(GameFile(name="Trial", cards=trial, **table))
            cards = trial
    return cards


def random_file(rng):
    pack = rng.choice([*PACKS.values()])
    jokers = 0 if pack.wilds else rng.choice([0, 2])
    table = {"pack": pack.name, "jokers": jokers} | {name: rng.random() < 0.25 for name in TABLE_SWITCHES}
    table["jokers_stand_in"] = pack.name == "french" and rng.random() < 0.5
    ranks = rng.sample(pack.ranks, 3)
    names = [*ranks, str(rng.choice([card for card in pack.cards if card.rank == ranks[0]]))]
    names += ["joker"] * bool(jokers) + [*dict.fromkeys(card.rank for card in pack.wilds)]
    cards = random_cards(rng, table, names)
    while True:
        rules = {option.key: rng.choice([*option.choices]) for option in FOR_FILES if rng.random() < 0.6}
        file = GameFile(
            name="Random",
            cards=cards,
            rules=rules | {"hand_size": rng.randint(1, 6), "mean": rng.random() < 0.5},
            switches={"mean": Switch("Mean", cards={rng.choice(pack.ranks): random_keys(rng, names)})},
            two_packs_from=rng.choice([None, 4]),
            draw_limit=rng.choice([0, 0, 0, 3]),
            target=rng.choice([0, 0, 0, 15]),
            **table,
        )
        with suppress(ValueError):
            check_game(file)
            return file
