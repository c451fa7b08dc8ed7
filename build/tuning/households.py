"""Game files that a household might play, made up at random for the general weights to learn from."""

from random import Random

from msgspec.structs import replace

from lastcard_gui.engine.cards import PACKS
from lastcard_gui.engine.definition import Effect
from lastcard_gui.engine.files.game_file import GameFile
from lastcard_gui.engine.games import GAMES, as_file
from lastcard_gui.engine.options import Value

CHANGED_GAMES = 0.4  # the share that begin as a shipped game
SHEDDING_GAMES = [game for game in GAMES.values() if any(option.key == "ending" for option in game.options)]

# Each is listed with the share of games that have it.
_POWERS = (
    (Effect(skip=1), 0.8),
    (Effect(reverse=True), 0.6),
    (Effect(again=True), 0.4),
    (Effect(rivals_draw=1), 0.15),
    (Effect(hands="swap"), 0.15),
    (Effect(hands="rotate"), 0.08),
)
_HOUSE_RULES: tuple[tuple[str, Value, float], ...] = (
    ("after_draw", "play", 0.45),
    ("after_draw", "until_fits", 0.1),
    ("play_after_paying", True, 0.2),
    ("no_action_finish", True, 0.25),
    ("wild_blocks", True, 0.15),
    ("must_play", True, 0.1),
    ("multiples", "always", 0.15),
)


def household(rng: Random) -> GameFile:
    return _changed_game(rng) if rng.random() < CHANGED_GAMES else _new_game(rng)


def _changed_game(rng: Random) -> GameFile:
    """A shipped game in which one plain rank has been given a power."""
    file = as_file(rng.choice(SHEDDING_GAMES))
    plain = [rank for rank in PACKS[file.pack].ranks if rank not in file.cards]
    rules = {key: value for key, value in file.rules.items() if key not in file.switches}
    cards = file.cards | {rng.choice(plain): rng.choice(_POWERS)[0]}
    return replace(file, cards=cards, rules=rules, switches={})


def _new_game(rng: Random) -> GameFile:
    pack = PACKS[rng.choice([*PACKS, "french", "french", "french"])]
    jokers = 0 if pack.wilds else rng.choice([0, 0, 2])
    ranks = rng.sample(pack.ranks, len(pack.ranks))
    cards = {ranks.pop(): effect for effect, share in _POWERS if rng.random() < share and len(ranks) > 5}

    suitless = [*dict.fromkeys(card.rank for card in pack.wilds), *["joker"] * bool(jokers)]
    for name in suitless + [ranks.pop()] * (not pack.wilds and rng.random() < 0.9):
        cards[name] = _wild(name, rng)
    pick_ups = [ranks.pop() for _ in range(rng.choice([0, 1, 1, 1, 2, 2]))]
    cancelled_by = (ranks.pop(),) if rng.random() < 0.25 else ()
    for name, count in zip(pick_ups, (2, rng.randint(1, 5)), strict=False):
        answered_by = rng.choice([(), (name,), (name,), tuple(pick_ups)])
        cards[name] = Effect(pick_up=count, answered_by=answered_by, cancelled_by=cancelled_by)

    rules = {key: value for key, value, share in _HOUSE_RULES if rng.random() < share}
    has_tender = rng.random() < 0.1
    return GameFile(
        name="Household",
        pack=pack.name,
        jokers=jokers,
        cards=cards,
        rules=rules | {"hand_size": rng.randint(5, 5 if pack.name == "piquet" else 8)},
        tender=has_tender,
        hands_are_counted=has_tender,
    )


def _wild(name: str, rng: Random) -> Effect:
    effect = Effect(wild=True, names_suit=True)
    if name in ("joker", "wild4") and rng.random() < 0.6:
        return replace(effect, pick_up=rng.randint(4, 5), challenge=rng.random() < 0.3)
    return rng.choice(
        [
            *[effect] * 5,
            *[replace(effect, finish="never")] * 2,
            replace(effect, not_on=(name,)),
            replace(effect, wild=False),
            replace(effect, names_suit=False),
        ]
    )
