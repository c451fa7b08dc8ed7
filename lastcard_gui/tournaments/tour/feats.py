"""The kinds of feat that a table may set, and how far a player has got with one."""

from collections.abc import Sequence
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

FeatKind = Literal[
    "pass_on",
    "block",
    "give_cards",
    "stop_last_card",
    "skip",
    "run",
    "play_together",
    "match_rank",
    "name_suit",
    "catch",
    "challenge",
    "jump_in",
    "swap_down",
    "out_on_wild",
    "out_on_pick_up",
    "leave_cards",
    "leave_points",
    "come_back",
    "lose_cheaply",
    "tender",
    "meld",
    "extend",
    "poker_hand",
    "big_pot",
    "pot_without_going_out",
    "few_draws",
    "no_pick_up",
    "few_points",
]
FeatState = Literal["open", "done", "missed"]  # a missed feat is no longer possible in this game

# These are done by winning while a total stays within the feat's `size`.
LIMITS: frozenset[FeatKind] = frozenset({"few_draws", "no_pick_up", "few_points"})
_NEEDS_SIZE = frozenset(
    {"give_cards", "run", "play_together", "leave_cards", "leave_points", "come_back", "lose_cheaply"}
    | {"meld", "poker_hand", "big_pot", "few_draws", "few_points"}
)
_ONLY_ONCE: frozenset[FeatKind] = LIMITS | {"give_cards", "run", "tender"}


class FeatProgress(NamedTuple):
    state: FeatState
    so_far: int = 0
    goal: int = 0  # 0 if there is nothing to count
    is_limit: bool = False  # True if `so_far` must stay within `goal`, instead of reaching it


class Feat(Struct, frozen=True, forbid_unknown_fields=True):
    kind: FeatKind
    size: Annotated[int, Meta(ge=0, le=500)] = 0  # of cards, points or chips, as the kind has it
    times: Annotated[int, Meta(ge=1, le=20)] = 1

    def __post_init__(self) -> None:
        if self.kind in _NEEDS_SIZE and self.size < 2:
            raise ValueError(f"{self.kind} needs a size of 2 or more")
        if self.size and self.kind not in _NEEDS_SIZE and self.kind != "pass_on":
            raise ValueError(f"{self.kind} takes no size")
        if self.times > 1 and self.kind in _ONLY_ONCE:
            raise ValueError(f"{self.kind} cannot be asked for several times")

    def progress(self, sizes: Sequence[int], is_over: bool, has_won: bool) -> FeatProgress:
        """`sizes` has an entry for each time that the thing which this kind watches for has happened."""
        if self.kind in LIMITS:
            total = sum(sizes)
            is_within = total <= self.size
            state = _state(is_done=is_within and has_won, is_possible=is_within and not is_over)
            return FeatProgress(state, total if self.size else 0, self.size, is_limit=True)
        count, goal = self._count(sizes)
        state = _state(is_done=count >= goal, is_possible=not is_over)
        return FeatProgress(state, min(count, goal), goal) if goal > 1 else FeatProgress(state)

    def _count(self, sizes: Sequence[int]) -> tuple[int, int]:
        """The count so far, and the count that does the feat."""
        if self.kind == "give_cards":
            return sum(sizes), self.size
        if self.kind == "lose_cheaply":
            return sum(size <= self.size for size in sizes), self.times
        return sum(size >= self.size for size in sizes), self.times


def _state(is_done: bool, is_possible: bool) -> FeatState:
    return "done" if is_done else "open" if is_possible else "missed"
