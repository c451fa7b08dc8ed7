"""The games that are shipped. Code outside this package goes by a game's definition, and never by its id."""

import secrets
from collections.abc import Mapping
from functools import lru_cache

from ..definition import GameDefinition
from ..rules import Rules
from ..variant import Variant
from .checkup import CHECKUP
from .colours import COLOURS
from .eights import EIGHTS
from .lastcard import LASTCARD
from .points import POINTS
from .ultima import ULTIMA

GAMES = {game.id: game for game in (LASTCARD, COLOURS, CHECKUP, POINTS, ULTIMA, EIGHTS)}

# Tables with the same rules share one object, and so share what it has looked up.
_shared_rules = lru_cache(maxsize=64)(Rules)


def variant(game: object) -> Variant:
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game must be one of {', '.join(GAMES)}, not {game!r}")
    return GAMES[game]


def rules_for(game: str | GameDefinition, seats: int, options: Mapping[str, object] | None = None) -> Rules:
    """The rules of a shipped game, by its id, or of any definition. Raises ValueError."""
    if options is not None and not isinstance(options, Mapping):
        raise ValueError(f"rules must map names to values, not {options!r}")
    if isinstance(game, GameDefinition):
        own = Variant("own", "", "", range(2, 9), (), lambda choices: game, showcase="")
        return Rules(own, own.choose(seats, options or {}))
    shipped = variant(game)
    return _shared_rules(shipped, shipped.choose(seats, options or {}))


def new_seed() -> int:
    return secrets.randbits(128)
