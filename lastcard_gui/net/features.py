"""What a client or a server knows beyond the first release, and which of that a game needs."""

from ..engine.games import is_in_first_release
from ..engine.moves import Move
from ..tournaments.tournament import Terms

Features = frozenset[str]

MORE_RULES = "more_rules"  # the newer games and house rules, with their moves, events and refusals
OWN_GAMES = "own_games"  # games that come as files
LOBBIES = "lobbies"  # an owner may change a table's terms, and remove a guest
RECORDS = "records"  # those who played a game are sent its record once it is over
CLUBS = "clubs"  # cups, private tournaments, the organiser's powers, news, and changing a password
PAGE = "page"  # the client is the web page, which is sent words and choices in place of views
GAME_FEATURES: Features = frozenset({MORE_RULES, OWN_GAMES})
FEATURES: Features = GAME_FEATURES | {LOBBIES, RECORDS, CLUBS}
PAGE_FEATURES: Features = FEATURES - {RECORDS, CLUBS}  # a browser keeps no records, and does not sign in


def features_for(terms: Terms, seats: int) -> Features:
    """Raises ValueError for terms that cannot be played, except that an own game's file is not read."""
    if terms.is_own_game:
        return GAME_FEATURES
    return frozenset() if is_in_first_release(terms.rules_for(seats)) else frozenset({MORE_RULES})


def features_for_move(move: Move) -> Features:
    is_newer = move.kind in ("challenge", "last", "catch") or (move.by, move.swap_with) != (None, None)
    return frozenset({MORE_RULES} if is_newer else ())
