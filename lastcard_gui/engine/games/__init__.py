"""The games that can be played. Other code goes by a game's definition, and never by its id."""

import re
import secrets
from collections.abc import Mapping
from functools import lru_cache
from weakref import WeakValueDictionary

from msgspec.structs import replace

from ..files.game_file import GameFile
from ..files.read import read_game
from ..files.write import text_of
from ..house_rules import FOR_FILES
from ..rules import Rules
from ..variant import Choices, Variant
from .checkup import CHECKUP
from .colours import COLOURS
from .eights import EIGHTS
from .from_files import MAUMAU, PESTEN, SWITCH, WILDFOUR, variant_of
from .lastcard import LASTCARD
from .points import POINTS
from .ultima import ULTIMA

_FIRST_RELEASE = (LASTCARD, COLOURS, CHECKUP, POINTS, ULTIMA, EIGHTS)
GAMES = {game.id: game for game in (*_FIRST_RELEASE, WILDFOUR, MAUMAU, SWITCH, PESTEN)}

OWN_ID = re.compile("own(-[0-9a-f]{32})?")  # plain "own" is for a game that has not been stored

AnyGame = str | GameFile | Variant  # a string is the id of a shipped game

# Tables with the same rules share one object, and so share what it has looked up.
_shared_rules = lru_cache(maxsize=64)(Rules)
# A server may have more own games in play than a cache should keep, and must not read their files again.
_own_games_in_use = WeakValueDictionary[tuple[str, str], Variant]()


def variant(game: object, text: str = "") -> Variant:
    """A shipped game by its id, or a player's own by its id and its file's text. Raises ValueError."""
    if isinstance(game, Variant):
        return game
    if isinstance(game, GameFile):
        return _own_game("own", text_of(game))
    if isinstance(game, str) and text and OWN_ID.fullmatch(game):
        return _own_game(game, text)
    if not isinstance(game, str) or game not in GAMES:
        raise ValueError(f"game must be one of {', '.join(GAMES)}, not {game!r}")
    return GAMES[game]


@lru_cache(maxsize=64)
def _own_game(game_id: str, text: str) -> Variant:
    if not (found := _own_games_in_use.get((game_id, text))):
        found = _own_games_in_use[game_id, text] = variant_of(read_game(text), game_id, text)
    return found


def rules_for(game: AnyGame, seats: int, options: Mapping[str, object] | None = None) -> Rules:
    """Raises ValueError."""
    found = variant(game)
    return _shared_rules(found, found.choose(seats, _as_mapping(options)))


def as_file(game: AnyGame, options: Mapping[str, object] | None = None) -> GameFile:
    """A shedding game as a file, with these house rules as its defaults. Raises ValueError."""
    found, chosen = variant(game), _as_mapping(options)
    values = found.values(chosen)
    choices = Choices(2, tuple(values.items()))
    file = found.describe(choices)
    if not isinstance(file, GameFile):
        raise ValueError(f"{found.id} is not a shedding game, so it cannot be written as a file")
    found.define(choices)
    usual = {option.key: option.default for option in FOR_FILES} | dict.fromkeys(file.switches, False)
    rules = {
        key: values[key] for key in usual if key in values and (key in chosen or values[key] != usual[key])
    }
    return replace(file, about=found.blurb, rules=file.rules | rules)


def write_game(game: AnyGame, rules: Mapping[str, object] | None = None) -> str:
    """The text of a file for a shedding game, with these house rules as its defaults. Raises ValueError."""
    return text_of(as_file(game, rules))


def is_in_first_release(rules: Rules) -> bool:
    """True if a client of the first release knows this game, and can play it by these house rules."""
    has_new_rule = any(
        not option.is_in_first_release and rules.options[option.key] != option.default
        for option in rules.variant.options
    )
    is_big_deal = rules.definition.hand_size == 7 and rules.seats > 6
    return rules.variant in _FIRST_RELEASE and not (has_new_rule or is_big_deal)


def is_game_id(text: object) -> bool:
    """True for a shipped game's id, and for any that an own game could have."""
    return isinstance(text, str) and (text in GAMES or bool(OWN_ID.fullmatch(text)))


def new_seed() -> int:
    return secrets.randbits(128)


def new_own_id() -> str:
    return f"own-{secrets.token_hex(16)}"


def _as_mapping(options: Mapping[str, object] | None) -> Mapping[str, object]:
    if options is not None and not isinstance(options, Mapping):
        raise ValueError(f"rules must map names to values, not {options!r}")
    return options or {}
