"""What is played for a person whose turn clock has run out."""

from ..engine.game import Game
from ..engine.moves import Move

_KINDS_BY_PREFERENCE = ("pass", "draw", "play", "check", "fold")


def move_on_timeout(game: Game) -> Move:
    """The legal move that does least. A forced play has its call, unless missed calls are caught."""
    calls = not game.rules.definition.has_catching
    moves = [move for move in game.legal_moves() if move.kind in _KINDS_BY_PREFERENCE]
    return min(
        moves, key=lambda move: (_KINDS_BY_PREFERENCE.index(move.kind), len(move.cards), move.last != calls)
    )
