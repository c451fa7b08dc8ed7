"""The one round of betting in a hand."""

from collections.abc import Sequence

from msgspec.structs import replace

from ...moves import CALL, CHECK, FOLD, Move
from ...refusals import Reason, Refusal
from ...stakes import Betting

LARGEST_BET = 5
MOST_RAISES = 3


def legal_bets(betting: Betting, chips: Sequence[int], contenders: Sequence[int]) -> list[Move]:
    stake = max(betting.staked)
    # There are no side pots, so the stake may not pass what the shortest stack can call.
    room = min(chips[seat] + betting.staked[seat] for seat in contenders) - stake
    amounts = range(1, min(LARGEST_BET, room) + 1)
    if not stake:
        return [CHECK, *(Move("bet", number=amount) for amount in amounts)]
    raises = [Move("raise", number=amount) for amount in amounts if betting.raises < MOST_RAISES]
    return [CALL, *raises, FOLD]


def why_illegal(move: Move, legal: list[Move]) -> Refusal | None:
    if move in legal:
        return None
    if move.kind not in ("check", "bet", "call", "raise", "fold"):
        return Refusal(Reason.BETTING_FIRST)
    return Refusal(Reason.BAD_AMOUNT if any(move.kind == each.kind for each in legal) else Reason.NOT_NOW)


def after(betting: Betting, move: Move, rivals: Sequence[int]) -> Betting:
    """The round once its bettor has made this move. `rivals` are the unfolded others, in turn order."""
    seat, *waiting = betting.waiting
    if move == FOLD:
        return replace(betting, waiting=tuple(waiting) if len(rivals) > 1 else ())
    staked = list(betting.staked)
    staked[seat] = max(staked) + (move.number or 0)
    return replace(
        betting,
        staked=tuple(staked),
        waiting=tuple(rivals if move.number else waiting),
        raises=betting.raises + (move.kind == "raise"),
    )
