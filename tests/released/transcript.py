"""What a game does at each of its moves, as text that can be compared with what the release did."""

import hashlib
import json
from itertools import pairwise

from lastcard_gui.engine import IllegalMove
from lastcard_gui.net import protocol

# A view may gain fields, which a released client ignores, so only these are compared.
VIEW_FIELDS = """rules seat hand sizes stock buried pile lead named pending phase turn turns direction dealer
    hand_number draws dry_draws called gone_out time_up scores sheet stakes outcome winners""".split()  # noqa: SIM905


def as_sent(value):
    return json.loads(protocol.write(value))


def digest(value):
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:10]


def refusals(game):
    """How the game answers a spread of moves, most of them wrong. None means that a move is accepted."""
    hand = sorted(map(str, game.hands[game.turn]))
    suit = str(game.top).removeprefix("joker=").partition("-")[0]
    by_rank = sorted(hand, key=lambda card: card.partition("-")[::-1])
    tried = ["draw", "pass", "deal", "check", "call", "fold", "bet 1", "bet 6", "raise 1", f"play {game.top}"]
    tried += [f"play {card}{more}" for card in hand[:8] for more in ("", f" suit={suit}", " suit=none")]
    tried += [f"play {one} {other}" for one, other in pairwise(by_rank[:8])]
    tried += [f"{kind} {' '.join(hand[:count])}" for kind in ("play", "meld", "extend 0") for count in (3, 5)]
    answers = {}
    for move in tried:
        try:
            game.clone().play(move)
            answers[move] = None
        except IllegalMove as error:
            answers[move] = as_sent(error.refusal)
    return answers


def step(game, move):
    """Play the move, and describe the position before it and what it led to."""
    views = [as_sent(game.view(seat)) for seat in range(len(game.hands))]
    return {
        "move": move,
        "legal": digest(sorted(map(str, game.legal_moves()))),
        "refusals": digest(refusals(game)),
        "views": digest([[view[name] for name in VIEW_FIELDS] for view in views]),
        "events": as_sent(game.play(move)),
    }


def as_released(now, released):
    """`now` without the fields that `released` lacks, since those may be added freely."""
    if isinstance(now, dict) and isinstance(released, dict):
        return {key: as_released(value, released[key]) for key, value in now.items() if key in released}
    if isinstance(now, list) and isinstance(released, list) and len(now) == len(released):
        return [*map(as_released, now, released)]
    return now
