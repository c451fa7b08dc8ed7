"""The catalogue of games. Nothing outside this package asks which game it is."""

import secrets
from collections.abc import Mapping
from functools import lru_cache

from ..game import Game
from ..position import Position, listed
from ..rules import Rules, Variant
from .checkup import CHECKUP
from .colours import COLOURS
from .eights import EIGHTS
from .lastcard import LASTCARD
from .points import POINTS
from .ultima import ULTIMA

GAMES = {game.id: game for game in (LASTCARD, COLOURS, CHECKUP, POINTS, ULTIMA, EIGHTS)}

_shared_rules = lru_cache(maxsize=64)(Rules)


def variant(game: object) -> Variant:
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game must be one of {', '.join(GAMES)}, not {game!r}")
    return GAMES[game]


def rules_for(game: str, seats: int, options: Mapping[str, object] | None = None) -> Rules:
    if options is not None and not isinstance(options, Mapping):
        raise ValueError(f"rules must map names to values, not {options!r}")
    chosen = variant(game)
    return _shared_rules(chosen, seats, chosen.settle(seats, options or {}))


def new_seed() -> int:
    return secrets.randbits(128)


def new_game(
    game: str,
    players: int | None = None,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    position: Position | None = None,
) -> Game:
    """Deal a game, or set one up from a position. A bad argument raises a ValueError that names it."""
    if seed is not None and type(seed) is not int:
        raise ValueError(f"seed must be a whole number, not {seed!r}")
    seats = 2 if players is None else players
    if position is not None:
        if not isinstance(position, Position):
            raise ValueError(f"position must be a Position, not {position!r}")
        seats = len(listed(position.hands, "hands"))
        if players not in (None, seats):
            raise ValueError(f"players is {players!r}, but the position has {seats} hands")
    table = rules_for(game, seats, rules)
    return table.variant.engine(table, new_seed() if seed is None else seed, position)
